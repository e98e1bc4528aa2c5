// The life of a short name, （以下「…」という。）: defined once, before its uses, and then kept to where it holds.
import {
  type Body,
  bodyOf,
  type Definition,
  enclosing,
  glossaryOf,
  type Law,
  type Line,
  type Mention,
} from "../../law/index.ts";
import { countWhile, type Range } from "../../text/range.ts";
import type { NamingFault } from "./finding.ts";
import { isBorrowed, isOwnText, type Noun, nounsIn } from "./nouns.ts";

const LONGEST_POINTER = 40;
const LONGEST_DESCRIPTION = 300;

/** A name this short, such as 委員, is likely a word that needs no definition to be understood. */
const LONGEST_PLAIN_WORD = 2;

const findingAt = (
  kind: NamingFault["kind"],
  { from, to }: Range,
  { term, line }: Definition,
): NamingFault => ({
  kind,
  from,
  to,
  term,
  source: line,
});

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
function explainsItself({ scan, references }: Line, { start, end }: Mention): boolean {
  const { folded } = scan;
  const reach = Math.max(0, start - LONGEST_POINTER);
  return (
    /規定(?:する|によ)/.test(folded.slice(reach, start)) ||
    references.some(
      ({ citation }) =>
        reach < citation.end &&
        citation.end <= start &&
        /^(?:各[項号])?(?:の(?!目的|趣旨)|に|\()/.test(folded.slice(citation.end, citation.end + 6)),
    ) ||
    folded.startsWith("(", end) ||
    scan.quoteAt(start) !== undefined
  );
}

/** True if a short name is an ordinary noun too, as 知事 is in 都道府県の知事（以下「知事」という。）. */
function isOrdinaryNoun({ line, from, term }: Definition): boolean {
  const at = from - line.from;
  return line.text.slice(Math.max(0, at - LONGEST_DESCRIPTION), at).includes(term);
}

/** 同令 is the order that was just named, whatever the text calls 令. */
const firstMentionIn = (law: Law, line: Line, term: string) =>
  glossaryOf(law)
    .mentionsIn(line)
    .find(
      (mention) =>
        mention.isWholeWord && mention.term === term && line.scan.folded[mention.start - 1] !== "同",
    );

const namesLaw = ({ references }: Line, { end }: Mention) =>
  references.some(({ citation }) => citation.start === end);

/** Lists, tables and the titles of forms use words loosely, so a name there may not be meant as the defined one. */
const isListed = ({ holder, scan }: Line, { start, end }: Mention) =>
  enclosing(holder, "item") !== undefined ||
  scan.introducesTable ||
  scan.introducesList ||
  scan.folded[start - 1] === "・" ||
  /^(?:・|等[一-鿿])/.test(scan.folded.slice(end, end + 2));

function usedEarly(law: Law, definition: Definition, lines: readonly Line[]): NamingFault[] {
  if (definition.scope !== "all") return [];
  const body = bodyOf(definition.line.holder);
  for (const line of lines) {
    if (line.index >= definition.line.index) break;
    const mention = firstMentionIn(law, line, definition.term);
    if (!mention || bodyOf(line.holder) !== body || !isOperative(line)) continue;
    const isLaw = namesLaw(line, mention);
    if (explainsItself(line, mention)) return [];
    if (!isLaw && (isOrdinaryNoun(definition) || isBorrowed(line, mention))) return [];
    const isLoose = !isLaw && (definition.term.length <= LONGEST_PLAIN_WORD || isListed(line, mention));
    // A name that an item gives is often meant for its list alone.
    const isHint = isLoose || enclosing(definition.line.holder, "item") !== undefined;
    return [{ ...findingAt("early", line.rangeOf(mention), definition), isHint }];
  }
  return [];
}

/** True of a text that carries out a law, whose words it may use without defining them. */
const hasParent = (law: Law) => ["法", "条例"].some((name) => glossaryOf(law).definitions.has(name));

/** The first use of a name after the provisions that all its definitions are limited to. */
function usedOutside(law: Law, definitions: readonly Definition[], lines: readonly Line[]): NamingFault[] {
  const scopes = definitions.map(({ scope }) => scope);
  const [definition] = definitions;
  if (!definition || definitions.some(isOrdinaryNoun)) return [];
  if (!scopes.every((scope) => typeof scope !== "string")) return [];
  const ranges = [...scopes.flat(), ...definitions.map(({ line }) => line)];
  for (const line of lines) {
    if (line.index <= definition.line.index || !isOperative(line)) continue;
    if (bodyOf(line.holder) !== bodyOf(definition.line.holder)) break;
    if (ranges.some(({ from, to }) => from <= line.from && line.from <= to)) continue;
    const mention = firstMentionIn(law, line, definition.term);
    if (!mention) continue;
    // 当該 takes up what the sentence has described by itself.
    const isMeant =
      explainsItself(line, mention) ||
      isBorrowed(line, mention) ||
      /(?:当該|その|[るたの])$/.test(line.scan.folded.slice(0, mention.start));
    const isHint = isListed(line, mention) || hasParent(law);
    return isMeant ? [] : [{ ...findingAt("outside", line.rangeOf(mention), definition), isHint }];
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

function definedTwice(definitions: readonly Definition[]): NamingFault[] {
  const firsts = new Map<Body, Definition>();
  return definitions.flatMap((definition) => {
    if (definition.scope !== "all") return [];
    const body = bodyOf(definition.line.holder);
    const first = firsts.get(body);
    if (!first) firsts.set(body, definition);
    return first ? [findingAt("twice", definition, first)] : [];
  });
}

/** The noun that a short name stands for, where nothing narrows it: 浄化槽法 in 、浄化槽法（…以下「法」という。）. */
const FULL_NAME =
  /(?:^|[、。 ]|及び|又は)(?:[ぁ-ん]{2,5}(?=[市町村区]))?((?:(?!当該)[一-鿿々ァ-ヺー]){3,})\((?:[^()]*。)?以下、?「$/;

/** Anything else may go on with a title, or follow the full name where the text states it. Forms have titles too. */
const ENDS_NAME =
  /^(?![^、。]*(?:様式|書\(|一部を改正|について\()|という|(?:又は|及び)[^、。]*\(以下)(?:[のはがをにと、第]|及び|又は)/;

const isBracketed = ({ scan }: Line, { start }: Noun) => scan.folded[start - 1] === "(";

/** Later places that spell out what the name stands for, or more of it than the name: 農業委員会 for 委員会. */
function spelledOut(law: Law, definition: Definition, lines: readonly Line[]): NamingFault[] {
  const { line: source, term, scope } = definition;
  const start = source.scan.definedTerms.find((defined) => defined.term === term)?.start ?? 0;
  const fullName = FULL_NAME.exec(
    source.scan.folded.slice(Math.max(0, start - LONGEST_DESCRIPTION), start),
  )?.[1];
  if (scope !== "all" || !fullName?.endsWith(term)) return [];
  return lines.flatMap((line) => {
    if (line.index <= source.index || line.role !== "text" || !isOwnText(line)) return [];
    if (bodyOf(line.holder) !== bodyOf(source.holder)) return [];
    return line.derive(nounsIn).flatMap((noun) => {
      const { word } = noun;
      const isLonger = word.length >= term.length + 2 && fullName.endsWith(word);
      if (
        !isLonger ||
        isBracketed(line, noun) ||
        glossaryOf(law).definitions.has(word) ||
        isBorrowed(line, noun)
      )
        return [];
      if (!ENDS_NAME.test(line.scan.folded.slice(noun.end, noun.end + LONGEST_POINTER))) return [];
      const drift = { written: line.typed(noun), isDefined: true, uses: lines.length };
      // An item often names a thing afresh, or a namesake of it.
      const isHint = enclosing(line.holder, "item") !== undefined;
      return [{ ...findingAt("fullName", line.rangeOf(noun), definition), fix: term, drift, isHint }];
    });
  });
}

/**
 * True of a line in which the law speaks for itself. A read-as clause is left out, since it may quote half a
 * definition.
 */
const isOwnWording = ({ isForeign, role, holder, scan }: Line) =>
  !isForeign && role === "text" && bodyOf(holder).kind !== "appendix" && !scan.isReadAs;

export function misusedShortNames(law: Law): NamingFault[] {
  const occurrences = linesByTerm(law);
  return [...glossaryOf(law).definitions].flatMap(([term, all]) => {
    const lines = occurrences.get(term) ?? [];
    const names = all.filter(({ isShortName, line }) => isShortName && isOwnWording(line));
    const [first] = names;
    if (!first) return [];
    const unused = names.filter((name) => isUnused(law, name, lines));
    return [
      ...(first === all[0] ? usedEarly(law, first, lines) : []),
      ...(all.length === 1 ? spelledOut(law, first, lines) : []),
      ...usedOutside(law, all, lines),
      ...definedTwice(names),
      ...unused.map((name) => ({ ...findingAt("unused", name, name), isHint: true })),
    ];
  });
}
