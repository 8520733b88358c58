// Looks into the game's database from a page of its origin.

/** The text of each file whose name starts with `prefix`, by its name. */
export function storedFiles(page, prefix = "") {
  return page.evaluate(async (start) => {
    const resultOf = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await resultOf(indexedDB.open("pairfall"));
    const range = IDBKeyRange.bound(start, `${start}\uffff`);
    const rows = await resultOf(database.transaction("files").objectStore("files").getAll(range));
    database.close();
    const files = rows.filter(({ bytes }) => bytes);
    return Object.fromEntries(files.map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)]));
  }, prefix);
}

/** Leaves the origin `bytes` more than it uses now. Without a number, it gets its usual quota back. */
export async function limitStorage({ page }, bytes) {
  const { origin } = new URL(page.url());
  // The limit lasts as long as its session, and only that session can lift it.
  page.quotaSession ??= await page.context().newCDPSession(page);
  const { usage } = await page.quotaSession.send("Storage.getUsageAndQuota", { origin });
  const limit = bytes === undefined ? {} : { quotaSize: usage + bytes };
  await page.quotaSession.send("Storage.overrideQuotaForOrigin", { origin, ...limit });
}
