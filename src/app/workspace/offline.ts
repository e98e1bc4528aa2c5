import { AssetStore } from "../../worker/asset-store.ts";
import { Downloads } from "../../worker/downloads.ts";
import { PACKS, type Pack } from "../../worker/packs.ts";
import { appFolder } from "../../worker/spawn.ts";
import { Observable } from "./observable.ts";

export type Readiness =
  | { readonly state: "absent" | "ready" | "noRoom" }
  | { readonly state: "fetching"; readonly percent: number }
  | { readonly state: "failed"; readonly error: Error };

/** Why the app cannot work offline here, as the key of its message. */
export type OfflineObstacle = "plainHttp" | "noServiceWorker";

/** Installing, updates, and which packs work with the network off. */
export class Offline {
  readonly obstacle = new Observable<OfflineObstacle | undefined>(isSecureContext ? undefined : "plainHttp");
  /** True once the page itself is kept. */
  readonly isAppKept = new Observable(false);
  readonly isUpdateWaiting = new Observable(false);
  /** Opens the browser's own offer to install, while it has one. */
  readonly install = new Observable<(() => void) | undefined>(undefined);
  readonly packs = new Observable<Partial<Record<Pack, Readiness>>>({});

  async start(): Promise<void> {
    if (this.obstacle.value || import.meta.env.DEV) return;
    window.addEventListener("beforeinstallprompt", (event) => {
      this.install.value = () => {
        this.install.value = undefined;
        (event as Event & { prompt(): void }).prompt();
      };
    });
    try {
      this.#watchForUpdate(await navigator.serviceWorker.register(`${appFolder()}service-worker.js`));
      await Promise.all([navigator.serviceWorker.ready, this.refresh()]);
      this.isAppKept.value = true;
    } catch {
      this.obstacle.value = "noServiceWorker";
    }
  }

  async refresh(): Promise<void> {
    const store = new AssetStore(appFolder());
    for (const pack of PACKS) {
      const state = (await store.has(pack)) ? "ready" : "absent";
      if (this.packs.value[pack]?.state !== "fetching") this.#note(pack, { state });
    }
  }

  /** Downloads whatever a pack still lacks. */
  async keep(pack: Pack): Promise<void> {
    const state = this.packs.value[pack]?.state;
    if (this.obstacle.value || state === "fetching") return;
    const downloads = new Downloads((percent = 100) => this.#note(pack, { state: "fetching", percent }));
    const store = new AssetStore(appFolder(), downloads.note);
    this.#note(pack, { state: "fetching", percent: 0 });
    try {
      await store.keep(pack);
      this.#note(pack, { state: (await store.has(pack)) ? "ready" : "noRoom" });
    } catch (error) {
      this.#note(pack, { state: "failed", error: error as Error });
    }
  }

  #note(pack: Pack, readiness: Readiness): void {
    this.packs.value = { ...this.packs.value, [pack]: readiness };
  }

  #watchForUpdate(registration: ServiceWorkerRegistration): void {
    const look = () => {
      this.isUpdateWaiting.value = Boolean(registration.active && registration.waiting);
      registration.installing?.addEventListener("statechange", look);
    };
    registration.addEventListener("updatefound", look);
    look();
  }
}
