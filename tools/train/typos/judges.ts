import { boosted, type TreesFile } from "../../../src/models/trees.ts";
import { type Candidate, candidateFor, levelIn } from "../../../src/models/typos/candidate.ts";
import {
  candidatesIn,
  correctionsOf,
  distanceBetween,
  SAME_SLIP,
} from "../../../src/models/typos/corrections.ts";
import { CONTEXTS, typoFeatures } from "../../../src/models/typos/features.ts";
import { Habits, habitFeatures } from "../../../src/models/typos/habit.ts";
import type { Judges } from "../../../src/models/typos/model.ts";
import { levelOf } from "../../../src/models/typos/ngrams.ts";
import { trimmed } from "../../../src/models/typos/proposals.ts";
import { type TablesFile, TypoTables } from "../../../src/models/typos/tables.ts";
import { applyEdits, type Edit } from "../../../src/text/edit.ts";
import { Examples, type TreeSettings } from "../trees.ts";
import type { WorkFolder } from "../workspace.ts";
import type { Document } from "./corpus.ts";
import { type Spoiled, Spoiler } from "./spoiler.ts";

const SETTINGS: Judges<TreeSettings> = {
  slip: { trees: 300, leaves: 31 },
  fix: { trees: 150, leaves: 31 },
  habit: { trees: 80, leaves: 12 },
};

/** Documents are cut to about the length of an ordinance, in characters, and a long one gives only its first parts. */
const PART = { length: 6000, most: 5 };

/** Within this many characters of a planted slip, the text is not sound enough to learn from. */
const SPOILT_AROUND = 6;

/** A wording is trusted this much if the usual one has this many uses, and is this many times as common. */
const RARE_VARIANT = { trust: 0.1, usual: 400, odds: 30 };

function partsOf(document: Document): string[][] {
  const parts: string[][] = [];
  let room = 0;
  for (const { view } of document) {
    if (room <= 0) {
      parts.push([]);
      room = PART.length;
    }
    parts.at(-1)?.push(view);
    room -= view.length;
  }
  return parts.slice(0, PART.most);
}

/** How an edit stands to the slips that were planted. */
function verdictOn({ view, fixes }: Spoiled, edit: Edit): "mends" | "misses" | "near" | "sound" {
  const fix = fixes.find((fix) => distanceBetween(fix, edit) <= SPOILT_AROUND);
  if (!fix) return "sound";
  if (applyEdits(view, [fix]) === applyEdits(view, [edit])) return "mends";
  return distanceBetween(trimmed(view, fix), edit) <= SAME_SLIP ? "misses" : "near";
}

/**
 * Enacted law has slips too, such as 当該各号の定める. Where it has a long phrase both ways and one is far the
 * rarer, that one says little of what is sound.
 */
function trustIn({ written, corrected }: Candidate): number {
  const isRareVariant = CONTEXTS.some(([before, after]) => {
    const [rare = 0, usual = 0] = [written, corrected].map((wording) => levelIn(wording, before, after));
    return (
      before > 0 &&
      after > 0 &&
      before + after > 2 &&
      usual - rare >= levelOf(RARE_VARIANT.odds) &&
      usual >= levelOf(RARE_VARIANT.usual)
    );
  });
  return isRareVariant ? RARE_VARIANT.trust : 1;
}

/** Fits the trees on slips planted in documents that were left out of the counts. */
export function fitJudges(
  file: TablesFile,
  heldOut: readonly Document[],
  workspace: WorkFolder,
  python: string,
): Judges<TreesFile> {
  const tables = new TypoTables(file);
  const spoiler = new Spoiler(tables.lexicon, file.likeness);
  // The habit trees learn from the others' scores, so they need documents that those have not seen.
  const isForHabit = (_: Document, number: number) => number % 3 === 0;
  const spoilt = (documents: Document[]) => documents.flatMap(partsOf).map((views) => spoiler.spoil(views));

  const [slips, fixes] = [
    new Examples(workspace.path("slip.rows")),
    new Examples(workspace.path("fix.rows")),
  ];
  for (const paragraph of spoilt(
    heldOut.filter((document, number) => !isForHabit(document, number)),
  ).flat()) {
    for (const candidate of candidatesIn(tables, tables.read(paragraph.view))) {
      if (candidate.isRespelling) continue;
      const verdict = verdictOn(paragraph, candidate);
      const features = typoFeatures(tables, candidate);
      if (verdict === "mends" || verdict === "sound")
        slips.add(verdict === "mends", features, verdict === "sound" ? trustIn(candidate) : 1);
      if (verdict === "mends" || verdict === "misses") fixes.add(verdict === "mends", features);
    }
  }
  const [slip, fix] = [slips.fit(python, SETTINGS.slip), fixes.fit(python, SETTINGS.fix)];

  const model = { tables, slip: boosted(slip), fix: boosted(fix) };
  const habits = new Examples(workspace.path("habit.rows"));
  for (const part of spoilt(heldOut.filter(isForHabit))) {
    const paragraphs = part.map((paragraph) => {
      const reading = tables.read(paragraph.view);
      return {
        paragraph,
        reading,
        words: Uint16Array.from(reading.words.symbols),
        corrections: correctionsOf(model, reading),
      };
    });
    const ofDocument = new Habits().follow(paragraphs.map(({ words }) => words));
    for (const { paragraph, reading, corrections } of paragraphs) {
      for (const correction of corrections) {
        const verdict = verdictOn(paragraph, correction);
        if (verdict !== "mends" && verdict !== "sound") continue;
        const candidate = candidateFor(tables, reading, correction);
        const weight = verdict === "sound" && candidate ? trustIn(candidate) : 1;
        habits.add(verdict === "mends", habitFeatures(correction, ofDocument.of(correction)), weight);
      }
    }
  }
  return { slip, fix, habit: habits.fit(python, SETTINGS.habit) };
}
