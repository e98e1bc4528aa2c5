import type { Range } from "../../../text/range.ts";
import type { Label } from "./label.ts";
import type { Level } from "./level.ts";
import type { Ordinal } from "./ordinal.ts";

/** Something that provisions are numbered within. */
export interface Holder extends Range {
  /** The provisions counted within it. Articles are counted within their body, whatever their chapter. */
  readonly lists: Partial<Record<Level, readonly Provision[]>>;
}

/** A stretch that numbers its provisions anew. An `insertion` is text that an amendment puts in another law. */
export interface Body extends Holder {
  readonly kind: "main" | "supplement" | "appendix" | "insertion";
  /** The heading of a supplement or an appendix, as written. */
  readonly title: string;
  /** True if marked 抄, or headed by an amending act's number, in which case 抄 often goes unsaid. */
  readonly isExtract: boolean;
  /** The provision whose instruction brought an insertion in. */
  readonly host: Provision | Body | undefined;
}

/** A label in document offsets, with its text as written. */
export type WrittenLabel = Label & { readonly text: string };

/** Its range runs from its caption to the end of all that it holds. */
export interface Provision extends Holder {
  readonly level: Level;
  readonly number: Ordinal;
  readonly last: Ordinal;
  /** A first paragraph has none, nor have any in old laws. */
  readonly label: WrittenLabel | undefined;
  /** An article's or paragraph's caption with its brackets, or the name of a chapter. */
  readonly title: string;
  readonly body: Body;
  readonly parent: Provision | undefined;
  /** The list that it is numbered in, itself included. */
  readonly siblings: readonly Provision[];
  readonly index: number;
}

export const isProvision = (holder: Provision | Body): holder is Provision => "level" in holder;

export const bodyOf = (holder: Provision | Body): Body => (isProvision(holder) ? holder.body : holder);

/** A provision and those that hold it, the outermost first. */
export function pathOf(holder: Provision | Body | undefined): Provision[] {
  return holder && isProvision(holder) ? [...pathOf(holder.parent), holder] : [];
}

/** The provision of that level which is, or holds, `holder`. */
export function enclosing(holder: Provision | Body | undefined, level: Level): Provision | undefined {
  if (!holder || !isProvision(holder)) return undefined;
  return holder.level === level ? holder : enclosing(holder.parent, level);
}
