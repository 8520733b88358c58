import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const DESKTOP_BACKUP = new URL("../../tests/fixtures/backup/v1.json", import.meta.url);

async function assertCleared(player) {
  await player.sees("review");
  assert.deepEqual((await player.stored("records.json")).totals.puzzle, { played: 1, cleared: 1 });
}

async function savedSeeds(player) {
  return (await player.savedGames("puzzle")).map((game) => game.origin.clearable.seed).sort();
}

visit("a reload in mid-game goes on with that game", PHONE, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves.slice(0, -2));
  await player.reload();
  await player.play(moves.slice(-2));
  await assertCleared(player);
});

visit("a killed tab loses no move", DESK, async ({ open, context }) => {
  const { link, moves } = puzzle(1);
  const killed = await open(link);
  await killed.play(moves.slice(0, -2));
  const session = await context.newCDPSession(killed.page);
  const crashed = killed.page.waitForEvent("crash");
  // The tab does not live to answer.
  session.send("Page.crash").catch(() => {});
  await crashed;

  const player = await open();
  await player.press("puzzle");
  await player.play(moves.slice(-2));
  await assertCleared(player);
});

visit("two tabs keep each other's games and settings", DESK, async ({ open }) => {
  const games = [puzzle(1), puzzle(2)];
  const tabs = [];
  for (const { link } of games) {
    tabs.push(await open(link));
    await tabs.at(-1).sees("target", /\d/);
  }
  // Storage reaches the other tab a moment later, and no player changes tabs faster than that.
  const inStep = (file) =>
    eventually(`both tabs to see the same ${file}`, async () => {
      const [first, second] = await Promise.all(tabs.map((tab) => tab.stored(file)));
      return JSON.stringify(first) === JSON.stringify(second);
    });
  for (const turn of [0, 1]) {
    for (const [index, tab] of tabs.entries()) {
      await inStep("resume-puzzle.json");
      await tab.play([games[index].moves[turn]]);
    }
  }
  await tabs[0].page.keyboard.press("m");
  await inStep("settings.json");
  for (const button of ["home", "settings"]) await tabs[1].press(button);
  await tabs[1].press("palette", 2);
  await inStep("settings.json");

  const third = await open();
  assert.deepEqual(await savedSeeds(third), [1, 2]);
  assert.deepEqual((await third.savedGames("puzzle")).map((game) => game.moves_made), [2, 2]);
  const { muted, palette } = await third.stored("settings.json");
  assert.deepEqual({ muted, palette }, { muted: true, palette: "high_contrast" });
});

visit("with storage full the game says so, plays on, and saves once there is room", DESK, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open();
  await player.page.evaluate(() => {
    for (let [index, length] = [0, 1 << 22]; length >= 1; index++) {
      try {
        localStorage.setItem(`filler-${index}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
  await player.followLink(link);
  await player.play(moves.slice(0, -1));
  await player.isTold(/storage is full/);

  await player.page.evaluate(() => localStorage.removeItem("filler-0"));
  await player.play(moves.slice(-1));
  await eventually("the record", () => player.stored("records.json"));
  await assertCleared(player);
});

visit("with storage denied the game says so and plays on", DESK, async ({ open, context }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves);
  await player.isTold(/Cannot save/);
  await player.sees("review");
});

visit("a backup merges into the browser, and carries everything out again", DESK, async ({ open }) => {
  const restore = async (player, backup) => {
    await player.press("settings");
    await player.chooseFile("restore-backup", "backup.json", backup);
    await player.isTold(/merged/);
  };
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves.slice(0, 1));
  await player.press("home");
  await restore(player, readFileSync(DESKTOP_BACKUP));
  const everything = async () => ({
    seeds: await savedSeeds(player),
    totals: (await player.stored("records.json")).totals,
    best: (await player.stored("records/classic-2x4x3.json")).best.map((record) => record.score),
  });
  const merged = await everything();
  assert.deepEqual([merged.seeds, merged.best], [[1, 7], [25]]);

  const backup = await player.download("pairfall-backup.json", () => player.press("save-backup"));
  await player.page.evaluate(() => localStorage.clear());
  await player.reload();
  assert.deepEqual(await savedSeeds(player), []);
  await restore(player, backup);
  assert.deepEqual(await everything(), merged);
});
