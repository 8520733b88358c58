// The page's side of the solver, which runs in a worker so that no frame waits for it.

import { Backoff } from "./backoff.js";

const LONGEST_WAIT_MS = 30_000;

/** The module `(func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0))))`, valid only with SIMD. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

/** The build of the solver that this browser can run. Both give the same answers. */
export function solverFile() {
  return WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? "solver-simd.wasm" : "solver-plain.wasm";
}

export async function compileSolver() {
  const response = await fetch(new URL(solverFile(), import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Not `compileStreaming`, which insists on a media type that not every host sends.
  return WebAssembly.compile(await response.arrayBuffer());
}

export class SolverClient {
  #listener;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} It stands until it is answered or replaced, however often the solver fails. */
  #question;
  #isBusy = false;
  #hasToldOfFailure = false;
  #backoff = new Backoff(() => void this.prepare(), LONGEST_WAIT_MS);

  /** @param {{ onAnswer: (answer: string) => void, onFailure: () => void }} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => void this.prepare());
  }

  /** Replaces what the solver works on. @param {string | undefined} question Nothing, to let it rest. */
  ask(question) {
    const mustInterrupt = this.#isBusy;
    // A search never looks at its messages, so the only way to stop it is to end its worker.
    if (mustInterrupt) this.#dismissWorker();
    this.#question = question;
    this.#backoff.cancel();
    if (mustInterrupt || question !== undefined) void this.prepare();
  }

  /** Gets a worker ready, and gives it the waiting question if there is one. After a failure it tries afresh. */
  async prepare() {
    try {
      const module = await (this.#module ??= compileSolver());
      this.#worker ??= this.#startWorker(module);
      if (this.#question === undefined || this.#isBusy) return;
      this.#worker.postMessage(this.#question);
      this.#isBusy = true;
    } catch (error) {
      this.#module = undefined;
      this.#fail(error);
    }
  }

  /** @param {WebAssembly.Module} module */
  #startWorker(module) {
    const worker = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => {
      this.#question = undefined;
      this.#isBusy = this.#hasToldOfFailure = false;
      this.#backoff.cancel();
      this.#listener.onAnswer(event.data);
    };
    worker.onerror = (event) => this.#fail(event.message);
    worker.postMessage(module);
    return worker;
  }

  #dismissWorker() {
    if (this.#worker) {
      // An answer may already be on its way.
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#isBusy = false;
  }

  /** @param {unknown} cause */
  #fail(cause) {
    console.warn("The solver failed:", cause);
    this.#dismissWorker();
    if (this.#question === undefined) return;
    this.#backoff.schedule();
    if (this.#hasToldOfFailure) return;
    this.#hasToldOfFailure = true;
    this.#listener.onFailure();
  }
}
