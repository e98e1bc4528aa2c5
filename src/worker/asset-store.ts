import type { LanguageCode } from "../languages/language.ts";
import { download, gunzip } from "./download.ts";

export interface Asset {
  readonly name: string;
  /** Relative to the page, and unique to the file's content. */
  readonly url: string;
  /** Gzipped, in bytes. */
  readonly size: number;
}

export function assetsFor(language: LanguageCode): Asset[] {
  return SHIPPED_ASSETS.filter(({ name }) => name.startsWith(`${language}/`) || name.startsWith("runtime/"));
}

export const sizeOf = (assets: readonly Asset[]) => assets.reduce((sum, { size }) => sum + size, 0);

/** Downloads models, and keeps those that prove whole for use offline where the browser allows it. */
export class AssetStore {
  readonly #base: string;
  readonly #onProgress: () => void;
  readonly #received = new Map<Asset, number>();

  /** `base` is the address of the page's folder. */
  constructor(base: string, onProgress: () => void = () => {}) {
    this.#base = base;
    this.#onProgress = onProgress;
  }

  /** An `AssetLoader`. */
  readonly load = async (name: string): Promise<Uint8Array<ArrayBuffer>> => {
    const asset = SHIPPED_ASSETS.find((shipped) => shipped.name === name);
    if (!asset) throw new Error(`The model file ${name} is missing.`);
    const kept = await this.#kept(asset);
    const bytes = await kept
      ?.blob()
      .then(gunzip)
      .catch(() => undefined);
    if (!bytes) return this.#download(asset);
    this.#received.set(asset, asset.size);
    return bytes;
  };

  /** How much of a language has arrived, in whole percent. */
  percentOf(language: LanguageCode): number {
    const assets = assetsFor(language);
    const received = assets.reduce((sum, asset) => sum + (this.#received.get(asset) ?? 0), 0);
    return Math.floor((received / sizeOf(assets)) * 100);
  }

  /** True if the language can be checked with the network off. */
  async has(language: LanguageCode): Promise<boolean> {
    const kept = await Promise.all(assetsFor(language).map((asset) => this.#kept(asset)));
    return kept.every(Boolean);
  }

  /** True if any release has kept a file of this language. */
  async hasUsed(language: LanguageCode): Promise<boolean> {
    const requests = (await (await this.#cache())?.keys()) ?? [];
    return requests.some(({ url }) => url.startsWith(`${this.#base}models/${language}/`));
  }

  /** Downloads whatever the language still lacks. */
  async keep(language: LanguageCode): Promise<void> {
    for (const asset of assetsFor(language)) {
      if (await this.#kept(asset)) this.#received.set(asset, asset.size);
      else await this.#download(asset);
    }
  }

  /** Removes the files of other releases. */
  async prune(): Promise<void> {
    const cache = await this.#cache();
    const current = new Set(SHIPPED_ASSETS.map((asset) => this.#urlOf(asset)));
    for (const request of (await cache?.keys()) ?? []) {
      if (!current.has(request.url)) await cache?.delete(request);
    }
  }

  async #download(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
    const url = this.#urlOf(asset);
    const attempt = async (mode: RequestCache) => {
      const file = await download(url, mode, (received) => {
        this.#received.set(asset, received);
        this.#onProgress();
      });
      return { file, bytes: await gunzip(file) };
    };
    // The browser's own cache may hold a damaged copy.
    const { file, bytes } = await attempt("default").catch(() => attempt("reload"));
    // A full disk costs offline use, not this check.
    await (await this.#cache())?.put(url, new Response(file)).catch(() => {});
    return bytes;
  }

  async #kept(asset: Asset): Promise<Response | undefined> {
    return (await this.#cache())?.match(this.#urlOf(asset));
  }

  /** Absent on plain HTTP and where storage is blocked. Named by folder, as copies may share an origin. */
  async #cache(): Promise<Cache | undefined> {
    try {
      return await caches.open(`yomiawase-models ${this.#base}`);
    } catch {
      return undefined;
    }
  }

  #urlOf(asset: Asset): string {
    return this.#base + asset.url;
  }
}
