// Backups of players who have played for years, in the format of the first release.

import { createHash } from "node:crypto";

const DAY_MS = 86_400_000;
const PHOTOS_IN_A_DECK = 72;
/** Base64 of this many bytes is as long as a stored photo. */
const PHOTO_BYTES = 10_368;

/** A backup of these files. Each is a value to write as JSON. */
export function backupOf(files) {
  const texts = Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]);
  return Buffer.from(JSON.stringify({ kind: "pairfall-backup", version: 1, files: Object.fromEntries(texts) }));
}

/** Three stars in the first level, and both boards of `count` days up to `today`, each with help and without. */
export function dailies(count, today) {
  const dates = Array.from({ length: count }, (_, ago) => new Date(Date.parse(today) - ago * DAY_MS).toISOString().slice(0, 10));
  const result = (score) => ({ score, medal: "silver", cleared: true, groups: [4, 7, 3, 12, 5, 9, 21, 6, 14, 8] });
  const day = (index) => {
    const results = { unaided: result(1000 + (index % 900)), helped: result(2000 + (index % 700)) };
    return { board: results, mini: results };
  };
  const days = Object.fromEntries(dates.map((date, index) => [date, day(index)]));
  const totals = { puzzle: { played: 4 * count, cleared: 4 * count } };
  return { "records.json": { version: 2, dailies: dates, days, levels: { 1: { unaided: 3 } }, totals } };
}

/**
 * Up to five decks of a megabyte, named "Album 1" and so on, each with a game in progress. Their photos are noise, which
 * no database can compress.
 */
export function photoDecks(count) {
  const noise = (seed) => createHash("shake128", { outputLength: PHOTO_BYTES }).update(seed).digest("base64");
  const ids = Array.from({ length: count }, (_, index) => index + 1);
  const deck = (id) => {
    const photos = Array.from({ length: PHOTOS_IN_A_DECK }, (_, index) => noise(`${id}/${index}`));
    return [`decks/${id}.json`, { version: 1, name: `Album ${id}`, photos }];
  };
  const game = (id) => {
    const memory = { faces: [1, 2, 3, 4, 5, 5, 4, 3, 2, 1], flips: [[0, id - 1]], players: "solo", size: [2, 5] };
    return { stamp: id * 2 ** 48, game: { memory: { id, memory, deck: { own: id }, time: { secs: 1, nanos: 0 } } } };
  };
  return { ...Object.fromEntries(ids.map(deck)), "resume-memory.json": { version: 2, games: ids.map(game) } };
}
