// Shows the framebuffer so that each of its pixels is a whole square of the screen's own pixels.

/** @import { Game } from "./pairfall.js" */
/** @import { Loop } from "./loop.js" */

/** Lengths in CSS pixels. At any usual ratio, one of them is also a whole number of physical pixels. */
const WHOLE_STEPS = Array.from({ length: 40 }, (_, index) => index + 1);

export class Display {
  #stage;
  #safeArea;
  #memory;
  #context;
  /** @type {ResizeObserverSize | undefined} */
  #exactSize;
  #layout = "";

  /**
   * @param {HTMLElement} stage Fills the page, and crops its canvas.
   * @param {HTMLElement} safeArea Has the screen's insets as its padding, since only CSS can read them.
   * @param {WebAssembly.Memory} memory
   */
  constructor(stage, safeArea, memory) {
    const context = stage.querySelector("canvas")?.getContext("2d", { alpha: false });
    if (!context) throw new Error("The browser gave no canvas to draw on");
    this.#stage = stage;
    this.#safeArea = safeArea;
    this.#memory = memory;
    this.#context = context;
  }

  /** The page's size in physical pixels. */
  measure() {
    const ratio = devicePixelRatio;
    const box = this.#stage.getBoundingClientRect();
    return {
      width: physicalLength(box.width * ratio, this.#exactSize?.inlineSize),
      height: physicalLength(box.height * ratio, this.#exactSize?.blockSize),
      ratio,
    };
  }

  /** Keeps the game told of the page's size, ratio and safe area. @param {Loop} loop */
  follow(loop) {
    const fit = () => loop.act((game) => this.#fit(game));
    const observer = new ResizeObserver((entries) => {
      const stage = entries.find((entry) => entry.target === this.#stage);
      if (stage) this.#exactSize = stage.devicePixelContentBoxSize?.[0];
      fit();
      // Observers run after this frame's animation callbacks, so waiting would show a frame of the old size.
      loop.drawNow();
    });
    const knowsPhysicalSize = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.#stage, { box: knowsPhysicalSize ? "device-pixel-content-box" : "content-box" });
    observer.observe(this.#safeArea);
    // A phone that is turned upside down keeps its size, but has its notch on the other side.
    screen.orientation?.addEventListener("change", fit);
    // A canvas that the system took away comes back empty.
    this.#context.canvas.addEventListener("contextrestored", fit);
    addEventListener("resize", fit);
    onRatioChange(fit);
    fit();
  }

  /** @param {Game} game */
  paint(game) {
    const address = game.draw();
    const { frameWidth, frameHeight } = game;
    const { canvas } = this.#context;
    if (canvas.width !== frameWidth) canvas.width = frameWidth;
    if (canvas.height !== frameHeight) canvas.height = frameHeight;
    // A new view each time, because growing the memory detaches the old ones.
    const pixels = new Uint8ClampedArray(this.#memory.buffer, address, frameWidth * frameHeight * 4);
    this.#context.putImageData(new ImageData(pixels, frameWidth, frameHeight), 0, 0);
  }

  /** @param {Game} game */
  #fit(game) {
    const { width, height, ratio } = this.measure();
    const style = getComputedStyle(this.#safeArea);
    const inset = (/** @type {string} */ side) => Math.ceil(parseFloat(style.getPropertyValue(`padding-${side}`)) * ratio);
    const insets = /** @type {const} */ ([inset("top"), inset("right"), inset("bottom"), inset("left")]);
    const layout = String([width, height, ratio, insets]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    game.resize(width, height, ratio);
    game.setSafeArea(...insets);
    showAt(this.#context.canvas, game.pictureWidth / ratio, game.pictureHeight / ratio, ratio);
  }
}

/**
 * Only the browser knows how it rounded. But not every browser tells, and one that emulates a phone tells the
 * pixels of the real screen.
 * @param {number} estimate
 * @param {number | undefined} reported
 */
function physicalLength(estimate, reported) {
  const isPlausible = reported !== undefined && Math.abs(reported - estimate) <= 1;
  return Math.max(1, isPlausible ? reported : Math.round(estimate));
}

/**
 * Layout rounds a box to physical pixels or, under emulation, to those of CSS, and either would make some columns
 * wider than others. So the box gets a size that is whole in both, and a transform, which is exact, does the rest.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width In CSS pixels, like `height`.
 * @param {number} height
 * @param {number} ratio
 */
function showAt(canvas, width, height, ratio) {
  const step = WHOLE_STEPS.find((length) => Math.abs(length * ratio - Math.round(length * ratio)) < 1e-4);
  const whole = (/** @type {number} */ length) => (step ? Math.ceil(length / step) * step : length);
  canvas.style.width = `${whole(width)}px`;
  canvas.style.height = `${whole(height)}px`;
  canvas.style.transform = `scale(${width / whole(width)}, ${height / whole(height)})`;
}

/** Zooming or moving to another monitor can change the ratio and nothing else. @param {() => void} listener */
function onRatioChange(listener) {
  const onChange = () => {
    onRatioChange(listener);
    listener();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}
