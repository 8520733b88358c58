// Loads the game and connects it to the browser.

/** @import { Stored } from "./stored.js" */

import { copyText, listenForPaste, readClipboard, shareMessage } from "./clipboard.js";
import { Display } from "./display.js";
import { chooseFile, listenForDrops, saveFile } from "./files.js";
import { fetchGlyphs } from "./glyphs.js";
import { followHistory, isReturn } from "./history.js";
import { listenForInput } from "./input.js";
import { describeBrowser, install, keepProgressSafe } from "./install.js";
import { fetchPack, rememberLanguage, speak, speakFirst } from "./language.js";
import { Loop } from "./loop.js";
import { keepOffline } from "./offline.js";
import init, { Game, Opening } from "./pairfall.js";
import { Saver } from "./saver.js";
import { rememberScreens, takeScreens } from "./screens.js";
import { SolverClient, solverFile } from "./solver-client.js";
import { Sound } from "./sound.js";
import { readStored, workingCopyOf } from "./stored.js";
import { followFullscreen, followTab } from "./tab.js";
import { localDate, wakeAtMidnight } from "./today.js";

const page = document.documentElement;

/**
 * @param {"unsupported" | "not-loaded" | "crashed"} state Names one of the messages in index.html.
 * @param {unknown} cause
 */
function giveUp(state, cause) {
  console.error(cause);
  page.dataset.state = state;
}

/** @param {unknown} cause */
function crash(cause) {
  // If this screen is the trouble, a reload must not lead straight back to it.
  takeScreens();
  giveUp("crashed", cause);
}

/** Resolves once the page has drawn what is due, and has nothing else to do. */
function idleMoment() {
  // Safari has no idle callbacks.
  return new Promise((resolve) => ("requestIdleCallback" in window ? requestIdleCallback(resolve) : setTimeout(resolve, 20)));
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {WebAssembly.Memory} memory @param {Uint8Array | undefined} pack The page's language. @param {Stored} stored */
async function start(memory, pack, stored) {
  const copy = workingCopyOf(stored.rows);
  copy.isDenied = !stored.database;
  const [leftovers, screens] = [stored.leftovers.map(({ files }) => workingCopyOf(files)), takeScreens()];
  const opening = new Opening(copy, leftovers, isReturn() ? screens : undefined);
  const hasLanguage = await speakFirst(opening, pack);

  const stage = element("stage");
  const display = new Display(stage, element("safe-area"), memory);
  const sound = new Sound();
  const solver = new SolverClient({
    onAnswer: (answer) => loop.act((game) => game.answer(answer)),
    onFailure: () => loop.act((game) => game.tell("browser-no-solver")),
  });

  // One download after the other: the offline copy then finds the solver in the browser's cache.
  const storeOffline = () => solver.prepare().then(() => keepOffline(loop, page.dataset.release ?? "", solverFile(), page.lang));
  let wanted = page.lang;

  // The game calls these in the middle of its own methods, so whatever they report comes in a later task.
  /** @type {import("./pairfall.js").Host} */
  const host = {
    hasSound: sound.has.bind(sound),
    addSound: sound.add.bind(sound),
    play: sound.play.bind(sound),
    music: sound.setMusic.bind(sound),
    vibrate: (delay, length) => void navigator.vibrate([0, delay, length]),
    // Deferred, or a link to a puzzle would start the solver's download before the first frame.
    ask: (question) => queueMicrotask(() => solver.ask(question)),
    fetchLanguage: async (tag) => {
      wanted = tag;
      const fetched = await fetchPack(tag);
      if (wanted !== tag) return;
      speak(loop, tag, fetched);
      void storeOffline();
    },
    fetchGlyphs: (file) => void fetchGlyphs(loop, file),
    address: () => page.dataset.address || location.origin + location.pathname,
    browser: describeBrowser,
    install,
    copy: (text, success) => void copyText(loop, text, success),
    share: (text) => void shareMessage(loop, text),
    paste: () => void readClipboard(loop),
    open: (kind) => chooseFile(loop, kind),
    save: (name, type, bytes) => void saveFile(new File([bytes.slice()], name, { type })),
    savePicture: (name) => stage.querySelector("canvas")?.toBlob((png) => png && saveFile(new File([png], name, { type: png.type }))),
  };
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const { width, height, ratio } = display.measure();
  const game = new Game(host, opening, localDate(), seed, width, height, ratio);
  /** @type {Loop} */
  const loop = new Loop(game, () => display.paint(game), crash);

  page.dataset.state = "playing";
  if (!hasLanguage) loop.act(() => game.tell("browser-no-language"));
  rememberLanguage(loop);
  new Saver(loop, copy, stored).start();
  display.follow(loop);
  followTab(loop);
  rememberScreens(loop);
  wakeAtMidnight(loop);
  followFullscreen(loop);
  keepProgressSafe(loop);
  followHistory(loop);
  listenForInput(loop, stage);
  listenForPaste(loop);
  listenForDrops(loop);
  loop.drawNow();
  performance.mark("playable");

  const nodes = () => JSON.parse(game.describe());
  const ignores = (/** @type {number} */ x, /** @type {number} */ y) => {
    loop.actUnseen(() => {});
    return game.ignores(x, y);
  };
  Object.defineProperty(globalThis, "pairfall", { value: Object.freeze({ nodes, ignores }) });

  import("./mirror.js").then(
    ({ mirrorScreen }) => mirrorScreen(loop, element("mirror"), element("announcements")),
    (cause) => console.error(cause),
  );
  // The first move would otherwise wait for this.
  void idleMoment().then(() => sound.prepare(), crash);
  void storeOffline();
}

async function main() {
  if (page.dataset.state !== "loading") return;
  let memory, pack, stored;
  try {
    const module = init({ module_or_path: Reflect.get(window, "gameModule") });
    [{ memory }, pack, stored] = await Promise.all([module, fetchPack(page.lang), readStored()]);
  } catch (error) {
    return giveUp(error instanceof WebAssembly.CompileError ? "unsupported" : "not-loaded", error);
  }
  try {
    await start(memory, pack, stored);
  } catch (error) {
    crash(error);
  }
}

void main();
