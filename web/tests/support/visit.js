// Gives each test its own host and its own browser profile, and checks in each what must hold in all.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESK, installProbe, PATIENCE_MS, Player } from "./player.js";
import { desktop, launchChromium } from "./programs.js";
import { Site } from "./site.js";

let sharedBrowser;
after(async () => (await sharedBrowser)?.close());

/** A small board that can be cleared, with the link that opens it and the moves that clear it. */
export function puzzle(seed) {
  const { board, id, moves } = JSON.parse(desktop(`deal 7 6 3 --seed ${seed} --clearable --format tatham --json`));
  return { link: `#seed=${seed}&size=7x6x3`, text: board.join("\n"), id, moves };
}

/**
 * A test in a fresh profile. It also fails if the page throws, or asks anything of another host.
 * `device` has Playwright's options for a context, and `flags` for a Chromium of the test's own.
 */
export function visit(name, { flags, ...device }, body) {
  test(name, { timeout: 4 * PATIENCE_MS }, async (t) => {
    const browser = await (flags ? launchChromium(...flags) : (sharedBrowser ??= launchChromium()));
    const [site, context] = [await Site.start(), await browser.newContext({ ...DESK, ...device })];
    t.after(async () => {
      await (flags ? browser : context).close();
      site.stop();
    });
    const [errors, requests] = [[], []];
    context.on("weberror", (event) => errors.push(event.error()));
    context.on("request", (request) => requests.push(request.url()));
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(installProbe);

    const newTab = async () => new Player(await context.newPage(), device);
    const open = async (link = "") => {
      const player = await newTab();
      await player.goTo(site.url + link);
      return player;
    };
    await body({ site, context, newTab, open, errors });

    assert.deepEqual(errors, []);
    assert.deepEqual(
      requests.filter((url) => new URL(url).origin !== site.origin),
      [],
    );
  });
}
