import { glossaryOf, type Law, type Line, type Scan } from "../../law/index.ts";
import type { Drift } from "./drift.ts";
import { isBorrowed, isOwnText, type Noun, nounsIn } from "./nouns.ts";

/**
 * Words that drafters take for one another, as patterns over a noun. Most count only as part of a longer noun: a
 * text may well have both 施設 and 設備, but hardly both 発電施設 and 発電設備.
 */
const SYNONYMS = [
  "(?<=..)(?<![附付][属帯]|関連)(?:施設|設備)",
  "(?<=..)(?:検査|調査)",
  "(?<=..)(?:書類|図書|資料)",
  "(?<=..)(?:区域|地域|地区|(?<=事業)地)$",
  "^(?:近隣|周辺|地域|地元)(?=住民|関係者|説明)",
  "(?<=^(?:近隣|周辺|地域|地元))(?:住民|関係者)$",
  "(?<=..)(?:管理者|責任者|代理人)$",
  "(?<=..)(?:委員会|審議会|審査会|協議会)",
  "(?:使用|利用)(?=者$|料$|許可|承認)",
  "(?:補助|助成)(?=金|対象|事業)",
  "^[市町村](?=[長民]$)",
];

const SYNONYM = new RegExp(SYNONYMS.map((source) => `(${source})`).join("|"), "g");

/** A slip is made at most this often, and the usual word stands at least twice as often. */
const MOST_SLIPS = 4;
const FEWEST_USES = 2;

/** A term this long is still recognised with a word left out or put in. */
const SHORTEST_LONG_TERM = 7;
const [HEAD, TAIL] = [4, 2];

/** A noun with a key that it shares with the nouns that it may be a slip for. */
interface KeyedNoun extends Noun {
  readonly key: string;
}

const withSynonymsMerged = (word: string) =>
  word.replace(SYNONYM, (found: string, ...groups: unknown[]) => `<${groups.indexOf(found)}>`);

const endsOf = (word: string) => `${word.slice(0, HEAD)}…${word.slice(-TAIL)}`;

function keyedNounsIn(scan: Scan): KeyedNoun[] {
  return nounsIn(scan).flatMap((noun) => {
    const key = withSynonymsMerged(noun.word);
    return key !== noun.word || noun.word.length >= HEAD + TAIL ? [{ ...noun, key }] : [];
  });
}

/** True if one word is the other with one short word put in: 太陽光発電事業 and 太陽光事業. */
function differsByOneWord(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const extra = long.length - short.length;
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return (extra === 2 || extra === 4) && long.endsWith(short.slice(same));
}

/** True if two nouns begin or end alike. Those that differ at both ends, as 地域住民 and 地元関係者 do, are two terms. */
const sharesAnEnd = (a: string, b: string) => a.slice(0, 2) === b.slice(0, 2) || a.at(-1) === b.at(-1);

interface Usage {
  readonly noun: KeyedNoun;
  readonly firstLine: Line;
  count: number;
}

function usagesIn({ lines }: Law): Map<string, Usage> {
  const usages = new Map<string, Usage>();
  for (const line of lines) {
    if (!isOwnText(line)) continue;
    for (const noun of line.derive(keyedNounsIn)) {
      const usage = usages.get(noun.word);
      if (usage) usage.count++;
      else usages.set(noun.word, { noun, firstLine: line, count: 1 });
    }
  }
  return usages;
}

/** Rare nouns that differ by one word from a noun that the text defines or uses throughout. */
export function nearMisses(law: Law): Drift[] {
  const { definitions } = glossaryOf(law);
  const definitionOf = (word: string) => (definitions.get(word) ?? definitions.get(`${word}等`))?.[0];
  const usages = usagesIn(law);
  const commonest = new Map<string, Usage>();
  const longTerms = new Map<string, Usage[]>();
  for (const usage of usages.values()) {
    const { noun, count } = usage;
    if (count < FEWEST_USES && !definitionOf(noun.word)) continue;
    if (count > (commonest.get(noun.key)?.count ?? 0)) commonest.set(noun.key, usage);
    if (noun.word.length < SHORTEST_LONG_TERM) continue;
    longTerms.set(endsOf(noun.word), [...(longTerms.get(endsOf(noun.word)) ?? []), usage]);
  }

  const usualFor = ({ noun: { word, key }, count }: Usage): Usage | undefined => {
    const prevails = (usual: Usage) => usual.count >= 2 * count;
    if (count > MOST_SLIPS || definitionOf(word)) return undefined;
    const synonym = commonest.get(key);
    if (synonym && prevails(synonym) && sharesAnEnd(word, synonym.noun.word)) return synonym;
    // An added word usually makes a narrower term on purpose, so it is doubted only beside a defined term.
    const isNear = ({ noun }: Usage) =>
      differsByOneWord(word, noun.word) && (word.length < noun.word.length || definitionOf(noun.word));
    return longTerms.get(endsOf(word))?.find((usual) => prevails(usual) && isNear(usual));
  };

  const found: Drift[] = [];
  for (const usage of usages.values()) {
    const usual = usualFor(usage);
    if (!usual) continue;
    const places = placesOf(usage, law);
    const { word } = usual.noun;
    // A line that has both words is telling them apart.
    const hasUsual = (line: Line) => line.derive(keyedNounsIn).some((noun) => noun.word === word);
    if (places.some(({ line, range }) => isBorrowed(line, range) || hasUsual(line))) continue;
    const definition = definitionOf(word);
    const source = definition?.line ?? usual.firstLine;
    for (const { line, range } of places) {
      const spelt = line.scan.folded[range.end] === "等" ? word : (definition?.term ?? word);
      found.push({
        kind: "nearMiss",
        line,
        range,
        usual: spelt,
        source,
        isDefined: !!definition,
        uses: usual.count,
      });
    }
  }
  return found;
}

function placesOf({ noun, firstLine, count }: Usage, { lines }: Law): { line: Line; range: Noun }[] {
  const places: { line: Line; range: Noun }[] = [];
  for (let i = firstLine.index; places.length < count; i++) {
    const line = lines[i] as Line;
    if (!isOwnText(line)) continue;
    for (const range of line.derive(keyedNounsIn)) if (range.word === noun.word) places.push({ line, range });
  }
  return places;
}
