import {
  amendedTitleOf,
  bodyOf,
  breaksOff,
  endsInstruction,
  type Law,
  type Line,
  namesAPlace,
} from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { NUMBER } from "../text/numerals.ts";
import { type Range, shift } from "../text/range.ts";
import { type AmendingTable, amendingTablesIn, introducesTable } from "./by-table/read.ts";
import type { Fault } from "./fault.ts";
import { parseInstruction } from "./grammar.ts";
import { amendsMany, listedAmendments } from "./listed-laws.ts";
import { type Operation, placesOf, takesLines } from "./operation.ts";
import { faultsOfNewText } from "./proofread.ts";
import { type Relined, relined } from "./reline.ts";

/** One sentence of an amendment. Its range leaves out the new text that follows it. */
export interface Instruction extends Range {
  /** Empty if it could not be read. */
  readonly operations: readonly Operation[];
  /** Where it ends together with its new text. */
  readonly end: number;
  /** The faults that show in its own text, without the law. */
  readonly faults: readonly Fault[];
  /** Set if it amends by a table. Its operations are then known only with the law. */
  readonly table?: AmendingTable;
}

/** What an amending law does to one other law. */
export interface Amendment {
  /** The line 「…の一部を次のように改正する。」. Instructions may also be given without one. */
  readonly opening: Range | undefined;
  /** The amended law's title, in the form that `unspaced` gives. */
  readonly title: string | undefined;
  readonly instructions: readonly Instruction[];
  /** True if it is one item of 次に掲げる条例の規定中…, which is then its `opening`. */
  readonly isListed?: boolean;
}

/** A row has a tab before any quotation. An instruction may quote one. */
const isRow = ({ scan, text }: Line) => scan.hasColumns && /^\s*[^\s「][^「]*\t/.test(text);

const isInstruction = (line: Line) => line.scan.form === "instruction" && !isRow(line);

/** How a sentence that means to amend ends, in official words or not. */
const ORDERS = new RegExp(
  "(?:(?:改め|加え|削|入れ替え|繰り?[上下]げ|(?:改正|変更|追加|削除|挿入|廃止|訂正)す|削除とす)る|[次前]に移す|" +
    `(?:を「[^」]*」|を(?:次|別[紙記添])の(?:とおり|よう)|を第${NUMBER}[条項号])[にと]する)[。.]? *$`,
);
/** Quoted words of a provision are changed. However such a line opens, it is no text of a table or a form. */
const CHANGES_WORDS = /^[^「]*中、?「.*」(?:に改め|を加え|を削)(?:る|り?ます|り)?[。.、]? *$/;
/** A change as it is jotted down: 「甲」→「乙」, 「甲」を「乙」に読み替える, 以下1条ずつ繰り下げる. */
const IS_JOTTED =
  /^(?:[^「]*[条項号表式]中?)?[ 、:]*「[^」]*」(?: *[→⇒] *「[^」]*」|を「[^」]*」[にと]読み替える)。? *$|^ *以下[^。]{0,12}繰り?[上下]げる。? *$/;
/**
 * An article with a note of its change: 削除, an arrow, or a noun such as 変更 after quoted words. Among provisions that may
 * be sound new text, but not in a form or a table.
 */
const NOTES_CHANGE = new RegExp(
  `^ *第${NUMBER}条(?:[^ ]{0,16} *\\(?削 *除\\)?。? *$|[^。]*[→⇒]|[^ ].*」[にをへと]?(?:変更|[改訂修]正|追加|挿入|削除)。? *$)`,
);
/** Openings that a sound instruction does not have, or seldom. It may lean on the one before, or name a drawing. */
const NAMES_LOOSELY = new RegExp(
  `^ *(?:(?:備考|別[紙図添]|[付附]録)第?(?:${NUMBER})?(?:[中をに]|の次に)|「[^」]*」(?:を「|を削|の[次下]に))`,
);
const OPENS_WITH_LABEL = /^ *第[^ 「中]{1,12} /;
/** The words and date of submission and the reasons, with which a bill ends. */
export const BILL_TAIL =
  /^ *(?:令和|平成).{1,16}日 *提 *出(?: |$)|^ *(?:上記|以上|右)[^。は]{0,12}提出(?:する|(?:いた)?します)。? *$|^[ (【〔[<]*提 *案 *の?理 *由(?:[ )】〕\]>:]|$)|案を提出する(?:理由|もの)である。 *$/;

