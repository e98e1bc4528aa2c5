import type { Source } from "../../law/index.ts";
import type { Edit } from "../../text/edit.ts";
import type { Localized } from "../../text/locale.ts";

/** A citation, or a title, that a change to another law has left behind. */
export interface Affected {
  /** Counts from 1. */
  readonly line: number;
  /** The provision that it stands in. */
  readonly place: string;
  /** The words before it, its own, and those after it. */
  readonly words: readonly [string, string, string];
  /** What its own words become. Undefined if it has no edits. */
  readonly mended: string | undefined;
  readonly edits: readonly Edit[];
  /** `doubtful` may mean another law or an earlier day, and `unknown` has moved where no words were found for it. */
  readonly verdict: "moved" | "doubtful" | "gone" | "unknown";
  /** What a range has gained or lost inside, which new numbers do not mend. */
  readonly remark: Localized | undefined;
}

/** A document that names the changed law. */
export interface Dependant {
  /** Empty if it shows none. */
  readonly title: string;
  /** The kind of law that can amend it: 条例, 規則, 訓令. */
  readonly kind: string;
  /** How it writes 1 and 10, as its bill will. */
  readonly numerals: readonly [string, string];
  readonly source: Source;
  readonly affected: readonly Affected[];
}

const FILE_STEMS: Readonly<Record<string, string>> = { 条例: "ordinances", 規則: "regulations" };

/** What the files for one kind of law are named after. */
export const fileStemFor = (kind: string) => FILE_STEMS[kind] ?? kind;

/** The documents that have an `isAccepted` place with edits, with only those places, by the kind of law that amends them. */
export function groupByKind(
  dependants: readonly Dependant[],
  isAccepted: (affected: Affected) => boolean,
): Map<string, Dependant[]> {
  const groups = new Map<string, Dependant[]>();
  for (const dependant of dependants) {
    const affected = dependant.affected.filter((one) => one.edits.length > 0 && isAccepted(one));
    if (affected.length > 0)
      groups.set(dependant.kind, [...(groups.get(dependant.kind) ?? []), { ...dependant, affected }]);
  }
  return groups;
}
