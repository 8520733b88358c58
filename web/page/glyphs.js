// Fetches the glyphs of Chinese, Japanese or Korean words, once the game has such a word to draw.

/** @import { Loop } from "./loop.js" */

import { storeOffline } from "./offline.js";

const RETRY_MS = 5000;

/** @type {Map<string, "under way" | "failed">} */
const states = new Map();

/** @param {Loop} loop @param {string} file */
export async function fetchGlyphs(loop, file) {
  const earlier = states.get(file);
  if (earlier === "under way") return;
  states.set(file, "under way");
  const url = new URL(file, import.meta.url);
  const download = async () => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const bytes = await download().catch(() => new Uint8Array());
  loop.act((game) => {
    if (game.addGlyphs(bytes)) return void storeOffline(url, bytes);
    if (!earlier) game.tell("browser-no-glyphs");
    // A frame that still lacks them asks again.
    setTimeout(() => loop.act(() => states.set(file, "failed")), RETRY_MS);
  });
}
