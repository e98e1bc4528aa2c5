import { type Citation, citationsIn, type Step } from "../../law/index.ts";
import { type KanaOrder, signInEnglish } from "./labels.ts";
import { inWords } from "./numbers.ts";
import { appendixName, levelName, provisionNumber } from "./provision-names.ts";
import type { Literal } from "./template.ts";

const CONJUNCTIONS: ReadonlyMap<string, string> = new Map([
  ["、", ", "],
  ["及び", " and "],
  ["並びに", " and "],
  ["又は", " or "],
  ["若しくは", " or "],
  ["から", " through "],
]);

/** Words next to a citation that English says as part of it. An entry with no English is left to the model. */
type Vocabulary = readonly (readonly [japanese: string, english: string])[];

const PARTS: Vocabulary = [
  ["各号列記", ""],
  ["各号", "the items of "],
  ["各項", "the paragraphs of "],
  ["本文", "the main clause of "],
  ...["ただし書き", "ただし書", "但し書き", "但し書", "但書"].map(
    (word) => [word, "the proviso to "] as const,
  ),
  ["前段", "the first sentence of "],
  ["後段", "the second sentence of "],
];

/** 法 and 令 alone are an order's names for the act and the cabinet order above it. */
const OWNERS: Vocabulary = [
  ["同法", " of that Act"],
  ["法", " of the Act"],
  ["令", " of the Order"],
];

const NO_WORD = ["", ""] as const;

function partAfter({ end }: Citation, text: string): Vocabulary[number] {
  const part = PARTS.find(([word]) => text.startsWith(word, end));
  return part?.[1] ? part : NO_WORD;
}

function ownerBefore({ steps, before }: Citation, lead: string): Vocabulary[number] {
  if (steps[0].by !== "number") return NO_WORD;
  if (lead.endsWith("附則")) return ["附則", " of the Supplementary Provisions"];
  const noun = /[一-鿿ァ-ー]*$/.exec(before)?.[0];
  return OWNERS.find(([word]) => word === noun && lead.endsWith(word)) ?? NO_WORD;
}

function stepInEnglish(step: Step, order: KanaOrder): string {
  const name = levelName(step.level);
  switch (step.by) {
    case "number":
      return `${name} ${provisionNumber(step.level, step.number)}`;
    case "name":
      return (step.number.length > 0 ? "" : "the ") + appendixName(step.style, step.number);
    case "sign":
      return signInEnglish(step.readings, order) ?? step.text;
    case "distance": {
      const counted = step.count === 1 ? name : `${inWords(step.count)} ${name}s`;
      return `the ${step.direction < 0 ? "preceding" : "following"} ${counted}`;
    }
    case "allBefore":
      return `the preceding ${name}s`;
    case "same":
      return `that ${name}`;
    case "this":
      return `this ${name}`;
  }
}

/** A citation with the provisions listed beside its last step, as 第二項 is in 前条第一項及び第二項. */
interface List {
  readonly first: Citation;
  readonly last: Citation;
  readonly end: number;
  /** Their English, each after its conjunction. */
  readonly siblings: readonly string[];
}

function extended(list: List, citation: Citation, text: string): List | undefined {
  const [step, deeper] = citation.steps;
  const previous = list.first.steps.at(-1);
  const conjunction = citation.leader === list.last && CONJUNCTIONS.get(text.slice(list.end, citation.start));
  const isSibling =
    previous?.by === "number" && step.by === "number" && step.level === previous.level && !deeper;
  if (!conjunction || !isSibling || partAfter(citation, text) !== NO_WORD) return undefined;
  const closing = citation.link === "rangeEnd" ? "まで" : "";
  if (!text.startsWith(closing, citation.end)) return undefined;
  const siblings = [...list.siblings, conjunction + provisionNumber(step.level, step.number)];
  return { ...list, last: citation, end: citation.end + closing.length, siblings };
}

function listInEnglish({ first: { steps }, siblings }: List, order: KanaOrder): string {
  const names = steps.map((step) => stepInEnglish(step, order));
  const isPlural =
    siblings.some((sibling) => /and|through/.test(sibling)) || /^,/.test(siblings.at(-1) ?? "");
  const last = names.pop() ?? "";
  names.push((isPlural ? last.replace(" ", "s ") : last) + siblings.join(""));
  const [first, ...rest] = names;
  const readsDownwards = steps[0].by === "number" || steps[0].by === "sign" || rest.length === 0;
  return readsDownwards ? names.join(", ") : `${rest.join(", ")} of ${first}`;
}

/** Where brackets are left in the text, 第三条（定義）第二項 is two literals, so that none swallows the bracket. */
function cutAtBrackets(citation: Citation, text: string): Citation[] {
  const { steps } = citation;
  const at = steps.findIndex((step, i) =>
    text.slice(steps[i - 1]?.end ?? step.start, step.start).includes("("),
  );
  const [step, ...deeper] = steps.slice(at);
  if (at < 0 || !step) return [citation];
  return [
    { ...citation, steps: [steps[0], ...steps.slice(1, at)], end: steps[at - 1]?.end ?? step.start },
    ...cutAtBrackets({ ...citation, steps: [step, ...deeper], start: step.start }, text),
  ];
}

/** A lone 第三 may as well be an ordinal, and a lone (1) reads the same in English. */
function needsRule({ steps: [step, deeper] }: Citation): boolean {
  if (deeper) return true;
  if (step.by === "sign") return step.readings.some(({ alphabet }) => alphabet !== undefined);
  return !(step.by === "number" && step.lacks === "unit");
}

/** Longer lists go on as a new one, which keeps the work linear. */
const LONGEST_LIST = 30;

/**
 * 前条第一項及び第二項 is "paragraphs (1) and (2) of the preceding Article". A list ends at any of `breaks`,
 * so that a bracket can be put back beside the member that it speaks of.
 */
export function referencesIn(text: string, breaks: ReadonlySet<number>, order: KanaOrder): Literal[] {
  const lists: List[] = [];
  // A citation needs its English however deep in quotations it stands.
  const citations = citationsIn(text.replace(/[「」『』]/g, "…")).filter(needsRule);
  for (const citation of citations.flatMap((citation) => cutAtBrackets(citation, text))) {
    const open = lists.at(-1);
    const goesOn = open && !breaks.has(open.end) && open.siblings.length < LONGEST_LIST;
    const longer = goesOn && extended(open, citation, text);
    if (longer) lists[lists.length - 1] = longer;
    else lists.push({ first: citation, last: citation, end: citation.end, siblings: [] });
  }
  return lists.map((list) => {
    const { first, last, end } = list;
    const [owner, ofOwner] = ownerBefore(first, text.slice(Math.max(0, first.start - 2), first.start));
    const [part, partOf] = partAfter(last, text);
    const template = [partOf + listInEnglish(list, order) + ofOwner];
    return { from: first.start - owner.length, to: end + part.length, kind: "provision", template };
  });
}
