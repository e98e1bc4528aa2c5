import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TERM_SETS, TERMS } from "../../src/languages/japanese/term-sets.ts";
import type { LanguageCode } from "../../src/languages/language.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";
import { passagesOf } from "../../src/languages/passages.ts";
import type { Lexer } from "../../src/languages/word.ts";
import { gridOf } from "../../src/models/grid.ts";
import { lexerPrintOf, PROBES } from "../../src/models/lexer-print.ts";
import { ModelLibrary } from "../../src/models/library.ts";
import type { StoredNetwork } from "../../src/models/network.ts";
import { decodeVocabulary } from "../../src/models/vocabulary.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { RECIPES } from "./recipes.ts";
import { SOURCES } from "./sources.ts";
import type { WorkFolder } from "./workspace.ts";

/** Batches come in many shapes. Keeping their compiled kernels and their memory spares making both anew. */
const SPEED_SETTINGS = {
  ONEDNN_PRIMITIVE_CACHE_CAPACITY: "30000",
  MALLOC_MMAP_THRESHOLD_: "1000000000",
  MALLOC_TRIM_THRESHOLD_: "1000000000",
};

/** Runs one of the Python programs in `network/`. */
export function runNetworkScript(python: string, name: string, args: readonly string[]): void {
  const script = fileURLToPath(new URL(`network/${name}`, import.meta.url));
  execFileSync(python, ["-B", script, ...args], {
    stdio: "inherit",
    env: { ...process.env, ...SPEED_SETTINGS },
  });
}

/** Where the scores that PyTorch gave the probes are kept, so that a test can hold the product to them. */
export const probeScoresPath = (language: LanguageCode) =>
  fileURLToPath(new URL(`probe-scores.${language}.json`, import.meta.url));

function probeGrids(workspace: WorkFolder, lex: Lexer): number[][][] {
  const { language } = workspace;
  const idOf = decodeVocabulary(workspace.bytes("vocabulary.txt"));
  const passages = passagesOf(PROBES[language], LANGUAGES[language], lex);
  return passages.map((passage) => {
    const { cells, width } = gridOf(passage, "statute", idOf);
    return Array.from({ length: cells.length / width }, (_, row) => [
      ...cells.subarray(row * width, (row + 1) * width),
    ]);
  });
}

/** Has the Python in `network/` fit the network, or go on from its last checkpoint. */
export async function fitNetwork(workspace: WorkFolder, python: string, steps?: number): Promise<void> {
  const { language, folder } = workspace;
  const recipe = RECIPES[language].network;
  const lex = await new ModelLibrary(loadAssetFromDisk).lexer(language);
  const plan = {
    ...recipe,
    ...(steps && { steps, polishSteps: 0, averagedStep: steps }),
    marksAreWords: language === "ja",
    sources: SOURCES[language],
    setOfTerm: language === "ja" ? TERMS.map(({ set }) => TERM_SETS.indexOf(set)) : [],
    probes: probeGrids(workspace, lex),
  };
  writeFileSync(workspace.path("plan.json"), JSON.stringify(plan));
  runNetworkScript(python, "__main__.py", [folder]);
  const network: StoredNetwork = {
    lexer: lexerPrintOf(language, lex),
    graph: workspace.bytes("network.onnx"),
  };
  workspace.save("network", network);
}
