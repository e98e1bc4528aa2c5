// Finds the rare nouns of a text that are one step from a term which it defines or repeats.
import type { JapaneseDictionary } from "../../languages/japanese/tokenizer.ts";
import { type Definition, glossaryOf, type Law } from "../../law/index.ts";
import type { Compounds } from "../../models/drift.ts";
import {
  type DriftCandidate,
  isMeant,
  isWorthWeighing,
  type NounPlace,
  type NounUsage,
  type Pair,
} from "./candidate.ts";
import { NounIndex } from "./noun-index.ts";
import { isOwnText, nounsIn } from "./nouns.ts";
import type { Cut } from "./shapes.ts";

/** A slip is made at most this often. */
export const MOST_SLIPS = 4;

/** A frame that more nouns than this fill, as ＿計画 may be, is a kind of thing and not a term. */
const LARGEST_FAMILY = 20;

const newIndex = (dictionary: JapaneseDictionary) => new NounIndex(dictionary);

const hasEtCetera = ({ line, noun }: NounPlace) => line.scan.folded[noun.end] === "等";

/** The nouns of a text, until its next edit. With `isDefinedOnly`, they are measured only against defined terms. */
export class Vocabulary {
  readonly usages = new Map<string, NounUsage>();
  readonly #compounds: Compounds;
  readonly #index: NounIndex;

  constructor(law: Law, dictionary: JapaneseDictionary, compounds: Compounds, isDefinedOnly = false) {
    this.#compounds = compounds;
    this.#index = law.keep(newIndex, dictionary);
    const { definitions } = glossaryOf(law);
    const byStem = new Map([...definitions].map(([term, [first]]) => [term.replace(/等$/, ""), first]));
    for (const line of law.lines) {
      if (!isOwnText(line)) continue;
      for (const noun of line.derive(nounsIn)) {
        const { word } = noun;
        let usage = this.usages.get(word);
        if (!usage) {
          const definition = definitions.get(word)?.[0] ?? byStem.get(word);
          usage = {
            word,
            shape: this.#index.note(word, !isDefinedOnly || !!definition),
            places: [],
            definition,
          };
          this.usages.set(word, usage);
        }
        usage.places.push({ line, noun });
      }
    }
    this.#index.keepOnly(this.usages);
  }

  /** Far more than are slips: about one in twenty is. */
  *candidates(): Generator<DriftCandidate> {
    for (const usage of this.usages.values()) {
      if (usage.definition) yield* withoutEtCetera(usage, usage.definition);
      if (usage.definition || usage.places.length > MOST_SLIPS) continue;
      // A term that is reached by several steps counts by the first.
      const reached: NounUsage[] = [];
      for (const pair of this.#neighbours(usage)) {
        if (reached.includes(pair.usual) || !isWorthWeighing(pair, this.#compounds)) continue;
        reached.push(pair.usual);
        yield { ...pair, spread: this.#index.spreadOf(pair.written?.text ?? "") };
      }
    }
  }

  #neighbours(rare: NounUsage): Pair[] {
    const { cuts, kanji, variants } = rare.shape;
    const index = this.#index;
    const found: Pair[] = [];
    const add = (word: string, step: Pair["step"], family: number, written?: Cut, meant?: Cut) => {
      const usual = word !== rare.word && index.isTerm(word) && this.usages.get(word);
      if (usual) found.push({ rare, usual, step, family, written, meant });
    };
    const longer = index.termsWith("rest", rare.word);
    // 審議会 beside a 景観審議会 is that body, whatever other the text has.
    if (longer.size === 0) for (const variant of variants) add(variant, "variant", 1);
    for (const written of cuts) {
      const filling = index.termsWith("frame", written.frame);
      if (filling.size <= LARGEST_FAMILY)
        for (const [word, meant] of filling) add(word, "changed", filling.size, written, meant);
      if (index.isTerm(written.rest))
        add(written.rest, "added", index.termsWith("rest", written.rest).size || 1, written);
    }
    for (const [word, meant] of longer) add(word, "lost", longer.size, undefined, meant);
    for (const word of index.termsWith("kanji", kanji).keys()) add(word, "reordered", 1);
    return found;
  }
}

/** The places that leave the 等 off a name after its definition: 対象工事 for 対象工事等. */
function withoutEtCetera(usage: NounUsage, { term, line }: Definition): DriftCandidate[] {
  if (term === usage.word || usage.shape.cuts.length === 0) return [];
  const usual = { ...usage, places: usage.places.filter(hasEtCetera) };
  const places = usage.places.filter((place) => !hasEtCetera(place) && place.line.index > line.index);
  const isRare = places.length > 0 && places.length <= MOST_SLIPS && usual.places.length > 0;
  const candidate = { rare: { ...usage, places }, usual, step: "bare", family: 1, spread: 1 } as const;
  return isRare && !isMeant(candidate) ? [candidate] : [];
}
