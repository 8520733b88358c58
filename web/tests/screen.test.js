import assert from "node:assert/strict";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

/** Asserts that a screenshot is the canvas, enlarged by a whole number, in every one of its pixels. */
async function assertCrisp({ page }) {
  const session = await page.context().newCDPSession(page);
  const isEmulated = page.viewportSize() !== null;
  const png = isEmulated
    ? (await page.screenshot({ caret: "initial" })).toString("base64")
    : (await session.send("Page.captureScreenshot")).data;
  const found = await page.evaluate(async (base64) => {
    const pixelsOf = (image) => {
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    };
    const canvas = document.querySelector("canvas");
    const shot = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const [drawn, shown] = [pixelsOf(canvas), pixelsOf(shot)];
    const scale = Math.round(shot.width / canvas.width);
    const [width, height] = [innerWidth, innerHeight].map((length) => Math.floor(length * devicePixelRatio));
    let wrong = 0;
    for (let y = 0; y < Math.min(height, shot.height); y++) {
      for (let x = 0; x < Math.min(width, shot.width); x++) {
        if (shown[y * shot.width + x] !== drawn[Math.floor(y / scale) * canvas.width + Math.floor(x / scale)]) wrong++;
      }
    }
    return { wrong, colors: new Set(drawn).size, shotWidth: shot.width, width };
  }, png);
  assert.ok(found.colors > 10, "the canvas shows a picture");
  assert.ok(Math.abs(found.shotWidth - found.width) <= 2, "the screenshot is in physical pixels");
  assert.equal(found.wrong, 0);
}

/** One timer is left, for midnight. */
function settled(player) {
  return player.until("the page to sleep", () => probe.frameRequests.size === 0 && probe.timers.size === 1);
}

async function openSettledPuzzle(open) {
  const player = await open(puzzle(1).link);
  await player.target();
  await settled(player);
  return player;
}

// Chromium lays a page out differently for a real ratio and for an emulated one.
const real = (ratio) => ({ viewport: null, flags: [`--force-device-scale-factor=${ratio}`, "--window-size=803,701"] });
const emulated = (ratio) => ({ viewport: { width: 412, height: 915 }, deviceScaleFactor: ratio });
for (const [screen, ratio] of [[real, 1], [real, 1.25], [real, 1.1], [real, 2.625], [emulated, 1.5], [emulated, 2.625]]) {
  visit(`the picture fills the page and is crisp at the ${screen.name} ratio ${ratio}`, screen(ratio), async ({ open }) => {
    const player = await openSettledPuzzle(open);
    assert.equal(await player.page.evaluate(() => +devicePixelRatio.toFixed(3)), ratio);
    await assertCrisp(player);
  });
}

visit("a phone's picture is crisp, also when it is turned", PHONE, async ({ open }) => {
  const player = await openSettledPuzzle(open);
  await assertCrisp(player);

  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.until("a wide canvas", () => document.querySelector("canvas").width > document.querySelector("canvas").height);
  await settled(player);
  await assertCrisp(player);
  await player.play(puzzle(1).moves.slice(0, 1));
  assert.equal((await player.savedGames("puzzle"))[0].moves_made, 1);
});

visit("the picture and the mouse follow a change of ratio", DESK, async ({ open, context }) => {
  const player = await open();
  const right = async () => Math.max(...(await player.nodes()).map(({ rect }) => rect[0] + rect[2]));
  assert.ok((await right()) <= 1280);

  const session = await context.newCDPSession(player.page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 1200, height: 700, deviceScaleFactor: 2, mobile: false });
  await eventually("a layout of more pixels", async () => (await right()) > 1280);
  await player.press("memory");
  await player.sees("table");
});

visit("buttons keep out of the notch and the home bar", PHONE, async ({ open, context }) => {
  const player = await open(puzzle(1).link);
  const [top, bottom] = [120, 60];
  const isInside = ({ rect }) => rect[1] >= top * 3 && rect[1] + rect[3] <= (844 - bottom) * 3;
  const areAllInside = async () => (await player.nodes()).filter((node) => node.text).every(isInside);
  assert.equal(await areAllInside(), false);

  const session = await context.newCDPSession(player.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, bottom } });
  await eventually("everything to lie in the safe area", areAllInside);
});

visit("two fingers zoom the board and never the page", PHONE, async ({ open, context }) => {
  const player = await open("#seed=1&size=30x20x4&game=random");
  const { area } = await player.grid();
  const session = await context.newCDPSession(player.page);
  const touch = (type, spread) => {
    const touchPoints = spread ? [-1, 1].map((side) => ({ x: 195 + side * spread, y: 400, id: side + 1 })) : [];
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 30);
  for (let spread = 40; spread <= 120; spread += 10) await touch("touchMove", spread);
  await touch("touchEnd");

  await eventually("a larger board", async () => (await player.grid()).area[2] > area[2]);
  const view = await player.page.evaluate(() => [visualViewport.scale, scrollX, scrollY, String(getSelection())]);
  assert.deepEqual(view, [1, 0, 0, ""]);
});

visit("the wheel zooms a fine board", DESK, async ({ open }) => {
  const player = await open("#seed=1&size=50x80x4&game=classic");
  const { area } = await player.grid();
  await player.page.mouse.move(400, 300);
  await player.page.mouse.wheel(0, -120);
  await eventually("a larger board", async () => (await player.grid()).area[2] > area[2]);
});

visit("a settled screen has no timer and draws no frame", DESK, async ({ open }) => {
  const player = await openSettledPuzzle(open);
  await player.play(puzzle(1).moves.slice(0, 1));
  await settled(player);
  const frames = await player.page.evaluate(() => probe.frames);
  await player.page.waitForTimeout(1000);
  assert.equal(await player.page.evaluate(() => probe.frames), frames);
});

visit("motion follows the system until the player chooses", { reducedMotion: "reduce" }, async ({ open }) => {
  const player = await open();
  await player.press("settings");
  await player.page.mouse.move(0, 0);
  // The chosen button looks different, so the row's picture says which one it is.
  const motionRow = async () => {
    await player.rest();
    return player.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { rect } = pairfall.nodes().find((node) => node.name === "motion" && node.number === 1);
      const inCanvas = rect.map((length) => (length * canvas.width) / canvas.getBoundingClientRect().width);
      return canvas.getContext("2d").getImageData(...inCanvas).data.join();
    });
  };
  const reduced = await motionRow();
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await eventually("full motion", async () => (await motionRow()) !== reduced);

  await player.press("motion", 2);
  await player.reload();
  await player.page.mouse.move(0, 0);
  await eventually("reduced motion, by choice", async () => (await motionRow()) === reduced);
});

visit("fullscreen follows the setting, and the setting follows the browser", DESK, async ({ open }) => {
  const player = await open();
  await player.press("settings");
  await player.press("display", 2);
  await player.until("fullscreen", () => document.fullscreenElement !== null);
  await player.page.evaluate(() => document.exitFullscreen());
  await eventually("the setting to follow", async () => (await player.stored("settings.json")).fullscreen === false);
  assert.equal(await player.page.evaluate(() => document.fullscreenElement), null);
});
