// The only way into the game: it gives the time before each input, and draws only when the picture changes.

/** @import { Game } from "./pairfall.js" */
/** @typedef {(game: Game, picture: { isMoving: boolean, followsInput: boolean }) => void} PictureWatcher */

import { localDate, timeToMidnight } from "./today.js";

/** A change that is due this soon goes with the next frame, because a timer would make it miss that frame. */
const NEXT_FRAME_MS = 20;

export class Loop {
  #game;
  #paint;
  #onCrash;
  /** @type {((game: Game) => void)[]} */
  #watchers = [];
  /** @type {PictureWatcher | undefined} */
  #pictureWatcher;
  #hasHadInput = false;
  #today = localDate();
  #frame = 0;
  #timer = 0;
  #hasCrashed = false;

  /**
   * @param {Game} game
   * @param {() => void} paint
   * @param {(cause: unknown) => void} onCrash
   */
  constructor(game, paint, onCrash) {
    this.#game = game;
    this.#paint = paint;
    this.#onCrash = onCrash;
  }

  /**
   * Does something to the game, and shows the outcome with the next frame.
   * @param {(game: Game) => void} action
   */
  act(action) {
    this.#step(() => {
      action(this.#game);
      this.#hasHadInput = true;
      this.#requestFrame();
    });
  }

  /** The same for what does not change the picture. @param {(game: Game) => void} action */
  actUnseen(action) {
    this.#step(() => action(this.#game));
  }

  /**
   * Calls `watcher` after every input and frame. After an input it is still inside the player's gesture.
   * @param {(game: Game) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Calls `watcher` after every frame. @param {PictureWatcher} watcher */
  watchPicture(watcher) {
    this.#pictureWatcher = watcher;
    this.#requestFrame();
  }

  drawNow() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    this.#step(() => {
      this.#paint();
      const delay = this.#game.wakeIn();
      const isMoving = delay !== undefined && delay <= NEXT_FRAME_MS;
      if (isMoving) this.#requestFrame();
      else if (delay !== undefined) this.#timer = setTimeout(() => this.#requestFrame(), delay);
      this.#pictureWatcher?.(this.#game, { isMoving, followsInput: this.#hasHadInput });
      this.#hasHadInput = false;
    });
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame(() => this.drawNow());
  }

  /** @param {() => void} work */
  #step(work) {
    // After a panic the game's memory cannot be trusted, and it must not get to save anything.
    if (this.#hasCrashed) return;
    try {
      this.#catchUp();
      work();
      for (const watcher of this.#watchers) watcher(this.#game);
    } catch (error) {
      this.#hasCrashed = true;
      this.#onCrash(error);
    }
  }

  #catchUp() {
    this.#game.advance(performance.now(), timeToMidnight());
    const today = localDate();
    if (today === this.#today) return;
    this.#today = today;
    this.#game.setToday(today);
    this.#requestFrame();
  }
}
