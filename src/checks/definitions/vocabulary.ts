import { type Glossary, glossaryOf, type Law, type Line } from "../../law/index.ts";
import { type Exchange, LIKE_WORD_LENGTH, type LikeWords } from "../../models/like-words.ts";
import { isOwnText, lacksOneKanji, type Noun, nounsIn } from "./nouns.ts";

/** How a rare word differs from a usual one. */
export type Evidence =
  | "defined"
  | "variant"
  | "close"
  | "like"
  | "anyKanji"
  | "anyModifier"
  | "clipped"
  | "dropped"
  | "otherPaper";

/** A term this long is still recognised with a word left out or put in. */
const SHORTEST_LONG_TERM = 7;
const [HEAD, TAIL] = [4, 2];

/** A defined term this long is still recognised with any one kanji changed, if that happens only once. */
const SHORTEST_COMPOUND = 4;

export interface Usage {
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

/** What a paper may be called: 支出命令書 for 支出命令票. */
const PAPERS = [..."書証票簿"];

const asOtherPapers = (word: string) =>
  word.length > SHORTEST_COMPOUND && PAPERS.includes(word.slice(-1))
    ? PAPERS.map((paper) => word.slice(0, -1) + paper)
    : [];

/** How a contract points at its own subject: 本業務, 本件業務, 当業務. One kanji after it makes another word, as 本社. */
const OWN_SUBJECT = /^(?:本件|本(?!件)|当)(?=..)/;

/** The endings of a person's name. A 使用人 works for the 使用者. */
const PERSON = /(?<=..)(?<!使用)[者人]$/;

/** The ways in which a defined term is misremembered: with another pointer or ending, or two kanji in the wrong order. */
function variantsOf(word: string): string[] {
  const swaps = Array.from(
    { length: word.length < SHORTEST_COMPOUND ? 0 : word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
  return [
    ...["本件", "本", "当"].map((pointer) => word.replace(OWN_SUBJECT, pointer)),
    ...["者", "人"].map((ending) => word.replace(PERSON, ending)),
    ...swaps,
  ].filter((variant) => variant !== word);
}

/** The bodies that a text sets up, each with rules that are copied from those of another. */
const BODIES = ["委員会", "審議会", "協議会", "審査会", "懇話会", "懇談会", "検討会"];

/** What a word has in common with itself after it has lost an inner kanji, given the length that it then has. */
const outlineOf = (word: string, length: number) => `${word[0]}${length}${word.at(-1)}`;

/** The keys by which a word and its neighbours find each other. They depend on the word alone. */
interface Keys {
  readonly head: string;
  readonly ends: string;
  readonly blanks: readonly string[];
  readonly outline: string;
  readonly outlineIfClipped: string;
  readonly otherTowns: readonly string[];
  readonly otherPapers: readonly string[];
  readonly exchanges: readonly Exchange[];
}

/** Gives the keys of a word, which it works out once, since every edit asks for those of all words. */
function keyMaker(likeWords: LikeWords | undefined): (word: string) => Keys {
  const known = new Map<string, Keys>();
  return (word) => {
    let keys = known.get(word);
    if (keys) return keys;
    const exchanges = word.length > LIKE_WORD_LENGTH && likeWords ? [...likeWords.exchangesIn(word)] : [];
    keys = {
      head: headOf(word),
      ends: endsOf(word),
      blanks: word.length < SHORTEST_COMPOUND ? [] : blanksOf(word),
      outline: outlineOf(word, word.length),
      outlineIfClipped: outlineOf(word, word.length - 1),
      otherTowns: inOtherTowns(word),
      otherPapers: asOtherPapers(word).filter((other) => other !== word),
      exchanges: exchanges.filter(
        ({ compound, isClose }) =>
          !isToldApart(word, compound) &&
          // With only a suffix beside it, as in 使用料, the word that changes is most of the term.
          (word.length >= SHORTEST_COMPOUND || (isClose && !word.endsWith("内"))),
      ),
    };
    known.set(word, keys);
    return keys;
  };
}

/** The terms that a text defines or keeps to, found by the rare words that may be slips for them. */
export class Vocabulary {
  readonly usages: ReadonlyMap<string, Usage>;
  readonly #definitions: Glossary["definitions"];
  readonly #keysOf: (word: string) => Keys;
  readonly #byHead = new Map<string, Usage[]>();
  readonly #byVariant = new Map<string, Usage[]>();
  readonly #byPattern = new Map<string, Usage[]>();

  constructor(law: Law, likeWords: LikeWords | undefined) {
    this.#definitions = glossaryOf(law).definitions;
    this.#keysOf = law.keep(keyMaker, likeWords);
    this.usages = usagesIn(law);
    for (const usage of this.usages.values()) {
      const { word, places } = usage;
      const { head, ends, blanks, outlineIfClipped } = this.#keysOf(word);
      if (head) file(this.#byHead, head, usage);
      if (this.definitionOf(word))
        for (const variant of variantsOf(word)) file(this.#byVariant, variant, usage);
      if (places.length < 2 || word.length < SHORTEST_COMPOUND) continue;
      if (word.length > SHORTEST_COMPOUND) file(this.#byPattern, outlineIfClipped, usage);
      if (word.length >= SHORTEST_LONG_TERM) file(this.#byPattern, ends, usage);
      if (this.definitionOf(word)) for (const blank of blanks) file(this.#byPattern, blank, usage);
    }
  }

  definitionOf(word: string) {
    return (this.#definitions.get(word) ?? this.#definitions.get(`${word}等`))?.[0];
  }

  /** The terms that a word is one step from, each with what speaks for a slip. The likeliest come first. */
  neighboursOf({ word, places }: Usage): (readonly [Usage, Evidence])[] {
    const { head, ends, blanks, outline, otherTowns, otherPapers, exchanges } = this.#keysOf(word);
    const found: (readonly [Usage, Evidence])[] = [];
    const add = (usual: Usage | undefined, evidence: Evidence) => usual && found.push([usual, evidence]);
    for (const other of otherTowns) add(this.usages.get(other), "close");
    for (const { compound, isClose } of exchanges) {
      const usual = this.usages.get(compound);
      if (usual) add(usual, this.definitionOf(compound) ? "defined" : isClose ? "close" : "like");
    }
    for (const usual of this.#byVariant.get(word) ?? []) add(usual, "variant");
    const longer = this.#byHead.get(word);
    if (!longer && BODIES.includes(word))
      for (const body of BODIES) if (this.definitionOf(body)) add(this.usages.get(body), "defined");
    if (longer?.length === 1 && NAME_OF_BODY.test(word)) add(longer[0], "clipped");
    if (word.length < SHORTEST_COMPOUND) return found;
    for (const usual of this.#byPattern.get(ends) ?? []) {
      // An added word usually makes a narrower term on purpose, so it is doubted only beside a defined term.
      const mayBeSlip = word.length < usual.word.length || this.definitionOf(usual.word);
      if (mayBeSlip && differsByOneWord(word, usual.word)) add(usual, "defined");
    }
    if (places.length > 1) return found;
    for (const blank of blanks) for (const usual of this.#byPattern.get(blank) ?? []) add(usual, "anyKanji");
    for (const usual of this.#byPattern.get(outline) ?? [])
      if (lacksOneKanji(word, usual.word)) add(usual, "dropped");
    for (const other of otherPapers) add(this.usages.get(other), "otherPaper");
    // Where a defined term and one other noun have a head to themselves, as 地域住民 and 近隣住民 may.
    const sharing = this.#byHead.get(head);
    const sibling = sharing?.length === 2 ? sharing.find((usage) => usage.word !== word) : undefined;
    if (sibling && this.definitionOf(sibling.word)) add(sibling, "anyModifier");
    return found;
  }
}
