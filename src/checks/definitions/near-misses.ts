import type { Line } from "../../law/index.ts";
import type { Finding } from "./finding.ts";
import { isBorrowed, nounsIn } from "./nouns.ts";
import type { Evidence, Usage, Vocabulary } from "./vocabulary.ts";

/** A slip is made at most this often. */
const MOST_SLIPS = 4;

/** What speaks for a slip, and so how many times as often as its near miss the usual term must stand. */
const BARS: Readonly<Record<Evidence, { prevalence: number; isHint: boolean }>> = {
  defined: { prevalence: 2, isHint: false },
  variant: { prevalence: 1, isHint: false },
  close: { prevalence: 2, isHint: false },
  like: { prevalence: 4, isHint: true },
  anyKanji: { prevalence: 4, isHint: false },
  anyModifier: { prevalence: 4, isHint: true },
  clipped: { prevalence: 3, isHint: false },
  dropped: { prevalence: 4, isHint: false },
  otherPaper: { prevalence: 2, isHint: false },
};

/** A word that is written again is less likely a slip, so each repetition asks for more than the last. */
const prevails = ({ places }: Usage, prevalence: number, slips: number) =>
  places.length >= prevalence * slips + (slips - 1) ** 2 / 2;

/** Rare nouns that are one word or one kanji away from a noun that the text defines or uses throughout. */
export function nearMisses(vocabulary: Vocabulary): Finding[] {
  const found: Finding[] = [];
  for (const rare of vocabulary.usages.values()) {
    const { word, places } = rare;
    if (places.length > MOST_SLIPS || vocabulary.definitionOf(word)) continue;
    const [usual, evidence] =
      vocabulary
        .neighboursOf(rare)
        .find(([usage, by]) => prevails(usage, BARS[by].prevalence, places.length)) ?? [];
    const first = usual?.places[0];
    if (!first || !evidence) continue;
    // A provision that has both words is telling them apart.
    const hasUsual = (line: Line) => line.derive(nounsIn).some((noun) => noun.word === usual.word);
    if (places.some(({ line, noun }) => isBorrowed(line, noun) || hasUsual(line))) continue;
    const definition = vocabulary.definitionOf(usual.word);
    for (const { line, noun } of places) {
      const term = line.scan.folded[noun.end] === "等" ? usual.word : (definition?.term ?? usual.word);
      found.push({
        kind: "nearMiss",
        ...line.rangeOf(noun),
        term,
        fix: term,
        isHint: BARS[evidence].isHint,
        source: definition?.line ?? first.line,
        drift: { written: line.typed(noun), isDefined: !!definition, uses: usual.places.length },
      });
    }
  }
  return found;
}
