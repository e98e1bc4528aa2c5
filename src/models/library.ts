import type { AssetLoader } from "./assets.ts";

/** Loads each model when it is first needed, and once. A load that failed is tried again. */
export class ModelLibrary {
  readonly #loadAsset: AssetLoader;
  readonly #loaded = new Map<string, Promise<unknown>>();

  constructor(loadAsset: AssetLoader) {
    this.#loadAsset = loadAsset;
  }

  /** The model in the asset `name`. */
  file<T>(name: string, decode: (bytes: Uint8Array) => T): Promise<T> {
    return this.#once(name, async () => decode(await this.#loadAsset(name)));
  }

  #once<T>(key: string, load: () => Promise<T>): Promise<T> {
    const loading = (this.#loaded.get(key) as Promise<T> | undefined) ?? load();
    this.#loaded.set(key, loading);
    loading.catch(() => this.#loaded.delete(key));
    return loading;
  }
}
