// Keeps the player's progress from being cleared: how this browser installs the game, and persistent storage.

/** @import { Loop } from "./loop.js" */

const HAS_ASKED = "pairfall-asked-to-persist";
const agent = navigator.userAgent;
/** An iPad calls itself a Mac. */
const isApple = /iPhone|iPad|Macintosh/.test(agent) && /AppleWebKit\/60\d/.test(agent);
const isIos = isApple && (navigator.maxTouchPoints > 0 || !agent.includes("Macintosh"));
const isInstalled = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** No feature tells an app's own browser, which drops a download without a word. Only its name does. */
export const isInChatApp =
  !isInstalled && (/; wv\)|FBAN|FBAV|Instagram|Line\/|MicroMessenger|KAKAOTALK/.test(agent) || (isIos && !agent.includes("Safari/")));

/** @type {(Event & { prompt: () => Promise<unknown> }) | undefined} The browser's dialog, which opens only once. */
let offer;
let onChange = () => {};
addEventListener("beforeinstallprompt", (event) => {
  // Its own banner would come before there is anything to lose.
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  onChange();
});

/** One of the library's `Install`, if there is a way. */
function wayToInstall() {
  if (isInstalled) return isApple ? "arrived" : undefined;
  if (isInChatApp) return "chat-app";
  // From a frame, it is the other site that would be installed.
  if (self !== top || !isSecureContext) return undefined;
  if (offer) return "prompt";
  if (isIos) return "iphone";
  if (isApple && Number(/Version\/(\d+)/.exec(agent)?.[1]) >= 17) return "mac-safari";
  return agent.includes("Android") && !("onbeforeinstallprompt" in window) ? "menu" : undefined;
}

export function describeBrowser() {
  // Desktops have the method too, and nothing to shake.
  const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
  return JSON.stringify({ hasFullscreen: document.fullscreenEnabled === true, canVibrate, install: wayToInstall() });
}

export function install() {
  offer?.prompt().catch(console.warn);
  offer = undefined;
  queueMicrotask(onChange);
}

async function persist() {
  // Firefox asks the player, and once is enough. The others decide by themselves, and may yet say yes.
  if (agent.includes("Firefox/")) {
    if (localStorage.getItem(HAS_ASKED)) return;
    localStorage.setItem(HAS_ASKED, "yes");
  }
  await navigator.storage.persist();
}

/** @param {Loop} loop */
export function keepProgressSafe(loop) {
  onChange = () => loop.act((game) => game.askBrowser());
  let hasAsked = false;
  loop.watch((game) => {
    if (hasAsked || !game.hasSomethingToLose) return;
    hasAsked = true;
    persist().catch((error) => console.info("No persistent storage:", error));
  });
}
