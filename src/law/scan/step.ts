import { findAll } from "../../text/find-all.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { KANJI_NUMERALS, kanjiBetween, NUMBER, parseNumber } from "../../text/numerals.ts";
import { type Level, levelOfUnit, rankOf } from "../level.ts";
import { type Ordinal, parseOrdinal } from "../ordinal.ts";
import { APPENDIX, appendixStyleOf, type Label, labelsOf } from "./label.ts";

/** How a step chooses its provision. */
type Choice =
  /** 第三条. People also leave out the 第 (1条2項) or the unit (第26第1項). */
  | { readonly by: "number"; readonly number: Ordinal; readonly lacks?: "prefix" | "unit" }
  /** 別表第一, 様式第2号. The number is empty for a lone 別表. */
  | { readonly by: "name"; readonly number: Ordinal; readonly style: string }
  /** The イ of 第一号イ, or (2): a label repeated as it is written. */
  | { readonly by: "sign"; readonly readings: readonly Label[] }
  /** 前条, 前二項, 次号. */
  | { readonly by: "distance"; readonly direction: -1 | 1; readonly count: number }
  /** 前各号; 同条; この条 or 本条. */
  | { readonly by: "allBefore" | "same" | "this" };

/** One level of a citation: 前条第二項 has two. */
export type Step = FoldedRange & Choice & { readonly level: Level; readonly text: string };

/** Steps that go down level by level. */
export interface StepRun extends FoldedRange {
  readonly steps: readonly [Step, ...Step[]];
}

const UNIT = /[編章節款目条項号]/;
const DIGIT = `[\\d${KANJI_NUMERALS}]`;

/** の二 is a branch unless it counts something, as in 第三条の二以上の者 or 第一項の一の事業. */
const BRANCH = `(?: [のノ] |[のノ])(?![一1](?![十百\\d]))${NUMBER}(?!${DIGIT}|[万億倍割年月日週人個回親]|以[上下内]|分の|[箇かカヶ]月)`;
const BRANCHES = `(?:${BRANCH}){0,6}`;

/** What a citation is followed by, as against a number or a letter that stands for itself. */
const CITING =
  "の規定|の場合|に(?:規定|定め|掲げ|該当|おいて|よ[りる]|係る)|及び|又は|並びに|若しくは|から|まで|関係";

const PATTERNS = {
  name: APPENDIX,
  // The first number of 第2・3条, and the article of 第1.2条.
  sharing: `第${NUMBER}(?=(?:[、・]${NUMBER}){1,5}[条項号]|\\.\\d{1,2}[条項])`,
  decimal: "(?<=第\\d{1,3}\\.)\\d{1,2}[条項]",
  number: `第 ?${NUMBER} ?(?:項|${UNIT.source}${BRANCHES})`,
  unitless: `第${NUMBER}${BRANCHES}(?=第${NUMBER}[項号]|${CITING}|、第)`,
  relative: `(?:前(?:各|[${kanjiBetween(2, 10)}]{1,3}|\\d{1,2})?|次(?:[${kanjiBetween(2, 9)}]|\\d)?|同|本|この)[編章節款条項号]|(?:前|次|この)目(?![的標録次])`,
  bare: `(?<!${DIGIT})${NUMBER}(?:項|[条号]${BRANCHES})`,
  sign: `(?<![ァ-ヺーA-Za-z])[ア-ン](?![ァ-ヺー])|\\((?:\\d{1,2}|[ア-ン${kanjiBetween(1, 10)}]|[a-z]{1,4})\\)|[①-⒇]`,
} as const;

type Kind = keyof typeof PATTERNS;

const KINDS = Object.keys(PATTERNS) as readonly Kind[];

const STEP = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join("|"), "g");

function relativeChoiceOf(text: string): Choice {
  if (text.startsWith("前各")) return { by: "allBefore" };
  if (text.startsWith("同")) return { by: "same" };
  if (!/^[前次]/.test(text)) return { by: "this" };
  const count = text.length > 2 ? parseNumber(text.slice(1, -1)) : 1;
  return { by: "distance", direction: text.startsWith("前") ? -1 : 1, count };
}

