// Reads the sk-spell dictionary, which is in Hunspell's format but uses only its plain prefixes and suffixes. Hunspell
// itself takes longer to start than a ruling takes to look up. The networks learnt from its answers, so a test holds
// these to be the same, quirks and all.
import { type Declension, decline } from "../../languages/slovak/declension.ts";
import {
  type Analysis,
  type GrammarOf,
  grammarFrom,
  lexemesFrom,
} from "../../languages/slovak/parts-of-speech.ts";
import { capitalised } from "../../text/capitals.ts";
import { groupBy } from "../../text/group-by.ts";
import { memoized } from "../../text/memoized.ts";
import type { AssetLoader } from "../assets.ts";
import { WordTable } from "./word-table.ts";

export const DICTIONARY_ASSETS = { affixes: "sk/affixes.bin", stems: "sk/stems.bin" } as const;

/** The general Slovak dictionary. Words are asked for in composed form. */
export interface Dictionary {
  /** A word with a capital may be a name or a common word. */
  has(word: string): boolean;
  readonly grammarOf: GrammarOf;
  /** For a lower-case word, names aside. */
  declensionOf(word: string): Declension | undefined;
}

/** A stem with this flag may take `added` in place of its own `removed`, if its end meets the condition. */
interface Affix {
  readonly isPrefix: boolean;
  readonly flag: string;
  readonly removed: string;
  readonly added: string;
  readonly condition: string;
  /** Hunspell gives such a rule's comment in place of its flag. */
  readonly hasComment: boolean;
  /** Where it stands in its file. */
  readonly position: number;
}

/** 0 stands for no letters. The line that opens a group of rules has Y and their number instead. */
const AFFIX = /^(PFX|SFX)\s+(\S)\s+(?!Y\s+\d)0?(\S*)\s+0?(\S*)\s+(\S+)(.*#)?/gm;

const parseAffixes = (text: string): Affix[] =>
  Array.from(text.matchAll(AFFIX), (match) => ({
    isPrefix: match[1] === "PFX",
    flag: match[2] ?? "",
    removed: match[3] ?? "",
    added: match[4] ?? "",
    condition: match[5] ?? "",
    hasComment: !!match[6],
    position: match.index,
  }));

/** To Hunspell, a dot that stands for a plain letter also takes an accented one before it. */
const ANY_LETTER = "(?:[^ -~][ -~]?|(?<![^ -~])[ -~])";

const meets = (stem: string, { condition }: Affix) =>
  condition === "." || new RegExp(`${condition.replaceAll(".", ANY_LETTER)}$`).test(stem);

/** The dictionary allows these, but `nie` is written apart from the verb. */
const RUN_TOGETHER = /^nie(?:je|sú|som|si|sme|ste)$/i;

/** Hunspell reads Judr as JUDr, but not Usa as USA. */
const ACRONYM = /^\p{Lu}{2,}$/u;

const toLowerCase = (word: string) => word.toLowerCase();
const isLowerCase = ({ stem }: Analysis) => stem === stem.toLowerCase();

class AffixDictionary implements Dictionary {
  /** Lines of `stem/flags`. Each flag names the prefixes or endings that the stem may take. */
  readonly #stems: string;
  readonly #table: WordTable;
  readonly #prefixes: readonly Affix[];
  /** The rules for suffixes, by what they add and then by what they remove. */
  readonly #suffixes = new Map<string, Map<string, Affix[]>>();

  constructor(affixes: readonly Affix[], stems: string) {
    this.#stems = stems;
    this.#table = new WordTable(stems);
    this.#prefixes = affixes.filter(({ isPrefix }) => isPrefix);
    const suffixes = affixes.filter(({ isPrefix }) => !isPrefix);
    for (const [added, rules] of groupBy(suffixes, (rule) => rule.added))
      this.#suffixes.set(
        added,
        groupBy(rules, (rule) => rule.removed),
      );
  }

  readonly has = (word: string) => !RUN_TOGETHER.test(word) && this.#analyse(word).length > 0;

  readonly grammarOf = memoized((word) => grammarFrom(word, this.#analyse(capitalised(word))));

  readonly declensionOf = (word: string) => this.#declined(word).declension;

  readonly #declined = memoized((word) => {
    const listed = this.#entries(word, "").flatMap(({ stem, flags }) => (stem === word ? flags : []));
    const inflected = this.#analyse(word).filter(({ stem, flag }) => flag || stem !== word);
    return { declension: decline(word, lexemesFrom(word, listed, inflected)) };
  });

  #analyse(word: string): Analysis[] {
    const lower = word.toLowerCase();
    const prefixed = this.#prefixes.flatMap(({ added, flag }) => {
      const rest = lower.slice(added.length);
      return lower.startsWith(added) ? [...this.#listed(rest, flag), ...this.#inflected(rest, flag)] : [];
    });
    const all = [...this.#listed(lower), ...prefixed.filter(isLowerCase), ...this.#inflected(lower)];
    const names = lower === word ? [] : all.filter((analysis) => !isLowerCase(analysis));
    return [...all.filter(isLowerCase), ...names];
  }

  /** The entries for a lower-case stem, whatever their own capitals, that may take a prefix. */
  #entries(stem: string, prefixFlag: string) {
    const entries: { stem: string; flags: string }[] = [];
    for (const { word, at } of this.#table.find(stem, toLowerCase)) {
      const flags = this.#stems.slice(at + word.length, this.#stems.indexOf("\n", at));
      if (flags.includes(prefixFlag)) entries.push({ stem: word, flags });
    }
    return entries;
  }

  #listed(word: string, prefixFlag = ""): Analysis[] {
    return this.#entries(word, prefixFlag)
      .filter(({ stem }) => !ACRONYM.test(stem))
      .map(({ stem }) => ({ stem: stem === word ? word : capitalised(word) }));
  }

  /** In Hunspell's order: the shortest ending first, and of its rules the last. */
  #inflected(word: string, prefixFlag = ""): Analysis[] {
    const found: { rule: Affix; stem: string }[] = [];
    for (let cut = word.length; cut > 0; cut--) {
      this.#suffixes.get(word.slice(cut))?.forEach((rules, removed) => {
        for (const { stem, flags } of this.#entries(word.slice(0, cut) + removed, prefixFlag)) {
          for (const rule of rules)
            if (flags.includes(rule.flag) && meets(stem, rule)) found.push({ rule, stem });
        }
      });
    }
    return found
      .sort(({ rule: a }, { rule: b }) => a.added.length - b.added.length || b.position - a.position)
      .map(({ rule, stem }) => (rule.hasComment ? { stem } : { stem, flag: rule.flag }));
  }
}

export async function loadDictionary(load: AssetLoader): Promise<Dictionary> {
  const loadText = async (name: string) => new TextDecoder().decode(await load(name));
  const [affixes, stems] = await Promise.all([
    loadText(DICTIONARY_ASSETS.affixes),
    loadText(DICTIONARY_ASSETS.stems),
  ]);
  return new AffixDictionary(parseAffixes(affixes), stems);
}
