import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { LanguageCode } from "../../src/languages/language.ts";
import { decodeModel, encodeModel } from "../../src/models/model-file.ts";
import { MODELS_FOLDER } from "../assets.ts";

/** Where one language's training keeps what its stages hand to each other. */
export class WorkFolder {
  readonly language: LanguageCode;
  readonly folder: string;

  constructor(root: string, language: LanguageCode) {
    this.language = language;
    this.folder = join(root, language);
    mkdirSync(this.folder, { recursive: true });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  bytes(name: string): Uint8Array {
    return readFileSync(this.path(name));
  }

  save(name: string, value: object): void {
    writeFileSync(this.path(`${name}.msgpack`), encodeModel(value));
  }

  load<T>(name: string): T {
    return decodeModel<T>(this.bytes(`${name}.msgpack`));
  }

  /** Writes a model file of the product. */
  ship(name: string, bytes: Uint8Array): void {
    const path = join(MODELS_FOLDER, this.language, `${name}.bin`);
    const zipped = gzipSync(bytes, { level: 9 });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, zipped);
    console.error(`Wrote ${this.language}/${name}.bin, ${(zipped.length / 1e6).toFixed(2)} MB`);
  }
}
