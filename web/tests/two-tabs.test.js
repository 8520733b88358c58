import assert from "node:assert/strict";
import { moveAtOnce } from "./support/instant.js";
import { DESK, eventually } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const score = (player) => player.sees("score");

function showsScoreOf(follower, leader) {
  return eventually("both tabs to show one score", async () => (await score(follower)) === (await score(leader)));
}

visit("two tabs that write one file at once keep each other's moves", DESK, async ({ open, site }) => {
  const games = [puzzle(1), puzzle(2)];
  const tabs = [];
  for (const { link, moves } of games) {
    tabs.push(await open(link));
    await tabs.at(-1).target();
    await tabs.at(-1).play(moves.slice(0, 1));
  }
  for (const turn of [1, 2, 3]) {
    await moveAtOnce(site, tabs, games.map(({ moves }) => moves[turn]));
    for (const tab of tabs) await tab.saved();
    const saved = (await tabs[0].savedGames("puzzle")).map((game) => [game.origin.clearable.seed, game.moves_made]);
    assert.deepEqual(saved.sort(), [[1, turn + 1], [2, turn + 1]]);
  }
});

visit("two tabs keep each other's settings", DESK, async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await second.press("settings");
  await first.page.keyboard.press("m");
  await second.press("palette", 2);
  await first.saved();
  const { muted, palette } = await second.stored("settings.json");
  assert.deepEqual({ muted, palette }, { muted: true, palette: "high_contrast" });
});

visit("a tab that was left on Home opens the daily where another tab left it, and follows it", DESK, async ({ open }) => {
  const [waiting, playing] = [await open(), await open("#daily")];
  const moves = await playing.solution();
  await playing.play(moves.slice(0, 3));

  await waiting.press("daily");
  await waiting.press("daily-board");
  await showsScoreOf(waiting, playing);
  await waiting.play(moves.slice(3, 6));
  await showsScoreOf(playing, waiting);
  assert.deepEqual((await playing.savedGames("puzzle")).map((game) => game.moves_made), [6]);
});

visit("a tab that has missed the other's messages catches up when it is shown", DESK, async ({ open, newTab, site }) => {
  const waiting = await newTab();
  await waiting.page.addInitScript(() => delete globalThis.BroadcastChannel);
  await waiting.goTo(site.url);
  await waiting.setHidden(true);
  const { link, moves } = puzzle(1);
  const playing = await open(link);
  await playing.play(moves.slice(0, 2));
  await playing.saved();

  await waiting.setHidden(false);
  await waiting.press("continue");
  await showsScoreOf(waiting, playing);
});