/** The heading of an explanation, whose words may follow on its line. */
export const EXPLANATION =
  /^[ (【〔[<〈]*(?:(?:提[案出]|改正|制定)の?(?:理由|説明|要旨|趣旨|概要)|理 *由|説 *明|要 *旨|参 *考(?:資料)?|参照条文)(?:[ )】〕\]>〉:]|$)/;

/** An instruction without the words that it quotes. */
const unquoted = ({ scan }: Line) => scan.folded.replace(/「[^」]*」/g, "");

/**
 * True of the explanation after a bill's last provision. A caption over an article, and a form, may have its words too.
 * So may a table, unless it `endsBill`, which has no supplement then.
 */
function opensExplanation(instruction: Line, line: Line, next: Line | undefined, endsBill: boolean): boolean {
  if (!EXPLANATION.test(line.scan.folded) || isRow(line) || next?.scan.labels[0]?.level === "article")
    return false;
  const places = unquoted(instruction);
  return (
    !/見出し|様式|別[記紙]/.test(places) &&
    (!places.includes("表") || (endsBill && !line.text.includes("参")))
  );
}

const givesAnOrder = ({ scan: { folded } }: Line) =>
  !OPENS_WITH_LABEL.test(folded) &&
  (CHANGES_WORDS.test(folded) ||
    IS_JOTTED.test(folded) ||
    ((namesAPlace(folded) || NAMES_LOOSELY.test(folded)) && ORDERS.test(folded)));

/** True of a line that must not go into the law as new text, even if it cannot be read as an instruction. */
function endsNewText(instruction: Line, line: Line): boolean {
  if (isInstruction(line) || introducesTable(line)) return true;
  if (isRow(line)) return false;
  if (NOTES_CHANGE.test(line.scan.folded)) return /(?:表|様式|別[記紙])[^、]*$/.test(unquoted(instruction));
  return BILL_TAIL.test(line.scan.folded) || givesAnOrder(line);
}

/** True once the amending law speaks for itself again. */
const isOwnText = (line: Line) =>
  !line.isForeign &&
  !isInstruction(line) &&
  line.role !== "contents" &&
  bodyOf(line.holder).kind !== "insertion";

/** How many lines an instruction takes. One that quotes part of a table or of the contents runs over several. */
function countInstructionLines(lines: readonly Line[], start: number): number {
  if (!breaksOff(lines[start]?.scan.folded ?? "")) return 1;
  let end = start + 1;
  while (end < lines.length && !endsInstruction(lines[end - 1]?.scan.folded ?? "")) end += 1;
  return end - start;
}

function readInstructions(lines: readonly Line[], { law, origin }: Relined): Instruction[] {
  const instructions: Instruction[] = [];
  const endsBill = lines.at(-1) === law.lines.findLast(({ scan }) => scan.hasWords);
  for (let start = 0; start < lines.length; ) {
    const own = lines.slice(start, start + countInstructionLines(lines, start));
    const [first, last] = [own[0] as Line, own.at(-1) as Line];
    let end = start + own.length;
    while (
      end < lines.length &&
      !endsNewText(last, lines[end] as Line) &&
      !opensExplanation(last, lines[end] as Line, lines[end + 1], endsBill)
    )
      end += 1;
    const following = lines.slice(start + own.length, end);
    const from = first.from + first.text.search(/\S/);
    const range = origin({ from, to: last.to });
    const { operations, faults } = introducesTable(first)
      ? { operations: [], faults: [{ cause: "noTable", at: range } as const] }
      : parseInstruction(
          law.text.slice(from, last.to),
          (part) => origin(shift(part, from)),
          following.map(({ text }) => text),
        );
    // A line that no instruction announces is read as one itself, so that nothing is passed over in silence.
    const announcesText =
      /[次左]の(?!項)[^、。「」]*。? *$/.test(last.scan.folded) || operations.some(takesLines);
    const newText = announcesText ? following : [];
    instructions.push({
      ...range,
      operations,
      end: origin(newText.at(-1) ?? last).to,
      faults: [...faults, ...faultsOfNewText(operations, newText, range, origin)],
    });
    start += own.length + newText.length;
  }
  return instructions;
}

const bringsArticles = (operation: Operation) =>
  takesLines(operation) &&
  placesOf(operation).some(({ path, portion }) => path.at(-1)?.level === "article" && !portion);

