// Words that must repeat another nearby: those of a caption, and the one after 当該.
import { bodyOf, enclosing, type Law, type Line } from "../../law/index.ts";
import type { Finding } from "./finding.ts";
import { isBorrowed, lacksOneKanji, type Noun, nounsIn } from "./nouns.ts";
import type { Usage } from "./vocabulary.ts";

/** In a shorter compound, another kanji or another order makes a different word: 入札者 and 落札者. */
const SHORTEST_COMPOUND = 6;

const SHORTEST_IN_CAPTION = 4;

const sorted = (word: string) => [...word].sort().join("");

/** True if two words differ by a kanji more, by one kanji before the last, or by their order alone. */
function isSlipFor(word: string, other: string): boolean {
  if (word.length !== other.length) return lacksOneKanji(word, other) || lacksOneKanji(other, word);
  if (word.length < SHORTEST_COMPOUND || word === other) return false;
  const differing = [...word].filter((kanji, i) => kanji !== other[i]).length;
  return differing === 1 ? word.at(-1) === other.at(-1) : sorted(word) === sorted(other);
}

/** The lines that hold the word which a noun repeats. Empty if it repeats none. */
function linesEchoed({ lines }: Law, line: Line, { start, word }: Noun): readonly Line[] {
  if (line.role !== "caption") return line.scan.folded.endsWith("当該", start) ? [line] : [];
  // A caption may shorten a short word on purpose: 補助額 for 補助金額.
  if (word.length < SHORTEST_IN_CAPTION) return [];
  const article = bodyOf(line.holder).kind === "main" ? enclosing(line.holder, "article") : undefined;
  return article?.caption === line ? lines.slice(article.line.index, article.lastLine.index + 1) : [];
}

/** （賃貸契約の締結） over an article about a 賃貸借契約, and 当該下請人 after 下請負人. */
export function brokenEchoes(law: Law, usages: ReadonlyMap<string, Usage>): Finding[] {
  const found: Finding[] = [];
  for (const { word, places } of usages.values()) {
    const [place, another] = places;
    if (!place || another) continue;
    const { line, noun } = place;
    const echoed = linesEchoed(law, line, noun);
    const isMeant = (one: Noun) => isSlipFor(word, one.word);
    const source = echoed.find((one) => one.derive(nounsIn).some(isMeant));
    const term = source?.derive(nounsIn).find(isMeant)?.word;
    if (!source || !term || isBorrowed(line, noun)) continue;
    const drift = { written: line.typed(noun), isDefined: false, uses: usages.get(term)?.places.length ?? 1 };
    found.push({ kind: "nearMiss", ...line.rangeOf(noun), term, fix: term, source, drift });
  }
  return found;
}
