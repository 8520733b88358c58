import assert from "node:assert/strict";
import { DESK, eventually, PHONE } from "./support/player.js";
import { puzzle, visit } from "./support/visit.js";

const NEXT_RELEASE = "0123456789ab";

function isInstalled(player) {
  return player.until("the offline copy", () => navigator.serviceWorker.controller?.state === "activated");
}

async function storedReleases({ page }) {
  return (await page.evaluate(() => caches.keys())).map((name) => name.split(" ").at(-1));
}

/** Has the browser look for a release, and returns how the new service worker ends up. */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target: { state } }) => {
          if (state === "activated" || state === "redundant") resolve(state);
        };
      };
    });
    await registration.update();
    return outcome;
  });
}

async function goOffline(site, { page }) {
  site.isDown = true;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

visit("after one visit a new tab plays offline, with a link and the coach", PHONE, async ({ open, site }) => {
  const first = await open();
  await isInstalled(first);
  await goOffline(site, first);
  await first.page.close();

  const { link, moves } = puzzle(1);
  const player = await open(`?from=a-friend${link}`);
  await player.takeHint();
  await player.play(moves.slice(0, 1));
  assert.equal((await player.savedGames("puzzle"))[0].moves_made, 1);
});

visit("Chromium finds nothing in the way of installing it", DESK, async ({ open, site, context }) => {
  const player = await open();
  await isInstalled(player);
  const session = await context.newCDPSession(player.page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.url, site.url]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

visit("a new release takes over at the next load, and an open tab keeps its own", DESK, async ({ open, site }) => {
  const [{ link, moves }, oldRelease] = [puzzle(1), site.release];
  const player = await open(link);
  await isInstalled(player);
  await player.play(moves.slice(0, 2));
  site.publish(NEXT_RELEASE);
  assert.equal(await update(player), "activated");
  await player.isTold(/new version/);
  await goOffline(site, player);

  const newTab = await open();
  assert.deepEqual([await player.release(), await newTab.release()], [oldRelease, NEXT_RELEASE]);
  const oldWorker = `${oldRelease}/solver-worker.js`;
  assert.ok(await player.page.evaluate(async (path) => (await fetch(path)).ok, oldWorker));
  await newTab.page.close();

  await player.reload();
  assert.equal(await player.release(), NEXT_RELEASE);
  await player.play(moves.slice(2));
  await player.sees("review");
  const loaded = await player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(loaded.filter((url) => url.includes(oldRelease)), []);

  // The browser can take a moment to forget a closed tab, and each load tries again.
  await eventually("the old release to be deleted", async () => {
    if (String(await storedReleases(player)) === NEXT_RELEASE) return true;
    await player.reload();
    await player.page.waitForTimeout(500);
  });
});

for (const [trouble, spoil] of [
  ["lacks a file", (site) => site.files.delete(`${NEXT_RELEASE}/solver-simd.wasm`)],
  ["still has the old page", (site, old) => site.files.set("index.html", old.get("index.html"))],
]) {
  visit(`a release that ${trouble} is not installed until it is whole`, DESK, async ({ open, site }) => {
    const [oldFiles, oldRelease] = [site.files, site.release];
    const player = await open();
    await isInstalled(player);
    site.publish(NEXT_RELEASE);
    const wholeFiles = new Map(site.files);
    spoil(site, oldFiles);
    assert.equal(await update(player), "redundant");
    assert.deepEqual(await storedReleases(player), [oldRelease]);

    site.files = wholeFiles;
    assert.equal(await update(player), "activated");
    await player.reload();
    assert.equal(await player.release(), NEXT_RELEASE);
  });
}