/**
 * Declines a section's last instruction if its new text is an article that itself amends a law, and was therefore
 * read as the opening of the next section.
 */
function withNested(instruction: Instruction, sectionEnd: number, next: Line | undefined): Instruction {
  const isLast = instruction.to === sectionEnd;
  const isNested =
    isLast && next?.scan.labels[0]?.level === "article" && instruction.operations.some(bringsArticles);
  return isNested
    ? {
        ...instruction,
        faults: [{ cause: "unsupported", at: { from: instruction.from, to: instruction.to } }],
      }
    : instruction;
}

/** True of 附則を次のように改める, after which 附則 heads new text and not the amending law's own supplement. */
const bringsSupplement = (previous: Line | undefined) =>
  previous !== undefined &&
  isInstruction(previous) &&
  /[附付]則を次のように改める。? *$/.test(previous.scan.folded);

/** The lines that amend one law. */
interface Section {
  readonly opening: Line | undefined;
  readonly lines: Line[];
}

function splitIntoSections(law: Law): Section[] {
  const sections: Section[] = [];
  let open: Line[] | undefined;
  let [isInNewSupplement, isInList] = [false, false];
  // Bare instructions may begin with faulty ones, which only the first sound one shows to be instructions.
  let doubtful: Line[] = [];
  for (const [i, line] of law.lines.filter(({ scan }) => scan.hasWords || scan.tabs > 0).entries()) {
    if (line.scan.form === "supplement" && line.role !== "cell")
      isInNewSupplement = bringsSupplement(open?.at(-1));
    if (amendsMany(line)) {
      open = [];
      sections.push({ opening: line, lines: open });
      isInList = true;
    } else if (isInList && open && line.scan.spacedLabel?.level === "item") open.push(line);
    else if (
      line.scan.opensAmendment ||
      (!open && isInstruction(line)) ||
      (isOwnText(line) && introducesTable(line))
    ) {
      const opening = line.scan.opensAmendment ? line : undefined;
      open = opening ? [] : [...doubtful, line];
      [isInNewSupplement, isInList, doubtful] = [false, false, []];
      sections.push({ opening, lines: open });
    } else if (open && (!isOwnText(line) || isInNewSupplement)) open.push(line);
    else {
      open = undefined;
      const opensWithNote = i === doubtful.length && NOTES_CHANGE.test(line.scan.folded);
      if (sections.length === 0 && (givesAnOrder(line) || opensWithNote)) doubtful.push(line);
    }
  }
  return sections;
}

/** A bill that amends one law in several steps may call it 同法 from the second on. */
const SAME_LAW = /^同(?:法|令|条例|規[則程])$/;

/** The amendments that the instructions of a bill make, in order. */
export function readAmendments(bill: Relined): Amendment[] {
  const sections = splitIntoSections(bill.law);
  let title: string | undefined;
  return sections.flatMap(({ opening, lines }, i): Amendment | Amendment[] => {
    if (opening && amendsMany(opening)) return listedAmendments(opening, lines, bill);
    const named = opening && unspaced(amendedTitleOf(opening.scan.folded.slice(opening.wordsStart)));
    title = named && SAME_LAW.test(named) ? title : named || undefined;
    const last = lines.findLast(({ scan }) => scan.form !== "caption");
    const end = last ? bill.origin(last).to : 0;
    return {
      opening: opening && bill.origin(opening),
      title,
      instructions: readInstructions(lines, bill).map((one) =>
        withNested(one, end, sections[i + 1]?.opening),
      ),
    };
  });
}

/** The placeholder for a table while the instructions around it are read. */
const IN_PLACE_OF_TABLE = "次の表により、改正前欄を改正後欄のように改める。";

/** The amendments that a text makes, in order. Empty if it amends nothing. */
export function amendmentsIn(typed: Law): Amendment[] {
  const tables = typed.derive(amendingTablesIn);
  const withTable = (instruction: Instruction): Instruction => {
    const table = tables.find(({ from, to }) => from < instruction.to && instruction.from < to);
    return table ? { ...table.lead, end: table.to, operations: [], faults: [], table } : instruction;
  };
  const edits = tables.map(({ from, to }) => ({ from, to, insert: IN_PLACE_OF_TABLE }));
  return readAmendments(relined(typed, edits)).map((amendment) => ({
    ...amendment,
    instructions: amendment.instructions.map(withTable),
  }));
}
