import { encodeModel } from "../../src/models/model-file.ts";
import { printOf, type TypoModelFile } from "../../src/models/typos/model.ts";
import { TypoTables } from "../../src/models/typos/tables.ts";
import { loadKuromoji } from "../kuromoji.ts";
import { readDocuments, type TypoCorpus } from "./typos/corpus.ts";
import { commonWordsIn } from "./typos/dictionary.ts";
import { fitJudges } from "./typos/judges.ts";
import { countTables } from "./typos/tables.ts";
import type { WorkFolder } from "./workspace.ts";

/** The bytes of `ja/typos.bin`, not yet gzipped. The same corpus gives the same bytes. */
export async function fitTypoModel(
  corpus: TypoCorpus,
  workspace: WorkFolder,
  python: string,
): Promise<Uint8Array> {
  const tokenizer = await loadKuromoji();
  const { counted, heldOut } = readDocuments(corpus, tokenizer);
  const tables = countTables(counted, tokenizer, commonWordsIn(tokenizer.token_info_dictionary));
  const judges = fitJudges(tables, heldOut, workspace, python);
  return encodeModel({ tables, judges, print: printOf(new TypoTables(tables)) } satisfies TypoModelFile);
}
