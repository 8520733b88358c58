// Copy, paste and share. `navigator.clipboard` is missing on plain HTTP, and may be refused anywhere.

/** @import { Loop } from "./loop.js" */

import { openText } from "./files.js";

/** @param {Loop} loop @param {string} text */
export async function copyText(loop, text) {
  const write = async () => navigator.clipboard.writeText(text);
  await write().then(
    () => loop.act((game) => game.tell("copied")),
    () => loop.act((game) => game.tell("cannot-copy")),
  );
}

/**
 * A touch device offers its own list of apps. Elsewhere, or if that is refused, the message is copied.
 * @param {Loop} loop
 * @param {string} message
 * @param {string} code
 */
export async function shareMessage(loop, message, code) {
  // The link is part of the text, because some apps drop the text when they are given both.
  const text = `${message}\n${location.origin}${location.pathname}#${code}`;
  if (typeof navigator.share === "function" && matchMedia("(pointer: coarse)").matches) {
    const share = async () => navigator.share({ text });
    try {
      await share();
      return loop.act((game) => game.shared(false));
    } catch (error) {
      // The player has closed the list, or it is still open from the last press.
      if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  const write = async () => navigator.clipboard.writeText(text);
  await write().then(
    () => loop.act((game) => game.shared(true)),
    () => loop.act((game) => game.tell("cannot-copy")),
  );
}

/** For the game's Paste button. The browser may ask the player first. @param {Loop} loop */
export async function readClipboard(loop) {
  const read = async () => navigator.clipboard.readText();
  const text = await read().catch(() => undefined);
  if (text === undefined) loop.act((game) => game.tell("cannot-paste"));
  else await openText(loop, text);
}

/** For the browser's own Paste, which needs no permission. @param {Loop} loop */
export function listenForPaste(loop) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    void openText(loop, event.clipboardData?.getData("text/plain") ?? "");
  });
}
