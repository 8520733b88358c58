// Keeps one history entry for each open screen, so that Back goes back a screen and from home leaves the page.
// While a linked game is open, the address keeps its link, for "Open in browser".

/** @import { Game } from "./pairfall.js" */
/** @import { Loop } from "./loop.js" */
/** @typedef {{ fragment: string, game?: string }} Link With the game that it has led to, once it has. */
/** @typedef {{ depth: number, link?: Link }} Entry */

import { closeSheet } from "./sheet.js";

/** @returns {Entry | undefined} Nothing, if the entry is new and so not yet ours. */
function currentEntry() {
  return Number.isInteger(history.state?.depth) ? history.state : undefined;
}

/** Whether the page was reloaded or come back to, and not opened anew. */
export function isReturn() {
  return currentEntry() !== undefined;
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 * @returns {boolean} Whether it worked. Browsers refuse a page that changes its history very often.
 */
function write(method, entry) {
  try {
    history[method](entry, "", location.pathname + location.search + (entry.link?.fragment ?? ""));
  } catch {
    return false;
  }
  return currentEntry()?.depth === entry.depth;
}

/** @param {Link | undefined} link @param {Game} game @returns {Link | undefined} */
function whileOpen(link, game) {
  if (!link || game.depth === 0) return undefined;
  const open = game.openGame?.toString();
  if (link.game === open) return link;
  return link.game === undefined ? { ...link, game: open } : undefined;
}

/** @param {Loop} loop */
export function followHistory(loop) {
  /** @type {Entry} */
  let entry = currentEntry() ?? { depth: 0 };
  let { link } = entry;
  /** @type {number | undefined} Where a `history.go` of ours is heading. It arrives later, like the player's. */
  let awaitedDepth;
  /** WebKit's Back passes over the entries that were made before the first tap. */
  let mayPush = false;

  /** @param {Game} game */
  function matchGame(game) {
    const { depth } = game;
    link = whileOpen(link, game);
    if (awaitedDepth !== undefined) return;
    if (depth < entry.depth) {
      awaitedDepth = depth;
      return history.go(depth - entry.depth);
    }
    while (mayPush && entry.depth < depth) {
      const next = { depth: entry.depth + 1, link };
      if (!write("pushState", next)) return;
      entry = next;
    }
    if (entry.link !== link) write("replaceState", (entry = { ...entry, link }));
  }

  /** Makes the current entry ours, and opens its link if it has one. @param {Game} game */
  function adoptEntry(game) {
    const fragment = location.hash;
    write("replaceState", entry);
    if (fragment && game.openLink(fragment.slice(1))) link = { fragment };
  }

  // This also fires when only the fragment changes, which gives an entry without a state.
  addEventListener("popstate", () => {
    const [left, reached] = [entry, currentEntry()];
    const isOurs = reached !== undefined && reached.depth === awaitedDepth;
    awaitedDepth = undefined;
    if (!isOurs) closeSheet();
    // The address that is there already takes the place of its entry.
    entry = reached ?? { depth: left.depth + Number(location.hash !== left.link?.fragment) };
    loop.act((game) => {
      if (!reached) return adoptEntry(game);
      if (isOurs) return;
      for (let steps = game.depth - reached.depth; steps > 0; steps--) game.back();
    });
  });

  const allowPushing = () => {
    mayPush = true;
    loop.actUnseen(() => {});
  };
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, allowPushing, { capture: true, once: true });

  loop.watch(matchGame);
  loop.act((game) => isReturn() || adoptEntry(game));
}
