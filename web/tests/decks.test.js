import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { limitStorage, storedFiles } from "./support/database.js";
import { DESK, eventually, PHONE } from "./support/player.js";
import { visit } from "./support/visit.js";

const FIXTURES = fileURLToPath(new URL("../../tests/fixtures/decks/photos/", import.meta.url));
const WORDS = "dog;Hund\ncat;кошка\ndoor;Tür\nbird;طائر\n";
const scratch = mkdtempSync(join(tmpdir(), "pairfall-decks-"));
after(() => rmSync(scratch, { recursive: true }));

const fixture = (name) => join(FIXTURES, name);

/** A new folder, with copies of these fixtures. */
function folderOf(name, fixtures) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const file of fixtures) copyFileSync(fixture(file), join(folder, file));
  return folder;
}

async function drop({ page }, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** Upright, a fixture's corners have these brightnesses in reading order, from 0 to 63. */
function assertUpright(photo) {
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const corners = [8 * 96 + 8, 8 * 96 + 88, 88 * 96 + 8, 88 * 96 + 88].map((at) => digits.indexOf(photo[at]));
  assert.ok([21, 31, 23, 46].every((wanted, at) => Math.abs(corners[at] - wanted) <= 2), `${corners}`);
}

/** Waits for the preview, and returns what it says was left out. */
async function leftOut(player) {
  await player.press("preview-left-out");
  await player.sees("left-out");
  const reasons = (await player.nodes()).filter(({ name }) => name === "left-out");
  return reasons.map(({ text }) => text.replace(/\s+/g, " ")).join(" ");
}

async function keep(player, pairs) {
  await player.sees("preview-pairs", new RegExp(`${pairs}$`));
  await player.press("play");
  await player.grid();
}

async function choose(player, button, files) {
  await player.press("set-up", 3);
  await player.press("deck");
  const opened = player.page.waitForEvent("filechooser");
  await player.press(button);
  await (await opened).setFiles(files);
}

visit("a dropped folder becomes a deck, in which every kind of photo is upright", DESK, async ({ open }) => {
  const player = await open();
  await drop(player, folderOf("Holiday", readdirSync(FIXTURES).filter((name) => name !== "camera.jpg")));
  // Upright, all are one picture, in color or in gray.
  assert.match(await leftOut(player), /cmyk\.jpg looks the same as/);
  await keep(player, 2);
  const [{ name, photos }] = await player.storedDecks();
  assert.equal(name, "Holiday");
  assertUpright(photos[0]);
});

visit("broken and huge photos are named, and the others are used", DESK, async ({ open }) => {
  const folder = folderOf("Mixed", ["exif-6.jpg", "gray.png"]);
  const [camera, wide] = [readFileSync(fixture("camera.jpg")), readFileSync(fixture("camera.jpg"))];
  writeFileSync(join(folder, "a.jpg"), camera.subarray(0, camera.length / 2));
  const frame = wide.indexOf(Buffer.from([0xff, 0xc0]));
  wide.writeUInt16BE(50_000, frame + 5);
  wide.writeUInt16BE(60_000, frame + 7);
  writeFileSync(join(folder, "b.jpg"), wide);
  writeFileSync(join(folder, "c.jpg"), camera);
  truncateSync(join(folder, "c.jpg"), 51 << 20);
  writeFileSync(join(folder, ".DS_Store"), "?");

  const player = await open();
  await drop(player, folder);
  await player.sees("preview-pairs", /2$/);
  assert.match(await leftOut(player), /a\.jpg is damaged.*b\.jpg is 60000 × 50000, over.*c\.jpg is over the limit of 50 MiB/);
});

visit("one photo is too few, and changes nothing", DESK, async ({ open }) => {
  const player = await open();
  await drop(player, fixture("gray.png"));
  await player.isTold(/at least 2 different PNG or JPEG photos, and there is only 1/);
  assert.deepEqual(await player.storedDecks(), []);
});

visit("a dropped file of words is stored beside the photos", DESK, async ({ open }) => {
  const [player, file] = [await open(), join(scratch, "Animals.csv")];
  writeFileSync(file, WORDS);
  await drop(player, fixture("gray.png"), fixture("cmyk.jpg"));
  await keep(player, 2);
  await drop(player, file);
  assert.match(await leftOut(player), /Line 4 is in Arabic script/);
  await keep(player, 3);
  const decks = await player.storedDecks();
  assert.deepEqual(decks.map(({ words, photos }) => words?.flat().join() ?? photos.length).sort(), [2, "dog,Hund,cat,кошка,door,Tür"]);
});

for (const [locale, words] of [["de", /Deine Fotos.*voll/], ["ja", /自分の写真.*空き/]]) {
  visit(`a deck that does not fit is named in "${locale}", and played all the same`, { locale, serviceWorkers: "block" }, async ({ open }) => {
    const player = await open();
    await limitStorage(player, 30_000);
    await drop(player, fixture("gray.png"), fixture("cmyk.jpg"));
    await keep(player, 2);
    await player.isTold(words);
    assert.doesNotMatch(await player.page.evaluate(() => [...probe.notices].join()), /photos|storage|full|this browser/);
    await player.turnCard(0);
    await player.reload();
    await player.sees("remark", /A1/);
    assert.deepEqual(await storedFiles(player.page, "decks/"), {});
  });
}

visit("on a phone, photos are picked by touch, and their game survives a reload", PHONE, async ({ open }) => {
  const [player, folder] = [await open(), folderOf("Picked", ["camera.jpg", "gray.jpg"])];
  await choose(player, "deck-photos", readdirSync(folder).map((name) => join(folder, name)));
  await keep(player, 2);
  await player.turnCard(0);
  const [before] = await eventually("a saved game", async () => {
    const games = await player.savedGames("memory");
    return games.length > 0 && games;
  });
  rmSync(folder, { recursive: true });
  await player.reload();
  const { cols, rows } = await player.grid();
  assert.equal(cols * rows, 4);
  assert.ok(before.deck.own);
  assert.deepEqual((await player.savedGames("memory"))[0].deck, before.deck);
  assertUpright((await player.storedDecks())[0].photos[0]);
});

visit("on a phone, words are picked by touch", PHONE, async ({ open }) => {
  const player = await open();
  await choose(player, "deck-words", { name: "Letters.txt", mimeType: "text/plain", buffer: Buffer.from("a,1\nb,2\nc,3") });
  await keep(player, 3);
  const { cols, rows } = await player.grid();
  assert.equal(cols * rows, 6);
});

const CLIPBOARD = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };

