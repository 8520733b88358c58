// Fetches the player's language. index.html has chosen it, before anything else could fail.

/** @import { Loop } from "./loop.js" */

/** Never fails: without a pack, the game says so itself. @param {string} tag */
export async function fetchPack(tag) {
  if (tag === "en") return new Uint8Array();
  try {
    const response = await fetch(new URL(`${tag}.language`, import.meta.url));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Loop} loop @param {string} tag @param {Uint8Array | undefined} pack */
export function speak(loop, tag, pack) {
  loop.act((game) => {
    if (game.setLanguage(tag, pack)) document.documentElement.lang = tag;
  });
}
