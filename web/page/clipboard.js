// Copy and paste. `navigator.clipboard` is missing on plain HTTP, and may be refused anywhere.

/** @import { Loop } from "./loop.js" */

/** @param {Loop} loop @param {string} text */
export async function copyText(loop, text) {
  const write = async () => navigator.clipboard.writeText(text);
  await write().then(
    () => loop.act((game) => game.tell("copied")),
    () => loop.act((game) => game.tell("cannot-copy")),
  );
}

/** For the game's Paste button. The browser may ask the player first. @param {Loop} loop */
export async function readClipboard(loop) {
  const read = async () => navigator.clipboard.readText();
  const text = await read().catch(() => undefined);
  loop.act((game) => (text === undefined ? game.tell("cannot-paste") : game.pasted(text)));
}

/** For the browser's own Paste, which needs no permission. @param {Loop} loop */
export function listenForPaste(loop) {
  addEventListener("paste", (event) => {
    event.preventDefault();
    loop.act((game) => game.pasted(event.clipboardData?.getData("text/plain") ?? ""));
  });
}
