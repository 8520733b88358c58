// Files in and out: the picker, dropping, and downloads.

/** @import { Loop } from "./loop.js" */

import { isInChatApp } from "./install.js";
import { showPicture, showText } from "./sheet.js";
import { compileSolver } from "./solver-client.js";

/** One more than the readers of boards take, so that they can tell what is too long. */
const READ_BYTES = 1024 * 1024 + 1;
/** No backup is larger, and reading a film that was dropped by mistake could kill the tab. */
const LARGEST_FILE_BYTES = 80 * 1024 * 1024;
/** No event says when a download has read its data. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** One for all times, because Safari collects a picker that nothing refers to while it is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {Loop} loop @param {"any" | "photos" | "words"} wanted */
export function chooseFile(loop, wanted) {
  picker.multiple = wanted === "photos";
  // Asked for these two, an iPhone converts its own format.
  picker.accept = wanted === "photos" ? "image/png,image/jpeg" : "";
  // Or choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => {
    const [file, ...more] = picker.files ?? [];
    if (!file) return;
    if (wanted === "photos" || isPicture(file)) void openPhotos(loop, [file, ...more]);
    else void openFile(loop, file, wanted === "words" ? "openWords" : "openFile");
  };
  picker.click();
}

/** @param {Loop} loop */
export function listenForDrops(loop) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // The browser would leave the game to show the file.
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    // Only an entry can list a folder, and only during the event can it be had.
    const folders = items.map((item) => item.webkitGetAsEntry()).map((entry) => (entry?.isDirectory ? entry : undefined));
    const text = event.dataTransfer?.getData("text/plain");
    if (folders.some(Boolean) || files.some(isPicture)) void openPhotos(loop, files.map((file, at) => folders[at] ?? file));
    else if (files.length > 0) void openInTurn(loop, files);
    else if (text) void openText(loop, text);
  });
}

/** Offers it to the device's apps. @param {ShareData} data @returns {Promise<"sent" | "cancelled" | "refused">} */
export async function passOn(data) {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    // The player has closed the list, or it is still open from the last press.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name) ? "cancelled" : "refused";
  }
}

/** @param {File} file */
export async function saveFile(file) {
  if (isInChatApp) {
    if ((await passOn({ files: [file] })) !== "refused") return;
    return isPicture(file) ? showPicture(file) : showText(await file.text(), () => {});
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** @param {File} file */
function isPicture(file) {
  return file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
}

/** @param {Loop} loop @param {(File | FileSystemEntry)[]} chosen */
async function openPhotos(loop, chosen) {
  const photos = await import("./photos.js").catch(() => loop.act((game) => game.tell("browser-no-photo-reader")));
  await photos?.openPhotos(loop, chosen);
}

/** Moves that come with their board need it to be open. @param {Loop} loop @param {File[]} files */
async function openInTurn(loop, files) {
  const isMoves = (/** @type {File} */ file) => Number(/moves/i.test(file.name));
  for (const file of files.sort((a, b) => isMoves(a) - isMoves(b))) await openFile(loop, file, "openFile");
}

/** @param {Loop} loop @param {File} file @param {"openFile" | "openWords"} reader */
async function openFile(loop, file, reader) {
  if (file.size > LARGEST_FILE_BYTES) return loop.act((game) => game.fileTooLarge(file.name));
  // A file that cannot be read counts as empty, and gets the game's notice that there is nothing in it.
  const contents = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const bytes = new Uint8Array(contents);
  if (reader === "openWords") return loop.act((game) => game.openWords(file.name, bytes));
  const read = (await loadReaders())?.readFile(bytes.subarray(0, READ_BYTES));
  loop.act((game) => game.openFile(file.name, bytes, read));
}

/** Opens what was pasted or dropped. @param {Loop} loop @param {string} text */
export async function openText(loop, text) {
  const read = (await loadReaders())?.readPasted(text.slice(0, READ_BYTES));
  loop.act((game) => game.pasted(text, read));
}

/** @type {typeof import("./solver.js") | undefined} */
let readers;

/** They are part of the solver's module, which comes after the first frame. A failure is tried again next time. */
async function loadReaders() {
  const load = async () => {
    const [script, module] = await Promise.all([import("./solver.js"), compileSolver()]);
    await script.default({ module_or_path: module });
    return script;
  };
  readers ??= await load().catch(() => undefined);
  return readers;
}
