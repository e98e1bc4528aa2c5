import { TERMS, type Term } from "../languages/japanese/term-sets.ts";
import { count } from "../text/count.ts";

/** What a whole Japanese draft says about how to judge its wording. */
export interface Background {
  /** True of acts, cabinet orders and ministerial orders, which the models learnt from. */
  readonly isNational: boolean;
  /** True of the part of national law that the Cabinet Legislation Bureau does not vet, and that words things more freely. */
  readonly isMinisterial: boolean;
  /** True if those whom it addresses may be groups with no legal personality, which are rightly もの where a person would be 者. */
  readonly hasGroups: boolean;
  /** True if it writes または and および by house rule. */
  readonly hasKanaConjunctions: boolean;
  /** The compounds that it is in the habit of writing, such as 保証金, with how often. */
  readonly habits: Readonly<Record<string, number>>;
}

const NATIONAL_SIGN =
  /この(?:法律|政令|府令|省令)|[政府省]令で定め|大臣|人事院[はが]|(?:法律?|令)(?:\([^()]{1,40}\))?の一部を/g;
const LOCAL_SIGN =
  /この(?:条例|要綱)|(?<!\p{sc=Han})条例第|条例(?:\([^()]{1,40}\))?の一部を|(?<!市町)[市区町村]長は|この細則/gu;

const VETTED_SIGN = /この(?:法律|政令)/g;
const MINISTERIAL_SIGN = /この(?:府令|省令|命令|規則)|^[^\n。]*(?:規則|省令|府令)\n/g;

const GROUP =
  /(?<!公共)(?:団体|グループ|サークル)等?(?:とする|とし、|であって|で、|は、|に対し)|個人又は団体|登録団体|指定管理者/;
const CONJUNCTIONS = { kana: /または|もしくは|および|ならびに/g, kanji: /又は|若しくは|及び|並びに/g };

/** How often a text must write a compound for it to be a habit. A slip may well be made twice. */
const FEWEST_USES = 3;

/** A title is read more closely than any line, so a word in it counts as this many uses. */
const TITLE_USES = 10;

const TITLE = /^\s*[^\n。]{1,100}$/my;

/** A profile is part of every cache key, so it must stay small. */
const MOST_HABITS = 20;

const HOMOPHONES = new Map(
  TERMS.filter(({ set }) => set.form === "homophone").map((term) => [term.text, term]),
);

const HOMOPHONE = new RegExp([...HOMOPHONES.keys()].join("|"), "g");

const isKanji = (character: string) => /\p{sc=Han}/u.test(character);

/** The compounds that `term` makes with the kanji on either side of a place in `text`. */
export function compoundsAt(text: string, from: number, to: number, term: string): string[] {
  const [before, after] = [text.charAt(from - 1), text.charAt(to)];
  return [...(isKanji(before) ? [before + term] : []), ...(isKanji(after) ? [term + after] : [])];
}

function habitsOf(text: string): Background["habits"] {
  TITLE.lastIndex = 0;
  const titleEnd = TITLE.exec(text)?.[0].length ?? 0;
  const uses = new Map<string, { term: Term; times: number }>();
  for (const { 0: written, index } of text.matchAll(HOMOPHONE)) {
    const term = HOMOPHONES.get(written);
    if (!term) continue;
    for (const compound of compoundsAt(text, index, index + written.length, written)) {
      uses.set(compound, {
        term,
        times: (uses.get(compound)?.times ?? 0) + (index < titleEnd ? TITLE_USES : 1),
      });
    }
  }
  const habits = [...uses].map(([compound, { term, times }]): [string, number] => {
    const rivals = term.set.terms.filter((rival) => rival !== term.text);
    const against = rivals.map((rival) => uses.get(compound.replace(term.text, rival))?.times ?? 0);
    return [compound, times - Math.max(...against)];
  });
  const strongest = habits.filter(([, times]) => times >= FEWEST_USES).sort(([, a], [, b]) => b - a);
  return Object.fromEntries(strongest.slice(0, MOST_HABITS));
}

/** `opening` is the start of the draft, in NFKC. */
export function backgroundOf(opening: string): Background {
  const isNational = count(opening, NATIONAL_SIGN) > count(opening, LOCAL_SIGN);
  return {
    isNational,
    isMinisterial: isNational && count(opening, MINISTERIAL_SIGN) > count(opening, VETTED_SIGN),
    hasGroups: GROUP.test(opening),
    hasKanaConjunctions:
      count(opening, CONJUNCTIONS.kana) >= Math.max(FEWEST_USES, count(opening, CONJUNCTIONS.kanji)),
    habits: habitsOf(opening),
  };
}
