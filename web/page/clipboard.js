// Copy, paste and share. `navigator.clipboard` is missing on plain HTTP, and may be refused anywhere.

/** @import { Loop } from "./loop.js" */
/** @import { Notice } from "./pairfall.js" */

import { openText, passOn } from "./files.js";
import { askForText, closeSheet, showText } from "./sheet.js";

/** @param {Loop} loop @param {string} text @param {Notice} success */
export async function copyText(loop, text, success) {
  const tell = () => loop.act((game) => game.tell(success));
  const write = async () => navigator.clipboard.writeText(text);
  await write().then(tell, () => showText(text, tell));
}

/**
 * A touch device offers its own list of apps. Elsewhere, or if that is refused, the message is copied.
 * @param {Loop} loop
 * @param {string} text The link is part of it, because some apps drop the text when they are given both.
 */
export async function shareMessage(loop, text) {
  const outcome = matchMedia("(pointer: coarse)").matches ? await passOn({ text }) : "refused";
  if (outcome === "sent") loop.act((game) => game.tell("sharing-sent"));
  if (outcome === "refused") await copyText(loop, text, "sharing-copied");
}

/** For the game's Paste button. The browser may ask the player first. @param {Loop} loop */
export async function readClipboard(loop) {
  const open = (/** @type {string} */ text) => void openText(loop, text);
  const read = async () => navigator.clipboard.readText();
  await read().then(open, () => askForText(open));
}

/** For the browser's own Paste, which needs no permission. @param {Loop} loop */
export function listenForPaste(loop) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    closeSheet();
    void openText(loop, event.clipboardData?.getData("text/plain") ?? "");
  });
}
