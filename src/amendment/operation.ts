import type { Announcement, Level, Part } from "../law/index.ts";
import type { Place, Written } from "./place.ts";

/** `words` give way to `replacement`, which is empty if they are struck out. */
export interface Substitution extends Written {
  readonly words: string;
  readonly replacement: string;
  /** Set if the words stay, and `replacement` goes beside them. */
  readonly side?: "before" | "after" | undefined;
}

/** One change to a law. New text is given as the lines that it will make. */
export type Operation =
  | {
      readonly kind: "reword";
      readonly places: readonly Place[];
      readonly substitutions: readonly Substitution[];
    }
  | { readonly kind: "remove"; readonly places: readonly Place[] }
  | { readonly kind: "replace"; readonly places: readonly Place[]; readonly lines: readonly string[] }
  | { readonly kind: "move"; readonly place: Place; readonly to: Place }
  | { readonly kind: "shift"; readonly place: Place; readonly by: number }
  | Insertion;

/** `into` a portion adds that portion: a caption, a proviso, a last sentence or items. */
export interface Insertion {
  readonly kind: "insert";
  readonly place: Place;
  readonly side: "before" | "after" | "into";
  readonly lines: readonly string[];
  readonly announced?: (Announcement & Written) | undefined;
  /** What it is said to be: 第一項として, 備考として, 次の表. */
  readonly as?: Part | undefined;
  /** Set if it brings only headings, which a draft calls 章名 and 節名. */
  readonly headings?: readonly Level[] | undefined;
  /** The labels of the appendices that it brings, which a draft counts as 表 or 様式. */
  readonly appendices?: readonly string[] | undefined;
}

export const placesOf = (operation: Operation): readonly Place[] =>
  "places" in operation ? operation.places : [operation.place];

/** True if its new text follows the instruction on lines of its own. Only a caption is quoted instead. */
export const takesLines = (operation: Operation) =>
  "lines" in operation && placesOf(operation)[0]?.portion !== "caption";
