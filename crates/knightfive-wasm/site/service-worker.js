// Keeps the site for use offline. Each version has a cache of its own, which stays for as long as a
// page of that version is open. So an update takes over at the next load, and disturbs no game.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask site` fills these in.
const FOLDER = "{APP}";
const FILES = "{FILES}".split(" ");

const ROOT = scope.registration.scope;
const INDEX = `${ROOT}index.html`;
/** The address of this version's folder names its cache, and the lock that its pages hold. */
const CACHE = `${ROOT}${FOLDER}/`;

async function install() {
  const fresh = /** @type {const} */ ({ cache: "no-cache" });
  const index = await (await fetch(INDEX, fresh)).text();
  if (!index.includes(FOLDER)) throw new Error("the site is half published");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES.map((name) => CACHE + name), new Request(`${ROOT}manifest.json`, fresh)]);
  // Some hosts answer with a redirect, which a browser would not take from here.
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await scope.skipWaiting();
}

async function dropOlderVersions() {
  const inUse = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  // Caches are listed in the order of their making, so any that is being installed comes later.
  const all = await caches.keys();
  const older = all.slice(0, Math.max(0, all.indexOf(CACHE))).filter((name) => name.startsWith(`${ROOT}app-`));
  await Promise.all(older.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const [address = ""] = request.url.split(/[?#]/);
  const name = address === ROOT ? INDEX : address;
  const kept =
    (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(name, { ignoreVary: true }));
  return kept ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(ROOT)) return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderVersions());
});
