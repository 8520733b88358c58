// Remembers the tab's open screens, so that a reload comes back to them.

/** @import { Loop } from "./loop.js" */

/** Other copies of the game may share the origin. */
const KEY = `pairfall-screens ${location.pathname}`;

/** What the tab showed when it was left. It is given out only once, so a screen that crashes is not opened again. */
export function takeScreens() {
  try {
    const routes = sessionStorage.getItem(KEY) ?? undefined;
    sessionStorage.removeItem(KEY);
    return routes;
  } catch {
    return undefined;
  }
}

/** @param {Loop} loop */
export function rememberScreens(loop) {
  const remember = () => loop.actUnseen((game) => store(game.routes()));
  addEventListener("pagehide", remember);
  // A hidden tab may be discarded without another event. Once it is back, what was remembered goes out of date.
  document.addEventListener("visibilitychange", () => (document.hidden ? remember() : takeScreens()));
}

/** @param {string} routes */
function store(routes) {
  try {
    sessionStorage.setItem(KEY, routes);
  } catch {
    // A reload then opens the home screen.
  }
}
