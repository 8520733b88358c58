// Files in and out: the picker, dropping, and downloads.

/** @import { Loop } from "./loop.js" */

/** No backup is larger, and reading a film that was dropped by mistake could kill the tab. */
const LARGEST_FILE_BYTES = 80 * 1024 * 1024;
/** No event says when a download has read its data. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** One for all times, because Safari collects a picker that nothing refers to while it is open. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {Loop} loop */
export function chooseFile(loop) {
  // Or choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) void openFile(loop, file);
  };
  picker.click();
}

/** @param {Loop} loop */
export function listenForDrops(loop) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // The browser would leave the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text/plain");
    if (file) void openFile(loop, file);
    else if (text) loop.act((game) => game.pasted(text));
  });
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/** @param {Loop} loop @param {File} file */
async function openFile(loop, file) {
  if (file.size > LARGEST_FILE_BYTES) return loop.act((game) => game.fileTooLarge(file.name));
  // A folder cannot be read. As an empty file it gets the game's notice that there is no board in it.
  const contents = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  loop.act((game) => game.openFile(file.name, new Uint8Array(contents)));
}
