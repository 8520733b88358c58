// The player's date, which picks the daily boards.

/** @import { Loop } from "./loop.js" */

/** Today in the player's time zone, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** In milliseconds. */
export function timeToMidnight() {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** The loop looks at the date before whatever it does. This wakes it when the date changes. @param {Loop} loop */
export function wakeAtMidnight(loop) {
  let timer = 0;
  const wake = () => {
    loop.actUnseen(() => {});
    setTimer();
  };
  const setTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(wake, timeToMidnight());
  };
  // A timer stands still while the device sleeps, and knows nothing of a new time zone.
  document.addEventListener("visibilitychange", setTimer);
  addEventListener("focus", setTimer);
  setTimer();
}
