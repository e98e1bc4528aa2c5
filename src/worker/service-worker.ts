import { precacheAndRoute } from "workbox-precaching";
import { LANGUAGE_CODES } from "../languages/language.ts";
import { AssetStore } from "./asset-store.ts";

declare const self: ServiceWorkerGlobalScope;

const assets = new AssetStore(self.registration.scope);

/** An update is not ready until it has its own models for the languages that worked offline before it. */
async function renewModels() {
  for (const language of LANGUAGE_CODES) {
    if (await assets.hasUsed(language)) await assets.keep(language);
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
