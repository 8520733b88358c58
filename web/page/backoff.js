// Tries something again later, and waits twice as long after each failure.

const FIRST_WAIT_MS = 1000;

export class Backoff {
  #retry;
  #longestMs;
  #waitMs = FIRST_WAIT_MS;
  #timer = 0;

  /** @param {() => void} retry @param {number} longestMs */
  constructor(retry, longestMs) {
    this.#retry = retry;
    this.#longestMs = longestMs;
  }

  /** Sees to it that a retry is coming. One that already is keeps its time. */
  schedule() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#waitMs = Math.min(2 * this.#waitMs, this.#longestMs);
      this.#retry();
    }, this.#waitMs);
  }

  /** Nothing is left to try. */
  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waitMs = FIRST_WAIT_MS;
  }
}
