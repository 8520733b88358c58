// The page's side of sw.js: it asks for the offline copy, and tells the player of a new release.

/** @import { Loop } from "./loop.js" */

/**
 * @param {Loop} loop
 * @param {string} release The one that this tab runs.
 * @param {string} solverFile The only build of the solver that is worth storing.
 * @param {string} language And the only language.
 */
export async function keepOffline(loop, release, solverFile, language) {
  try {
    const workers = navigator.serviceWorker;
    let announced = release;
    workers.onmessage = ({ data: installed }) => {
      if (installed === release || installed === announced) return;
      announced = installed;
      loop.act((game) => game.tell("browser-update-ready"));
    };
    const compareReleases = () => workers.controller?.postMessage(release);
    workers.oncontrollerchange = compareReleases;
    compareReleases();

    const registration = await workers.register(`sw.js?solver=${solverFile}&language=${language}`);
    // Browsers look for a new release when a page loads, but an installed app can stay open for weeks.
    document.onvisibilitychange = () => {
      if (!document.hidden) registration.update().catch(() => console.info("Cannot look for a new release"));
    };
  } catch (error) {
    // Plain HTTP has no service workers, and neither has a browser that denies storage. The game plays on.
    console.info("No offline copy:", error);
  }
}

/**
 * Adds a file that few need to this release's offline copy. The worker may not be there yet to see it go by.
 * @param {URL} url @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function storeOffline(url, bytes) {
  const name = `pairfall ${new URL(".", location.href)} ${document.documentElement.dataset.release}`;
  const store = async () => (await caches.open(name)).put(url, new Response(bytes));
  await store().catch((error) => console.info("No offline copy:", error));
}
