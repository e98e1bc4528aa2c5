import type { Citation, Line, Scan } from "../../law/index.ts";

/** Stands for a citation in the words around another. */
const MARK = "§";

/** Kanji and katakana alone, so that 届け出る has 届出 in it. */
export const skeletonOf = (text: string) => text.replace(/[^一-鿿ァ-ヺー]+/g, "");

/** A line's words with a mark for each citation. It has the length of the folded text. */
function markedOf({ folded, citations, labels: [label] }: Scan): string {
  let marked = label && !label.isTight ? " ".repeat(label.end) : "";
  for (const { start, end } of citations) {
    if (start >= marked.length) marked += folded.slice(marked.length, start) + MARK.padEnd(end - start);
  }
  return marked + folded.slice(marked.length);
}

export interface LineWording {
  readonly text: string;
  readonly skeleton: string;
  /** The last words of each sentence outside brackets, which say what the provision does. */
  readonly verbs: string;
  readonly sentences: number;
}

function withoutBrackets(text: string): string {
  let [result, depth] = ["", 0];
  for (const piece of text.split(/([()])/)) {
    if (piece === "(") depth += 1;
    else if (piece === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) result += piece;
  }
  return result;
}

export function wordingOfLine(scan: Scan): LineWording {
  const text = markedOf(scan).replaceAll(" ", "");
  const sentences = withoutBrackets(text).split("。").filter(Boolean);
  return {
    text,
    skeleton: skeletonOf(text),
    verbs: sentences.map((one) => one.slice(-24)).join("。"),
    sentences: sentences.length,
  };
}

/** How a citation is used, told by the words after it. The first that matches counts. */
const USES = [
  /^の規定に違反(?:して|した|する|し)?、?/,
  /^の規定による/,
  /^の規定によ(?:り|[つっ]て)、?/,
  /^の規定に基づ[きく]、?/,
  /^(?:の規定)?にかかわらず、?/,
  /^(?:の規定)?において(?:読み替えて)?準用する/,
  /^において(?:同じ|「)/,
  /^の規定は、?/,
  /^の規定の適用/,
  /^の規定/,
  /^に規定する/,
  /^に(?:定める|掲げる)/,
  /^の場合/,
  /^(?:のいずれか)?に該当/,
  /^中/,
  /^の/,
  /^/,
] as const;

/** The index of の規定に違反 among the uses. */
export const VIOLATES = 0;

/** The uses whose words say nothing of what the target provides: にかかわらず, 準用する, において同じ, 掲げる, 中 and none. */
export const SILENT_USES: ReadonlySet<number> = new Set([4, 5, 6, 11, 14, 16]);

const PARTS = ["ただし書", "本文", "前段", "後段", "各号"] as const;
const REST_OF_LIST = new RegExp(
  `^(?:${PARTS.join("|")}|まで|(?:から|及び|並びに|又は|若しくは|、)+(?:附則)?${MARK})*`,
);
const NOUN =
  /^(?:当該|その)?(?:[一-鿿]*(?:長|知事|大臣|委員会)[のへ]の?)?((?:(?!及び|又は|若しく|並びに)[一-鿿ァ-ヺー])+(?:[しりみえきけ](?=[のをにがは、]))?)/;

const REACH = 400;

/** The words around a citation, which say what the provision that it means is about. */
export interface CitingWords {
  /** An index into `USES`. */
  readonly use: number;
  /** An index into `PARTS`, or -1 if the whole provision is cited. */
  readonly part: number;
  /** True if other citations are listed after it, so that the words that follow may be theirs. */
  readonly isFollowed: boolean;
  /** What comes after の規定による and the like. */
  readonly phrase: string;
  /** The first word of the phrase: the 届出 of 前条の規定による届出. */
  readonly noun: string;
  readonly before: string;
  /** The term whose definition it limits, as in 次条において「甲」という. */
  readonly term: string;
}

export function contextOf(line: Line, citation: Citation): CitingWords {
  const { scan } = line;
  const marked = line.derive(markedOf);
  const after = withoutBrackets(
    marked.slice(citation.end, Math.min(citation.frameEnd, citation.end + REACH)),
  ).replaceAll(" ", "");
  const rest = REST_OF_LIST.exec(after)?.[0] ?? "";
  const words = after.slice(rest.length);
  const use = USES.findIndex((pattern) => pattern.test(words));
  const phrase = words.replace(USES[use] ?? "", "").slice(0, 40);
  const limited = scan.definedTerms.find(
    ({ limit }) => limit && limit.start <= citation.start && citation.end <= limit.end,
  );
  return {
    use,
    part: PARTS.findIndex((part) => after.startsWith(part)),
    isFollowed: rest.includes(MARK),
    phrase,
    noun: NOUN.exec(phrase)?.[1] ?? "",
    before: marked
      .slice(Math.max(0, citation.start - 60), citation.start)
      .replaceAll(" ", "")
      .slice(-30),
    term: limited?.term ?? "",
  };
}
