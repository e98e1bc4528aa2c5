import { type Range, rangeOfMatch } from "../../text/range.ts";

/** Fixed English, with ranges of the source standing where their own translations belong. */
export type Template = readonly (string | Range)[];

/** A stretch that a rule translates. The statistical model sees only its kind, and decides where it goes. */
export interface Literal extends Range {
  readonly kind: "provision" | "law" | "date" | "period" | "amount" | "number" | "quotation" | "sign";
  readonly template: Template;
  /** True of 甲, 乙 and the like. */
  readonly isParty?: boolean;
  /** True of a 三月 whose context does not say whether it is March or three months. */
  readonly isGuess?: boolean;
}

/** A literal for each match of a global pattern, with the English that `write` gives for it. */
export function literalsMatching(
  text: string,
  pattern: RegExp,
  kind: Literal["kind"],
  write: (match: RegExpExecArray) => string,
): Literal[] {
  return [...text.matchAll(pattern)].map((match) => ({
    ...rangeOfMatch(match),
    kind,
    template: [write(match)],
  }));
}

export const fixedEnglish = (template: Template) =>
  template.filter((part) => typeof part === "string").join("");
