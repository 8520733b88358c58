// The first release kept its files in localStorage. The fixture is what it left there after some play.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { limitStorage } from "./support/database.js";
import { DESK, eventually } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const OLD_ITEMS = JSON.parse(readFileSync(new URL("../../tests/fixtures/browser/local-storage-v1.json", import.meta.url)));

/** Returns a tab that is on the game's origin, but not in the game. */
async function leaveOldItems(newTab, site) {
  const visitor = await newTab();
  await visitor.page.goto(`${site.url}manifest.webmanifest`);
  await visitor.page.evaluate((items) => Object.assign(localStorage, items) && undefined, OLD_ITEMS);
  return visitor;
}

function oldItems({ page }) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("pairfall/"))));
}

function hasMovedIn(player) {
  return player.until("the old items to go", () => !Object.keys(localStorage).some((key) => key.startsWith("pairfall/")));
}

/** From the home screen. */
async function assertShowsOldProgress(player) {
  await player.sees("settings", /Optionen/);
  await player.press("memory");
  await player.sees("remark", /A1: (dog|Hund|cat|кошка|door|Tür)/);
  await player.press("home");
  await player.press("records");
  await player.press("classic");
  await player.sees("record-score", /326/);
  await player.press("back");
  await player.page.evaluate(() => (location.hash = "daily=2026-03-14"));
  await eventually("moves to undo", async () => (await player.find("undo"))?.live);
  await player.press("to-calendar");
  await player.sees("share-mini");
  assert.match((await player.find("calendar-mini", 1)).text, /Gold, 1\.?160/);
}

async function assertStoresOldProgress(player, movesMade) {
  assert.deepEqual((await player.savedGames("puzzle")).map((game) => game.moves_made).sort(), movesMade);
  assert.deepEqual((await player.stored("records.json")).levels, { 1: { unaided: 3 } });
  assert.deepEqual((await player.stored("records/puzzle-8x8x4-standard.json")).best.map(({ score }) => score), [1160]);
  assert.equal((await player.stored("settings.json")).palette, "high_contrast");
  assert.deepEqual((await player.storedDecks()).map(({ name }) => name), ["Tiere"]);
}

visit("what the first release left in localStorage opens whole, and moves into the database", DESK, async ({ newTab, site, open }) => {
  await leaveOldItems(newTab, site);
  await hasMovedIn(await open());

  const player = await open();
  await assertShowsOldProgress(player);
  await assertStoresOldProgress(player, [2, 3]);
  assert.deepEqual(await player.page.evaluate(() => [...probe.notices]), []);
});

visit("what a tab of the first release writes later is merged with the database", DESK, async ({ newTab, site, open }) => {
  const { link, moves } = puzzle(2);
  const earlier = await open(link);
  await earlier.play(moves.slice(0, 1));
  await earlier.page.close();
  await leaveOldItems(newTab, site);
  await hasMovedIn(await open());

  const player = await open();
  await assertShowsOldProgress(player);
  await assertStoresOldProgress(player, [1, 2, 3]);
});

visit("the first release's files stay where they are while the database has no room", { serviceWorkers: "block" }, async ({ newTab, site, open }) => {
  const visitor = await leaveOldItems(newTab, site);
  await limitStorage(visitor, 1);
  const player = await open();
  await player.isTold(/Speicher ist voll/);
  await assertShowsOldProgress(player);
  assert.deepEqual(await oldItems(player), OLD_ITEMS);

  await limitStorage(visitor, undefined);
  await player.reload();
  await hasMovedIn(player);
  await assertStoresOldProgress(player, [2, 3]);
});
