import assert from "node:assert/strict";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const TABLET = { ...PHONE, viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 };

visit("links open the daily board, a seed and a Tatham ID", DESK, async ({ open, site }) => {
  const player = await open("#daily=2026-03-14");
  await player.sees("title", /DAILY/);
  assert.match(await player.sees("subtitle"), /14/);
  assert.equal(player.page.url(), `${site.url}#daily=2026-03-14`);

  await player.followLink("#seed=5");
  await player.sees("subtitle", /No\. 5/);
  await player.followLink(`#${puzzle(1).id}`);
  await player.sees("subtitle", /Imported/);
  const { cols, rows } = await player.grid();
  assert.deepEqual([cols, rows], [6, 7]);

  await player.page.goBack();
  await player.sees("daily");
});

visit("the daily board is that of the player's own date", { timezoneId: "Pacific/Auckland" }, async ({ open, context }) => {
  await context.addInitScript(() => {
    globalThis.Date = class extends Date {
      constructor(time = "2026-03-14T20:00:00Z") {
        super(time);
      }
    };
  });
  const player = await open("#daily");
  assert.match(await player.sees("subtitle"), /15/);
});

visit("a calendar that is left open moves on at midnight", { timezoneId: "Pacific/Auckland" }, async ({ open, context }) => {
  await context.clock.install({ time: "2026-03-14T12:00:00+13:00" });
  const player = await open();
  await player.press("daily");
  await player.sees("calendar-date", /Today, March 14/);
  // Whatever was still due from opening it happens now, and not after midnight.
  await context.clock.fastForward("11:00:00");
  await context.clock.runFor(1000);
  for (const [wait, today] of [["01:00:00", /Today, March 15/], ["24:00:00", /Today, March 16/]]) {
    await context.clock.fastForward(wait);
    await player.sees("calendar-date", today);
  }
});

visit("a tablet on its side has its buttons for fingers before the first touch", TABLET, async ({ open }) => {
  const player = await open();
  const untouched = await player.find("settings");
  await player.press("settings");
  await player.press("back");
  await player.sees("classic");
  assert.deepEqual(await player.find("settings"), untouched);
});

visit("a bad link gives a message, harms nothing and stays text", DESK, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.target();
  await player.play(moves.slice(0, 2));
  const elements = () => player.page.evaluate(() => document.querySelectorAll("img, script").length);
  const before = [await player.savedGames("puzzle"), await elements()];

  for (const [fragment, message] of [
    ["<img src=x>", /<img/],
    ["seed=many", /many/],
    ["daily=2026-02-30", /2026-02-30/],
    ["%E0%A4%A", /no board/],
    ["9".repeat(70_000), /64 KiB/],
  ]) {
    await player.page.evaluate(() => probe.notices.clear());
    await player.followLink(`#${fragment}`);
    await player.isTold(message);
  }
  assert.deepEqual([await player.savedGames("puzzle"), await elements()], before);
  await player.sees("subtitle", /No\. 1/);

  const newcomer = await open("#nonsense");
  await newcomer.isTold(/no board/);
  await newcomer.sees("daily");
});

visit("Back goes back one screen, and from home leaves the page", PHONE, async ({ open }) => {
  const player = await open();
  await player.press("puzzle");
  await player.press("more-actions");
  await player.sees("start-over");

  await player.page.goBack();
  await eventually("the menu to close", async () => !(await player.find("start-over")));
  await player.sees("board");
  await player.page.goBack();
  await player.sees("daily");
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

visit("the game's own way home leaves no entries behind, nor does a reload", DESK, async ({ open }) => {
  const player = await open();
  await player.press("memory");
  await player.turnCard(0);
  await player.press("help");
  await player.historyReaches(2);
  await player.reload();
  await player.press("close");
  await player.historyReaches(1);
  await player.press("home");
  await player.historyReaches(0);

  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

visit("hiding the tab pauses Classic", DESK, async ({ open }) => {
  const player = await open();
  await player.press("classic");
  await player.sees("pause", /Pause/);
  await player.setHidden(true);
  await player.sees("clock-is-stopped");

  await player.setHidden(false);
  const stoppedAt = await player.sees("time-left");
  await player.press("resume");
  await eventually("the clock to run again", async () => (await player.sees("time-left")) !== stoppedAt);
});

visit("the game takes its own keys and leaves the browser's", DESK, async ({ open }) => {
  const player = await open();
  await player.page.evaluate(() => {
    probe.taken = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) probe.taken.push(event.key);
      event.preventDefault();
    });
  });
  const shortcuts = ["Control+r", "Control+l", "Meta+t", "Control+=", "Alt+ArrowLeft", "F5", "F11", "F12"];
  for (const key of [...shortcuts, "3"]) await player.page.keyboard.press(key);
  assert.deepEqual(await player.page.evaluate(() => probe.taken), ["3"]);
  await player.sees("table");
});

