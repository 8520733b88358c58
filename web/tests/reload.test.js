import assert from "node:assert/strict";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

/** Reloads, and waits for the node to say what it said before. */
async function assertReloadKeeps(player, name) {
  const before = await player.sees(name);
  await player.reload();
  await eventually(`${name} to be "${before}" again`, async () => (await player.find(name))?.text === before);
}

async function assertBackLeadsTo(player, name) {
  await player.page.goBack();
  await player.sees(name);
}

visit("a reload stays on the map, the calendar, the records and the settings", PHONE, async ({ open }) => {
  const player = await open();
  for (const [button, name] of [["daily", "calendar-date"], ["records", "totals"], ["settings", "language-name"], ["journey", "chapter"]]) {
    await player.press(button);
    // A newcomer's Journey starts in its first level.
    if (button === "journey") await player.press("to-map");
    await assertReloadKeeps(player, name);
    await assertBackLeadsTo(player, "classic");
  }
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

visit("a reload stays on a result, its review and its replay, and Back still goes a screen at a time", PHONE, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.target();
  await player.play(moves);
  await assertReloadKeeps(player, "award");
  await player.press("review");
  await assertReloadKeeps(player, "own-score");
  await player.press("full-analysis");
  await assertReloadKeeps(player, "watch-solver");
  await player.press("watch-solver");
  await assertReloadKeeps(player, "speed");

  for (const name of ["watch-solver", "own-score", "award", "classic"]) await assertBackLeadsTo(player, name);
  await player.press("records");
  await player.press("puzzle");
  assert.match(await player.sees("totals"), /^1 played, 1 cleared/);
});

visit("each tab comes back to its own screen, and a new visit starts at home", DESK, async ({ open, site }) => {
  const [first, second] = [await open(), await open()];
  await first.press("settings");
  await second.press("daily");
  await assertReloadKeeps(first, "language-name");
  await assertReloadKeeps(second, "calendar-date");

  await first.page.goto("about:blank");
  await first.goTo(site.url);
  await first.sees("classic");
});

visit("remembered screens that make no sense open the home screen", DESK, async ({ open }) => {
  const player = await open();
  await player.page.addInitScript(() => {
    const [key] = Object.keys(sessionStorage);
    probe.hadScreens = key !== undefined;
    sessionStorage.setItem(key, window.name);
  });
  for (const routes of ["", "[", "7", '["a screen of another release"]', '[{"level":1e99}]']) {
    await player.press("settings");
    await player.sees("language-name");
    await player.page.evaluate((text) => (window.name = text), routes);
    await player.reload();
    assert.ok(await player.page.evaluate(() => probe.hadScreens));
    await player.sees("classic");
    await player.historyReaches(0);
  }
});

visit("a link that is opened again goes on with its game", DESK, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const first = await open(link);
  await first.play(moves.slice(0, -2));
  const score = await first.sees("score");
  await first.page.close();

  const player = await open(link);
  assert.equal(await player.sees("score"), score);
  await player.play(moves.slice(-2));
  await player.sees("review");
});

visit("the statistics count down to the browser's midnight, also after a reload", PHONE, async ({ open }) => {
  const player = await open();
  for (const button of ["daily", "statistics"]) await player.press(button);
  await assertReloadKeeps(player, "trend");
  await eventually("the time to midnight", async () => {
    const minutes = await player.page.evaluate(() => Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000));
    await player.press("calendar-mini");
    return (await player.find("next-boards-in", 1)).text === `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  });
});
