import { sumBy } from "es-toolkit/math";
import { LANGUAGE_CODES } from "../languages/language.ts";

export interface Asset {
  readonly name: string;
  /** Relative to the page, and unique to the file's content. */
  readonly url: string;
  /** Gzipped, in bytes. */
  readonly size: number;
}

/** What can be kept for use offline: the checks of each language, and the English draft. */
export const PACKS = [...LANGUAGE_CODES, "en"] as const;
export type Pack = (typeof PACKS)[number];

const FOLDERS: Readonly<Record<Pack, readonly string[]>> = {
  ja: ["ja/", "runtime/"],
  sk: ["sk/", "runtime/"],
  en: ["en/", "ja/dictionary.bin"],
};

export const assetsOf = (pack: Pack): Asset[] =>
  SHIPPED_ASSETS.filter(({ name }) => FOLDERS[pack].some((folder) => name.startsWith(folder)));

export const sizeOf = (pack: Pack) => sumBy(assetsOf(pack), ({ size }) => size);
