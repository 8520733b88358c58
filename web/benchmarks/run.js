// Measures the built site in Chromium, and prints each figure beside its goal.

import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { backupOf, dailies } from "../tests/support/backups.js";
import { eventually, installProbe, PHONE, Player } from "../tests/support/player.js";
import { desktop, launchChromium } from "../tests/support/programs.js";
import { Site } from "../tests/support/site.js";

const RUNS = 5;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const FALL_MS = 350;
const GIANT_MS = 1600;
const IDLE_SECONDS = 10;
const TEN_YEARS = 3653;

const browser = await launchChromium();
const site = await Site.start({ gzip: true });

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

function report(name, values, unit, goal) {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) => +value.toFixed(1));
  console.log(`${name.padEnd(34)}${`${middle} ${unit}`.padEnd(14)}${`${least} to ${most}`.padEnd(20)}${goal}`);
}

/** Runs `measure` on a phone whose profile is empty, or holds so many days of dailies and no copy of the game. */
async function onPhone({ isSlow, daysPlayed = 0 }, measure) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: daysPlayed > 0 ? "block" : "allow" });
  if (daysPlayed > 0) await storeDailies(context, daysPlayed);
  const player = new Player(await context.newPage(), PHONE);
  if (isSlow) {
    const session = await context.newCDPSession(player.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", NETWORK);
  }
  try {
    return await measure(player);
  } finally {
    await context.close();
  }
}

async function storeDailies(context, count) {
  const player = new Player(await context.newPage(), PHONE);
  await player.goTo(site.url);
  await player.restore(backupOf(dailies(count, await player.today())));
  await player.sees("notice", /merged/);
  await eventually("the dailies to be stored", () => player.stored("records.json"));
  await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
  await player.page.close();
}

async function repeat(measure) {
  const results = [];
  for (let run = 1; run <= RUNS; run++) results.push(await measure(run));
  return results;
}

async function coldLoad(player, query = "") {
  site.served = [];
  await player.goTo(site.url + query);
  await player.until("the offline copy", () => navigator.serviceWorker.controller !== null);
  const { time, early } = await player.page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("playable");
    const loads = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return { time: startTime, early: loads.filter((load) => load.startTime < startTime).map((load) => load.encodedBodySize) };
  });
  return { time, before: sum(early) / 1000, inAll: sum(site.served.map(({ bytes }) => bytes)) / 1000 };
}

/** The time to the first frame, and the longest wait for a frame from the last move of today's Mini to its result. */
async function veteransDaily(player) {
  await player.goTo(site.url);
  const playable = await player.page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
  await player.page.evaluate(() => (location.hash = "mini"));
  await player.press("play-again");
  await player.target();
  const moves = await player.solution();
  const lastTile = await player.tile(moves.pop());
  for (const move of moves) {
    await player.pressAt(await player.tile(move));
    await sleep(1200);
  }
  await player.page.evaluate(() => {
    const frames = (globalThis.frameTimes = []);
    const note = () => frames.push(performance.now()) && requestAnimationFrame(note);
    note();
  });
  await player.pressAt(lastTile);
  await sleep(3000);
  const frames = await player.page.evaluate(() => globalThis.frameTimes);
  await player.sees("award");
  return { playable, longestFrame: Math.max(...frames.slice(1).map((time, index) => time - frames[index])) };
}

/** From now on `falls` has, for each tap, when the frames within `length` of it began. */
function noteFrames(player, length) {
  return player.page.evaluate((duration) => {
    const falls = (globalThis.falls = []);
    let liftedAt = -Infinity;
    addEventListener("pointerup", () => {
      liftedAt = performance.now();
      falls.push([]);
    });
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...image) {
      putImageData.apply(this, image);
      if (performance.now() - liftedAt < duration) falls.at(-1).push(document.timeline.currentTime - liftedAt);
    };
  }, length);
}

/** For each of ten moves, the frames right after it: when each began, counted from the move. */
async function framesAfterMoves(player) {
  const { moves } = JSON.parse(desktop("deal 15 10 4 --seed 1 --clearable --json"));
  await player.goTo(`${site.url}#seed=1&size=15x10x4`);
  await player.target();
  await noteFrames(player, FALL_MS);
  for (const move of moves.slice(0, 10)) {
    await player.pressAt(await player.tile(move));
    await sleep(1200);
  }
  return player.page.evaluate(() => globalThis.falls);
}

/** The frames from the tap on 40 tiles until their medal has been stamped, with the music playing. */
async function framesOfGiantPop(player) {
  const tile = (index) => (index >= 60 && index < 100 ? 1 : 2 + ((index + Math.floor(index / 10) * 2 + (index % 3)) % 4));
  await player.goTo(`${site.url}#10x15c5s2:${Array.from({ length: 150 }, (_, index) => tile(index)).join(",")}`);
  await player.target();
  for (const button of ["coach", "close-coach"]) await player.press(button);
  await sleep(1500);
  await noteFrames(player, GIANT_MS);
  await player.pressAt(await player.tile([4, 7]));
  await sleep(GIANT_MS + 1500);
  await player.sees("score", /^1\D?444$/);
  return player.page.evaluate(() => globalThis.falls);
}

/** Of the frames that began at `from` or later. */
function frameRate(falls, from) {
  const starts = falls.map((frames) => frames.filter((began) => began >= from));
  return (1000 * sum(starts.map((times) => times.length - 1))) / sum(starts.map((times) => times.at(-1) - times[0]));
}

