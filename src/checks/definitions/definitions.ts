import {
  type Body,
  bodyOf,
  type Definition,
  enclosing,
  glossaryOf,
  type Law,
  type Line,
  type Mention,
  placeOf,
} from "../../law/index.ts";
import { countWhile, type Range } from "../../text/range.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import type { Drift } from "./drift.ts";
import { nearMisses } from "./near-misses.ts";
import { wrongOwnNames } from "./own-name.ts";
import { type Details, explanationOf, RULES, TITLE } from "./wording.ts";

const POINTS_TO_MEANING =
  /規定(?:する|によ)|[条項号章節](?:の[\d一二三四五六七八九十]{1,3})?(?:の(?!目的|趣旨)|に|\()/;
const LONGEST_POINTER = 40;
const LONGEST_DESCRIPTION = 300;

/** A problem with a definition, or with a use of its term. */
interface Fault extends Range {
  readonly kind: "early" | "twice" | "unused";
  readonly definition: Definition;
}

const SEVERITIES: Readonly<Record<Fault["kind"], Severity>> = {
  early: "warning",
  twice: "warning",
  unused: "hint",
};

/** For each term, the lines that it occurs in, in a longer word or not. */
function linesByTerm(law: Law): Map<string, Line[]> {
  const { mentionsIn, definitions } = glossaryOf(law);
  const lines = new Map([...definitions.keys()].map((term): [string, Line[]] => [term, []]));
  for (const line of law.lines) {
    for (const { term } of mentionsIn(line)) {
      const ofTerm = lines.get(term);
      if (ofTerm && ofTerm[ofTerm.length - 1] !== line) ofTerm.push(line);
    }
  }
  return lines;
}

/** False of captions and the statement of purpose, which may use a term before it is defined. */
function isOperative({ scan, holder, role, isForeign }: Line): boolean {
  const article = enclosing(holder, "article");
  const statesPurpose = article?.index === 0 && /目的|趣旨|を定めるものと/.test(article.title + scan.folded);
  return !isForeign && role === "text" && article !== undefined && !statesPurpose;
}

const isPartial = ({ kind, isExtract, lists }: Body) =>
  kind === "insertion" || isExtract || lists.article?.isExcerpt === true;

/** True if the words around a mention say where its meaning comes from, or it is only quoted. */
function explainsItself({ scan }: Line, { start, end }: Mention): boolean {
  const before = scan.folded.slice(Math.max(0, start - LONGEST_POINTER), start);
  return (
    POINTS_TO_MEANING.test(before) || scan.folded.startsWith("(", end) || scan.quoteAt(start) !== undefined
  );
}

/** True if a short name is an ordinary noun too, as 知事 is in 都道府県の知事（以下「知事」という。）. */
function isOrdinaryNoun({ line, from, term }: Definition): boolean {
  const at = from - line.from;
  return line.text.slice(Math.max(0, at - LONGEST_DESCRIPTION), at).includes(term);
}

function usedEarly(law: Law, definition: Definition, lines: readonly Line[]): Fault[] {
  if (definition.scope !== "all") return [];
  const body = bodyOf(definition.line.holder);
  for (const line of lines) {
    if (line.index >= definition.line.index) break;
    const mention = glossaryOf(law)
      .mentionsIn(line)
      .find(({ term, isWholeWord }) => isWholeWord && term === definition.term);
    if (!mention || bodyOf(line.holder) !== body || !isOperative(line)) continue;
    const namesLaw = line.scan.citations.some(({ start }) => start === mention.end);
    const isMeant = explainsItself(line, mention) || (!namesLaw && isOrdinaryNoun(definition));
    return isMeant ? [] : [{ kind: "early", ...line.rangeOf(mention), definition }];
  }
  return [];
}

function isUnused(law: Law, { from, scope, line, term }: Definition, lines: readonly Line[]): boolean {
  if (scope === "unknown" || isPartial(bodyOf(line.holder))) return false;
  const isUsedIn = (range: Range) => {
    const first = countWhile(lines, ({ to }) => to < range.from);
    return lines.slice(first, first + 2).some((one) =>
      glossaryOf(law)
        .mentionsIn(one)
        .some((mention) => {
          const at = mention.term === term ? one.rangeOf(mention).from : -1;
          return at !== from && range.from <= at && at < range.to;
        }),
    );
  };
  return !(scope === "all" ? [{ from, to: Infinity }] : scope).some(isUsedIn);
}

function definedTwice(definitions: readonly Definition[]): Fault[] {
  const firsts = new Map<Body, Definition>();
  return definitions.flatMap((definition): Fault[] => {
    if (definition.scope !== "all") return [];
    const body = bodyOf(definition.line.holder);
    const first = firsts.get(body);
    if (!first) firsts.set(body, definition);
    return first ? [{ kind: "twice", from: definition.from, to: definition.to, definition: first }] : [];
  });
}

/**
 * True of a line in which the law speaks for itself. A read-as clause is left out, since it may quote half a
 * definition.
 */
const isOwnWording = ({ isForeign, role, holder, scan }: Line) =>
  !isForeign && role === "text" && bodyOf(holder).kind !== "appendix" && !scan.isReadAs;

function faultsOf(law: Law): Fault[] {
  const occurrences = linesByTerm(law);
  return [...glossaryOf(law).definitions].flatMap(([term, all]) => {
    const lines = occurrences.get(term) ?? [];
    const names = all.filter(({ isShortName, line }) => isShortName && isOwnWording(line));
    const [first] = names;
    if (!first) return [];
    const unused = names.filter((name) => isUnused(law, name, lines));
    return [
      ...(first === all[0] ? usedEarly(law, first, lines) : []),
      ...definedTwice(names),
      ...unused.map(
        (definition): Fault => ({ kind: "unused", from: definition.from, to: definition.to, definition }),
      ),
    ];
  });
}

function definitionFaults(law: Law): Suggestion<Details>[] {
  return faultsOf(law).map(({ kind, from, to, definition: { term, line } }) => ({
    check: "definitions",
    rule: `definitions/${kind}`,
    severity: SEVERITIES[kind],
    from,
    to,
    edits: [],
    details: { kind, term, definedAt: placeOf(line.holder, law.scheme) },
  }));
}

function suggestionFor(
  { kind, line, range, usual, source, isDefined, uses }: Drift,
  law: Law,
): Suggestion<Details> {
  const { from, to } = line.rangeOf(range);
  return {
    check: "definitions",
    rule: `definitions/${kind}`,
    severity: "warning",
    from,
    to,
    edits: [{ from, to, insert: usual }],
    details: {
      kind,
      term: usual,
      definedAt: placeOf(source.holder, law.scheme),
      drift: { written: line.typed(range), isDefined, uses },
    },
  };
}

const check = (law: Law) => [
  ...definitionFaults(law),
  ...[...nearMisses(law), ...wrongOwnNames(law)].map((drift) => suggestionFor(drift, law)),
];

export const definitions: Check<Details> = {
  name: "definitions",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { precedence: 1 },
    Object.entries(RULES).map(([kind, title]) => ({ id: `definitions/${kind}`, title })),
  ),
  explain: ({ details }, locale) => explanationOf(details, locale),
};

export const definitionsRunner: DocumentRunner<Details> = {
  scope: "document",
  run: async (law) => check(law),
};
