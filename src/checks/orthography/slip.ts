import { latinPattern } from "../../languages/slovak/pattern.ts";
import { type Range, rangeOfMatch } from "../../text/range.ts";
import type { OrthographyReason } from "./wording.ts";

/** Something that is written wrongly, or may be. */
export interface OrthographySlip extends Range {
  readonly reason: OrthographyReason;
  readonly isSure: boolean;
  /** What should stand in its place, if that is known. */
  readonly insert?: string;
}

/** A slip that shows in the letters alone. In `fix`, `$1` stands for the first group of the global pattern. */
export type SlipPattern = readonly [reason: OrthographyReason, pattern: RegExp, fix?: string];

export function matchPatterns(paragraph: string, patterns: readonly SlipPattern[]): OrthographySlip[] {
  return patterns.flatMap(([reason, pattern, fix]) =>
    Array.from(paragraph.matchAll(pattern), (match) => ({
      reason,
      isSure: true,
      ...rangeOfMatch(match),
      ...(fix !== undefined && { insert: fix.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "") }),
    })),
  );
}

/** A global pattern in which a space is also a no-break one, and `\<` and `\>` are the edges of a Slovak word. */
export function pattern(parts: TemplateStringsArray, ...values: string[]): RegExp {
  const source = String.raw(parts, ...values)
    .replaceAll(" ", "[ \u00A0]")
    .replaceAll("\\<", "(?<![\\p{L}\\d])")
    .replaceAll("\\>", "(?![\\p{L}\\d])");
  return latinPattern(source, "gu");
}
