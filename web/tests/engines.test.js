// The main paths in WebKitGTK and Firefox. Each test has an origin of its own, and so empty storage.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { eventually, installProbe, PATIENCE_MS } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { Site } from "./support/site.js";
import { puzzle } from "./support/visit.js";
import { catchFilePicker, DrivenPage, DrivenPlayer } from "./support/webdriver.js";

const MINI = "#mini=2026-03-14";

function noteErrors() {
  probe.errors = [];
  addEventListener("error", ({ message }) => probe.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => probe.errors.push(String(reason)));
}

for (const engine of ["WebKit", "Firefox"]) {
  describe(engine, () => {
    let page;
    before(async () => (page = await DrivenPage.launch(engine)));
    after(() => page?.close());

    const play = (name, body) =>
      test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
        const player = new DrivenPlayer(page, {});
        const open = async (link = "", script = () => {}) => {
          const site = await Site.start();
          t.after(() => site.stop());
          site.inject([installProbe, noteErrors, catchFilePicker, script].map((code) => `(${code})();`).join(""));
          await player.goTo(site.url + link);
          return site;
        };
        await body({ player, open });
        assert.deepEqual(await page.evaluate(() => probe.errors), []);
      });

    play("the first level is won, and the game came only once", async ({ player, open }) => {
      const site = await open();
      await player.press("start-here");
      assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("_bg.wasm")).length), 1);
      assert.ok(site.served.filter(({ path }) => path.endsWith("_bg.wasm")).length <= 2, "once more for the offline copy");
      await player.grid();
      await player.play(await player.solution());
      await player.sees("next-level");
      assert.ok((await player.stored("records.json")).levels[1].unaided > 0);
    });

    play("a linked puzzle gives a hint, keeps its link, and Back leads home", async ({ player, open }) => {
      const { link, moves } = puzzle(1);
      await open(link);
      await player.takeHint();
      await player.play(moves.slice(0, 2));
      await player.saved();
      await player.reload();
      assert.deepEqual([await page.evaluate(() => location.hash), (await player.savedGames("puzzle"))[0].moves_made], [link, 2]);
      await player.play(moves.slice(2));
      await player.sees("review");
      await page.goBack();
      await player.sees("daily");
      await player.until("the link to go", () => location.hash === "");
    });

    play("Memory is played to its end", async ({ player, open }) => {
      await open("#seed=1&size=2x3&game=memory");
      await player.turnCard(0);
      const [{ memory }] = await player.savedGames("memory");
      const places = memory.faces.map((_, place) => place);
      const byPairs = places.sort((a, b) => memory.faces.indexOf(memory.faces[a]) - memory.faces.indexOf(memory.faces[b]));
      for (const place of byPairs.slice(1)) await player.turnCard(place);
      await player.sees("play-again");
    });

    play("a result is shared, and moves to another origin by a backup and by a paste", async ({ player, open }) => {
      const { moves, score } = JSON.parse(desktop(`solve https://example.org/${MINI} --effort 2000 --json`));
      await open(MINI);
      await player.play(moves);
      for (const button of ["to-calendar", "share-mini", "send"]) await player.press(button);
      await player.isTold(/message is copied/);
      await open();
      await page.keyboard.press("Control+v");
      await player.sees("rival", new RegExp(`${score}`));
      await player.play(moves);
      for (const button of ["to-calendar", "home", "settings"]) await player.press(button);
      await player.press("copy-progress");
      await player.isTold(/progress is copied/);
      const backup = await player.download("pairfall-backup.json", () => player.press("save-backup"));

      for (const bringIn of [() => page.keyboard.press("Control+v"), () => player.restore(backup)]) {
        await open();
        await bringIn();
        await player.isTold(/merged/);
        assert.equal((await player.stored("history/2026-03.json")).days["2026-03-14"].mini.unaided.score, score);
      }
    });

    play("a game is saved with its board, in one file", async ({ player, open }) => {
      const { link, moves, text } = puzzle(1);
      await open(link);
      await player.play(moves.slice(0, 2));
      for (const button of ["more-actions", "files"]) await player.press(button);
      const { board, played } = JSON.parse(await player.download("pairfall-game.json", () => player.press("export-game")));
      assert.deepEqual([board.join("\n"), played.length], [text, 2]);
    });

    play("it plays offline, and takes an update", async ({ player, open }) => {
      const site = await open(puzzle(1).link);
      await player.until("the offline copy", () => navigator.serviceWorker.controller?.state === "activated");
      site.isDown = true;
      await player.reload();
      await player.takeHint();

      site.isDown = false;
      site.publish("0123456789ab");
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await player.isTold(/new version/);
      await player.reload();
      assert.equal(await player.release(), "0123456789ab");
    });

    play("searches that are no longer wanted stop running", async ({ player, open }) => {
      const makeSearchesEndless = () => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
          postMessage.call(this, typeof message === "string" ? message.replace(/"Effort":\d+/, '"Effort":1000000000000') : message);
        };
      };
      await open("#seed=1&size=15x15x5", makeSearchesEndless);
      await player.sees("medal-bar");
      await eventually("a search to run", async () => (await player.savedGames("puzzle"))[0]?.marks && page.busyWorkers() > 0);
      await player.followLink("#seed=1&size=2x3&game=memory");
      await eventually("it to end", () => page.busyWorkers() === 0);
    });
  });
}
