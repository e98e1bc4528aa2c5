import {
  enclosing,
  type KnownLaw,
  type Line,
  openingWordsOf,
  type Provision,
  placeOf,
  type Reference,
  type Scheme,
} from "../../law/index.ts";
import type { Edit } from "../../text/edit.ts";
import type { FoldedRange } from "../../text/folded.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import type { AppendixProblem } from "./appendix-wording.ts";
import type { SlovakActProblem } from "./slovak-act-wording.ts";

/** A provision as a card shows it: its place, and its caption and opening words. */
export interface ShownProvision {
  readonly place: string;
  readonly words: string;
}

export const describeProvision = (provision: Provision, scheme: Scheme): ShownProvision => ({
  place: placeOf(provision, scheme),
  words: (enclosing(provision, "article")?.title ?? "") + openingWordsOf(provision),
});

export type RangeChange = Readonly<Record<"gained" | "lost", readonly ShownProvision[]>>;

/** Another law, and the date of the list that it is known from. A document of the user's has no date. */
export interface OtherLaw {
  readonly title: string;
  readonly listedOn: string | undefined;
}

export const describeLaw = ({ title, source }: KnownLaw): OtherLaw => ({
  title,
  listedOn: typeof source === "string" ? source : undefined,
});

export type ReferenceProblem =
  | AppendixProblem
  | SlovakActProblem
  | { readonly kind: "absent"; readonly within: string; readonly endsAt: string }
  | {
      readonly kind: "tooFew";
      readonly looksBack: boolean;
      readonly count: number;
      /** True if it looks back from the first sentences of an article. */
      readonly opensArticle: boolean;
    }
  | { readonly kind: "gone"; readonly isDoubtful: boolean }
  | { readonly kind: "stale"; readonly now: string; readonly isDoubtful: boolean }
  | { readonly kind: "outgrown"; readonly added: string }
  | {
      readonly kind: "unfitting" | "miscaptioned";
      readonly written: ShownProvision;
      readonly meant: ShownProvision;
    }
  | {
      readonly kind: "loneParagraph" | "lacksParagraph" | "isItem" | "isParagraph" | "citedBothWays";
      readonly within: string;
      readonly law?: OtherLaw;
    }
  | {
      readonly kind:
        | "noAntecedent"
        | "reversed"
        | "deleted"
        | "lacksUnit"
        | "excerpt"
        | "lostParagraphs"
        | "meansItems";
    }
  | {
      readonly kind: "absentElsewhere";
      readonly law: OtherLaw;
      readonly within: string;
      readonly endsAt: string;
    }
  | { readonly kind: "deletedElsewhere" | "repealed" | "uncited"; readonly law: OtherLaw }
  | { readonly kind: "formerTitle" | "misspeltTitle"; readonly law: OtherLaw; readonly mayHaveMoved: boolean }
  | {
      readonly kind: "leftBehind";
      readonly law: OtherLaw;
      /** What it cited, as that was. */
      readonly was: ShownProvision;
      /** The place that this has now. Undefined if it is gone. */
      readonly now: string | undefined;
      /** What its words lead to now, or else what it cited as that is now. */
      readonly present: ShownProvision | undefined;
      /** What the range that it ends has gained and lost. */
      readonly range?: RangeChange | undefined;
    }
  | {
      readonly kind: "lacksSentence";
      readonly within: string;
      readonly part: string;
      readonly law?: OtherLaw;
    }
  | { readonly kind: "replacedWord"; readonly word: string; readonly year: number }
  | { readonly kind: "wrongNumber"; readonly law: OtherLaw; readonly number: string }
  | { readonly kind: "otherLawsNumber"; readonly law: OtherLaw };

export interface ReferenceDetails {
  readonly cited: string;
  readonly problem: ReferenceProblem;
  /** How many more citations of the same law fail, and are not shown. */
  readonly more?: number;
}

export type ReferenceRule =
  | "missing"
  | "appendix"
  | "deleted"
  | "stale"
  | "sense"
  | "level"
  | "incomplete"
  | "excerpt"
  | "same"
  | "lawName"
  | "elsewhere"
  | "follow"
  | "outdated"
  | "uncited";

export function suggestAt(
  line: Line,
  words: FoldedRange,
  rule: ReferenceRule,
  severity: Severity,
  problem: ReferenceProblem,
  edits: readonly Edit[] = [],
): Suggestion<ReferenceDetails> {
  const details = { cited: line.typed(words), problem };
  return {
    check: "references",
    rule: `references/${rule}`,
    severity,
    ...line.rangeOf(words),
    edits,
    details,
  };
}

/** A suggestion that underlines a reference. */
export const suggestAtReference = (
  { line, citation }: Reference,
  rule: ReferenceRule,
  severity: Severity,
  problem: ReferenceProblem,
  edits?: readonly Edit[],
) => suggestAt(line, citation, rule, severity, problem, edits);