function stepOf(kind: Kind | undefined, text: string, start: number, end: number, after: string): Step {
  const level = levelOfUnit(UNIT.exec(text)?.[0] ?? "");
  switch (kind) {
    case "name":
      return {
        start,
        end,
        text,
        level: "appendix",
        by: "name",
        number: parseOrdinal(text),
        style: appendixStyleOf(text),
      };
    case "number":
      return { start, end, text, level, by: "number", number: parseOrdinal(text) };
    case "sharing": {
      const shared = after.startsWith(".") ? "article" : levelOfUnit(UNIT.exec(after)?.[0] ?? "");
      return { start, end, text, level: shared, by: "number", number: parseOrdinal(text) };
    }
    case "decimal":
      return {
        start,
        end,
        text,
        level: "paragraph",
        by: "number",
        number: parseOrdinal(text),
        lacks: "prefix",
      };
    case "unitless":
      return { start, end, text, level: "article", by: "number", number: parseOrdinal(text), lacks: "unit" };
    case "bare":
      return { start, end, text, level, by: "number", number: parseOrdinal(text), lacks: "prefix" };
    case "sign":
      return { start, end, text, level: "subitem", by: "sign", readings: labelsOf(text) };
    default:
      return { start, end, text, level, ...relativeChoiceOf(text) };
  }
}

/** Matches at the last character of what merely begins like a citation: 同条件, 第二項目, 第一号被保険者. */
const WORD = /^(?:条[件約例文]|項目|[号編章節款目](?![第及又若並中各前後本但柱等以同別乃附関参])[一-鿿])/;

const SIGN_CITES = new RegExp(`^\\)?(?:${CITING}|[、の(]|を除|に限)`);

function goesDeeper({ steps }: StepRun, gap: string, step: Step, after: string): boolean {
  const { level } = steps.at(-1) ?? step;
  if (step.by === "sign") return gap === "" && (rankOf(level) >= rankOf("item") || SIGN_CITES.test(after));
  // 別表の三項 is a row of a table, and 第一条の二項 cannot be told from a branch.
  const joins =
    step.by === "number" &&
    (step.lacks ? step.lacks === "prefix" && /^[ .]?$/.test(gap) : /^[ の中]?$/.test(gap));
  return joins && rankOf(step.level) > rankOf(level);
}

/** True if a lone letter is a citation, which it is only between words that cite: 上記(1)の場合, イ及びロに掲げる. */
const standsAlone = (before: string, after: string) =>
  SIGN_CITES.test(after) && /(?:^|[^一-鿿\dA-Za-z]|[上前下後]記|乃至)$/.test(before);

/**
 * The runs of steps in a folded text, in order. Where the text is a line with its brackets taken out, `inLine`
 * maps its offsets back, so that the steps are placed in the line while the runs stay in the text.
 */
export function runsIn(text: string, inLine: (at: number) => number = (at) => at): StepRun[] {
  const runs: StepRun[] = [];
  for (const match of findAll(text, STEP)) {
    const { 0: written, index: start } = match;
    const end = start + written.length;
    const kind = KINDS[match.indexOf(written, 1) - 1];
    const after = text.slice(end, end + 20);
    const step = stepOf(kind, written, inLine(start), inLine(end - 1) + 1, after);
    const run = runs.at(-1);
    if (run && goesDeeper(run, text.slice(run.end, start), step, after)) {
      runs[runs.length - 1] = { start: run.start, end, steps: [...run.steps, step] };
    } else if (kind !== "sign" || standsAlone(text.slice(Math.max(0, start - 2), start), after)) {
      runs.push({ start, end, steps: [step] });
    }
  }
  return runs.filter(
    ({ end, steps }) =>
      steps.length > 1 || steps[0].by === "name" || !WORD.test(text.slice(end - 1, end + 1)),
  );
}
