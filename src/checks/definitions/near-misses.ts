import { glossaryOf, type Law, type Line } from "../../law/index.ts";
import { LIKE_WORD_LENGTH, type LikeWords } from "../../models/like-words.ts";
import type { Finding } from "./finding.ts";
import { isBorrowed, isOwnText, type Noun, nounsIn } from "./nouns.ts";

/** A slip is made at most this often. */
const MOST_SLIPS = 4;

/** What speaks for a slip, and so how many times as often as its near miss the usual term must stand. */
const BARS = {
  defined: { prevalence: 2, isHint: false },
  close: { prevalence: 2, isHint: false },
  like: { prevalence: 4, isHint: true },
  anyKanji: { prevalence: 4, isHint: false },
  anyModifier: { prevalence: 4, isHint: true },
  clipped: { prevalence: 3, isHint: false },
} as const;

type Evidence = keyof typeof BARS;

/** A word that is written again is less likely a slip, so each repetition asks for more than the last. */
const prevails = ({ places }: Usage, prevalence: number, slips: number) =>
  places.length >= prevalence * slips + (slips - 1) ** 2 / 2;

/** A term this long is still recognised with a word left out or put in. */
const SHORTEST_LONG_TERM = 7;
const [HEAD, TAIL] = [4, 2];

/** A defined term this long is still recognised with any one kanji changed, if that happens only once. */
const SHORTEST_COMPOUND = 4;

interface Usage {
  readonly word: string;
  readonly places: { readonly line: Line; readonly noun: Noun }[];
}

function usagesIn({ lines }: Law): Map<string, Usage> {
  const usages = new Map<string, Usage>();
  for (const line of lines) {
    if (!isOwnText(line)) continue;
    for (const noun of line.derive(nounsIn)) {
      const usage = usages.get(noun.word);
      if (usage) usage.places.push({ line, noun });
      else usages.set(noun.word, { word: noun.word, places: [{ line, noun }] });
    }
  }
  return usages;
}

const endsOf = (word: string) => `${word.slice(0, HEAD)}…${word.slice(-TAIL)}`;

/** A word with each kanji blanked in turn. The last stays, since it tells 申請者 from 申請書. */
const blanksOf = (word: string) =>
  Array.from({ length: word.length - 1 }, (_, at) => `${word.slice(0, at)}＿${word.slice(at + 1)}`);

/** A kind of body, which a text must define before it can stand for one body: 審議会 for 景観審議会. */
const NAME_OF_BODY = /^[一-鿿]{2}会$/;

/** What is left of a compound without the word that qualifies it: 住民 of 地域住民. Empty if nothing is. */
const headOf = (word: string) => /(?<=.)[一-鿿]{2}会$|(?<=^[一-鿿]{2})[一-鿿]{2,}$/.exec(word)?.[0] ?? "";

/** True if one word is the other with one short word put in: 太陽光発電事業 and 太陽光事業. */
function differsByOneWord(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const extra = long.length - short.length;
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return (extra === 2 || extra === 4) && long.endsWith(short.slice(same));
}

/** 町長 and 村長 for 市長: what is left when a text is copied from another kind of town. */
const inOtherTowns = (word: string) =>
  /^[市町村][長民]$/.test(word) ? [..."市町村"].map((town) => town + word.slice(1)) : [];

/** The acts of an office, which differ in law and each have their own forms: 許可通知書 and 認可通知書. */
const ACT = /許可|認可|承認|認定/;

const isToldApart = (a: string, b: string) =>
  ACT.test(a) && ACT.test(b) && a.replace(ACT, "") === b.replace(ACT, "");

function file(usages: Map<string, Usage[]>, key: string, usage: Usage): void {
  const filed = usages.get(key);
  if (filed) filed.push(usage);
  else usages.set(key, [usage]);
}

/** The terms that a text defines or keeps to, found by the rare words that may be slips for them. */
class Vocabulary {
  readonly usages: Map<string, Usage>;
  readonly #law: Law;
  readonly #likeWords: LikeWords | undefined;
  readonly #byHead = new Map<string, Usage[]>();
  readonly #byPattern = new Map<string, Usage[]>();

  constructor(law: Law, likeWords: LikeWords | undefined) {
    this.#law = law;
    this.#likeWords = likeWords;
    this.usages = usagesIn(law);
    for (const usage of this.usages.values()) {
      const { word, places } = usage;
      const head = headOf(word);
      if (head) file(this.#byHead, head, usage);
      if (places.length < 2 || word.length < SHORTEST_COMPOUND) continue;
      const patterns = [
        ...(word.length >= SHORTEST_LONG_TERM ? [endsOf(word)] : []),
        ...(this.definitionOf(word) ? blanksOf(word) : []),
      ];
      for (const key of patterns) file(this.#byPattern, key, usage);
    }
  }

  definitionOf(word: string) {
    const { definitions } = glossaryOf(this.#law);
    return (definitions.get(word) ?? definitions.get(`${word}等`))?.[0];
  }

  /** The terms that a word is one step from, each with what speaks for a slip. */
  *neighboursOf({ word, places }: Usage): Generator<readonly [Usage | undefined, Evidence]> {
    for (const other of inOtherTowns(word)) yield [this.usages.get(other), "close"];
    if (word.length <= LIKE_WORD_LENGTH) return;
    for (const { compound, isClose } of this.#likeWords?.exchangesIn(word) ?? []) {
      const usual = this.usages.get(compound);
      if (!usual || isToldApart(word, compound)) continue;
      // With only a suffix beside it, as in 使用料, the word that changes is most of the term.
      if (word.length < SHORTEST_COMPOUND && (!isClose || word.endsWith("内"))) continue;
      yield [usual, this.definitionOf(compound) ? "defined" : isClose ? "close" : "like"];
    }
    const [longer, another] = this.#byHead.get(word) ?? [];
    if (!another && NAME_OF_BODY.test(word)) yield [longer, "clipped"];
    if (word.length < SHORTEST_COMPOUND) return;
    for (const blank of places.length === 1 ? blanksOf(word) : [])
      for (const usual of this.#byPattern.get(blank) ?? []) yield [usual, "anyKanji"];
    for (const usual of this.#byPattern.get(endsOf(word)) ?? []) {
      // An added word usually makes a narrower term on purpose, so it is doubted only beside a defined term.
      const mayBeSlip = word.length < usual.word.length || this.definitionOf(usual.word);
      if (mayBeSlip && differsByOneWord(word, usual.word)) yield [usual, "defined"];
    }
    // Where a defined term and one other noun have a head to themselves, as 地域住民 and 近隣住民 may.
    const sharing = this.#byHead.get(headOf(word)) ?? [];
    const sibling = sharing.length === 2 ? sharing.find((usage) => usage.word !== word) : undefined;
    if (sibling && places.length === 1 && this.definitionOf(sibling.word)) yield [sibling, "anyModifier"];
  }
}

/** Rare nouns that are one word or one kanji away from a noun that the text defines or uses throughout. */
export function nearMisses(law: Law, likeWords: LikeWords | undefined): Finding[] {
  const vocabulary = new Vocabulary(law, likeWords);
  const found: Finding[] = [];
  for (const rare of vocabulary.usages.values()) {
    const { word, places } = rare;
    if (places.length > MOST_SLIPS || vocabulary.definitionOf(word)) continue;
    const [usual, evidence] =
      [...vocabulary.neighboursOf(rare)].find(
        ([usage, by]) => usage && prevails(usage, BARS[by].prevalence, places.length),
      ) ?? [];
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
