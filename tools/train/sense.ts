import { bodyOf, enclosing, Law, type Reference } from "../../src/law/index.ts";
import { Weigher } from "../../src/models/sense/features.ts";
import { type Alternative, isWeighable, readingOf, rivalsOf } from "../../src/models/sense/readings.ts";
import type { TreesFile } from "../../src/models/trees.ts";
import { readCorpus } from "../corpora.ts";
import { Examples } from "./trees.ts";

/** Many laws of moderate length teach more than a few huge ones. */
const LONGEST_LAW = 90_000;
const CHARACTERS = { "ja-statutes.train": 22_000_000, "ja-ministerial.train": 8_000_000 };

const TREES = { trees: 300, leaves: 63 };

/** An enacted reference is right, so each rival is a wrong claim. Written in its place, it is a stale reference. */
function addExamples(examples: Examples, weigher: Weigher, reference: Reference): void {
  for (const rival of rivalsOf(reference)) {
    const { hop, picked } = rival;
    const enacted = readingOf(reference, hop, hop.targets[0]) as Alternative;
    const isRelative = hop.step.by === "distance";
    examples.add(false, weigher.featuresAgainst(reference, enacted, isRelative)(rival));
    if (isRelative) continue;
    examples.add(true, weigher.featuresAgainst(reference, rival, false)(enacted));
    // Where the rival is next door, the stale reference might have been 前項 too.
    const origin = hop === reference.hops[0] ? enclosing(reference.line.holder, picked.level) : undefined;
    const isBetween =
      origin?.list === picked.list &&
      Math.abs(origin.index - picked.index) === 1 &&
      Math.abs(origin.index - enacted.picked.index) > 1;
    if (isBetween) examples.add(true, weigher.featuresAgainst(reference, rival, true)(enacted));
  }
}

/** Fits the trees that tell a stale reference by its sense. `scratch` is a file to keep the examples in. */
export function fitSense(corpora: string, scratch: string, python: string): TreesFile {
  const examples = new Examples(scratch);
  for (const [corpus, characters] of Object.entries(CHARACTERS)) {
    let left = characters;
    for (const { text } of readCorpus(corpora, corpus)) {
      const main = text.split(/^附\s*則/m, 1)[0] ?? "";
      if (main.length > LONGEST_LAW) continue;
      left -= main.length;
      if (left < 0) break;
      const law = new Law(main);
      const weigher = new Weigher(law);
      for (const { references, holder } of law.lines) {
        if (bodyOf(holder).kind === "main")
          for (const reference of references.filter(isWeighable)) addExamples(examples, weigher, reference);
      }
    }
  }
  return examples.fit(python, TREES);
}
