// Loads the game and connects it to the browser. The other modules do not know each other.

import { copyText, listenForPaste, readClipboard, shareMessage } from "./clipboard.js";
import { Display } from "./display.js";
import { chooseFile, download, listenForDrops } from "./files.js";
import { followHistory, forgetScreen, screenBeforeReload } from "./history.js";
import { listenForInput } from "./input.js";
import { fetchPack, speak } from "./language.js";
import { Loop, localDate } from "./loop.js";
import { keepOffline } from "./offline.js";
import init, { Game, Rehearsal } from "./pairfall.js";
import { SolverClient, solverFile } from "./solver-client.js";
import { Sound } from "./sound.js";
import { followFullscreen, followTab } from "./tab.js";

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
  forgetScreen();
  giveUp("crashed", cause);
}

/** Resolves once the page has drawn what is due, and has nothing else to do. */
function idleMoment() {
  // Safari has no idle callbacks.
  return new Promise((resolve) => ("requestIdleCallback" in window ? requestIdleCallback(resolve) : setTimeout(resolve, 20)));
}

/** Does what the first move would have to wait for, while the player still reads the screen. @param {Sound} sound */
async function warmUp(sound) {
  await idleMoment();
  sound.prepare();
  await idleMoment();
  const rehearsal = new Rehearsal();
  do await idleMoment();
  while (rehearsal.step());
  rehearsal.free();
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {WebAssembly.Memory} memory @param {Uint8Array | undefined} pack The page's language. */
function start(memory, pack) {
  const stage = element("stage");
  const display = new Display(stage, element("safe-area"), memory);
  const sound = new Sound();
  const solver = new SolverClient({
    onAnswer: (answer) => loop.act((game) => game.answer(answer)),
    onFailure: () => loop.act((game) => game.tell("no-solver")),
  });

  // One download after the other: the offline copy then finds the solver in the browser's cache.
  const storeOffline = () => solver.prepare().then(() => keepOffline(loop, page.dataset.release ?? "", solverFile(), page.lang));
  let wanted = page.lang;

  // The game calls these in the middle of its own methods, so whatever they report comes in a later task.
  /** @type {import("./pairfall.js").Host} */
  const host = {
    play: sound.play.bind(sound),
    // Deferred, or a link to a puzzle would start the solver's download before the first frame.
    ask: (question) => queueMicrotask(() => solver.ask(question)),
    fetchLanguage: async (tag) => {
      wanted = tag;
      const fetched = await fetchPack(tag);
      if (wanted !== tag) return;
      speak(loop, tag, fetched);
      void storeOffline();
    },
    copy: (text) => void copyText(loop, text),
    share: (message, code) => void shareMessage(loop, message, code),
    paste: () => void readClipboard(loop),
    open: (kind) => chooseFile(loop, kind),
    save: (name, type, bytes) => download(name, new Blob([bytes.slice()], { type })),
    savePicture: (name) => stage.querySelector("canvas")?.toBlob((png) => png && download(name, png)),
  };
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { width, height, ratio } = display.measure();
  const game = new Game(host, localDate(), seed, width, height, ratio, screenBeforeReload());
  /** @type {Loop} */
  const loop = new Loop(game, () => display.paint(game), crash);

  page.dataset.state = "playing";
  page.lang = "en";
  speak(loop, wanted, pack);
  display.follow(loop);
  followTab(loop);
  followFullscreen(loop);
  followHistory(loop);
  listenForInput(loop, stage);
  listenForPaste(loop);
  listenForDrops(loop);
  loop.drawNow();
  performance.mark("playable");

  const nodes = () => JSON.parse(game.describe());
  Object.defineProperty(globalThis, "pairfall", { value: Object.freeze({ nodes }) });

  import("./mirror.js").then(
    ({ mirrorScreen }) => mirrorScreen(loop, element("mirror"), element("announcements")),
    (cause) => console.error(cause),
  );
  void warmUp(sound).catch(crash);
  void storeOffline();
}

async function main() {
  if (page.dataset.state !== "loading") return;
  let memory, pack;
  try {
    [{ memory }, pack] = await Promise.all([init(), fetchPack(page.lang)]);
  } catch (error) {
    return giveUp(error instanceof WebAssembly.CompileError ? "unsupported" : "not-loaded", error);
  }
  try {
    start(memory, pack);
  } catch (error) {
    crash(error);
  }
}

void main();
