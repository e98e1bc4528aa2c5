import { lawNumbersIn, runsIn } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { fold } from "../../text/folded.ts";
import type { InnerExpression, Split } from "../../text/split.ts";
import type { BracketUse } from "../language.ts";

/** Judged by how an expression opens or by its first sentence, since 以下同じ。 and the like follow. */
const USES: readonly (readonly [BracketUse, RegExp])[] = [
  ["shortName", /^[^。]*「[^。]*」と(?:いう|総称する|称する|略称する|略す)(?:。|$)/],
  ["definition", /^[^。]*をいう(?:。|$)/],
  ["inclusion", /^[^。]*を含む(?:ものとする)?(?:。|$)/],
  ["exclusion", /^[^。]*を(?:除く|含まない)(?:ものとする)?(?:。|$)/],
  ["limit", /^[^。]*に限る(?:ものとする)?(?:。|$)/],
  ["substitution", /^[^。]*(?:場合|とき|にあ[つっ]て|について|において)(?:に?は|[、，])[^。]+(?:。以下.*)?$/],
  ["reference", /(?:関係|参照)$/],
];

/** The folded text with § for each citation by number. */
function withCitationsMarked(text: string): string {
  const folded = fold(text).text;
  const edits = runsIn(folded)
    .filter(({ steps }) => steps.at(-1)?.by === "number")
    .map(({ start, end }) => ({ from: start, to: end, insert: "§" }));
  return applyEdits(folded, edits);
}

export function japaneseUseOf(expression: InnerExpression, parent: Split): BracketUse {
  if (parent.outer.trim() === "") return "caption";
  const marked = withCitationsMarked(expression.outer);
  if (/^§(?:[―—~〜・-]§)+$/.test(marked)) return "articleRange";
  if (lawNumbersIn(fold(expression.outer).text)[0]?.start === 0) return "lawNumber";
  const text = expression.outer.normalize("NFC");
  const use = USES.find(([, pattern]) => pattern.test(text))?.[0];
  if (use) return use;
  if (/^[^。、]{0,20}§$/.test(marked)) return "reference";
  const before = withCitationsMarked(parent.outer.slice(Math.max(0, expression.at - 20), expression.at));
  return /§(?:まで)?$/.test(before) && !text.endsWith("。") ? "summary" : "note";
}
