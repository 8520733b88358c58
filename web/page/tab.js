// What the browser does to the tab: focus, hiding, fullscreen, and what the system says of motion and of fingers.

/** @import { Loop } from "./loop.js" */

/** @param {Loop} loop */
export function followTab(loop) {
  const showOrHide = () =>
    loop.act((game) => {
      if (document.hidden) return game.hide();
      game.show();
      game.setFocused(document.hasFocus());
    });
  document.addEventListener("visibilitychange", showOrHide);
  addEventListener("pagehide", () => loop.act((game) => game.hide()));
  addEventListener("focus", () => loop.act((game) => game.setFocused(true)));
  addEventListener("blur", () => loop.act((game) => game.setFocused(false)));
  // A link can be opened in a tab behind this one.
  if (document.hidden) showOrHide();

  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => loop.act((game) => game.setReducedMotion(lessMotion.matches));
  lessMotion.addEventListener("change", followMotion);
  followMotion();

  const coarsePointer = matchMedia("(pointer: coarse)");
  const followPointer = () => coarsePointer.matches && loop.act((game) => game.expectFingers());
  coarsePointer.addEventListener("change", followPointer);
  followPointer();
}

/** Makes the browser follow the player's setting, and the setting follow the browser. @param {Loop} loop */
export function followFullscreen(loop) {
  // Kept apart from `fullscreenElement`, which changes before its event: Esc would be undone in between.
  let isFullscreen = false;
  let isChanging = false;
  const report = () => {
    isFullscreen = Boolean(document.fullscreenElement);
    isChanging = false;
    loop.act((game) => game.setFullscreen(isFullscreen));
  };
  // Being async, it also turns the missing method of an iPhone into a refusal.
  const toggle = async () => (isFullscreen ? document.exitFullscreen() : document.documentElement.requestFullscreen());

  document.addEventListener("fullscreenchange", report);
  loop.watch((game) => {
    if (isChanging || game.wantsFullscreen === isFullscreen) return;
    if (!isFullscreen && navigator.userActivation?.isActive === false) return;
    isChanging = true;
    toggle().catch(report);
  });
}
