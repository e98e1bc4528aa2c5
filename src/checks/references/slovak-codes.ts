// The two criminal codes have like names and are cited in turn, so one is easily typed for the other.
import { latinPattern } from "../../languages/slovak/pattern.ts";
import type { Line, Scan } from "../../law/index.ts";
import { shift } from "../../text/range.ts";

/** What stands between a section's number and its code: ods. 1, písm. a). */
const PARTS = "(?:,? ?(?:ods(?:\\.|ek\\p{L}*) ?[\\dl]{1,2}|písm(?:\\.|en\\p{L}) ?\\p{L}[)/]?)){0,6},?";
const OF = "Tr(?:\\. ?|estného )";
const [PENAL, PROCEDURAL] = [`${OF}zák(?:ona|\\.)`, `${OF}por(?:iadku|\\.)`];

const sign = (source: string, code: string) => [latinPattern(source, "dgu"), code] as const;

/** Each has the wrong code as its group, and words that show the matter to be the other code's. */
const SIGNS = [
  sign(
    `(?<!\\p{L})(?:prečin|zločin)\\p{L}*(?: (?!podľa|a |sa |bol)\\p{Ll}+){1,6} podľa § ?\\d{3}${PARTS} (${PROCEDURAL})`,
    "Trestný zákon",
  ),
  // The sections on damages and on the penal order. Under these numbers the penal code has offences.
  sign(`Podľa § ?28[78]${PARTS} (${PENAL})(?=[^§]{0,80}poškoden)`, "Trestný poriadok"),
  sign(`rozkaz\\p{L}*(?: \\p{Ll}+){0,3} (?:\\(|podľa )§ ?35[3-7]${PARTS} (${PENAL})`, "Trestný poriadok"),
];

function signsIn({ folded }: Scan) {
  if (!folded.includes("Tr")) return [];
  return SIGNS.flatMap(([pattern, code]) =>
    Array.from(folded.replaceAll("、", ",").matchAll(pattern), ({ indices }) => {
      const [start, end] = indices?.[1] ?? [0, 0];
      return { start, end, code };
    }),
  );
}

/** In the line's own offsets. */
export const confusedCodes = (line: Line) =>
  line.derive(signsIn).map((found) => ({
    ...shift(line.rangeOf(found), -line.from),
    problem: { kind: "slovakCode", code: found.code } as const,
  }));
