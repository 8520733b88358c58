// Fetches the player's language. index.html has chosen it, before anything else could fail.

/** @import { Loop } from "./loop.js" */
/** @import { Opening } from "./pairfall.js" */

/** index.html reads it, because it cannot wait for the database. */
const LAST_CHOICE = "pairfall-language";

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

/**
 * Sets the language of the first frame. index.html could only guess, if the player's choice was not noted for it.
 * @param {Opening} opening @param {Uint8Array | undefined} pack That of the guess.
 * @returns {Promise<boolean>} Whether it is the one that the player wants.
 */
export async function speakFirst(opening, pack) {
  const page = document.documentElement;
  const guess = page.lang;
  const wanted = new URLSearchParams(location.search).has("lang") ? guess : (opening.chosenLanguage ?? guess);
  if (wanted !== guess && opening.setLanguage(wanted, await fetchPack(wanted))) page.lang = wanted;
  else if (!opening.setLanguage(guess, pack)) page.lang = "en";
  return page.lang === wanted;
}

/** Notes the player's choice for the next load, once it has proved to be one that can be loaded. @param {Loop} loop */
export function rememberLanguage(loop) {
  /** @type {string | undefined} */
  let remembered;
  loop.watch(({ chosenLanguage }) => {
    if (chosenLanguage === remembered || chosenLanguage !== document.documentElement.lang) return;
    remembered = chosenLanguage;
    try {
      localStorage.setItem(LAST_CHOICE, chosenLanguage);
    } catch {
      // The next load starts in the browser's language, and changes over.
    }
  });
}
