import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { type AssetLoader, RUNTIME_ASSET } from "../src/models/assets.ts";

export const MODELS_FOLDER = fileURLToPath(new URL("../public/models", import.meta.url));

export interface AssetFile {
  readonly path: string;
  readonly isGzipped: boolean;
}

/** Every file that the engine may ask for, by name: our models, kuromoji's dictionary, the ONNX runtime. */
export function assetFiles(): Map<string, AssetFile> {
  const { resolve } = createRequire(import.meta.url);
  const files = new Map<string, AssetFile>();
  for (const file of readdirSync(MODELS_FOLDER, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".bin")) continue;
    files.set(file.replaceAll(sep, "/"), { path: join(MODELS_FOLDER, file), isGzipped: true });
  }
  const dictionary = join(dirname(resolve("kuromoji/package.json")), "dict");
  for (const file of readdirSync(dictionary)) {
    const name = `ja/dictionary/${file.replace(".dat.gz", ".bin")}`;
    files.set(name, { path: join(dictionary, file), isGzipped: true });
  }
  const runtime = resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm");
  return files.set(RUNTIME_ASSET, { path: runtime, isGzipped: false });
}

export const loadAssetFromDisk: AssetLoader = async (name) => {
  const file = assetFiles().get(name);
  if (!file) throw new Error(`The model file ${name} is missing.`);
  const stored = await readFile(file.path);
  return new Uint8Array(file.isGzipped ? await promisify(gunzip)(stored) : stored);
};
