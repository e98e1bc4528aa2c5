// Puts drafted amendments into a bill. It needs no law, so the page can show the bill while its form is filled in.
import { type Block, printBlock } from "../comparison.ts";
import { type BillForm, isFramed, USUAL_FRAME } from "./form.ts";
import { BLANK, Numerals } from "./numerals.ts";
import { composeSupplement } from "./supplement.ts";

/** The amendment of one law, as plain data. */
export interface BillPart {
  readonly title: string;
  /** The kind of law that can amend it: 条例, 規則, 訓令. */
  readonly kind: string;
  /** How the law writes 1 and 10. */
  readonly numerals: readonly [string, string];
  /** From 「…の一部を次のように改正する。」 on. Empty if nothing changes. */
  readonly blocks: readonly Block[];
  /** The amending law's own 附則, if the drafter wrote it into the new version. It is then used in place of the form's. */
  readonly supplement?: readonly Block[] | undefined;
  /** The places whose change could not be drafted. */
  readonly unsaid: readonly string[];
}

function composeTitle(
  { title, kind }: BillPart,
  others: readonly BillPart[],
  cause: string | undefined,
): string {
  if (cause && others.length > 0) return `${cause}の一部改正に伴う関係${kind}の整理に関する${kind}`;
  const rest = others.length > 1 ? "等" : others.map((other) => `及び${other.title}`).join("");
  return `${title}${rest}の一部を改正する${kind}`;
}

/** A bill cites a law with its number, which is left blank if the law did not show it. */
function withNumber({ blocks: [opening, ...rest], kind }: BillPart): Block[] {
  const blank = `（${BLANK.repeat(3)}年${kind}第${BLANK}号）`;
  return [String(opening).replace(/(?<!号[）)])(?=の一部を次のように改正する。$)/, blank), ...rest];
}

/** Several laws get an article each, inside which all moves in by one character. */
function composeArticles(parts: readonly BillPart[], numerals: Numerals): readonly Block[] {
  if (parts.length === 1) return parts.flatMap(withNumber);
  return parts
    .map(withNumber)
    .flatMap(([opening, ...rest], i) => [
      `　（${parts[i]?.title}の一部改正）`,
      `第${numerals.write(`${i + 1}`)}条${opening}`,
      ...rest.map((block) => (typeof block === "string" ? `　${block}` : block)),
    ]);
}

const FIELD = /[{｛](番号|題名|提出日|提出者|理由)[}｝]/g;
const BODY = /[{｛]本文[}｝]/;
const REASON = /^(\s*)(.*)[{｛]理由[}｝](.*)/;

/** A reason in whole sentences takes the place of its line. Any other goes into the office's sentence. */
function withReason(line: string, reason: string): string[] {
  const [isReason, indent = "", before, after = ""] = REASON.exec(line) ?? [];
  if (!isReason) return [line];
  if (reason.endsWith("。")) return reason.split(/\s*\n\s*/).map((sentence) => indent + sentence);
  const words = reason.replace(/\s*\n\s*/g, "");
  return [indent + before + (after.startsWith("ため") ? words.replace(/ため、?$/, "") : words) + after];
}

/**
 * The amending law for `parts`, which are of one kind, framed as a 議案 if it is an ordinance. `cause` is the title of
 * a law whose change they follow.
 */
export function composeBill(parts: readonly BillPart[], form: BillForm, cause?: string): Block[] {
  const [first, ...others] = parts;
  if (!first) return [];
  const { kind, title: amended, numerals: samples } = first;
  const numerals = new Numerals(samples);
  const title = form.title?.trim() || composeTitle(first, others, cause);
  const supplement =
    parts.find((part) => part.supplement)?.supplement ??
    composeSupplement(form, kind, parts.length > 1 ? `各${kind}` : amended, numerals);
  const body = [`　　　${title}`, ...composeArticles(parts, numerals), ...supplement];
  if (!isFramed(kind)) return body;
  const reason =
    form.reason?.trim() || (cause ? `${cause}の一部改正に伴い、引用する条項を整理する` : BLANK.repeat(4));
  const fields: Readonly<Record<string, string>> = {
    番号: numerals.write(form.number?.replace(/議案|[第号]/g, "")),
    題名: title,
    提出日: numerals.day(form.submitted),
    提出者: form.submitter?.trim() || `${BLANK.repeat(2)}長　${BLANK.repeat(2)}　${BLANK.repeat(2)}`,
  };
  const frame = (form.frame?.trim() ? form.frame : USUAL_FRAME).trimEnd().split(/\r?\n/);
  const fill = (lines: readonly string[]) =>
    lines.flatMap((line) =>
      withReason(
        line.replace(FIELD, (all, name: string) => fields[name] ?? all),
        reason,
      ),
    );
  // A frame that forgets the ordinance gets it at its end.
  const at = frame.concat("{本文}").findIndex((line) => BODY.test(line));
  return [...fill(frame.slice(0, at)), ...body, ...fill(frame.slice(at + 1))];
}

/** The reasons why `parts` make no whole bill: each change that is unsaid, and a 附則 that differs from an earlier one. */
export function unsaidIn(parts: readonly BillPart[]): string[] {
  const textOf = (blocks: readonly Block[] | undefined) => blocks?.flatMap(printBlock).join();
  const used = textOf(parts.find(({ supplement }) => supplement)?.supplement);
  return parts.flatMap(({ title, unsaid, supplement }) =>
    [...unsaid, ...(supplement && textOf(supplement) !== used ? ["附則"] : [])].map((place) =>
      parts.length > 1 ? title + place : place,
    ),
  );
}
