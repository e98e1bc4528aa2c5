import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { constants, gunzip } from "node:zlib";
import { type AssetLoader, RUNTIME_ASSET } from "../src/models/assets.ts";
import { DICTIONARY_ASSETS } from "../src/models/slovak-words/dictionary.ts";

export const MODELS_FOLDER = fileURLToPath(new URL("../public/models", import.meta.url));

export interface AssetFile {
  readonly path: string;
  readonly isGzipped: boolean;
}

/** Every file that the engine may ask for, by name: our models, the Slovak dictionary, the ONNX runtime. */
export function assetFiles(): Map<string, AssetFile> {
  const { resolve } = createRequire(import.meta.url);
  const files = new Map<string, AssetFile>();
  for (const file of readdirSync(MODELS_FOLDER, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".bin")) continue;
    files.set(file.replaceAll(sep, "/"), { path: join(MODELS_FOLDER, file), isGzipped: true });
  }
  const slovak = dirname(resolve("dictionary-sk"));
  files.set(DICTIONARY_ASSETS.affixes, { path: join(slovak, "index.aff"), isGzipped: false });
  files.set(DICTIONARY_ASSETS.stems, { path: join(slovak, "index.dic"), isGzipped: false });
  const runtime = resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm");
  return files.set(RUNTIME_ASSET, { path: runtime, isGzipped: false });
}

/** Unzips into one buffer of the size that ends the file, since joining pieces would cost as much again. */
async function unzip(zipped: Buffer): Promise<Uint8Array<ArrayBuffer>> {
  const chunkSize = zipped.readUInt32LE(zipped.length - 4) + constants.Z_MIN_CHUNK;
  const { buffer, byteOffset, length } = await promisify(gunzip)(zipped, { chunkSize });
  return new Uint8Array(buffer, byteOffset, length);
}

export function loaderOf(files: () => ReadonlyMap<string, AssetFile>): AssetLoader {
  return async (name) => {
    const file = files().get(name);
    if (!file) throw new Error(`The model file ${name} is missing.`);
    const stored = await readFile(file.path);
    return file.isGzipped ? unzip(stored) : stored;
  };
}

export const loadAssetFromDisk = loaderOf(assetFiles);
