// The service worker: keeps one whole edition of the site, so that it opens with no network.
// `tetrapad web` puts EDITION and FILES above this line.

const FAMILY = `tetrapad ${registration.scope} `;
const CACHE = FAMILY + EDITION;
// Some hosts redirect index.html to the folder's address, and a page may not be answered with a redirect.
const addressOf = (name) => new URL(name === "index.html" ? "./" : name, location).href;

async function keepEdition() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(addressOf(name), { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOtherEditions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepEdition()));
addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
