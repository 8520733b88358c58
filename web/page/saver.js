// Keeps the game's working copy of its files and the database in step.
//
// The game writes each change into the copy at once. A transaction then sends those files, if no other tab has saved in
// the meantime. If one has, the game takes its writes back, reads the other's, and makes its changes again on top.

/** @import { Row, StoredFile } from "./database.js" */
/** @import { Loop } from "./loop.js" */
/** @import { Game, WorkingCopy } from "./pairfall.js" */
/** @import { Stored } from "./stored.js" */

import { Backoff } from "./backoff.js";
import { exchange, onSaveInOtherTab, openDatabase } from "./database.js";
import { noteUnsaved } from "./leftovers.js";

/** However full storage was, a new change is tried with this much room. It is plenty for anything but photos. */
const ROOM_FOR_PROGRESS_BYTES = 256 * 1024;
const LONGEST_WAIT_MS = 5 * 60_000;

export class Saver {
  #loop;
  #copy;
  #database;
  /** The latest that the copy has. */
  #revision;
  #mergedLeftovers;
  #isBusy = false;
  #isDue = false;
  #hasJustFailed;
  #backoff = new Backoff(() => this.#retry(), LONGEST_WAIT_MS);

  /** @param {Loop} loop @param {WorkingCopy} copy @param {Stored} stored */
  constructor(loop, copy, { database, revision, leftovers }) {
    this.#loop = loop;
    this.#copy = copy;
    this.#database = database;
    this.#revision = revision;
    this.#mergedLeftovers = leftovers;
    this.#hasJustFailed = !database;
  }

  start() {
    this.#loop.watch((game) => {
      if (!game.hasChanges) return;
      this.#copy.room = Math.max(this.#copy.room, ROOM_FOR_PROGRESS_BYTES);
      this.#flush(game);
      void this.#synchronize();
    });
    const catchUp = () => void this.#synchronize();
    onSaveInOtherTab(catchUp);
    // A tab that was frozen has missed its messages.
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    addEventListener("focus", catchUp);
    this.#retry();
  }

  #retry() {
    this.#copy.room = Infinity;
    this.#loop.act((game) => this.#flush(game));
    void this.#synchronize();
  }

  /** @param {Game} game */
  #flush(game) {
    game.flush();
    this.#noteUnsaved();
  }

  /** An earlier note stays while nothing can be written. */
  #noteUnsaved() {
    const files = this.#unsavedFiles();
    if (files.length > 0) noteUnsaved(this.#revision, files);
  }

  /** @returns {StoredFile[]} */
  #unsavedFiles() {
    return this.#copy.unsavedNames().map((name) => ({ name, bytes: this.#copy.bytesOf(name) }));
  }

  /** One transaction at a time. What happens during one is left to the next. */
  async #synchronize() {
    this.#isDue = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isDue) {
      this.#isDue = false;
      await this.#exchange().catch((error) => this.#recover(error));
    }
    this.#isBusy = false;
    this.#loop.actUnseen((game) => {
      if (game.hasPending || !this.#database) return this.#backoff.schedule();
      this.#backoff.cancel();
      this.#copy.room = Infinity;
      for (const leftover of this.#mergedLeftovers.splice(0)) leftover.remove();
    });
  }

  async #exchange() {
    // A connection ends when the site's data is cleared, so a new one may lead to another database.
    const isNew = !this.#database;
    this.#database ??= await openDatabase();
    this.#revision = await exchange(this.#database, isNew ? 0 : this.#revision, (rows, revision) => {
      this.#revision = revision;
      if (isNew || rows.length > 0) this.#loop.act((game) => this.#rebase(game, rows, isNew));
      /** @type {StoredFile[]} */
      let files = [];
      this.#loop.actUnseen((game) => {
        files = this.#unsavedFiles();
        game.markSent();
      });
      return files;
    });
    this.#hasJustFailed = false;
    this.#loop.actUnseen((game) => {
      game.markCommitted();
      noteUnsaved(this.#revision, this.#unsavedFiles());
    });
  }

  /** Makes the unsaved changes again, on top of `rows`. @param {Game} game @param {Row[]} rows @param {boolean} areAll */
  #rebase(game, rows, areAll) {
    game.rollBack();
    if (areAll) this.#copy.clear();
    for (const { name, bytes } of rows) this.#copy.take(name, bytes);
    this.#copy.isDenied = false;
    this.#writeAgain(game);
  }

  /** After a roll-back. Reading comes last, because its repairs must not take the room. @param {Game} game */
  #writeAgain(game) {
    game.flush();
    game.refresh();
    this.#noteUnsaved();
  }

  /** Passes the trouble on to the copy. The game then meets it as it would on a disk, and tells the player. @param {unknown} error */
  #recover(error) {
    console.warn("Not saved:", error);
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.#loop.act((game) => {
      const { sentBytes } = this.#copy;
      // A browser does not say how much would have fitted. The game fills what it is given with progress first.
      if (isFull) this.#copy.room = Math.floor(sentBytes * 0.75);
      if (isFull && this.#database && sentBytes > 0) this.#isDue = true;
      else this.#disconnect(isFull);
      game.rollBack();
      this.#writeAgain(game);
    });
  }

  /** A new connection gets one try before the player is troubled. @param {boolean} isFull */
  #disconnect(isFull) {
    this.#database?.close();
    this.#database = undefined;
    if (isFull) this.#copy.room = 0;
    this.#copy.isDenied = this.#hasJustFailed && !isFull;
    this.#isDue = !this.#hasJustFailed;
    this.#hasJustFailed = true;
  }
}
