import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { TERM_SETS, TERMS } from "../../src/languages/japanese/term-sets.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";
import { loadLexer } from "../../src/languages/lexers.ts";
import { passagesOf } from "../../src/languages/passages.ts";
import { gridOf } from "../../src/models/grid.ts";
import { decodeVocabulary } from "../../src/models/vocabulary.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { PROBES } from "./probes.ts";
import { RECIPES } from "./recipes.ts";
import { SOURCES } from "./sources.ts";
import type { Workspace } from "./workspace.ts";

const SCRIPT = fileURLToPath(new URL("network.py", import.meta.url));

async function probeGrids(workspace: Workspace): Promise<number[][][]> {
  const { language } = workspace;
  const idOf = decodeVocabulary(workspace.bytes("vocabulary.txt"));
  const passages = passagesOf(
    PROBES[language],
    LANGUAGES[language],
    await loadLexer(language, loadAssetFromDisk),
  );
  return passages.map((passage) => {
    const { cells, width, length } = gridOf(passage, "statute", idOf);
    return Array.from({ length }, (_, row) => [...cells.subarray(row * width, (row + 1) * width)]);
  });
}

/** Has `network.py` fit the network, or go on from its last checkpoint. */
export async function fitNetwork(workspace: Workspace, python: string, steps?: number): Promise<void> {
  const { language, folder } = workspace;
  const recipe = RECIPES[language].network;
  const plan = {
    ...recipe,
    members: recipe.members.map((member) => ({ ...member, steps: steps ?? member.steps })),
    sources: SOURCES[language],
    setOfTerm: language === "ja" ? TERMS.map(({ set }) => TERM_SETS.indexOf(set)) : [],
    probes: await probeGrids(workspace),
  };
  writeFileSync(workspace.path("plan.json"), JSON.stringify(plan));
  execFileSync(python, [SCRIPT, folder], { stdio: "inherit" });
}
