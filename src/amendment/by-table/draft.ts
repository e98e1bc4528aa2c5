import { Law, titleOf } from "../../law/index.ts";
import { apply } from "../apply.ts";
import { buildChangeTree } from "../changes.ts";
import { type Block, printBlock } from "../comparison.ts";
import {
  type AmendmentDraft,
  differingUnits,
  displayName,
  openingSentence,
  versionsToDraft,
  withSupplement,
} from "../draft.ts";
import { isFatal } from "../fault.ts";
import { amendmentsIn } from "../parse.ts";
import { comparedProvisions } from "../print-comparison.ts";
import { INDENT } from "../print-units.ts";

const SENTENCE = `${INDENT}次の表の改正前の欄に掲げる規定を同表の改正後の欄に掲げる規定に下線で示すように改正する。`;

/**
 * The amendment by table (新旧対照表方式) that turns one version of a law into another. It is read back and applied, as
 * any draft is. `blocks` are its lines before any supplement, with the table as a table.
 */
export function draftAsTable(
  before: Law,
  after: Law,
): AmendmentDraft & { readonly blocks: readonly Block[] } {
  const { olds, news, supplement } = versionsToDraft(before, after);
  const provisions = comparedProvisions(buildChangeTree({ before: olds, after: news }));
  const blocks =
    provisions.length > 0
      ? [openingSentence(before), SENTENCE, { title: titleOf(before) ?? "", provisions }]
      : [];
  const lines = blocks.flatMap(printBlock);
  const text = new Law(lines.join("\n"));
  const { copy, faults } = apply(before, amendmentsIn(text));
  // The provision that each line of the text shows.
  const places = provisions.flatMap((one) =>
    printBlock({ title: "", provisions: [one] })
      .slice(1)
      .map(() => one.place),
  );
  const unsaid = copy
    ? differingUnits(copy.root, news).map(displayName)
    : faults
        .filter(isFatal)
        .map(
          ({ at, other }) =>
            places[text.lineAt(at.from).index - lines.length + places.length] ?? other ?? places[0] ?? "",
        );
  return { ...withSupplement(lines, [...new Set(unsaid)], supplement), blocks };
}
