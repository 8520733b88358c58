// The game's files in IndexedDB, a row each. Every save has the next revision, so a tab can ask for what it has not seen.

/** @typedef {{ name: string, bytes: Uint8Array | undefined }} StoredFile Without bytes, it has been removed. */
/** @typedef {StoredFile & { revision: number }} Row */

const DATABASE = "pairfall";
const FILES = "files";

/** Safari has it only from 15.4 on. Before that, a tab catches up when it is shown. */
const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel(DATABASE) : undefined;

/** @param {() => void} listener */
export function onSaveInOtherTab(listener) {
  otherTabs?.addEventListener("message", listener);
}

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(FILES, { keyPath: "name" }).createIndex("revision", "revision");
    };
    request.onsuccess = () => {
      const database = request.result;
      // Whoever deletes or upgrades the database has to wait for this.
      database.onversionchange = () => database.close();
      resolve(database);
    };
    request.onerror = () => reject(request.error);
  });
}

/**
 * Reads the rows that are newer than `seen`, and writes what `reply` makes of them. It is one transaction, so no other
 * tab can write in between, and either all is written or nothing.
 * @param {IDBDatabase} database
 * @param {number} seen
 * @param {(rows: Row[], revision: number) => StoredFile[]} reply
 * @returns {Promise<number>} The database's revision afterwards.
 */
export function exchange(database, seen, reply) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite");
    const table = transaction.objectStore(FILES);
    const newer = table.index("revision").getAll(IDBKeyRange.lowerBound(seen, true));
    transaction.onabort = () => reject(transaction.error);
    newer.onsuccess = () => {
      /** @type {Row[]} */
      const rows = newer.result;
      const found = rows[rows.length - 1]?.revision ?? seen;
      const files = reply(rows, found);
      const revision = files.length > 0 ? found + 1 : found;
      for (const file of files) table.put({ ...file, revision });
      transaction.oncomplete = () => {
        if (files.length > 0) otherTabs?.postMessage(revision);
        resolve(revision);
      };
      // Otherwise it would hold the other tabs up until this one has heard back from every `put`.
      transaction.commit();
    };
  });
}
