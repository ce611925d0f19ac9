// The service worker: it keeps one whole copy of the site, renewed each time that the game opens.
// Each export has a cache of its own, which becomes the copy when its list is put in, last.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const SITE = `pocket-soup:${scope}`;
const LIST = "offline.json"; // The site's files, each with its digest.
const LIST_PATIENCE_MS = 3000;
const SITE_PATIENCE_MS = 20_000; // Then the old copy opens, while the new one goes on arriving.

/** @type {Promise<void> | null} */
let renewal = null;

worker.addEventListener("install", (event) => {
  event.waitUntil(renew().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
  if (request.mode === "navigate" && name.endsWith(".html")) {
    // Before the page, so that it is never one version's page with another's firmware.
    renewal ??= renew(LIST_PATIENCE_MS).finally(() => {
      renewal = null;
    });
    const renewed = renewal.catch((error) => (error.cause === 404 ? makeWay(request) : null));
    event.waitUntil(renewed);
    const tooSlow = new Promise((resolve) => setTimeout(resolve, SITE_PATIENCE_MS));
    const successor = await Promise.race([renewed, tooSlow]);
    if (successor instanceof Response) return successor;
  }
  const copy = await wholeCopy();
  // Some hosts send cards.html on to plain "cards".
  const file = (await copy?.match(name)) ?? (await copy?.match(`${name}.html`));
  return file ?? fetch(request);
}

/**
 * Replace the copy with what the host has now, or throw and leave it as it was.
 * @param {number} [patienceMs] How long the host may be silent.
 */
async function renew(patienceMs) {
  const signal = patienceMs ? AbortSignal.timeout(patienceMs) : null;
  const list = await (await download(LIST, { cache: "no-store", signal })).blob();
  const cacheName = `${SITE}#${await digest(list)}`;
  const [cache, copy] = await Promise.all([caches.open(cacheName), wholeCopy()]);
  const digests = Object.entries(JSON.parse(await list.text()));
  const isWhole = await cache.match(LIST);
  // A host may add to a page, so a page alone is kept unproved, and asked for until it is proved.
  const wanted = digests.filter(([name]) => !isWhole || name.endsWith(".html"));
  await Promise.all(wanted.map(([name, listed]) => keep(name, listed, cache, copy)));
  await cache.put(LIST, new Response(list));
  for (const name of await cacheNames()) if (name !== cacheName) await caches.delete(name);
}

/**
 * Put a file in the cache, from the nearest place that has it right.
 * @param {string} name
 * @param {string} listed Its digest.
 * @param {Cache} cache
 * @param {Cache | undefined} copy
 */
async function keep(name, listed, cache, copy) {
  /** @param {Response | undefined} file */
  const isRight = async (file) => file && (await digest(await file.clone().blob())) === listed;
  if (await isRight(await cache.match(name))) return;
  let file = await copy?.match(name);
  if (!(await isRight(file)))
    file = await download(name, { cache: "force-cache" }).catch(() => file);
  if (!file || !(await isRight(file))) {
    file = await download(name, { cache: "reload" });
    if (!name.endsWith(".html") && !(await isRight(file))) throw new Error(`${name} is not whole`);
  }
  // Made afresh, because some hosts redirect index.html and a page may not be such a response.
  await cache.put(name, new Response(file.body, file));
}

/**
 * @param {string} name
 * @param {RequestInit} options
 */
async function download(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`, { cause: response.status });
  return response;
}

/** @param {Blob} content */
async function digest(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.split("#")[0] === SITE);
}

async function wholeCopy() {
  for (const cacheName of (await cacheNames()).reverse()) {
    if (await caches.match(LIST, { cacheName })) return caches.open(cacheName);
  }
}

/**
 * The list has gone. If another site has the address now, return its page and leave.
 * @param {Request} request
 */
async function makeWay(request) {
  const page = await download(request.url, { cache: "no-store" }).catch(() => null);
  if (!page) return null;
  for (const name of await cacheNames()) await caches.delete(name);
  await worker.registration.unregister();
  return new Response(page.body, page);
}
