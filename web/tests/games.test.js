import assert from "node:assert/strict";
import { DESK, PHONE } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { puzzle, visit } from "./support/visit.js";

for (const [hand, device] of [
  ["touch", PHONE],
  ["mouse", DESK],
]) {
  visit(`a whole game of Classic by ${hand}`, device, async ({ open }) => {
    const board = desktop("deal 7 6 3 --seed 3");
    const { moves } = JSON.parse(desktop("solve - --effort 1000 --scoring classic --json", board));
    const player = await open("#seed=3&size=7x6x3&game=classic");
    await player.play(moves);

    await player.sees("play-again");
    const [record] = (await player.stored("records/classic-7x6x3.json")).best;
    assert.equal(record.replay.moves.length, moves.length);
    assert.equal(await player.sees("final-score"), String(record.score));
  });

  visit(`a whole game of Puzzle by ${hand}`, device, async ({ open }) => {
    const { link, moves } = puzzle(1);
    const player = await open(link);
    await player.sees("target", /\d/);
    await player.press("hint");
    await player.sees("remark", /outlined/);
    await player.play(moves);

    await player.sees("review");
    assert.deepEqual((await player.stored("records.json")).totals.puzzle, { played: 1, cleared: 1 });
  });

  visit(`a whole game of Memory by ${hand}`, device, async ({ open }) => {
    const player = await open();
    await player.press("memory");
    await player.turnCard(0);
    const [{ memory }] = await player.savedGames("memory");
    for (const face of new Set(memory.faces)) {
      const cards = [memory.faces.indexOf(face), memory.faces.lastIndexOf(face)];
      for (const card of cards.filter((index) => index > 0)) await player.turnCard(card);
    }

    assert.equal(await player.sees("final-score"), "60");
    assert.equal((await player.stored("records.json")).totals.memory.played, 1);
  });
}