visit("a pasted list is checked, played and sent, and its preview survives a reload", CLIPBOARD, async ({ open, newTab }) => {
  const player = await open();
  await player.page.evaluate(() => navigator.clipboard.writeText("1. oak - Eiche\n2. rain - Regen\n3. key - <script>"));
  await player.press("set-up", 3);
  await player.press("deck");
  await player.press("deck-paste");
  await player.press("preview-pair", 2);
  await player.reload();
  await keep(player, 2);
  await player.press("home");
  await player.press("set-up", 3);
  await player.press("deck");
  await player.press("send-deck");
  await player.isTold(/copied/i);
  const pupil = await newTab();
  await pupil.goTo((await player.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1));
  await keep(pupil, 2);
  assert.deepEqual((await pupil.storedDecks()).map(({ words }) => words.flat().join()), ["oak,Eiche,rain,Regen"]);
});

visit("East Asian glyphs come only for a deck that needs them, and stay for offline play", DESK, async ({ open, site }) => {
  const [player, file] = [await open(), join(scratch, "Korean.csv")];
  const fetched = () => site.served.map(({ path }) => path.split("/").at(-1)).filter((name) => name.endsWith(".glyphs"));
  await player.until("the offline copy", () => navigator.serviceWorker.controller !== null);
  assert.deepEqual(fetched(), []);
  writeFileSync(file, "water,물\nschool,학교");
  await drop(player, file);
  await player.until("the glyphs to be stored", async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.some(({ url }) => url.endsWith(".glyphs"));
  });
  assert.deepEqual(fetched(), ["hangul.glyphs"]);
  await player.rest();
  const picture = () => player.page.evaluate(() => document.querySelector("canvas").toDataURL());
  const online = await picture();
  site.isDown = true;
  await player.reload();
  await eventually("the same cards offline", async () => (await picture()) === online);
});
