import type { Analysis } from "../../languages/slovak/parts-of-speech.ts";
import type { AssetLoader } from "../assets.ts";
import { requireWebAssembly } from "../web-assembly.ts";

export const HUNSPELL_ASSETS = {
  program: "sk/hunspell/program.bin",
  affixes: "sk/hunspell/affixes.bin",
  stems: "sk/hunspell/stems.bin",
} as const;

/** The general Slovak dictionary. Words are asked for in composed form. */
export interface Dictionary {
  has(word: string): boolean;
  analyse(word: string): Analysis[];
}

/** The dictionary allows these, but `nie` is written apart from the verb. */
const RUN_TOGETHER = /^nie(?:je|sú|som|si|sme|ste)$/i;

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

async function startProgram(wasmBinary: Uint8Array): Promise<unknown> {
  await requireWebAssembly();
  const { default: start } = await import("hunspell-wasm/wasm/hunspell.js");
  // The package's types leave out the options that its program takes.
  return (start as (options: object) => unknown)({ wasmBinary });
}

export async function loadDictionary(load: AssetLoader): Promise<Dictionary> {
  const [{ Hunspell }, program, affixes, stems] = await Promise.all([
    import("hunspell-wasm"),
    load(HUNSPELL_ASSETS.program).then(startProgram),
    load(HUNSPELL_ASSETS.affixes).then(textOf),
    load(HUNSPELL_ASSETS.stems).then(textOf),
  ]);
  const hunspell = new Hunspell(program, affixes, stems);
  return {
    has: (word) => !RUN_TOGETHER.test(word) && hunspell.testSpelling(word),
    analyse: (word) => hunspell.analyzeWord(word),
  };
}
