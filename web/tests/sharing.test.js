import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { DESK, PHONE, Player } from "./support/player.js";
import { desktop } from "./support/programs.js";
import { puzzle, visit } from "./support/visit.js";

const permissions = ["clipboard-read", "clipboard-write"];
const folder = mkdtempSync(join(tmpdir(), "pairfall-"));
after(() => rmSync(folder, { recursive: true }));

async function assertImported(player) {
  await player.sees("subtitle", /Imported/);
  const { cols, rows } = await player.grid();
  assert.deepEqual([cols, rows], [6, 7]);
}

async function drop({ page }, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

visit("Ctrl+C copies the board, and Ctrl+V opens it", { permissions }, async ({ open }) => {
  const { link, id } = puzzle(1);
  const player = await open(link);
  await player.page.keyboard.press("Control+c");
  await player.isTold(/copied/);
  const copied = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied.trim().split(":")[1], id.split(":")[1]);

  await player.page.keyboard.press("Control+v");
  await assertImported(player);
});

visit("the Paste button reads the clipboard", { ...PHONE, permissions }, async ({ open }) => {
  const player = await open();
  await player.page.evaluate((text) => navigator.clipboard.writeText(text), puzzle(1).text);
  await player.press("more-actions");
  await player.press("paste-board");
  await assertImported(player);
});

visit("a saved board opens again through the file picker", PHONE, async ({ open }) => {
  const { link, text } = puzzle(1);
  const player = await open(link);
  for (const button of ["more-actions", "files"]) await player.press(button);
  const board = await player.download("pairfall-game.json", () => player.press("export-game"));
  assert.equal(JSON.parse(board).board.join("\n"), text);

  const friend = await open();
  await friend.press("more-actions");
  await friend.chooseFile("open-file", "game.json", board);
  await assertImported(friend);
});

visit("a dropped board opens, and other files give a message", DESK, async ({ open }) => {
  const [board, junk, film] = ["board.txt", "junk.bin", "film.mp4"].map((name) => join(folder, name));
  writeFileSync(board, puzzle(1).text);
  writeFileSync(junk, Buffer.from([0, 255, 1, 254]));
  writeFileSync(film, "");
  truncateSync(film, 81 << 20);

  const player = await open();
  await drop(player, junk);
  await player.isTold(/junk\.bin/);
  await drop(player, film);
  await player.isTold(/film\.mp4 is over the limit of 80 MiB/);
  await drop(player, board);
  await assertImported(player);
});

/** Plays the Mini of a past day to its end, and opens its Share from the calendar. Returns the score. */
async function finishMini(open) {
  const mini = "#mini=2026-03-14";
  const { moves, score } = JSON.parse(desktop(`solve https://example.org/${mini} --effort 2000 --json`));
  const player = await open(mini);
  await player.play(moves);
  await player.page.goBack();
  await player.press("share-mini");
  return { player, score };
}

visit("a Mini that is shared by touch opens for a friend, with the score to beat", PHONE, async ({ open, context, site }) => {
  await context.addInitScript(() => {
    navigator.share = async ({ text }) => void (globalThis.sharedText = text);
  });
  const { player, score } = await finishMini(open);
  await player.press("send");
  await player.isTold(/passed on/);
  const lines = (await player.page.evaluate(() => globalThis.sharedText)).split("\n");
  assert.equal(lines[0], "Pairfall Mini #9570, 2026-03-14");
  assert.ok(lines[1].includes(`${score} points`) && lines.at(-1).startsWith(`${site.url}#PF-`), lines.join("\n"));

  const elsewhere = await context.browser().newContext(PHONE);
  try {
    const friend = new Player(await elsewhere.newPage(), PHONE);
    await friend.goTo(lines.at(-1));
    await friend.sees("rival", new RegExp(`${score}`));
    const { cols, rows } = await friend.grid();
    assert.deepEqual([cols, rows], [8, 8]);
  } finally {
    await elsewhere.close();
  }
});

visit("with a mouse the message is copied", { permissions }, async ({ open }) => {
  const { player } = await finishMini(open);
  await player.press("send");
  await player.isTold(/message is copied/);
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /^Pairfall Mini.*#PF(-\w{5}){3}$/s);
});

visit("moves that are brought to their board are replayed, and saved as a GIF", PHONE, async ({ open }) => {
  const { link, moves } = puzzle(1);
  const player = await open(link);
  for (const button of ["more-actions", "files"]) await player.press(button);
  await player.chooseFile("open-file", "moves.json", Buffer.from(JSON.stringify({ moves })));
  await player.sees("move", new RegExp(`^${moves.length}/${moves.length}$`));
  const gif = await player.download("pairfall.gif", () => player.press("film"));
  const size = await player.page.evaluate(async (bytes) => {
    const { width, height } = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    return [width, height];
  }, [...gif]);
  assert.deepEqual(size, [158, 200]);
});
