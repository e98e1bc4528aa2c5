import { LANGUAGE_CODES, type LanguageCode } from "../../languages/language.ts";
import { AssetStore } from "../../worker/asset-store.ts";
import { appFolder } from "../../worker/spawn.ts";
import { Observable } from "./observable.ts";

export type Readiness =
  | { readonly state: "absent" | "ready" | "noRoom" }
  | { readonly state: "fetching"; readonly percent: number }
  | { readonly state: "failed"; readonly error: Error };

/** Why the app cannot work offline here, as the key of its message. */
export type Obstacle = "plainHttp" | "noServiceWorker";

/** Installing, updates, and which languages can be checked with the network off. */
export class Offline {
  readonly obstacle = new Observable<Obstacle | undefined>(isSecureContext ? undefined : "plainHttp");
  /** True once the page itself is kept. */
  readonly isAppKept = new Observable(false);
  readonly isUpdateWaiting = new Observable(false);
  /** Opens the browser's own offer to install, while it has one. */
  readonly install = new Observable<(() => void) | undefined>(undefined);
  readonly languages = new Observable<Partial<Record<LanguageCode, Readiness>>>({});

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
    for (const language of LANGUAGE_CODES) {
      const state = (await store.has(language)) ? "ready" : "absent";
      if (this.languages.value[language]?.state !== "fetching") this.#note(language, { state });
    }
  }

  /** Downloads whatever a language still lacks. */
  async keep(language: LanguageCode): Promise<void> {
    const state = this.languages.value[language]?.state;
    if (this.obstacle.value || state === "fetching") return;
    const store = new AssetStore(appFolder(), () =>
      this.#note(language, { state: "fetching", percent: store.percentOf(language) }),
    );
    this.#note(language, { state: "fetching", percent: 0 });
    try {
      await store.keep(language);
      this.#note(language, { state: (await store.has(language)) ? "ready" : "noRoom" });
    } catch (error) {
      this.#note(language, { state: "failed", error: error as Error });
    }
  }

  #note(language: LanguageCode, readiness: Readiness): void {
    this.languages.value = { ...this.languages.value, [language]: readiness };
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
