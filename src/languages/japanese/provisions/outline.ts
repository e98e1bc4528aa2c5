import type { Range } from "../../../text/range.ts";
import { isHeading, type Level } from "./level.ts";
import { type Body, type Provision, pathOf } from "./provision.ts";
import type { Structure } from "./structure.ts";

export interface OutlineEntry extends Range {
  readonly kind: Level | "supplement" | "appendix";
  /** As written: 第三条の二, 附　則. */
  readonly label: string;
  /** The caption or the chapter's name; may be empty. */
  readonly title: string;
  /** 0 at the top. */
  readonly depth: number;
}

function bodyEntry({ kind, from, to, title }: Body): OutlineEntry[] {
  return kind === "supplement" || kind === "appendix"
    ? [{ kind, from, to, label: title, title: "", depth: 0 }]
    : [];
}

const isListed = ({ level, title }: Provision) => isHeading(level) || level === "article" || title !== "";

/** The headings, articles, captioned paragraphs, supplements and appendices of a text, in order. */
export function outlineOf({ lines, bodies }: Structure): OutlineEntry[] {
  const provisions = new Set(lines.flatMap(({ holder }) => pathOf(holder)));
  const entries = [...provisions]
    .filter((provision) => provision.body.kind !== "insertion" && isListed(provision))
    .map((provision): OutlineEntry => {
      const { level, from, to, label, title, body } = provision;
      const depth = pathOf(provision).length - (body.kind === "main" ? 1 : 0);
      return { kind: level, from, to, label: label?.text ?? "", title, depth };
    });
  return [...bodies.flatMap(bodyEntry), ...entries].sort((a, b) => a.from - b.from);
}
