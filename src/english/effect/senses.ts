import type { UnverifiedWords } from "../draft.ts";
import { CARDINALS, inRoman, ORDINALS } from "../rules/numbers.ts";
import { NEGATIVE_WORD } from "./negation.ts";

/** A meaning that decides legal effect, and the English that may stand for it. */
export interface Sense {
  readonly kind: UnverifiedWords["kind"];
  /** Matches the lower-cased words that say it, and none that say something else. */
  readonly english: RegExp;
  /** What is written where the model has nothing acceptable. The language model chooses among them. */
  readonly wordings: readonly string[];
  /** Words that are harmless elsewhere, but would contradict it in its clause. */
  readonly rival?: RegExp;
}

const sense = (kind: Sense["kind"], english: string, ...wordings: string[]): Sense => ({
  kind,
  english: new RegExp(`\\b(?:${english})(?!\\S)`),
  wordings,
});

export const DUTY = sense("duty", "(?:must|shall)(?! not)|(?:required|obligated|obliged) to", "must");
export const DUTY_TO_BE: Sense = { ...DUTY, wordings: ["must be"] };
export const POWER: Sense = {
  ...sense("power", "(?:may|can)(?! not)|(?<!not (?:be )?)(?:able|possible|entitled|capable)", "may"),
  rival: /\bshall\b/,
};
export const PROHIBITION = sense("prohibition", "(?:must|shall|may) not|prohibited", "must not");
export const NO_POWER = sense("prohibition", "(?:must|shall|may|can) not|cannot", "may not");
/** Inside a sentence, ことができない may state a fact instead: 職務を行うことができないとき. */
export const INABILITY = sense(
  "negation",
  "(?:may|can) not|cannot|unable|impossible|not (?:be )?(?:able|possible)",
  "cannot",
);
/** "May not", the word-for-word English of しないことができる, would forbid. */
export const POWER_NOT_TO: Sense = {
  ...sense("power", "may (?:choose|decide|elect) not to|need not", "may choose not to"),
  rival: /\bshall\b/,
};

export const NEGATION: Sense = {
  kind: "negation",
  english: NEGATIVE_WORD,
  wordings: ["not", "does not", "do not", "is not", "has not"],
};

export const UNLESS = sense("negation", "unless|until|without(?! delay)|(?:if|when) .*not?", "unless");
export const WITHOUT = sense("negation", "without|no", "without");

export const AT_LEAST = sense(
  "limit",
  "not? less than|at least|(?:or|and) (?:more|above|over|higher|longer|older|greater|larger|heavier|severer)",
  "not less than",
  "at least",
);
export const AT_MOST = sense(
  "limit",
  "not? more than|not exceeding|up to|or (?:less|fewer|below|under|lower|shorter|younger)",
  "not more than",
);
export const UNDER = sense(
  "limit",
  "(?<!not? )(?:less|fewer) than|(?<!(?:not|or) )(?:under|below)",
  "less than",
);
export const OVER = sense(
  "limit",
  "exceed(?:s|ed|ing)?|in excess of|(?<!or )(?:(?:more|longer|greater) than|over|beyond)",
  "exceeding",
  "exceeds",
  "exceed",
);
export const WITHIN = sense("limit", "within|not? (?:more|later|longer) than|not exceeding|up to", "within");
export const ON_OR_AFTER = sense("limit", "on (?:or|and) after", "on or after");
export const ON_OR_BEFORE = sense("limit", "on (?:or|and) before|no later than", "on or before");

export const UNTIL = sense("limit", "until|till|through|to|by|before", "until");
export const UP_TO = sense("limit", "up to|not? more than|not exceeding", "up to");
export const BY = sense("limit", "by|not? later than|before|prior to|within|at least", "by", "no later than");
export const FROM = sense("limit", "from|after|since|on|as of|between", "from");
export const PER = sense("limit", "per|each|every", "for each", "per");

export const ABOUT = sense("limit", "about|approximately|roughly|around|generally", "approximately");

const ONLY = sense("limit", "only|solely|exclusively|alone|limited|except|unless|as long as", "only");
const EXCEPT = sense(
  "limit",
  "other than|other|except|exclud\\w+|outside|apart from|unless|not",
  "other than",
);
const REGARDLESS = sense(
  "limit",
  "regardless|irrespective|whether|notwithstanding|despite|although|even",
  "regardless of",
);

