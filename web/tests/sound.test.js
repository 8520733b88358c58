import assert from "node:assert/strict";
import { PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

/** Runs in the page. Music is mixed at the context's rate in tenths of a second, which no effect is. */
function listen() {
  Object.assign(probe, { heard: 0, chunks: [], shakes: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time) {
    start.call(this, time);
    const isAudible = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    if (this.buffer.duration === 0.1) probe.chunks.push({ time, isAudible });
    else this.addEventListener("ended", () => (probe.heard += Number(isAudible)));
  };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probe.audio = this;
    }
  };
  navigator.vibrate = (pattern) => probe.shakes.push(pattern);
}

visit("without music, each move is heard and felt, and the sound card sleeps in between", PHONE, async ({ open, context }) => {
  await context.addInitScript(listen);
  const [{ link, moves }, player] = [puzzle(1), await open()];
  await player.turnMusicOff();
  await player.followLink(link);
  for (const move of moves.slice(0, 2)) {
    await player.until("the sound card to be let go", () => probe.audio.state === "suspended");
    await player.page.evaluate(() => (probe.heard = 0));
    await player.play([move]);
    await player.until("a sound to be played to its end", () => probe.heard > 0);
  }
  assert.equal(await player.page.evaluate(() => probe.shakes.length), 2);
});

visit("music waits for the first gesture, has no seams, and stops when hidden or muted", PHONE, async ({ open, context }) => {
  await context.addInitScript(listen);
  const player = await open();
  await player.until("the sound card to be opened, and silent", () => probe.audio?.state === "suspended" && probe.chunks.length === 0);
  await player.press("settings");
  await player.until("two seconds of music", () => probe.chunks.filter(({ isAudible }) => isAudible).length > 20);
  const times = await player.page.evaluate(() => probe.chunks.map(({ time }) => time));
  const steps = times.slice(1).map((time, index) => time - times[index]);
  // A busy machine may leave a gap, but never an overlap.
  assert.ok(steps.every((step) => step > 0.1 - 1e-9) && steps.filter((step) => step < 0.1 + 1e-9).length > 15, String(steps));

  await player.setHidden(true);
  await player.until("silence", () => probe.audio.state === "suspended");
  await player.setHidden(false);
  await player.until("music again", () => probe.audio.state === "running");
  await player.press("sound", 2);
  await player.until("silence", () => probe.audio.state === "suspended");
});
