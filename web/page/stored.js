// Reads what is stored, before the game starts.

/** @import { Row, StoredFile } from "./database.js" */
/** @import { Leftover } from "./leftovers.js" */
/**
 * @typedef {object} Stored
 * @property {IDBDatabase} [database] Missing if it is denied, or has not answered in time.
 * @property {number} revision
 * @property {Row[]} rows
 * @property {Leftover[]} leftovers Those that the game has to merge.
 */

import { exchange, openDatabase } from "./database.js";
import { findLeftovers } from "./leftovers.js";
import { WorkingCopy } from "./pairfall.js";

/** Some browsers never answer. The game then starts without its files, and gets them if they come after all. */
const PATIENCE_MS = 8000;

/** Never fails. @returns {Promise<Stored>} */
export function readStored() {
  const leftovers = findLeftovers();
  return new Promise((resolve) => {
    const doWithout = (/** @type {unknown} */ cause) => {
      console.warn("No database:", cause);
      resolve({ revision: 0, rows: [], leftovers });
    };
    const timer = setTimeout(() => doWithout("it does not answer"), PATIENCE_MS);
    void readDatabase(leftovers)
      .then(resolve, doWithout)
      .finally(() => clearTimeout(timer));
  });
}

/** @param {StoredFile[]} files */
export function workingCopyOf(files) {
  const copy = new WorkingCopy();
  for (const { name, bytes } of files) copy.take(name, bytes);
  return copy;
}

/** @param {Leftover[]} found @returns {Promise<Stored>} */
async function readDatabase(found) {
  const database = await openDatabase();
  const leftovers = [];
  for (const leftover of found) {
    if (await copyIn(database, leftover).catch(() => false)) leftover.remove();
    else leftovers.push(leftover);
  }
  /** @type {Row[]} */
  let rows = [];
  const revision = await exchange(database, 0, (all) => {
    rows = all;
    return [];
  });
  return { database, revision, rows, leftovers };
}

/**
 * Stores the files as they are, unless something else has been stored since they were written.
 * @param {IDBDatabase} database @param {Leftover} leftover
 * @returns {Promise<boolean>} Whether it did.
 */
async function copyIn(database, { revision, files }) {
  let isLatest = false;
  await exchange(database, revision, (newer) => {
    isLatest = newer.length === 0;
    return isLatest ? files : [];
  });
  return isLatest;
}
