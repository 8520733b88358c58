import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { visit } from "./support/visit.js";

/** The rows of a stored board, top first, with its colors counted from 1. */
function rowsOf({ size: [rows], columns }) {
  const row = (index) => columns.map((column) => (index < column.length ? Number(column[index]) + 1 : ".")).join("");
  return Array.from({ length: rows }, (_, index) => row(rows - 1 - index));
}

visit("a run is the desktop's, and its choice of charm waits through a reload", PHONE, async ({ open }) => {
  const pinned = readFileSync(new URL("../../tests/fixtures/run.txt", import.meta.url), "utf8").split("\n");
  const player = await open("#game=run&seed=1");
  await player.winStage();
  await player.sees("pick");
  await player.reload();
  await player.press("pick");
  await player.sees("subtitle", /2\/12/);

  const [{ stages }] = await player.savedGames("run");
  const dealt = stages.map(({ target, game }) => `${target} ${rowsOf(game.start).join("/")}`);
  assert.deepEqual(dealt, pinned.slice(0, 2).map((line) => line.replace(/ \[.*\]/, "")));
});

visit("a rush counts a cleared board, and a reload pauses it", PHONE, async ({ open }) => {
  const player = await open();
  for (const button of ["arcade", "rush"]) await player.press(button);
  await player.sees("subtitle", /^Board 1/);
  const [{ attempts }] = await player.savedGames("rush");
  const board = rowsOf(attempts[0].game.start).join("\n");
  await player.play(JSON.parse(desktop("solve - --effort 1000 --scoring bonus --json", board)).moves);
  await player.sees("subtitle", /^Board 2/);

  await player.reload();
  await player.sees("clock-is-stopped");
  await player.press("resume");
  await player.sees("rush-cleared", /\b1$/);
});

visit("Endless shows its next column, and goes on after a reload", PHONE, async ({ open }) => {
  const player = await open("#game=endless&seed=1");
  await player.sees("next-column");
  const [{ game }] = await player.savedGames("endless");
  const [move] = JSON.parse(desktop("solve - --effort 1 --json", rowsOf(game.start).join("\n"))).moves;
  await player.play([move]);
  await player.reload();
  await player.sees("score", /[1-9]/);
});
