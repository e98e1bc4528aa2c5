import type { Ruling } from "./ruling.ts";
import { type FactSlip, placeSlip } from "./slip.ts";

/** The title of a part that the next line opens with again, as when a text is pasted into a court's form. */
export function doubledHeadings({ lines, outline }: Ruling): FactSlip[] {
  const written = lines.filter(({ text }) => text.trim() !== "");
  return written.flatMap((line, i) => {
    const previous = written[i - 1];
    if (!previous || outline[previous.index]?.heading !== "part") return [];
    const title = previous.scan.folded.trim().toLowerCase();
    const opening = line.scan.folded.trimStart().toLowerCase();
    // Without its colon, the same word may open a sentence.
    if (title.endsWith(":") ? !opening.startsWith(title) : opening.trimEnd() !== title) return [];
    const start = line.scan.folded.search(/\S/);
    return placeSlip(line, { kind: "heading", start, end: start + title.length });
  });
}
