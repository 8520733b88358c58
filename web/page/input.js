// Mouse, fingers, wheel and keys.

/** @import { Loop } from "./loop.js" */

import { closeSheet, isSheetOpen } from "./sheet.js";

/** A touchpad sends many small steps, and this many CSS pixels of them count as one notch of a wheel. */
const NOTCH_PIXELS = 50;

const TOUCH_PHASES = /** @type {const} */ ([
  ["pointerdown", "down"],
  ["pointermove", "move"],
  ["pointerup", "up"],
  ["pointercancel", "cancel"],
]);

/** @param {Loop} loop @param {HTMLElement} stage */
export function listenForInput(loop, stage) {
  // A frame gets no focus from a touch whose default is prevented.
  stage.addEventListener("pointerdown", () => document.hasFocus() || window.focus());
  listenToMouse(loop, stage);
  listenToFingers(loop, stage);
  listenToWheel(loop, stage);
  listenToKeys(loop);
}

/** @param {PointerEvent} event @returns {[number, number]} */
function physicalPoint(event) {
  return [Math.floor(event.clientX * devicePixelRatio), Math.floor(event.clientY * devicePixelRatio)];
}

/** @param {Loop} loop @param {HTMLElement} stage */
function listenToMouse(loop, stage) {
  let isHeld = false;
  /** While another button is down, the left one's changes arrive as moves. @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType !== "mouse") return;
    const isDown = (event.buttons & 1) !== 0;
    const [isPress, isRelease] = [isDown && event.button === 0, isHeld && !isDown];
    isHeld = isPress || (isHeld && isDown);
    // So that a drag which leaves the window still ends.
    if (isPress) stage.setPointerCapture(event.pointerId);
    loop.act((game) => {
      if (isPress) game.click(...physicalPoint(event));
      else if (isRelease) game.release();
      else game.pointer(...physicalPoint(event));
    });
  };
  for (const [type] of TOUCH_PHASES) stage.addEventListener(type, follow);
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") loop.act((game) => game.pointerLeft());
  });
}

/** A pen counts as a finger. Browsers capture both by themselves. @param {Loop} loop @param {HTMLElement} stage */
function listenToFingers(loop, stage) {
  /** @type {Set<number>} */
  const fingers = new Set();
  for (const [type, phase] of TOUCH_PHASES) {
    stage.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      if (phase === "down") fingers.add(event.pointerId);
      // A pen also moves while it hovers.
      if (!fingers.has(event.pointerId)) return;
      if (phase === "up" || phase === "cancel") fingers.delete(event.pointerId);
      loop.act((game) => game.touch(event.pointerId, phase, ...physicalPoint(event)));
    });
  }
  // Holding a finger on a group is how one looks at it, so it must bring up no menu.
  stage.addEventListener("contextmenu", (event) => {
    if (fingers.size > 0) event.preventDefault();
  });
  // Safari has its magnifier and its pinch in spite of `touch-action`.
  for (const type of ["touchstart", "gesturestart"]) {
    stage.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

/** @param {Loop} loop @param {HTMLElement} stage */
function listenToWheel(loop, stage) {
  let travel = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With Ctrl the wheel is the browser's zoom.
    if (event.ctrlKey || event.metaKey) return;
    const step = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PIXELS;
    travel = step * travel < 0 ? step : travel + step;
    if (Math.abs(travel) < NOTCH_PIXELS) return;
    const notches = -Math.sign(travel);
    travel = 0;
    loop.act((game) => game.wheel(notches));
  };
  stage.addEventListener("wheel", turn, { passive: true });
}

/** @param {Loop} loop */
function listenToKeys(loop) {
  addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (isSheetOpen()) return event.key === "Escape" ? closeSheet() : undefined;
    const { key, code, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    loop.act((game) => {
      if (game.key(key, code, ctrlKey || metaKey, shiftKey, altKey, repeat)) event.preventDefault();
    });
  });
}
