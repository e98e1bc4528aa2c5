import { sumBy } from "es-toolkit/math";

/** Told how many of a file's bytes have come. A download that has ended, well or badly, reports them all. */
export type DownloadListener = (name: string, received: number, size: number) => void;

/** Adds up the downloads under way, whichever workers make them. */
export class Downloads {
  readonly #files = new Map<string, { received: number; size: number }>();
  readonly #onProgress: (percent: number | undefined) => void;

  /** `onProgress` gets a whole percentage, and `undefined` once all have ended. */
  constructor(onProgress: (percent: number | undefined) => void) {
    this.#onProgress = onProgress;
  }

  readonly note: DownloadListener = (name, received, size) => {
    const files = [...this.#files.set(name, { received: Math.min(received, size), size }).values()];
    const total = (part: "received" | "size") => sumBy(files, (file) => file[part]);
    if (total("received") === total("size")) this.forget();
    else this.#onProgress(Math.floor((100 * total("received")) / total("size")));
  };

  forget(): void {
    this.#files.clear();
    this.#onProgress(undefined);
  }
}
