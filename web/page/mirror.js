// Mirrors the canvas in real elements, for screen readers. They lie unseen over what they stand for, and no
// pointer can reach them.

/** @import { Loop } from "./loop.js" */
/** @import { Game } from "./pairfall.js" */

/**
 * @typedef {object} Item
 * @property {string} key
 * @property {keyof typeof ELEMENTS} kind
 * @property {string} name
 * @property {string} description
 * @property {string | null} shortcut
 * @property {boolean} isEnabled
 * @property {boolean | null} isChosen
 * @property {[number, number, number, number]} rect In physical pixels.
 * @property {Item[]} children
 */
/** @typedef {{ items: Item[], focus: string | null, announcements: string[] }} Narration */

/** The tag and the role for each kind of item. */
const ELEMENTS = /** @type {const} */ ({
  heading: ["h2", null],
  text: ["p", null],
  image: ["div", "img"],
  button: ["button", null],
  board: ["div", "grid"],
  row: ["div", "row"],
  cell: ["div", "gridcell"],
});
const KEPT_ANNOUNCEMENTS = 20;

/** @param {HTMLElement} element @param {string} name @param {string | boolean | null} value */
function setAttribute(element, name, value) {
  if (value === null || value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {Item} item */
function create({ key, kind }) {
  const [tag, role] = ELEMENTS[kind];
  const element = document.createElement(tag);
  Object.assign(element.dataset, { key, kind });
  setAttribute(element, "role", role);
  if (kind === "board" || kind === "cell") element.tabIndex = -1;
  return element;
}

/**
 * Keeps each element for as long as its item lasts, since a screen reader loses its place in a new one.
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {number[]} corner The parent's.
 */
function reconcile(parent, items, [left = 0, top = 0]) {
  const kinds = new Map(items.map(({ key, kind }) => [key, kind]));
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  for (const child of /** @type {HTMLElement[]} */ ([...parent.children])) {
    const { key = "", kind } = child.dataset;
    if (kinds.get(key) === kind) kept.set(key, child);
    else child.remove();
  }
  for (const [place, item] of items.entries()) {
    const element = kept.get(item.key) ?? create(item);
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
    const [x, y, w, h] = item.rect;
    const box = [x - left, y - top, w, h].map((length) => length / devicePixelRatio);
    setAttribute(element, "style", `left:${box[0]}px;top:${box[1]}px;width:${box[2]}px;height:${box[3]}px`);
    setAttribute(element, "aria-description", item.description);
    setAttribute(element, "aria-keyshortcuts", item.shortcut);
    setAttribute(element, "aria-pressed", item.isChosen);
    setAttribute(element, "aria-disabled", item.isEnabled ? null : true);
    if (item.kind === "image" || item.kind === "board") setAttribute(element, "aria-label", item.name);
    if (item.children.length > 0) reconcile(element, item.children, item.rect);
    else if (item.kind !== "image" && element.textContent !== item.name) element.textContent = item.name;
  }
}

class Mirror {
  #root;
  #log;
  /** @type {string | null} */
  #focus = null;
  #isUpdating = false;

  /** @param {HTMLElement} root @param {HTMLElement} log */
  constructor(root, log) {
    this.#root = root;
    this.#log = log;
  }

  /** The key of the item that a screen reader has acted on. @param {Event} event */
  keyOf({ target }) {
    return this.#isUpdating || !(target instanceof HTMLElement) ? undefined : target.dataset.key;
  }

  /** @param {Game} game @param {boolean} leadsFocus */
  update(game, leadsFocus) {
    const { items, focus, announcements } = /** @type {Narration} */ (JSON.parse(game.narrate()));
    this.#isUpdating = true;
    reconcile(this.#root, items, []);
    // Only a focus that has moved or is lost is set, so that the player can read elsewhere in between.
    if (leadsFocus && (focus !== this.#focus || document.activeElement === document.body)) {
      const element = /** @type {HTMLElement | null} */ (this.#root.querySelector(`[data-key="${focus}"]`));
      (element ?? this.#root).focus({ preventScroll: true });
      this.#focus = focus;
    }
    this.#isUpdating = false;
    this.#log.append(...announcements.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
    while (this.#log.childElementCount > KEPT_ANNOUNCEMENTS) this.#log.firstElementChild?.remove();
  }
}

/**
 * A page cannot tell whether a screen reader runs. So the mirror is always there, but takes no time from an
 * animation, and leaves out the cells, until a key is pressed or one of its elements is used.
 * @param {Loop} loop
 * @param {HTMLElement} root
 * @param {HTMLElement} log
 */
export function mirrorScreen(loop, root, log) {
  const mirror = new Mirror(root, log);
  let isHeard = false;
  /** @param {(game: Game) => void} action */
  const heard = (action) =>
    loop.act((game) => {
      if (!isHeard) game.listen();
      isHeard = true;
      action(game);
    });

  loop.watchPicture((game, { isMoving, followsInput }) => {
    if (!isMoving || (isHeard && followsInput)) mirror.update(game, isHeard);
  });
  for (const type of ["focusin", "click"]) {
    root.addEventListener(type, (event) => {
      const key = mirror.keyOf(event);
      if (key !== undefined) heard((game) => game.assist(key, type === "click"));
    });
  }
  addEventListener("keydown", () => isHeard || heard(() => {}), { capture: true });
  // The game has taken the key when it went down, and a button must not click when it comes up.
  root.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}
