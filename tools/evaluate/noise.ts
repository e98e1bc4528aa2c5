import type { Engine } from "../../src/engine/engine.ts";
import { table } from "../table.ts";
import { devDocuments } from "./dev-set.ts";
import { type CheckedParagraph, checkFreshParagraphs, isAlarm, rateIn } from "./findings.ts";

const CORPORA = ["ja-statutes", "ja-amending", "ja-judgments", "sk-constitutional"];

/** What a user sees on opening a text that is mostly right. */
export async function evaluateNoise(engine: Engine, corpora: string, characters: number): Promise<string> {
  const rows = [];
  for (const name of CORPORA) {
    const paragraphs: CheckedParagraph[] = [];
    for (const document of devDocuments(corpora, name, characters))
      paragraphs.push(...(await checkFreshParagraphs(engine, document)));
    const found = paragraphs.flatMap(({ suggestions }) => suggestions);
    const alarms = found.filter(isAlarm).length;
    rows.push([name, rateIn(paragraphs, alarms), rateIn(paragraphs, found.length - alarms)]);
  }
  return table("Untouched text, per 10,000 characters", ["Text", "Errors and warnings", "Hints"], rows);
}
