// Reads the sk-spell dictionary, which is in Hunspell's format but uses only its plain prefixes and suffixes. Hunspell
// itself takes longer to start than a ruling takes to look up. The networks learnt from its answers, so a test holds
// these to be the same, quirks and all.
import type { Analysis } from "../../languages/slovak/parts-of-speech.ts";
import { capitalised } from "../../text/capitals.ts";
import { groupBy } from "../../text/group-by.ts";
import type { AssetLoader } from "../assets.ts";
import { StemList } from "./stem-list.ts";

export const DICTIONARY_ASSETS = { affixes: "sk/affixes.bin", stems: "sk/stems.bin" } as const;

/** The general Slovak dictionary. Words are asked for in composed form, and a capital finds the lower-case word too. */
export interface Dictionary {
  has(word: string): boolean;
  analyse(word: string): Analysis[];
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

const isLowerCase = ({ stem }: Analysis) => stem === stem.toLowerCase();

class AffixDictionary implements Dictionary {
  readonly #stems: StemList;
  readonly #prefixes: readonly Affix[];
  /** The rules for suffixes, by what they add and then by what they remove. */
  readonly #suffixes = new Map<string, Map<string, Affix[]>>();

  constructor(affixes: readonly Affix[], stems: StemList) {
    this.#stems = stems;
    this.#prefixes = affixes.filter(({ isPrefix }) => isPrefix);
    const suffixes = affixes.filter(({ isPrefix }) => !isPrefix);
    for (const [added, rules] of groupBy(suffixes, (rule) => rule.added))
      this.#suffixes.set(
        added,
        groupBy(rules, (rule) => rule.removed),
      );
  }

  readonly has = (word: string) => !RUN_TOGETHER.test(word) && this.analyse(word).length > 0;

  readonly analyse = (word: string): Analysis[] => {
    const lower = word.toLowerCase();
    const prefixed = this.#prefixes.flatMap(({ added, flag }) => {
      const rest = lower.slice(added.length);
      return lower.startsWith(added) ? [...this.#listed(rest, flag), ...this.#inflected(rest, flag)] : [];
    });
    const all = [...this.#listed(lower), ...prefixed.filter(isLowerCase), ...this.#inflected(lower)];
    const names = lower === word ? [] : all.filter((analysis) => !isLowerCase(analysis));
    return [...all.filter(isLowerCase), ...names];
  };

  #listed(word: string, prefixFlag = ""): Analysis[] {
    return this.#stems
      .find(word)
      .filter(({ stem, flags }) => flags.includes(prefixFlag) && !ACRONYM.test(stem))
      .map(({ stem }) => ({ stem: stem === word ? word : capitalised(word) }));
  }

  /** In Hunspell's order: the shortest ending first, and of its rules the last. */
  #inflected(word: string, prefixFlag = ""): Analysis[] {
    const found: { rule: Affix; stem: string }[] = [];
    for (let cut = word.length; cut > 0; cut--) {
      this.#suffixes.get(word.slice(cut))?.forEach((rules, removed) => {
        for (const { stem, flags } of this.#stems.find(word.slice(0, cut) + removed)) {
          if (!flags.includes(prefixFlag)) continue;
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
  const parts = await Promise.all([
    loadText(DICTIONARY_ASSETS.affixes).then(parseAffixes),
    loadText(DICTIONARY_ASSETS.stems).then((text) => new StemList(text)),
  ]);
  return new AffixDictionary(...parts);
}
