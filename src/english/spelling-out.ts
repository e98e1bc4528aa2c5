import type { Range } from "../text/range.ts";
import type { EnglishWord } from "./effect/verification.ts";
import type { Template } from "./rules/template.ts";
import type { EnglishStretch } from "./stretches.ts";
import { hasJapanese, isNominal, type SourceWord } from "./words.ts";

const PUNCTUATION: Readonly<Record<string, string>> = { "、": ",", "。": ".", "・": ",", " ": ":" };
const STOP = /^[,.;:]$/;
const CLINGS_LEFT = /^(?:[,.;:)\]?!]|'s?)$/;
const CLINGS_RIGHT = /^[([]$/;
const VOWEL_SOUND = /^"?(?:[aeio]|u(?!ni[oqtvf]|s[eau]|til)|heir|hour|hono)/i;

/** For each word, the compound noun that it is part of, which a bracket follows as a whole. */
export function compoundsOf(
  words: readonly SourceWord[],
  breaks?: ReadonlySet<number>,
): Map<SourceWord, Range> {
  const compounds = new Map<SourceWord, Range>();
  let open: { from: number; to: number } | undefined;
  for (const word of words) {
    const isNoun = isNominal(word);
    const compound = open && isNoun && !breaks?.has(word.from) ? open : { from: word.from, to: word.to };
    compound.to = word.to;
    compounds.set(word, compound);
    open = isNoun ? compound : undefined;
  }
  return compounds;
}

/** Drops the commas that reordering leaves at either end or beside another stop. */
function withoutStrayStops(words: readonly EnglishStretch[][]): EnglishStretch[][] {
  const isStop = (word: EnglishStretch[] | undefined) => !word || STOP.test(word[0]?.text ?? "");
  const first = words.findIndex((word) => !isStop(word));
  return words.filter((word, i) => !isStop(word) || (first >= 0 && i > first && !isStop(words[i + 1])));
}

/** Drops the comma of 知事は、 from between a subject and its verb, unless it closes an aside. */
function withoutCommaAfterSubject(words: readonly EnglishStretch[][]): readonly EnglishStretch[][] {
  const comma = words.findIndex(([first]) => first?.text === ",");
  const partsVerb = comma >= 0 && /^(?:must|shall|may|is|are)$/.test(words[comma + 1]?.[0]?.text ?? "");
  const isCondition = /^(?:if|when|where|unless|in|with|for|upon|except)$/i.test(words[0]?.[0]?.text ?? "");
  return partsVerb && !isCondition ? words.toSpliced(comma, 1) : words;
}

function spaced(words: readonly EnglishStretch[][]): EnglishStretch[] {
  const texts = words.map((word) => word.map(({ text }) => text).join(""));
  return words.flatMap((word, i) => {
    const [text = "", after = ""] = [texts[i], texts[i + 1]];
    const isArticle = /^(?:an?|the)$/.test(text);
    // A literal brings its own article: "the preceding paragraph". A date needs none.
    if (isArticle && /^(?:(?:the|that|this|half|Party) |[A-Z][a-z]+ \d+, \d{4})/.test(after)) return [];
    const article = VOWEL_SOUND.test(after) ? "an" : "a";
    const agreeing = /^an?$/.test(text) && after ? [{ ...word[0], text: article }] : word;
    const isLast = i === words.length - 1;
    return isLast || CLINGS_RIGHT.test(text) || CLINGS_LEFT.test(after)
      ? agreeing
      : [...agreeing, { text: " " }];
  });
}

export interface SourceWords {
  readonly text: string;
  readonly words: readonly SourceWord[];
  /** Where its inner expressions stood. */
  readonly breaks: ReadonlySet<number>;
}

/** Writes out the model's words, with literals filled in and unknown words left as they were. */
export function spellOut(
  english: readonly EnglishWord[],
  { text, words, breaks }: SourceWords,
  fill: (template: Template) => readonly EnglishStretch[],
): EnglishStretch[] {
  const compounds = compoundsOf(words, breaks);
  const written = english.map(({ text: word, origin }): EnglishStretch[] => {
    const source = origin && compounds.get(origin);
    if (word !== undefined || !origin) return [{ text: word ?? "", source }];
    if (origin.literal) return fill(origin.literal.template).map((stretch) => ({ ...stretch, source }));
    const surface = text.slice(origin.from, origin.to);
    const punctuation = Object.hasOwn(PUNCTUATION, origin.form) ? PUNCTUATION[origin.form] : undefined;
    return [{ text: punctuation ?? surface, source, isUntranslated: hasJapanese(surface) }];
  });
  return spaced(withoutCommaAfterSubject(withoutStrayStops(written)));
}
