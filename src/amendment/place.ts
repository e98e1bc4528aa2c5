import {
  type Address,
  type BODIES,
  compareOrdinals,
  isTablePart,
  namesForm,
  type Part,
} from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import type { Range } from "../text/range.ts";

/** A part of an instruction. One that we drafted, and did not read, has no `at`. */
export interface Written {
  /** Where it stands in the amendment. */
  readonly at?: Range | undefined;
}

/** What an instruction acts on, by the numbers that provisions have at that moment. */
export interface Place extends Address, Written {
  /** An appendix counts as a provision of `main`. */
  readonly body: keyof typeof BODIES;
  /** The path of the last provision of a range. */
  readonly through?: readonly Part[] | undefined;
  /** The chapter that an article is said to stand in: 第二章中. */
  readonly within?: readonly Part[] | undefined;
  /** The item that is named after a column: 下欄第二号イ. */
  readonly inCell?: readonly Part[] | undefined;
  /** What an appendix is said to be headed with: （第3条関係）. */
  readonly headed?: string | undefined;
  /** Where quoted words are left as they are: （第二項を除く。）. */
  readonly except?: readonly Place[] | undefined;
  /** The words for something that can be named but not found, such as an instruction of another amendment. */
  readonly unsupported?: string | undefined;
}

const isSamePart = (a: Part, b: Part | undefined) =>
  a.level === b?.level && a.name === b.name && compareOrdinals(a.number, b.number) === 0;

/** How many parts two places have in common from the top. */
export function sharedLength(a: Place, b: Place | undefined): number {
  const differing = a.path.findIndex((part, i) => a.body !== b?.body || !isSamePart(part, b.path[i]));
  return differing < 0 ? a.path.length : differing;
}

export const parentOf = ({ body, path }: Place): Place => ({ body, path: path.slice(0, -1) });

export const isSamePlace = (a: Place, b: Place | undefined) =>
  a.body === b?.body && a.path.length === b.path.length && sharedLength(a, b) === a.path.length;

/** True of an appendix, of a provision's table, and of all that they hold. */
export const isTable = ({ path }: Pick<Place, "path">) =>
  path.some((part) => part.level === "appendix" || isTablePart(part));

/** True of a form (様式), and of all that it holds. */
export const isForm = ({ path: [part] }: Place) => part?.level === "appendix" && namesForm(part.name);

/** True of a row, a note or a provision's table: of a table's place, unless that is a whole appendix. */
export const isInTable = (place: Place) =>
  isTable(place) && (place.path.length > 1 || place.path[0]?.level !== "appendix");

/** True if all that `inner` names lies within `outer`. */
export function covers(outer: Place, inner: Place): boolean {
  const [first, last] = [outer.path, outer.through ?? outer.path];
  const holds = (path: readonly Part[]) =>
    first.every((part, i) => {
      const [own, end = part] = [path[i], last[i]];
      if (!outer.through && part.name) return unspaced(part.name) === unspaced(own?.name ?? "");
      return (
        own?.level === part.level &&
        compareOrdinals(part.number, own.number) <= 0 &&
        compareOrdinals(own.number, end.number) <= 0
      );
    });
  const isNarrowed = (["portion", "column"] as const).some((key) => outer[key] && outer[key] !== inner[key]);
  const isOfMain = first.length > 0 || inner.path[0]?.level !== "appendix";
  return (
    outer.body === inner.body &&
    isOfMain &&
    !isNarrowed &&
    holds(inner.path) &&
    holds(inner.through ?? inner.path)
  );
}
