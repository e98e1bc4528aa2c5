// Finds the rare nouns of a text that are one step from a term which it defines or repeats.
import type { JapaneseDictionary } from "../../languages/japanese/tokenizer.ts";
import { type Definition, glossaryOf, type Law } from "../../law/index.ts";
import type { Compounds } from "../../models/drift.ts";
import { memoized } from "../../text/memoized.ts";
import { type Candidate, isMeant, isWorthWeighing, type Pair, type Place, type Usage } from "./candidate.ts";
import { isOwnText, nounsIn } from "./nouns.ts";
import { type Cut, shapeOf } from "./shapes.ts";

/** A slip is made at most this often. */
export const MOST_SLIPS = 4;

/** A frame that more nouns than this fill, as ＿計画 may be, is a kind of thing and not a term. */
const LARGEST_FAMILY = 20;

type Filed = Map<string, { readonly usage: Usage; readonly cut: Cut }[]>;

function file<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  const filed = map.get(key);
  if (filed) filed.push(value);
  else map.set(key, [value]);
}

const shapeMaker = (dictionary: JapaneseDictionary) => memoized((word) => shapeOf(word, dictionary));

const hasEtCetera = ({ line, noun }: Place) => line.scan.folded[noun.end] === "等";

/** The nouns of a text. Its terms are those that `isTerm` lets others be measured against. */
export class Vocabulary {
  readonly usages = new Map<string, Usage>();
  readonly #compounds: Compounds;
  readonly #terms = new Map<string, Usage>();
  readonly #spreads = new Map<string, number>();
  readonly #byFrame: Filed = new Map();
  readonly #byRest: Filed = new Map();
  readonly #byKanji = new Map<string, Usage[]>();

  constructor(
    law: Law,
    dictionary: JapaneseDictionary,
    compounds: Compounds,
    isTerm: (usage: Usage) => boolean = () => true,
  ) {
    this.#compounds = compounds;
    const { definitions } = glossaryOf(law);
    const shapes = law.keep(shapeMaker, dictionary);
    for (const line of law.lines) {
      if (!isOwnText(line)) continue;
      for (const noun of line.derive(nounsIn)) {
        const { word } = noun;
        let usage = this.usages.get(word);
        if (!usage) {
          const definition = (definitions.get(word) ?? definitions.get(`${word}等`))?.[0];
          usage = { word, shape: shapes(word), places: [], definition };
          this.usages.set(word, usage);
        }
        usage.places.push({ line, noun });
      }
    }
    for (const usage of this.usages.values()) {
      for (const morpheme of usage.shape.morphemes)
        this.#spreads.set(morpheme, (this.#spreads.get(morpheme) ?? 0) + 1);
      if (isTerm(usage)) this.#fileTerm(usage);
    }
  }

  /** Far more than are slips: about one in twenty is. */
  *candidates(): Generator<Candidate> {
    for (const usage of this.usages.values()) {
      if (usage.definition) yield* withoutEtCetera(usage, usage.definition);
      if (usage.definition || usage.places.length > MOST_SLIPS) continue;
      // A term that is reached by several steps counts by the first.
      const reached = [usage];
      for (const pair of this.#neighbours(usage)) {
        if (reached.includes(pair.usual) || !isWorthWeighing(pair, this.#compounds)) continue;
        reached.push(pair.usual);
        yield { ...pair, spread: this.#spreads.get(pair.written?.text ?? "") ?? 1 };
      }
    }
  }

  #fileTerm(usage: Usage): void {
    const { cuts, kanji } = usage.shape;
    this.#terms.set(usage.word, usage);
    if (kanji) file(this.#byKanji, kanji, usage);
    for (const cut of cuts) {
      if (cut.frame) file(this.#byFrame, cut.frame, { usage, cut });
      if (cut.rest) file(this.#byRest, cut.rest, { usage, cut });
    }
  }

  #neighbours(rare: Usage): Pair[] {
    const { cuts, kanji, variants } = rare.shape;
    const found: Pair[] = [];
    const longer = this.#byRest.get(rare.word) ?? [];
    // 審議会 beside a 景観審議会 is that body, whatever other the text has.
    for (const variant of longer.length > 0 ? [] : variants) {
      const usual = this.#terms.get(variant);
      if (usual) found.push({ rare, usual, step: "variant", family: 1 });
    }
    for (const written of cuts) {
      const filling = this.#byFrame.get(written.frame) ?? [];
      if (filling.length <= LARGEST_FAMILY)
        for (const { usage: usual, cut: meant } of filling)
          found.push({ rare, usual, step: "changed", written, meant, family: filling.length });
      const usual = this.#terms.get(written.rest);
      const family = this.#byRest.get(written.rest)?.length ?? 1;
      if (usual) found.push({ rare, usual, step: "added", written, family });
    }
    for (const { usage: usual, cut: meant } of longer)
      found.push({ rare, usual, step: "lost", meant, family: longer.length });
    for (const usual of this.#byKanji.get(kanji) ?? [])
      found.push({ rare, usual, step: "reordered", family: 1 });
    return found;
  }
}

/** The places that leave the 等 off a name after its definition: 対象工事 for 対象工事等. */
function withoutEtCetera(usage: Usage, { term, line }: Definition): Candidate[] {
  if (term === usage.word || usage.shape.cuts.length === 0) return [];
  const usual = { ...usage, places: usage.places.filter(hasEtCetera) };
  const places = usage.places.filter((place) => !hasEtCetera(place) && place.line.index > line.index);
  const isRare = places.length > 0 && places.length <= MOST_SLIPS && usual.places.length > 0;
  const candidate = { rare: { ...usage, places }, usual, step: "bare", family: 1, spread: 1 } as const;
  return isRare && !isMeant(candidate) ? [candidate] : [];
}
