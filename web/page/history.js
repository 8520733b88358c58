// Keeps one history entry for each open screen, so that Back goes back a screen and from home leaves the page.

/** @import { Game } from "./pairfall.js" */
/** @import { Loop } from "./loop.js" */
/** @typedef {{ depth: number }} Entry */

/** @returns {Entry | undefined} Nothing, if the entry is new and so not yet ours. */
function currentEntry() {
  return Number.isInteger(history.state?.depth) ? history.state : undefined;
}

/** Whether the page was reloaded or come back to, and not opened anew. */
export function isReturn() {
  return currentEntry() !== undefined;
}

/**
 * The address loses its fragment, so that a reload resumes a linked game and does not deal it again.
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 * @returns {boolean} Whether it worked. Browsers refuse a page that changes its history very often.
 */
function write(method, entry) {
  try {
    history[method](entry, "", location.pathname + location.search);
  } catch {
    return false;
  }
  return currentEntry()?.depth === entry.depth;
}

/** @param {Loop} loop */
export function followHistory(loop) {
  /** @type {Entry} */
  let entry = currentEntry() ?? { depth: 0 };
  /** @type {number | undefined} Where a `history.go` of ours is heading. It arrives later, like the player's. */
  let awaitedDepth;

  /** @param {Game} game */
  function matchGame({ depth }) {
    if (awaitedDepth !== undefined) return;
    if (depth < entry.depth) {
      awaitedDepth = depth;
      return history.go(depth - entry.depth);
    }
    while (entry.depth < depth) {
      const next = { depth: entry.depth + 1 };
      if (!write("pushState", next)) return;
      entry = next;
    }
  }

  /** Makes the current entry ours, and opens its link if it has one. @param {Game} game */
  function adoptEntry(game) {
    const fragment = location.hash.slice(1);
    write("replaceState", entry);
    if (fragment) game.openLink(fragment);
  }

  // This also fires when only the fragment changes, which adds an entry without a state.
  addEventListener("popstate", () => {
    const [left, reached] = [entry, currentEntry()];
    const isOurs = reached !== undefined && reached.depth === awaitedDepth;
    awaitedDepth = undefined;
    entry = reached ?? { depth: left.depth + 1 };
    loop.act((game) => {
      if (!reached) return adoptEntry(game);
      if (isOurs) return;
      for (let steps = game.depth - reached.depth; steps > 0; steps--) game.back();
    });
  });

  loop.watch(matchGame);
  loop.act(adoptEntry);
}
