// The service worker: it keeps one whole release for offline play.
//
// A release's files lie in a folder that is named after their content, so no address ever changes its meaning and
// releases cannot mix. Only index.html chooses between them. That lets a new worker take over at once: the next
// load gets the new release, and open tabs go on asking for the old folder.

const RELEASE = "%RELEASE%";
const FILES = ["%FILES%"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Caches belong to the whole origin, which other sites and other copies of the game may share. */
const CACHE_PREFIX = `pairfall ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "index.html";

worker.addEventListener("install", (event) => {
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

// A tab says which release it runs, and learns which one is installed.
worker.addEventListener("message", (event) => {
  event.source?.postMessage(RELEASE);
  if (event.data === RELEASE) event.waitUntil(tidyUp());
});

/** Downloads everything before it stores anything, and fails unless all of it is this release's. */
async function storeRelease() {
  const asked = new URLSearchParams(location.search);
  const chosen = [`${RELEASE}/${asked.get("solver")}`, `${RELEASE}/${asked.get("language")}.language`];
  const isNeeded = (/** @type {string} */ path) => !/(solver-\w+\.wasm|\.language|\.glyphs)$/.test(path) || chosen.includes(path);
  const [page, manifest, ...files] = await Promise.all([
    download(PAGE, "reload"),
    download("manifest.webmanifest", "reload"),
    // What the page has just loaded need not come twice, unless what the browser kept was an error.
    ...FILES.filter(isNeeded).map((path) => download(path, "force-cache").catch(() => download(path, "reload"))),
  ]);
  if (!(await page.body.text()).includes(RELEASE)) throw new Error(`${PAGE} belongs to another release`);

  const cache = await caches.open(CACHE);
  // The page goes in last, as the sign that the rest is there.
  for (const { path, body } of [...files, manifest, page]) await cache.put(path, new Response(body));
}

/** @param {string} path @param {RequestCache} cache */
async function download(path, cache) {
  const response = await fetch(path, { cache });
  const body = await response.blob();
  // Some hosts answer for a missing file with a page of their own, and call that a success.
  const isStandIn = path !== PAGE && body.type.startsWith("text/html");
  if (!response.ok || isStandIn) throw new Error(`${path} is missing`);
  return { path, body };
}

/** @param {Request} request */
async function respond(request) {
  const stored = isPage(request.url)
    ? caches.match(PAGE, { cacheName: CACHE })
    : caches.match(request, { cacheName: CACHE }).then((own) => own ?? caches.match(request));
  return (await stored.catch(() => undefined)) ?? fetch(request);
}

/** @param {string} url */
function isPage(url) {
  const { origin, pathname } = new URL(url);
  return [scope, scope + PAGE].includes(origin + pathname);
}

/** Brings back a copy that was cleared away, and deletes the releases that no tab can need any more. */
async function tidyUp() {
  if (!(await caches.match(PAGE, { cacheName: CACHE }))) await storeRelease();

  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isOnlyTab = tabs.filter((tab) => isPage(tab.url)).length === 1;
  const isNewerComing = worker.registration.installing ?? worker.registration.waiting;
  if (isOnlyTab && !isNewerComing) await Promise.all(others.map((name) => caches.delete(name)));
}