/** The する of とする and the に of a party, where the model's own English has left them out. */
export const COPULA = sense("predicate", "is|are|be", "is", "are");
export const CAUSING = sense(
  "party",
  "ha(?:ve|s|d|ving)|mak(?:e|es|ing)|lets?|(?:caus|requir)(?:e|es|ed|ing)|(?:order|direct|allow|permit|request|instruct)(?:s|ed|ing)?",
  "have",
);
export const PREPOSITIONS: ReadonlyMap<string, Sense> = new Map([
  ["recipient", sense("party", "to", "to")],
  ["owner", sense("party", "of", "of")],
  ["source", sense("party", "from", "from")],
]);

export const ANY: Sense = {
  ...sense("quantifier", "any|either|one of", "any of"),
  rival: /\b(?:all of|both)\b/,
};
export const ALL: Sense = {
  ...sense("quantifier", "all of", "all of"),
  rival: /\b(?:any of|either|any$)/,
};

/** いずれか早い日 is "whichever is earlier". */
export const whichever = (comparative: string): Sense =>
  sense("quantifier", comparative, `whichever is ${comparative}`);

/** A numeral that the rules leave to the model, as in 第二種, may come out as 2, two, second or II. */
export function numeral(value: number): Sense {
  const spellings = [value, inRoman(value), CARDINALS[value], ORDINALS[value]];
  return sense("number", spellings.join("|"), String(value));
}

const byForm = (senses: Record<string, Sense>): ReadonlyMap<string, Sense> => new Map(Object.entries(senses));

export const MODALS = byForm({
  なければならない: DUTY,
  なければならず: DUTY,
  ことができる: POWER,
  ないことができる: POWER_NOT_TO,
  ことができない: NO_POWER,
  てはならない: PROHIBITION,
  ではならない: PROHIBITION,
  てはならず: PROHIBITION,
  ではならず: PROHIBITION,
});

export const LIMITS = byForm({
  以上: AT_LEAST,
  以下: AT_MOST,
  以内: WITHIN,
  未満: UNDER,
  に満たない: UNDER,
  超える: OVER,
  超す: OVER,
  超: OVER,
  下回る: UNDER,
  以後: ON_OR_AFTER,
  以降: ON_OR_AFTER,
  以前: ON_OR_BEFORE,
});

/** Limits that need only be said, since English has many places for them. */
export const RESTRICTIONS = byForm({
  のみ: ONLY,
  だけ: ONLY,
  しか: sense("limit", "other than|except", "other than"),
  限る: { ...ONLY, wordings: ["only", "limited to"] },
  以外: EXCEPT,
  除く: { ...EXCEPT, wordings: ["except", "excluding"] },
  にかかわらず: REGARDLESS,
  にもかかわらず: REGARDLESS,
  少なくとも: AT_LEAST,
  遅くとも: sense("limit", "at the latest|not? later than", "at the latest"),
  おおむね: ABOUT,
  ずつ: sense("limit", "each|at a time", "each"),
});

/** English that has a legal effect, each with the Japanese without which it would be invented. */
const GROUNDS: readonly (readonly [english: RegExp, japanese: RegExp])[] = [
  [/\bmust\b/, /なら[なず]|ものとする|できない|べし|要|義務/],
  [/\b(?:may|can)\b/, /でき|てはなら|得る|うる|おそれ|可能|妨げ|<date>/],
  [/\bnot? less\b|\bat least\b|\bor more\b/, /以上|少なくとも|最低|下[る回]|[数複]/],
  [/\bnot? more\b|\bor less\b|\bnot exceed/, /以[下内]|[超越限]|範囲/],
  [/(?<!\bnot? )\bless than\b/, /未満|満た|満つ|下[る回]|不足|少な|足り/],
  [/(?<!\bnot? )\b(?:more than|exceed|in excess)/, /[超越過]|上回/],
  [/\b(?:unwilling|unable|fails?)\b/, /な[いくし]|ず|[ぬん不非無未欠拒怠]/],
  [/\b(?:shorter|longer) than\b/, /[短長超越以]|未満|満た/],
  [/\byen\b/, /円/],
  [/\ball of\b/, /[全総皆各]|すべて|いずれ|ともに/],
];

/** True if lower-cased English states a duty, a power or a limit of which its Japanese has no trace. */
export const invents = (english: string, japanese: string) =>
  GROUNDS.some(([claim, ground]) => claim.test(english) && !ground.test(japanese));
