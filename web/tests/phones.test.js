// What only phones and chat apps do, imitated in Chromium.

import assert from "node:assert/strict";
import { backupOf, dailies } from "./support/backups.js";
import { eventually, PHONE, Player } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const permissions = ["clipboard-read", "clipboard-write"];
const IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const IPHONE = { ...PHONE, permissions, userAgent: `${IOS} Version/18.0 Mobile/15E148 Safari/604.1` };
const WEB_VIEW = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36" };

function refuseClipboard() {
  delete Navigator.prototype.share;
  const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
  Object.defineProperty(navigator, "clipboard", { value: { writeText: refuse, readText: refuse } });
}

async function pressOnSheet({ page }, name) {
  // It takes no press that could be the second half of a double tap.
  await page.waitForTimeout(450);
  await page.getByRole("button", { name, exact: true }).and(page.locator("#sheet *")).tap();
}

async function textOnSheet({ page }) {
  await page.locator("#sheet textarea").waitFor();
  return page.locator("#sheet textarea").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
}

/** Gives the player a streak of three days. It ends in Settings. */
async function earnSomething(player) {
  await player.restore(backupOf(dailies(3, await player.today())));
  await player.isTold(/merged/);
}

visit("scripts that an app injects may throw", PHONE, async ({ open, site, errors }) => {
  site.inject("window.webkit.messageHandlers.hello()");
  site.inject("this is no script");
  await (await open()).sees("daily");
  assert.equal(errors.splice(0).length, 2);
});

visit("without share and clipboard, a message is shown as selected text", WEB_VIEW, async ({ open, context, site }) => {
  await context.addInitScript(refuseClipboard);
  const player = await open(puzzle(1).link);
  for (const button of ["more-actions", "share", "send"]) await player.press(button);
  const message = await textOnSheet(player);
  assert.ok(message.split("\n").at(-1).startsWith(`${site.url}#PF-`), message);
  await pressOnSheet(player, "Copy");
  await player.isTold(/message is copied/);

  const friend = await open();
  for (const button of ["more-actions", "paste-board"]) await friend.press(button);
  await friend.page.locator("#sheet textarea").waitFor();
  await friend.page.keyboard.press("Control+v");
  await friend.sees("subtitle", /No\. 1/);
  assert.equal(await friend.page.locator("#sheet").isVisible(), false);
});

visit("where downloads are dropped, a file goes through share, or else is shown", WEB_VIEW, async ({ open, context }) => {
  await context.addInitScript(refuseClipboard);
  const player = await open();
  await earnSomething(player);
  await player.press("save-backup");
  const backup = await textOnSheet(player);
  await pressOnSheet(player, "Close");
  await player.press("paste-progress");
  await player.page.evaluate(() => probe.notices.clear());
  await player.page.locator("#sheet textarea").fill(backup);
  await pressOnSheet(player, "Open");
  await player.isTold(/merged/);

  await player.page.evaluate(() => void (navigator.share = async ({ files }) => (probe.shared = await files[0].text())));
  await player.press("save-backup");
  assert.match(await player.until("the file", () => probe.shared), /^{"kind":"pairfall-backup"/);
  await player.page.evaluate(() => delete navigator.share);
  await player.press("back");
  await player.sees("install-why-chat-app");
  for (const button of ["close", "more-actions", "help", "screenshot"]) await player.press(button);
  await player.until("the picture", () => document.querySelector("#sheet[data-for=picture] img")?.naturalWidth > 200);
});

visit("an iPhone is offered the Home Screen once, and the app there takes the progress", IPHONE, async ({ open, context, site }) => {
  await context.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  const player = await open();
  await earnSomething(player);
  assert.equal(await player.find("display", 2), undefined);
  await player.press("back");
  await player.sees("install-why-safari");
  await player.press("copy-progress");
  await player.isTold(/progress is copied/);
  await player.press("close");
  await player.saved();
  await (await open()).sees("daily");

  const installed = await context.browser().newContext(IPHONE);
  try {
    await installed.addInitScript(() => (navigator.standalone = true));
    const app = new Player(await installed.newPage(), IPHONE);
    await app.goTo(site.url);
    await app.press("paste-progress");
    await eventually("the streak", async () => (await app.nodes()).some(({ text }) => /3 days in a row/.test(text)));
  } finally {
    await installed.close();
  }
});

visit("a browser's own offer waits until there is something to lose, as does persistence", PHONE, async ({ open, context }) => {
  await context.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => (probe.persisted = true) }));
  const player = await open();
  const isHeldBack = await player.page.evaluate(() => {
    const offer = Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt: async () => (probe.prompted = true) });
    return !dispatchEvent(offer) && !probe.persisted;
  });
  assert.ok(isHeldBack);
  await earnSomething(player);
  for (const button of ["back", "install"]) await player.press(button);
  await player.until("both to be asked for", () => probe.prompted && probe.persisted);
  await player.sees("daily");
});

visit("sound comes back after an interruption, without what was missed", PHONE, async ({ open, context }) => {
  await context.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        (probe.contexts ??= []).push(this);
      }
    };
  });
  const { link, moves } = puzzle(1);
  const player = await open(link);
  await player.play(moves.slice(0, 1));
  await player.page.evaluate(async () => {
    const [stuck] = probe.contexts;
    await stuck.suspend();
    Object.defineProperty(stuck, "state", { value: "interrupted" });
    Object.assign(stuck, { resume: () => new Promise(() => {}), close: async () => (probe.isClosed = true) });
  });
  await player.play(moves.slice(1, 2));
  await player.until("a new context to play", () => probe.isClosed && probe.contexts[1].currentTime > 0);
});

visit("in a frame a touch gives focus, and links lead to the configured address", PHONE, async ({ newTab, site, context }) => {
  await context.addInitScript(() => (navigator.share = async ({ text }) => void (probe.shared = text)));
  const page = site.files.get("index.html").toString();
  site.files.set("index.html", page.replace(/data-address="[^"]*"/, 'data-address="https://example.org/play/"'));
  const frame = `<iframe src="./${puzzle(1).link}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  site.files.set("portal.html", `<meta name="viewport" content="width=device-width" />${frame}`);
  const { page: portal } = await newTab();
  await portal.goto(`${site.url}portal.html`);
  const inside = portal.frames()[1];
  const player = new Player({ evaluate: inside.evaluate.bind(inside), touchscreen: portal.touchscreen }, PHONE);
  await player.reaches("playing");
  for (const button of ["more-actions", "share", "send"]) await player.press(button);
  assert.match(await player.until("the message", () => probe.shared), /\nhttps:\/\/example\.org\/play\/#PF-/);
  assert.ok(await inside.evaluate(() => document.hasFocus()));
});

visit("a chat finds a title and a picture in the static page", { javaScriptEnabled: false }, async ({ newTab, site }) => {
  const { page } = await newTab();
  await page.goto(site.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  const address = await page.locator("html").getAttribute("data-address");
  assert.deepEqual([await tag("title"), await tag("image")], ["Pairfall", `${address}preview.png`]);
  const picture = site.files.get("preview.png");
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});

visit("the address keeps a link while its game is open, and Back waits for a tap", PHONE, async ({ open, site }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  const address = () => player.page.evaluate(() => [location.href, history.state.depth]);
  assert.deepEqual(await address(), [site.url + link, 0]);
  await player.play(moves.slice(0, 1));
  await player.press("more-actions");
  await player.reload();
  assert.deepEqual(await address(), [site.url + link, 1]);
  assert.equal((await player.savedGames("puzzle")).length, 1);
  await player.page.keyboard.press("r");
  await player.until("the link to go", () => location.hash === "");
});
