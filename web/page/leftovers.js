// Files that wait in `localStorage` to get into the database.
//
// The database takes a moment, which a tab that is reloaded or killed does not get. `localStorage` is written at once, so
// each save is noted there until it is committed. The first release kept all of its files there.

/** @import { StoredFile } from "./database.js" */
/**
 * @typedef {object} Leftover
 * @property {number} revision That of the database which the files build on.
 * @property {StoredFile[]} files
 * @property {() => void} remove
 */

const NOTES = "pairfall-unsaved/";
const FIRST_RELEASE = "pairfall/";
const OWN_NOTE = NOTES + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Replaces this tab's note. @param {number} revision @param {StoredFile[]} files */
export function noteUnsaved(revision, files) {
  const decoder = new TextDecoder();
  const texts = files.map(({ name, bytes }) => [name, bytes ? decoder.decode(bytes) : null]);
  try {
    if (files.length > 0) localStorage.setItem(OWN_NOTE, JSON.stringify({ revision, texts }));
    else localStorage.removeItem(OWN_NOTE);
  } catch {
    // It is denied, or too small for photos. The database gets them all the same.
  }
}

/** @returns {Leftover[]} Oldest first. */
export function findLeftovers() {
  const old = itemsUnder(FIRST_RELEASE);
  const files = old.map(([key, text]) => fileOf(key.slice(FIRST_RELEASE.length), text));
  const leftovers = itemsUnder(NOTES).flatMap(readNote);
  if (files.length > 0) leftovers.unshift({ revision: 0, files, remove: () => old.forEach(removeItem) });
  return leftovers.sort((a, b) => a.revision - b.revision);
}

/** @param {[string, string]} item @returns {Leftover[]} Nothing, if it makes no sense. */
function readNote(item) {
  try {
    /** @type {{ revision: number, texts: [string, string | null][] }} */
    const { revision, texts } = JSON.parse(item[1]);
    const files = texts.map(([name, text]) => fileOf(String(name), text));
    return Number.isSafeInteger(revision) && revision >= 0 ? [{ revision, files, remove: () => removeItem(item) }] : [];
  } catch {
    return [];
  }
}

/** @param {string} name @param {string | null} text @returns {StoredFile} */
function fileOf(name, text) {
  return { name, bytes: text === null ? undefined : new TextEncoder().encode(text) };
}

/** @param {string} prefix @returns {[string, string][]} */
function itemsUnder(prefix) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The tab that wrote it may still be open, and may have written more since. @param {[string, string]} item */
function removeItem([key, text]) {
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}
