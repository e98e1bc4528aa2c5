/**
 * Gives the unzipped bytes of a shipped file. A name starts with the folder of the language that needs
 * it (`ja/terms.bin`), or with `runtime/` if every language does.
 */
export type AssetLoader = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

export const RUNTIME_ASSET = "runtime/onnxruntime.bin";
