// A plain dialog of the page's own, for browsers that refuse the clipboard or drop downloads.

/** The second half of a double tap must not close what the first has opened. */
const DOUBLE_TAP_MS = 400;

const sheet = /** @type {HTMLElement} */ (document.getElementById("sheet"));
const form = /** @type {HTMLFormElement} */ (sheet.querySelector("form"));
const box = /** @type {HTMLTextAreaElement} */ (sheet.querySelector("textarea"));
const picture = /** @type {HTMLImageElement} */ (sheet.querySelector("img"));

/** @type {{ at: number, focus: Element | null, submit: () => void } | undefined} */
let opened;

export function isSheetOpen() {
  return opened !== undefined;
}

export function closeSheet() {
  delete sheet.dataset.for;
  box.blur();
  if (opened?.focus instanceof HTMLElement) opened.focus.focus();
  opened = undefined;
}

/** @param {"copy" | "paste" | "picture"} purpose @param {() => void} submit */
function open(purpose, submit) {
  opened = { at: performance.now(), focus: opened?.focus ?? document.activeElement, submit };
  sheet.dataset.for = purpose;
  (purpose === "picture" ? form.querySelector("button") : box)?.focus();
}

/** @param {string} text @param {() => void} onCopied */
export function showText(text, onCopied) {
  Object.assign(box, { value: text, readOnly: true });
  open("copy", () => {
    box.focus();
    box.select();
    // The old way still works in some apps that refuse the new. If not, the text stays selected.
    if (!document.execCommand("copy")) return;
    closeSheet();
    onCopied();
  });
  box.select();
}

/** @param {(text: string) => void} onText */
export function askForText(onText) {
  Object.assign(box, { value: "", readOnly: false });
  open("paste", () => {
    closeSheet();
    onText(box.value);
  });
}

/** @param {Blob} image */
export function showPicture(image) {
  // An app can save a picture only if its address holds the data.
  const reader = new FileReader();
  reader.onload = () => {
    picture.src = String(reader.result);
    open("picture", closeSheet);
  };
  reader.readAsDataURL(image);
}

/** @param {() => void} action @returns {(event: Event) => void} */
const unlessDoubled = (action) => (event) => {
  event.preventDefault();
  if (opened && performance.now() - opened.at > DOUBLE_TAP_MS) action();
};
form.onsubmit = unlessDoubled(() => opened?.submit());
form.onreset = unlessDoubled(closeSheet);
