// Plays the game in one tab with real input events, and reads the screen through `pairfall.nodes()`.

import { setTimeout as sleep } from "node:timers/promises";
import { storedFiles } from "./database.js";
import { desktop } from "./programs.js";

/** Only a failing test waits this long, so it can be generous to a busy machine. */
export const PATIENCE_MS = 25_000;

export const DESK = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Polls until `look` finds something, and returns that. */
export async function eventually(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** Runs in the page before its own scripts. It notes each notice as it is drawn, so no test can be too late for one. */
export function installProbe() {
  const probe = (globalThis.probe = { frames: 0, notices: new Set(), frameRequests: new Set(), timers: new Set() });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    putImageData.apply(this, image);
    probe.frames++;
    queueMicrotask(() => {
      const notice = globalThis.pairfall?.nodes().find((node) => node.name === "notice");
      if (notice) probe.notices.add(notice.text.replace(/\s+/g, " "));
    });
  };
  for (const [start, cancel, pending] of [
    ["requestAnimationFrame", "cancelAnimationFrame", probe.frameRequests],
    ["setTimeout", "clearTimeout", probe.timers],
  ]) {
    const [realStart, realCancel] = [globalThis[start], globalThis[cancel]];
    globalThis[start] = (callback, delay) => {
      const id = realStart((time) => {
        pending.delete(id);
        callback(time);
      }, delay);
      pending.add(id);
      return id;
    };
    globalThis[cancel] = (id) => {
      pending.delete(id);
      realCancel(id);
    };
  }
}

export class Player {
  constructor(page, { hasTouch = false }) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  async goTo(url) {
    await this.page.goto(url);
    await this.reaches("playing");
  }

  /** Changes only the fragment, so the page stays. It ends on a game's entry in the history. */
  async followLink(link) {
    await this.page.evaluate((hash) => (location.hash = hash), link);
    await this.historyReaches(1);
  }

  historyReaches(depth) {
    return this.until(`history at depth ${depth}`, (wanted) => history.state?.depth === wanted, depth);
  }

  async reload() {
    await this.page.reload();
    await this.reaches("playing");
  }

  reaches(state) {
    return this.until(`the page to be ${state}`, (wanted) => document.documentElement.dataset.state === wanted, state);
  }

  /** Waits for a function that runs in the page. */
  until(what, look, argument) {
    return eventually(what, () => this.page.evaluate(look, argument));
  }

  nodes() {
    return this.page.evaluate(() => pairfall.nodes());
  }

  async find(name, number = 0) {
    return (await this.nodes()).findLast((node) => node.name === name && node.number === number);
  }

  /** Waits for a node, and returns its text. */
  async sees(name, pattern = /(?:)/) {
    const node = await eventually(`${name} to match ${pattern}`, async () => {
      const candidate = await this.find(name);
      return candidate && pattern.test(candidate.text) && candidate;
    });
    return node.text;
  }

  isTold(pattern) {
    const notices = () => this.page.evaluate(() => [...probe.notices].join(" "));
    return eventually(`a notice that matches ${pattern}`, async () => pattern.test(await notices()));
  }

  /** Waits until nothing moves. Classic's clock may go on ticking. */
  rest() {
    return this.until("the animation to end", () => probe.frameRequests.size === 0);
  }

  /** From physical pixels to those of CSS. */
  async onPage([x, y]) {
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return { x: x / ratio, y: y / ratio };
  }

  /** Waits until the game would not take it for the second half of a double tap. */
  isHeededAt(point) {
    const isHeeded = ({ x, y }) => !pairfall.ignores(Math.floor(x * devicePixelRatio), Math.floor(y * devicePixelRatio));
    return this.until("a press to count", isHeeded, point);
  }

