import { GOES_ON, Scan } from "../law/index.ts";
import { fold, unspaced } from "../text/folded.ts";
import { linesOf } from "./passage.ts";
import { descendantsOf, type Unit } from "./unit.ts";

// New text runs until the next instruction, so a remark under it would be carried into the law. These find such lines.

/** Words that announce lines with no labels, such as a table or a formula. */
const ANNOUNCES_LINES = /[次左](?:の(?!各号)|に掲げる[表式算])|算式|[附付]録|\t/;

/** The end of a line that is sure to go on in the next. */
const IS_CUT = /[、のにをはがとで]$/;

const goesOn = (line: string) => GOES_ON.test(fold(line).text) || /\s削除$/.test(line);

/** A gazette or a municipal code prints this where the new text is on another sheet, or is left out. */
const LEFT_OUT = /^[([〔]?(?:次のよう|別[紙添]の(?:とおり|よう)|(?:様式|別?表)?省?略)[)\]〕]?(?:省?略)?$/;

export const isLeftOut = ([line = "", more]: readonly string[]) => !more && LEFT_OUT.test(unspaced(line));

/** A title is one line, and contents hold no sentence. */
export const strayInFront = (kind: "title" | "contents", lines: readonly string[]): string[] =>
  kind === "title" ? lines.slice(1) : lines.filter((line) => line.includes("。"));

/** Sentences after the last row of a table that are not among its notes (備考). */
export function strayInTable(lines: readonly string[]): string[] {
  const lastRow = lines.findLastIndex((line) => /\S\t|^\s*\|/.test(line));
  const [next = ""] = lastRow < 0 ? [] : lines.slice(lastRow + 1);
  const { endsSentence, labels } = new Scan(next);
  return endsSentence && labels.length === 0 && !goesOn(next) ? [next] : [];
}

/** Lines of new provisions that have no label and continue nothing. Some laws leave their paragraphs unnumbered. */
export function strayIn(units: readonly Unit[], hasUnnumberedParagraphs: boolean): string[] {
  if (units[0]?.kind === "appendix") return units.flatMap((unit) => strayInTable(linesOf(unit.allPassages)));
  const stray: string[] = [];
  let previous: { readonly text: string; readonly unit: Unit } | undefined;
  let isAnnounced = false;
  for (const unit of units.flatMap(descendantsOf)) {
    isAnnounced ||= unit.isInTable;
    if (unit.kind === "article") isAnnounced = false;
    if (unit.label) previous = undefined;
    for (const { text, role } of unit.wording) {
      isAnnounced ||= role === "cell" || text.includes("\t");
      const isParagraph = unit !== previous?.unit && (hasUnnumberedParagraphs || unit.caption);
      const isCut =
        previous &&
        (unit.kind === "paragraph" ? !/。[)）]?$/.test(previous.text) : IS_CUT.test(previous.text));
      if (previous && !isAnnounced && !isParagraph && !isCut && !goesOn(text)) stray.push(text);
      isAnnounced ||= ANNOUNCES_LINES.test(text);
      previous = { text, unit };
    }
  }
  return stray;
}
