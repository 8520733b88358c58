import assert from "node:assert/strict";
import { DESK, PHONE } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { puzzle, visit } from "./support/visit.js";

/** What Records says of a kind of game after a new start. */
async function totals(player, kind) {
  await player.goTo(new URL("?again", player.page.url()).href);
  for (const button of ["records", kind]) await player.press(button);
  return player.sees("totals");
}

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
    await player.target();
    await player.takeHint();
    await player.play(moves);

    await player.sees("review");
    assert.match(await totals(player, "puzzle"), /^1 played, 1 cleared/);
  });

  visit(`a newcomer's first level by ${hand}`, device, async ({ open }) => {
    const player = await open();
    await player.press("start-here");
    await player.sees("remark", /^Pop/);
    await player.play(await player.solution());

    await player.press("next-level");
    await player.sees("subtitle", /^Level 2 /);
    await player.press("to-map");
    await player.press("level", 3);
    await player.sees("subtitle", /^Level 3 /);
    assert.deepEqual((await player.stored("records.json")).levels, { 1: { unaided: 3 } });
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

    assert.equal(await player.sees("final-score"), "60 points");
    assert.match(await totals(player, "memory"), /^1 played/);
  });
}

visit("a child climbs the ladder, and two play against each other, by touch", PHONE, async ({ open }) => {
  const player = await open();
  /** Finds every pair of the game that has just been dealt. */
  const findAll = async () => {
    await player.turnCard(0);
    const [{ memory }] = await player.savedGames("memory");
    for (const face of new Set(memory.faces)) {
      const cards = [memory.faces.indexOf(face), memory.faces.lastIndexOf(face)];
      for (const card of cards.filter((index) => index > 0)) await player.turnCard(card);
    }
  };
  await player.press("ladder");
  await findAll();
  await player.press("next-rung");
  assert.equal(await player.sees("subtitle"), "Ladder, step 2");
  assert.deepEqual((await player.stored("records.json")).rungs, { 0: 3 });

  for (const button of ["ladder", "to-home"]) await player.press(button);
  await player.press("set-up", 3);
  await player.press("player-count", 2);
  for (const button of ["size-small", "play"]) await player.press(button);
  await findAll();
  assert.equal(await player.sees("final-pairs"), "6");
});
