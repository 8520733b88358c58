// Reads photos for a deck with the browser's own decoders. It is loaded when the first ones arrive.

/** @import { Loop } from "./loop.js" */

import { Album } from "./pairfall.js";

/** The game crops and shrinks further. This is enough for it to do that smoothly. */
const SHORT_SIDE = 288;
/** What the system keeps in a folder and does not show. */
const HIDDEN = /^\.|^(thumbs\.db|desktop\.ini)$/i;

/** @typedef {File | FileSystemEntry} Source */

/**
 * Makes one deck of these files, and of the files in these folders.
 * @param {Loop} loop @param {Source[]} chosen
 */
export async function openPhotos(loop, chosen) {
  loop.act((game) => game.readingPhotos());
  const unread = (await Promise.all(chosen.map((source) => (isFolder(source) ? contents(source) : [source])))).flat();
  unread.sort(byName);
  const album = new Album();
  for (let source; !album.isFull && (source = unread.shift()); ) {
    const { name } = source;
    // One at a time, because a phone has no room for many decoded photos.
    await add(album, source).catch(() => album.skip(name, "broken"));
  }
  const [first] = chosen;
  const folder = first && chosen.length === 1 && isFolder(first) ? first.name : "";
  loop.act((game) => game.openAlbum(album, folder, unread.length));
}

/** @param {Source} source @returns {source is FileSystemDirectoryEntry} */
function isFolder(source) {
  return "isDirectory" in source && source.isDirectory;
}

/** The shorter stem first, so that "cat (copy).jpg" is the one that repeats. @param {Source} a @param {Source} b */
function byName(a, b) {
  const key = (/** @type {Source} */ { name }) => `${name.replace(/\.[^.]*$/, "")}\0${name}`;
  return key(a) < key(b) ? -1 : 1;
}

/** @param {FileSystemDirectoryEntry} folder */
async function contents(folder) {
  const reader = folder.createReader();
  /** @type {Source[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return entries.filter(({ name }) => !HIDDEN.test(name));
    entries.push(...batch);
  }
}

/** @param {Album} album @param {Source} source */
async function add(album, source) {
  if (isFolder(source)) return album.skip(source.name, "folder");
  /** @type {File} */
  const file =
    source instanceof File ? source : await new Promise((...ends) => /** @type {FileSystemFileEntry} */ (source).file(...ends));
  const size = await measure(file);
  if (!size) return album.skip(file.name, "other");
  if (!album.admits(file.name, file.size, ...size)) return;
  const bitmap = await createImageBitmap(file);
  try {
    const { width, height, data } = shrink(bitmap);
    album.add(file.name, width, height, new Uint8Array(data.buffer));
  } finally {
    bitmap.close();
  }
}

/**
 * The width and height that a PNG or a JPEG states, so that a huge one is never decoded.
 * @param {File} file @returns {Promise<[number, number] | undefined>} Nothing for another format.
 */
async function measure(file) {
  const read = async (/** @type {number} */ at) => new DataView(await file.slice(at, at + 24).arrayBuffer());
  const start = await read(0);
  const magic = start.byteLength < 4 ? 0 : start.getUint32(0);
  if (magic === 0x89504e47) return [start.getUint32(16), start.getUint32(20)];
  if (magic >>> 8 !== 0xffd8ff) return undefined;
  // The file's end, or the limit that no real header reaches, means that it is broken.
  for (let at = 2, steps = 0; steps < 2000; steps++) {
    const segment = await read(at);
    const marker = segment.getUint16(0);
    const isFrame = marker >>> 4 === 0xffc && ![0xffc4, 0xffc8, 0xffcc].includes(marker);
    if (isFrame) return [segment.getUint16(7), segment.getUint16(5)];
    const isPadding = marker < 0xffc0 || marker === 0xffff;
    at += isPadding ? 1 : 2 + segment.getUint16(2);
  }
  return [0, 0];
}

/**
 * Halves it again and again, because in one step some browsers would skip most of the pixels.
 * @param {ImageBitmap | HTMLCanvasElement} image @returns {ImageData}
 */
function shrink(image) {
  const short = Math.min(image.width, image.height);
  // Safari's canvases end at 16 megapixels.
  const scale = Math.min(Math.max(0.5, SHORT_SIDE / short), 1, 4096 / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(image, 0, 0, width, height);
  const pixels = scale > 0.5 ? context.getImageData(0, 0, width, height) : shrink(canvas);
  // Safari keeps a canvas's memory until it is emptied.
  canvas.width = 0;
  return pixels;
}
