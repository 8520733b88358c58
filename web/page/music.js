// Streams the mixer's music into WebAudio, a little ahead of time so that a slow frame leaves no gap.

import { MusicMixer } from "./pairfall.js";

/** Short enough to mix within a frame. */
const CHUNK_SECONDS = 0.1;
const LEAD_SECONDS = 0.5;
const FADE_SECONDS = 0.03;

export class MusicStream {
  #context;
  #mixer;
  #output;
  #timer;
  /** The sample of the context's clock at which the next chunk starts. */
  #next = 0;

  /** @param {AudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#mixer = new MusicMixer(context.sampleRate);
    this.#output = new GainNode(context);
    this.#output.connect(context.destination);
    this.#timer = setInterval(() => this.#refill(), 1000 * CHUNK_SECONDS * 0.5);
  }

  /** @param {string} music */
  follow(music) {
    this.#mixer.follow(music);
  }

  /** It is silent at once, whatever has been mixed ahead. */
  stop() {
    clearInterval(this.#timer);
    this.#mixer.free();
    this.#output.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
  }

  #refill() {
    const { sampleRate, currentTime } = this.#context;
    if (this.#next > (currentTime + LEAD_SECONDS) * sampleRate) return;
    const buffer = new AudioBuffer({ length: Math.round(CHUNK_SECONDS * sampleRate), sampleRate });
    buffer.getChannelData(0).set(this.#mixer.mix(buffer.length));
    // Chunks meet at whole samples, or their seams would click.
    if (this.#next <= currentTime * sampleRate) this.#next = Math.ceil(currentTime * sampleRate) + buffer.length;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#output);
    source.start(this.#next / sampleRate);
    this.#next += buffer.length;
  }
}
