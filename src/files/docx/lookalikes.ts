import { scan } from "../../law/index.ts";
import { indexAt } from "../../text/range.ts";
import type { WordParagraph } from "./content.ts";

/** A line of the revised text, and the paragraph of the original that it stands in or before. */
export interface PlacedLine {
  readonly from: number;
  readonly line: string;
  readonly paragraph: WordParagraph;
}

const SENTENCE = "sentence";

/** What a line is, as far as that decides how it looks: a caption, an article, an item of some style. */
function kindOf(line: string): { name: string; isHeading: boolean; hasLabel: boolean } | undefined {
  const { form, labels, endsSentence } = scan(line);
  const label = labels.find(({ isTight }) => !isTight);
  if (label) return { name: `${label.level} ${label.style}`, isHeading: false, hasLabel: true };
  if (endsSentence) return { name: SENTENCE, isHeading: false, hasLabel: false };
  return form === "text" || form === "blank" ? undefined : { name: form, isHeading: true, hasLabel: false };
}

export const startsWithLabel = (line: string) => kindOf(line)?.hasLabel === true;

const keyOf = (kind: string | undefined, { aside, cell }: WordParagraph) =>
  `${aside?.kind} ${cell?.table} ${kind}`;

/** Finds the paragraph that a new one should look like: for a caption another caption, and so on. */
export class Lookalikes {
  readonly #existing: readonly PlacedLine[];
  #byKind: Map<string, PlacedLine[]> | undefined;

  constructor(existing: readonly PlacedLine[]) {
    this.#existing = existing;
  }

  /** The last such paragraph before the line, or else the first after it. Undefined if it just goes on from `above`. */
  of({ from, line, paragraph }: PlacedLine, above: string): WordParagraph | undefined {
    const kind = kindOf(line)?.name;
    if (!kind || (kind === SENTENCE && !kindOf(above)?.isHeading)) return undefined;
    this.#byKind ??= this.#sort();
    const alike = this.#byKind.get(keyOf(kind, paragraph)) ?? [];
    return alike[Math.max(0, indexAt(alike, from))]?.paragraph;
  }

  #sort(): Map<string, PlacedLine[]> {
    const byKind = new Map<string, PlacedLine[]>();
    for (const placed of this.#existing) {
      const key = keyOf(kindOf(placed.line)?.name, placed.paragraph);
      if (!byKind.get(key)?.push(placed)) byKind.set(key, [placed]);
    }
    return byKind;
  }
}
