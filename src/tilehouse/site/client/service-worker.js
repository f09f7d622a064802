// Shows the offline page when the server cannot be reached. Nothing of the app or a game is kept.

const CACHE = "offline";
const PAGE = "/offline.html";
const FILES = [PAGE, "/offline.css", "/offline.js", "/icon.svg"];

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate" && !path.startsWith("/api/");
  if (isPage || FILES.includes(path)) {
    event.respondWith(fetch(request).catch(() => caches.match(isPage ? PAGE : path)));
  }
});
