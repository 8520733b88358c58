import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { backupOf, dailies, photoDecks } from "./support/backups.js";
import { limitStorage } from "./support/database.js";
import { moveAndDie, moveAndReload } from "./support/instant.js";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const DESKTOP_BACKUP = new URL("../../tests/fixtures/backup/v1.json", import.meta.url);
/** The offline copy would share the quota, at a time of its own. */
const NO_OFFLINE_COPY = { ...DESK, serviceWorkers: "block" };

async function movesMade(player) {
  return (await player.savedGames("puzzle")).map((game) => game.moves_made);
}

function hasSavedMoves(player, count) {
  return eventually(`${count} saved moves`, async () => String(await movesMade(player)) === String(count));
}

visit("a reload in the very task of a move goes on from that move", PHONE, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  for (const [index, move] of moves.slice(0, -1).entries()) {
    await moveAndReload(player, move);
    assert.deepEqual(await movesMade(player), [index + 1]);
  }
  await player.play(moves.slice(-1));
  await player.sees("review");
});

visit("a tab that is killed in the very task of a move loses no move", DESK, async ({ open }) => {
  const { link, moves } = puzzle(1);
  let player = await open(link);
  for (const [index, move] of moves.slice(0, 3).entries()) {
    await moveAndDie(player, move);
    player = await open();
    assert.deepEqual(await movesMade(player), [index + 1]);
    await player.press("puzzle");
  }
  await player.play(moves.slice(3));
  await player.sees("review");
});

visit("a backup merges into the browser, and carries everything out again", DESK, async ({ open, site, context }) => {
  const { link, moves } = puzzle(1);
  let player = await open(link);
  await player.play(moves.slice(0, 1));
  await player.press("home");
  await player.restore(readFileSync(DESKTOP_BACKUP));
  await player.isTold(/merged/);
  const everything = async () => ({
    seeds: (await player.savedGames("puzzle")).map((game) => game.origin.clearable.seed).sort(),
    best: (await player.stored("records/classic-2x4x3.json"))?.best.map((record) => record.score),
  });
  assert.deepEqual(await everything(), { seeds: [1, 7], best: [25] });

  const backup = await player.download("pairfall-backup.json", () => player.press("save-backup"));
  const session = await context.newCDPSession(player.page);
  await player.page.goto("about:blank");
  await session.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "all" });
  player = await open();
  assert.deepEqual(await everything(), { seeds: [], best: undefined });
  await player.restore(backup);
  await player.isTold(/merged/);
  assert.deepEqual(await everything(), { seeds: [1, 7], best: [25] });
});

/** Restores two years of dailies and five photo decks. */
async function restoreLargeBackup(player) {
  const backup = backupOf({ ...dailies(730, await player.today()), ...photoDecks(5) });
  assert.ok(backup.length > 5 * 2 ** 20);
  await player.restore(backup);
  await player.isTold(/merged/);
}

async function assertProgressIsBack(player) {
  await player.press("daily");
  assert.equal(await player.sees("streak"), "730-day streak");
  assert.equal((await player.stored("records.json")).levels[1].unaided, 3);
  assert.equal((await player.savedGames("memory")).length, 5);
}

visit("a backup of over 5 MB is all there after a reload", DESK, async ({ open }) => {
  const player = await open();
  await restoreLargeBackup(player);
  await player.press("back");
  await player.reload();
  await assertProgressIsBack(player);
  assert.equal((await player.storedDecks()).length, 5);
});

visit("of a backup that does not fit, progress is stored and the missing decks are named", NO_OFFLINE_COPY, async ({ open }) => {
  const player = await open();
  await limitStorage(player, 3e6);
  await restoreLargeBackup(player);
  await player.isTold(/Album \d/);
  await eventually("the progress", async () => (await player.savedGames("memory")).length === 5);
  const stored = (await player.storedDecks()).map(({ name }) => name);
  const missing = [1, 2, 3, 4, 5].map((id) => `Album ${id}`).filter((name) => !stored.includes(name));
  assert.ok(missing.length >= 2);
  for (const name of missing) await player.isTold(new RegExp(name));

  await player.press("back");
  await player.reload();
  await assertProgressIsBack(player);
});

visit("with storage full the game says so, plays on, and saves by itself once there is room", NO_OFFLINE_COPY, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open();
  await limitStorage(player, 1);
  await player.followLink(link);
  await player.play(moves.slice(0, 2));
  await player.isTold(/full/);

  await limitStorage(player, undefined);
  await hasSavedMoves(player, 2);
  await player.until("the retries to end", () => probe.timers.size === 1);
});

visit("with storage denied the game says so and plays on", DESK, async ({ open, context }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(globalThis, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves);
  await player.isTold(/Cannot save/);
  await player.sees("review");
  await player.reload();
  await player.sees("daily");
});

visit("a database that does not answer holds nobody up, and gets every move once it does", DESK, async ({ open, newTab, site }) => {
  const [first, second] = [puzzle(1), puzzle(2)];
  const earlier = await open(first.link);
  await earlier.play(first.moves.slice(0, 1));
  await earlier.saved();
  await earlier.page.close();

  const player = await newTab();
  await player.page.addInitScript(() => {
    const held = [];
    indexedDB.open = (...names) => {
      held.push({ names });
      return held.at(-1);
    };
    probe.answer = () => {
      delete indexedDB.open;
      for (const request of held) {
        indexedDB.open(...request.names).onsuccess = ({ target: { result } }) => Object.assign(request, { result }).onsuccess();
      }
    };
  });
  await player.goTo(site.url + second.link);
  await player.play(second.moves.slice(0, 2));
  await player.isTold(/Cannot save/);

  await player.page.evaluate(() => probe.answer());
  await hasSavedMoves(player, [2, 1]);
});

visit("when the site's data is cleared in mid-game, the game connects again and stores it anew", DESK, async ({ open, site, context }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves.slice(0, 1));
  await player.saved();
  const session = await context.newCDPSession(player.page);
  await session.send("Storage.clearDataForOrigin", { origin: site.origin, storageTypes: "indexeddb,local_storage" });

  await player.play(moves.slice(1, 2));
  await hasSavedMoves(player, 2);
});
