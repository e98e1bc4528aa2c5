import type { Line, Scan } from "../../law/index.ts";
import { KANJI_DIGITS } from "../../text/numerals.ts";
import { hasProvisions, type Mode } from "../profile.ts";
import type { Severity } from "../suggestion.ts";
import { type BracketMark, type Family, loneMarksIn } from "./marks.ts";

/** How many lines a quotation or a bracket may run over. */
const REACH = 200;

/** The same for a mark that may be something else, and so counts only where hard-wrapped text goes on. */
const OPTIONAL_REACH = 2;

/** An amendment quotes a block between marks that have lines of their own. */
const BLOCK_EDGE = /^\s*[「｢」｣]\s*$/;

/** What leads into a table of fragments: a read-as table, or rows that an amendment quotes. */
const LEADS_TO_FRAGMENTS =
  /(?:欄[^。]{0,60}字句|表[^。]{0,200}(?:読み替え|次のように(?:改める|加える)))[^。]{0,200}。\s*$|^\s*[「｢]\s*$/;

/** A provision or an instruction, which no table of fragments holds. */
const endsFragments = ({ form, spacedLabel }: Scan, endsSentence: boolean) =>
  form === "instruction" || (spacedLabel !== undefined && endsSentence);

/** A read-as clause or an amendment that is itself read otherwise or amended. No grammar can pair its marks for sure. */
const QUOTES_A_FORMULA =
  /^(?=.*(?:とある|改め|加え|削)).*(?:」と[、，]?」|」」と|「「|「」|改正規定中|」とする。」)/;

const quotesAFormula = ({ text }: Scan) => QUOTES_A_FORMULA.test(text);

/** What one line says about balance, whatever stands around it. */
interface LineBalance {
  readonly marks: readonly BracketMark[];
  readonly endsSentence: boolean;
  /** Whether the lines from here on may be cells that hold fragments. Undefined if this line does not tell. */
  readonly fragmentsFollow: boolean | undefined;
}

function balanceOf(scan: Scan): LineBalance {
  const { text: line, folded } = scan;
  const endsSentence = folded.trimEnd().endsWith("。");
  const fragmentsFollow =
    LEADS_TO_FRAGMENTS.test(line) || (endsFragments(scan, endsSentence) ? false : undefined);
  return { marks: loneMarksIn(line), endsSentence, fragmentsFollow };
}

export interface PlacedMark {
  readonly mark: BracketMark;
  readonly line: Line;
}

const opensLine = ({ mark, line }: PlacedMark) => line.text.search(/\S/) === mark.from;

/** A page's line break may leave the end of a word where a label would stand. */
const WORD_END = new RegExp(`(?![注${KANJI_DIGITS}十])[\\p{sc=Hiragana}\\p{sc=Han}]`, "u");

const endsLabelOfLine = ({ mark, line }: PlacedMark) =>
  mark.from - line.text.search(/\S/) <= 3 && !WORD_END.test(line.text.charAt(mark.from - 1));

/** Pairs the marks of one family across lines. */
class Pairing {
  readonly #open: PlacedMark[] = [];
  readonly #unopened: PlacedMark[] = [];
  /** The last line in which a closing mark may have a partner that is not in `#open`. */
  #mayCloseUntil = -1;

  add(placed: PlacedMark): void {
    const { mark } = placed;
    const lineIndex = placed.line.index;
    const last = this.#open.at(-1);
    const distance = lineIndex - (last?.line.index ?? -Infinity);
    if (mark.isOptional && mark.side === "opening") {
      this.#mayCloseUntil = Math.max(this.#mayCloseUntil, lineIndex + OPTIONAL_REACH);
    } else if (mark.isOptional) {
      if (distance <= OPTIONAL_REACH && !endsLabelOfLine(placed)) this.#excuseLast(lineIndex);
    } else if (mark.side === "opening" || (!mark.side && distance > REACH)) {
      // A long quotation may repeat its opening mark at each paragraph.
      const isRepeated = last && distance <= OPTIONAL_REACH && opensLine(last) && opensLine(placed);
      if (isRepeated && mark.family.isQuotation) this.#excuseLast(lineIndex);
      this.#open.push(placed);
    } else if (distance <= REACH) {
      this.#open.pop();
    } else if (lineIndex <= this.#mayCloseUntil) {
      this.#mayCloseUntil = -1;
    } else {
      this.#unopened.push(placed);
    }
  }

  /** The last opening mark may have been closed here, or may still be open. */
  #excuseLast(lineIndex: number): void {
    this.#open.pop();
    this.#mayCloseUntil = lineIndex + REACH;
  }

  get unpaired(): PlacedMark[] {
    return [...this.#unopened, ...this.#open];
  }
}

/** The marks that have no partner in their line, nor in one that it may run on to. */
export function unpairedMarks(lines: readonly Line[]): PlacedMark[] {
  const pairings = new Map<Family, Pairing>();
  let mayBeInTable = false;
  for (const line of lines) {
    const { marks, endsSentence, fragmentsFollow } = line.derive(balanceOf);
    mayBeInTable = fragmentsFollow ?? mayBeInTable;
    if (marks.length === 0 || (mayBeInTable && !endsSentence && !BLOCK_EDGE.test(line.text))) continue;
    for (const mark of marks) {
      const pairing = pairings.get(mark.family) ?? new Pairing();
      pairings.set(mark.family, pairing);
      pairing.add({ mark, line });
    }
  }
  return [...pairings.values()].flatMap(({ unpaired }) => unpaired);
}

export function severityOfUnpaired({ mark, line }: PlacedMark, mode: Mode): Severity {
  if (line.derive(quotesAFormula)) return "hint";
  const { either, isQuotation } = mark.family;
  // Marks that face both ways are paired by guess, and prose may be an excerpt that starts or ends in a quotation.
  return either || (isQuotation && !hasProvisions(mode)) ? "warning" : "error";
}
