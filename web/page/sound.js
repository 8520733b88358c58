// Plays the game's samples through WebAudio.

import { MusicStream } from "./music.js";

const SAMPLE_RATE = 48_000;
/** A running context keeps a thread and the sound card awake, so it is suspended after this much silence. */
const IDLE_MS = 2000;
/** A context that takes longer to resume never will. */
const STUCK_MS = 1000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {string | undefined} */
  #music;
  /** @type {MusicStream | undefined} */
  #stream;
  #isUnlocked = false;
  #playing = 0;
  #idleTimer = 0;
  /** When the context was asked to resume, until it has. */
  #askedAt = Infinity;

  constructor() {
    // Capturing comes before the game's own listeners, so the very first click can be heard.
    for (const type of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /** Opening the sound card can hold the page for 100 ms, which the first move must not wait for. */
  prepare() {
    if (this.#context) return;
    try {
      this.#context = new AudioContext();
      this.#suspendSoon();
    } catch {
      // Without WebAudio the game is silent.
    }
  }

  /** @param {string} name */
  has(name) {
    return this.#buffers.has(name);
  }

  /** @param {string} name @param {Float32Array} samples */
  add(name, samples) {
    if (!this.#context) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.getChannelData(0).set(samples);
    this.#buffers.set(name, buffer);
  }

  /** It waits for the first gesture. @param {string | undefined} music */
  setMusic(music) {
    this.#music = music;
    if (music === undefined) {
      this.#stream?.stop();
      this.#stream = undefined;
      this.#suspendSoon();
    } else if (this.#context && this.#isUnlocked) {
      (this.#stream ??= new MusicStream(this.#context)).follow(music);
      this.#resume();
    }
  }

  /**
   * Does nothing before the first gesture: those sounds would otherwise all come at once, later.
   * @param {string} name
   * @param {number} delaySeconds
   * @param {number} loudness
   */
  play(name, delaySeconds, loudness) {
    const context = this.#context;
    if (!context || !this.#isUnlocked || this.#isStuck() || document.hidden) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffers.get(name) });
    source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
    source.addEventListener("ended", () => {
      if (context === this.#context && --this.#playing === 0) this.#suspendSoon();
    });
    source.start(context.currentTime + delaySeconds);
    this.#playing++;
    clearTimeout(this.#idleTimer);
    this.#resume();
  }

  #unlock() {
    // A finger going down, or Esc, is not yet a gesture to the browser.
    if (navigator.userActivation?.isActive === false) return;
    if (this.#isStuck()) this.#discard();
    this.prepare();
    // A context starts only within a gesture: at first, and again after a phone call has suspended it.
    if (!this.#isUnlocked || this.#playing > 0) this.#resume();
    if (this.#playing === 0) this.#suspendSoon();
    this.#isUnlocked = true;
    if (this.#music !== undefined) this.setMusic(this.#music);
  }

  /** After a call or another app, iOS may never give a context back. */
  #isStuck() {
    const state = String(this.#context?.state);
    return state === "interrupted" || (state !== "running" && performance.now() - this.#askedAt > STUCK_MS);
  }

  /** The sounds that were waiting go with it. */
  #discard() {
    this.#stream?.stop();
    this.#stream = undefined;
    this.#context?.close().catch(console.warn);
    [this.#context, this.#playing, this.#askedAt, this.#isUnlocked] = [undefined, 0, Infinity, false];
  }

  #resume() {
    this.#askedAt = Math.min(this.#askedAt, performance.now());
    this.#context?.resume().then(() => (this.#askedAt = Infinity), console.warn);
  }

  #suspendSoon() {
    clearTimeout(this.#idleTimer);
    const suspend = () => this.#stream || this.#playing > 0 || this.#context?.suspend().catch(console.warn);
    this.#idleTimer = setTimeout(suspend, IDLE_MS);
  }
}