/** From the key to the hint, in a position that the solver has not seen while it set the target. */
async function hintTime(player, seed) {
  const deal = `deal 15 10 4 --seed ${seed}`;
  const [move] = JSON.parse(desktop("solve - --effort 1 --scoring plain --json", desktop(deal))).moves;
  await player.goTo(`${site.url}#seed=${seed}&size=15x10x4&game=random`);
  await player.target();
  await player.pressAt(await player.tile(move));
  return player.page.evaluate(async () => {
    const start = performance.now();
    for (let press = 0; press < 2; press++) dispatchEvent(new KeyboardEvent("keydown", { key: "h", code: "KeyH" }));
    while (!pairfall.nodes().some(({ text }) => text.includes("outlined"))) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

/** From a link to the daily board until its medal marks are known, with the solver already loaded. */
async function marksTime(player, day) {
  await player.goTo(site.url);
  await player.until("the offline copy", () => navigator.serviceWorker.controller !== null);
  await sleep(1500);
  return player.page.evaluate(async (date) => {
    const start = performance.now();
    location.hash = `daily=${date}`;
    // The save that holds them is the first sign, and each save passes through here.
    await new Promise((resolve) => (Storage.prototype.setItem = (_, note) => note.includes("gold") && resolve()));
    return performance.now() - start;
  }, `2026-03-0${day}`);
}

/** The longest that a run kept the player waiting, from the choice of a charm to the next stage's first frame. */
async function slowestStage(player, seed) {
  await player.page.addInitScript(installProbe);
  // At the hardest difficulty the dealer most often has to try all of its games.
  await player.goTo(`${site.url}#game=run&seed=${5e9 + seed}`);
  const times = [];
  for (let stage = 1; stage < 12; stage++) {
    await player.winStage();
    await eventually("the charms", () => player.find("pick"));
    await sleep(800);
    const time = await player.page.evaluate(async () => {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "1", code: "Digit1" }));
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(time);
    await player.sees("subtitle", new RegExp(`${stage + 1}/12`));
  }
  return Math.max(...times);
}

/** The share of one core that the page's processes use. */
async function idleLoad(player, hasMusic) {
  await player.goTo(site.url);
  if (!hasMusic) await player.turnMusicOff();
  await player.followLink("#seed=1");
  await player.target();
  await player.press("hint");
  await sleep(10_000);
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return sum(processInfo.filter(({ type }) => type !== "browser").map(({ cpuTime }) => cpuTime));
  };
  const before = await cpuSeconds();
  await sleep(IDLE_SECONDS * 1000);
  return (100 * ((await cpuSeconds()) - before)) / IDLE_SECONDS;
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}\n`);
  console.log(`${"".padEnd(34)}${"Median".padEnd(14)}${"Range".padEnd(20)}Goal`);

  const loads = await repeat(() => onPhone({ isSlow: true }, coldLoad));
  report("Playable after a cold load", loads.map(({ time }) => time), "ms", "2000");
  report("Gzipped before that", loads.map(({ before }) => before), "KB", "850");
  report("Gzipped in all", loads.map(({ inAll }) => inAll), "KB", "2000");
  const largest = await repeat(() => onPhone({ isSlow: true }, (player) => coldLoad(player, "?lang=ko")));
  report("Playable in Korean", largest.map(({ time }) => time), "ms", "2000");
  report("Gzipped before that", largest.map(({ before }) => before), "KB", "850");

  const veterans = await repeat(() => onPhone({ isSlow: true, daysPlayed: TEN_YEARS }, veteransDaily));
  report("Playable with 10 years of dailies", veterans.map(({ playable }) => playable), "ms", "2000");
  report("Longest frame of their last move", veterans.map(({ longestFrame }) => longestFrame), "ms", "");
  const unthrottled = await repeat(() => onPhone({ isSlow: false, daysPlayed: TEN_YEARS }, veteransDaily));
  report("The same, unthrottled", unthrottled.map(({ longestFrame }) => longestFrame), "ms", "");

  const games = await repeat(() => onPhone({ isSlow: true }, framesAfterMoves));
  report("Frames while tiles fall", games.map((falls) => frameRate(falls, 0)), "a second", "58");
  // The finger going down has already asked for a frame, which then waits for the move to be made.
  report("With the frame of the tap itself", games.map((falls) => frameRate(falls, -Infinity)), "a second", "");
  const giants = await repeat(() => onPhone({ isSlow: true }, framesOfGiantPop));
  report("Frames of a 40-tile pop", giants.map((falls) => frameRate(falls, 0)), "a second", "58");

  report("Hint, unthrottled", await repeat((seed) => onPhone({ isSlow: false }, (player) => hintTime(player, seed))), "ms", "500");
  report("Medal marks, unthrottled", await repeat((day) => onPhone({ isSlow: false }, (player) => marksTime(player, day))), "ms", "300");
  report("A run's slowest stage, slowed", [await onPhone({ isSlow: true }, (player) => slowestStage(player, 1))], "ms", "500");
  report("CPU on a settled screen", [await onPhone({ isSlow: false }, (player) => idleLoad(player, false))], "%", "0");
  report("The same with music", [await onPhone({ isSlow: false }, (player) => idleLoad(player, true))], "%", "");
} finally {
  await browser.close();
  site.stop();
}
