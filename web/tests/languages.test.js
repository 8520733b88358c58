import assert from "node:assert/strict";
import { backupOf } from "./support/backups.js";
import { DESK, PHONE } from "./support/player.js";
import { visit } from "./support/visit.js";

const packs = (site) => [...new Set(site.served.flatMap(({ path }) => /([\w-]+)\.language$/.exec(path)?.[1] ?? []))];
const language = ({ page }) => page.evaluate(() => document.documentElement.lang);

/** From Settings. */
async function choose(player, name) {
  await player.press("language-name");
  await player.sees("language-choice");
  await player.press("language-choice", (await player.nodes()).find(({ text }) => text === name).number);
}

visit("the browser's language is the default, and the only one that is fetched", { ...PHONE, locale: "ja-JP" }, async ({ open, site }) => {
  const player = await open();
  await player.sees("settings", /せってい/);
  await player.until("the offline copy", () => navigator.serviceWorker.controller !== null);
  assert.deepEqual([packs(site), await language(player)], [["ja"], "ja"]);
  await (await open("?lang=pt")).sees("settings", /Ajustes/);
});

visit("a language from Settings lasts, also offline", DESK, async ({ open, site }) => {
  const player = await open();
  await player.press("settings");
  await choose(player, "Deutsch");
  await player.sees("back", /Zurück/);
  await player.until("the offline copy", async () => {
    const { release } = document.documentElement.dataset;
    const isActive = navigator.serviceWorker.controller?.scriptURL.endsWith("=de");
    return isActive && (await caches.match(`${release}/de.language`)) !== undefined;
  });
  site.isDown = true;
  await player.reload();
  await player.sees("back", /Zurück/);
});

visit("a restored language is spoken at once, and one that cannot be loaded does not replace it", DESK, async ({ open, site }) => {
  const [player, otherTab] = [await open(), await open()];
  await player.restore(backupOf({ "settings.json": { version: 1, language: "de" } }));
  await player.sees("back", /Zurück/);
  await otherTab.sees("settings", /Optionen/);

  site.files.delete(`${site.release}/fr.language`);
  await choose(player, "Français");
  await player.isTold(/Sprache/);
  await player.reload();
  await player.sees("back", /Zurück/);
  assert.equal(await language(player), "de");
  assert.deepEqual(await player.page.evaluate(() => [...probe.notices]), []);
});

visit("the chosen language comes from the database too, and the address overrules it", DESK, async ({ open }) => {
  const player = await open();
  await player.press("settings");
  await choose(player, "Deutsch");
  await player.sees("back", /Zurück/);
  await player.saved();
  await player.page.evaluate(() => localStorage.clear());
  const german = await open();
  await german.sees("settings", /Optionen/);
  await german.until("its worker to take over", () => {
    const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
    return scriptURL?.endsWith("language=de") && state === "activated";
  });

  const visitor = await open("?lang=pt");
  await visitor.until("the offline copy", () => navigator.serviceWorker.controller !== null);
  assert.equal(await visitor.sees("settings"), "Ajustes");
  assert.equal((await visitor.stored("settings.json")).language, "de");
});

visit("without its pack the game says so, and plays in English", { ...DESK, locale: "fr" }, async ({ open, site }) => {
  site.files.delete(`${site.release}/fr.language`);
  const player = await open();
  await player.isTold(/could not be loaded/);
  assert.equal(await language(player), "en");
});

visit("the page's own messages are translated", { ...DESK, locale: "ru" }, async ({ newTab, site, context }) => {
  await context.addInitScript(() => delete globalThis.WebAssembly);
  const { page } = await newTab();
  await page.goto(site.url);
  assert.match(await page.locator("#message").innerText(), /браузер.*WebAssembly/s);
});
