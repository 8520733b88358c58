import assert from "node:assert/strict";
import { DESK } from "./support/player.js";
import { visit } from "./support/visit.js";

function message({ page }) {
  return page.locator("#message").innerText();
}

visit("without WebAssembly there is a plain message", DESK, async ({ newTab, site, context }) => {
  await context.addInitScript(() => delete globalThis.WebAssembly);
  const player = await newTab();
  await player.page.goto(site.url);
  assert.match(await message(player), /needs WebAssembly/);
});

visit("without JavaScript there is a plain message", { javaScriptEnabled: false }, async ({ newTab, site }) => {
  const player = await newTab();
  await player.page.goto(site.url);
  assert.match(await message(player), /^Pairfall\s+Pairfall needs JavaScript[^…]*$/);
});

for (const file of ["pairfall_bg.wasm", "loop.js"]) {
  visit(`a missing ${file} gives a message, and Reload tries again`, DESK, async ({ newTab, site }) => {
    const path = `${site.release}/${file}`;
    const bytes = site.files.get(path);
    site.files.delete(path);
    const player = await newTab();
    await player.page.goto(site.url);
    await player.reaches("not-loaded");
    assert.match(await message(player), /could not be loaded/);

    site.files.set(path, bytes);
    await Promise.all([player.page.waitForEvent("load"), player.page.getByRole("button", { name: "Reload" }).click()]);
    await player.reaches("playing");
  });
}

visit("an error during play gives a message, and the game is kept", DESK, async ({ open }) => {
  const player = await open();
  await player.press("memory");
  await player.turnCard(0);
  await player.page.evaluate(() => (CanvasRenderingContext2D.prototype.putImageData = undefined));
  await player.page.mouse.move(1, 1);
  await player.reaches("crashed");
  assert.match(await message(player), /stopped because of an error/);

  await player.reload();
  await player.press("memory");
  await player.sees("remark", /A1: /);
});

visit("a host that does not know WebAssembly's media type will do", DESK, async ({ open, site }) => {
  delete site.mediaTypes[".wasm"];
  const player = await open("#seed=1&size=5x5x3");
  await player.target();
});

visit("every module of the first frame is preloaded, and the solver comes after it", DESK, async ({ open, site }) => {
  const player = await open("#seed=1&size=5x5x3");
  await player.target();
  const early = await player.page.evaluate(() => {
    const [playable] = performance.getEntriesByName("playable");
    const entries = performance.getEntriesByType("resource").filter((entry) => entry.startTime < playable.startTime);
    return entries.map((entry) => entry.name);
  });
  const paths = early.map((url) => url.slice(site.url.length));
  assert.ok(paths.includes(`${site.release}/pairfall_bg.wasm`));
  assert.deepEqual(paths.filter((path) => !site.files.get("index.html").includes(`"${path}"`)), []);
  assert.deepEqual(paths.filter((path) => /solver.*wasm/.test(path)), []);
});
