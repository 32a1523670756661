// The service worker. tilenook.site.offline puts SITE above this: each route's page, and the files.
const { scope } = self.registration;
const FAMILY = `tilenook ${scope} `;
const HASHED = /^(assets|engine)\//;

async function install() {
  const cache = await caches.open(FAMILY + SITE.build);
  const keep = async (name) => {
    const known = HASHED.test(name) && (await caches.match(scope + name, { ignoreVary: true }));
    await (known ? cache.put(scope + name, known) : cache.add(scope + name));
  };
  await Promise.all([...SITE.files, ...(await cataloguesInUse())].map(keep));
}

/** This build's catalogues of the languages that the page has kept. */
async function cataloguesInUse() {
  const kept = await (await caches.open(`tilenook languages ${scope}`)).keys();
  return SITE.catalogues.filter((name) =>
    kept.some(({ url }) => url.startsWith(`${scope}${name.split(".")[0]}.`)),
  );
}

async function activate() {
  // The build before this one stays, for tabs that are still running it.
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(FAMILY) && name !== FAMILY + SITE.build,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  // Older builds kept 31 MB of Python's memory here.
  await caches.delete(`tilenook engine ${scope}`);
  await self.clients.claim();
}

async function fromCache(request, name) {
  const cacheName = HASHED.test(name) ? undefined : FAMILY + SITE.build;
  return (await caches.match(scope + name, { cacheName, ignoreVary: true })) ?? fetch(request);
}

function page(route, status = 200) {
  const base = new URL(scope).pathname.replaceAll("&", "&amp;");
  const html = SITE.pages[route].replace('<base href="./" />', () => `<base href="${base}" />`);
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
  };
  return new Response(html, { status, headers });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "");
  const route = `/${name.replace(/\/$/, "")}`;
  if (request.mode === "navigate" && route in SITE.pages) {
    event.respondWith(page(route));
  } else if (HASHED.test(name) || SITE.files.includes(name)) {
    event.respondWith(fromCache(request, name));
  } else if (request.mode === "navigate") {
    // The host may have other things at this address, so it is asked first.
    event.respondWith(fetch(request).catch(() => page("/", 404)));
  }
});