  async pressAt({ x, y }) {
    await this.isHeededAt({ x, y });
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Presses a button, and turns a dialog's pages or calls the coach to find it. */
  async press(name, number = 0) {
    const { rect } = await eventually(`the button ${name}`, async () => {
      const live = (await this.nodes()).filter((node) => node.live);
      const button = live.find((node) => node.name === name && node.number === number);
      const ways = name === "hint" ? ["coach"] : ["next-page", "previous-page", "close-coach"];
      const way = ways.find((wanted) => live.some((node) => node.name === wanted));
      if (!button && way) await this.press(way);
      return button;
    });
    await this.pressAt(await this.onPage([rect[0] + rect[2] / 2, rect[1] + rect[3] / 2]));
  }

  /** The first press gives the idea, and the second the move. */
  async takeHint() {
    await this.press("hint");
    await this.sees("remark", /^(Save \w+(:| and)|Time to cash in|Start with)/);
    await this.press("hint");
    await this.sees("remark", /outlined/);
  }

  async grid() {
    return (await eventually("a board", async () => (await this.nodes()).find((node) => node.grid))).grid;
  }

  /** Where a move's tile is. As in a file of moves, row 0 is at the bottom. */
  async tile([column, row]) {
    const { cols, rows, area } = await this.grid();
    const [x, y, width, height] = area;
    return this.onPage([x + ((column + 0.5) * width) / cols, y + height - ((row + 0.5) * height) / rows]);
  }

  async play(moves) {
    for (const move of moves) {
      // A press during a fall would go to the tile that is passing by.
      await this.rest();
      await this.pressAt(await this.tile(move));
    }
    await this.rest();
  }

  /** Cards are counted in reading order. */
  async turnCard(index) {
    const { cols, rows } = await this.grid();
    await this.play([[index % cols, rows - 1 - Math.floor(index / cols)]]);
  }

  /** Waits until no tab has a save on its way to the database. */
  saved() {
    return this.until("the saves to be committed", () => !Object.keys(localStorage).some((key) => key.includes("unsaved")));
  }

  async stored(file) {
    await this.saved();
    return JSON.parse((await storedFiles(this.page, file))[file] ?? null);
  }

  async storedDecks() {
    await this.saved();
    const files = Object.entries(await storedFiles(this.page, "decks/"));
    return files.filter(([name]) => name.endsWith(".json")).map(([, text]) => JSON.parse(text));
  }

  /** The unfinished games of one kind, latest first. */
  async savedGames(kind) {
    return (await this.stored(`resume-${kind}.json`))?.games.map(({ game }) => game[kind]) ?? [];
  }

  /** Waits for the solver's target in the puzzle that was dealt last. */
  async target() {
    await this.sees("medal-bar");
    return (await eventually("the target", async () => (await this.savedGames("puzzle"))[0]?.target)).score;
  }

  /** From the home screen, and back to it. */
  async turnMusicOff() {
    await this.press("settings");
    const { number } = (await this.nodes()).findLast(({ name }) => name === "less");
    while ((await this.find("less", number)).live) await this.press("less", number);
    await this.press("back");
    await this.historyReaches(0);
  }

  /** The desktop's moves for the puzzle that was dealt last. */
  async solution() {
    const [{ line }] = await this.savedGames("puzzle");
    const rows = Array.from({ length: line.start.size[0] }, (_, row) => line.start.columns.map((column) => column[row] ?? "."));
    const board = rows.reverse().map((row) => row.join("")).join("\n");
    return JSON.parse(desktop("solve - --effort 1000 --json", board)).moves;
  }

  /** Plays the line that the run's present stage was dealt with. */
  async winStage() {
    const [{ stages }] = await this.savedGames("run");
    const { game, proof } = stages.at(-1);
    await this.play(proof.slice(game.moves.length));
  }

  today() {
    return this.page.evaluate(() => new Date().toLocaleDateString("sv"));
  }

  release() {
    return this.page.evaluate(() => document.documentElement.dataset.release);
  }

  /** Does what `action` does, and returns the file that this downloads. */
  async download(name, action) {
    const started = this.page.waitForEvent("download", (download) => download.suggestedFilename() === name);
    await action();
    return Buffer.concat(await (await (await started).createReadStream()).toArray());
  }

  async chooseFile(button, name, buffer) {
    const opened = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await opened).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** From the home screen. It ends in Settings. */
  async restore(backup) {
    await this.press("settings");
    await this.chooseFile("restore-backup", "backup.json", backup);
  }

  /** A headless tab is always visible, so this is the browser's part, played by hand. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}
