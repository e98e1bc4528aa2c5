import { precacheAndRoute } from "workbox-precaching";
import { AssetStore } from "./asset-store.ts";
import { PACKS } from "./packs.ts";

declare const self: ServiceWorkerGlobalScope;

const assets = new AssetStore(self.registration.scope);

/** An update is not ready until it has its own models for whatever worked offline before it. */
async function renewModels() {
  for (const pack of PACKS) {
    if (await assets.hasUsed(pack)) await assets.keep(pack);
  }
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(renewModels());
});

// There is no skipWaiting: a release takes over only once no tab runs the one before it.
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([assets.prune(), self.clients.claim()]));
});
