import { byStart } from "../../text/range.ts";
import { isHeading, rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { BEFORE_QUOTED_WORDS, type Citation } from "../scan/citation.ts";
import { ownerNamedBy } from "../scan/owner.ts";
import { type Body, bodyOf, enclosing, type Holder, type Provision, pathOf } from "../tree/provision.ts";
import type { Scheme } from "../tree/scheme.ts";
import { Antecedents } from "./antecedents.ts";
import { type Binding, type BoundTrail, Follower } from "./binding.ts";
import { type Hop, type Reference, targetsOf, UNKNOWN_TRAIL } from "./reference.ts";
import { startsOf } from "./starts.ts";
import { isSevered } from "./wrapped.ts";

/** The article, or else the body, within which 同条 and the like look for what they repeat. */
const scopeOf = ({ holder }: Line) => enclosing(holder, "article") ?? bodyOf(holder);

const NONE: readonly never[] = [];

/** True if what looks like the line's label is a citation: in a cell, or in a list of articles such as 「・第3条」. */
const citesByLabel = ({ role, label, scan }: Line) =>
  role === "cell" || (role === "text" && !label && scan.hasBullet && scan.labels[0]?.style === "第1条");

/** A read-as clause names the provision that it changes among this many citations before a quotation. */
const FARTHEST_HOST = 100;

/** 次に掲げる港湾法の規定, or 港湾法中、次に掲げる規定. It captures the law's name. */
const LISTS_PROVISIONS =
  /(?:各号|次)に掲げる([^、。]{1,30})の規定|次(?<=([^、。]{2,16})(?:中|のうち)、?次)(?:の各号)?に掲げる規定/;

const READS_AS = /読み?替え(?:る|は|について|て[^、。]*。)|掲げる字句/;

/** True of a paragraph which says that its items or its table list provisions of another law, or how to read them. */
function listsOtherLaw({ scan, references }: Line): boolean {
  const [, after, name = after ?? ""] = LISTS_PROVISIONS.exec(scan.folded) ?? [];
  return (
    ownerNamedBy(name) === "other" ||
    (READS_AS.test(scan.folded) && references.some(({ isForeign }) => isForeign))
  );
}

/** The law's title as a citation would give it. */
export const nameOf = ({ cites: { main } }: Body) =>
  main?.heading?.scan.folded.replace(/^[ #○◯]+|\(.*\) *$| /g, "") ?? "";

/** True if a citation gives this law's own title, as forms do. A title under 改正前の or 旧 is an earlier law's. */
function namesOwnLaw({ before }: Citation, title: string): boolean {
  return (
    title !== "" &&
    before.endsWith(title) &&
    !/(?:[一-鿿ァ-ヺー]|改正前の)$/.test(before.slice(0, -title.length))
  );
}

/**
 * Of the ways to follow a citation, the one taken before, or else the first that leads somewhere. The citation
 * counts as missing only if none does.
 */
function bestOf(trails: readonly BoundTrail[]): BoundTrail {
  const [first] = trails;
  if (!first) return { outcome: "missing", hops: [], bindings: [], isRemembered: false };
  const remembered = trails.find(({ isRemembered }) => isRemembered);
  if (remembered || first.outcome !== "missing") return remembered ?? first;
  return trails.find(({ outcome }) => outcome === "found" || outcome === "unknown") ?? first;
}

/** Turns the citations of a law's lines into references, in order, and binds those that are new. */
class Resolver {
  readonly #scheme: Scheme;
  readonly #follower: Follower;
  #scope: Holder | undefined;
  #title = "";
  #said = new Antecedents();
  /** The last line outside any item or table, which leads into them. */
  #leadIn: Line | undefined;
  /** True once the table that is being read has cited another law. */
  #tableCitesOtherLaw = false;
  /** The chapter or section that the table of contents named last. */
  #listed: Provision | undefined;
  #bindings: Binding[] = [];

  constructor(scheme: Scheme, version: number) {
    this.#scheme = scheme;
    this.#follower = new Follower(version);
  }

  /** Sets a line's references. What 同条 means carries over, so an article's lines are given together. */
  resolve(line: Line): void {
    this.#enter(line);
    const { scan, role } = line;
    if (role === "note" || (scan.citations.length === 0 && role !== "contents" && !citesByLabel(line))) {
      line.references = line.bindings = NONE;
      return;
    }
    this.#bindings = [];
    line.references = role === "contents" ? this.#entryOf(line) : this.#referencesOf(line);
    line.bindings = this.#bindings.sort(byStart);
  }

  #enter(line: Line): void {
    const body = bodyOf(line.holder);
    const scope = scopeOf(line);
    if (scope !== this.#scope) {
      if (!this.#scope || bodyOf(this.#scope) !== body) this.#title = nameOf(body);
      this.#scope = scope;
      this.#said = new Antecedents();
      this.#leadIn = undefined;
      this.#tableCitesOtherLaw = false;
    }
    if (line.role === "text" && body.kind !== "appendix" && !enclosing(line.holder, "item")) {
      this.#leadIn = line;
      this.#tableCitesOtherLaw = false;
    }
    if (line.scan.mentionsTable) this.#said.noteTable();
  }

  /**
   * Resolves an entry of the table of contents to the heading that it lists. Its range of articles is not
   * followed.
   */
  #entryOf(line: Line): Reference[] {
    const citation = line.scan.citedLabel;
    if (!citation) return [];
    const { level } = citation.steps[0];
    const outer = pathOf(this.#listed).findLast((heading) => rankOf(heading.level) < rankOf(level));
    const { outcome, hops, bindings } = this.#follower.follow(
      citation,
      line,
      isHeading(level) && outer ? outer : line.holder,
    );
    this.#bindings.push(...bindings);
    const reference = {
      line,
      citation,
      outcome,
      hops,
      isForeign: false,
      isDoubtful: false,
      leader: undefined,
      host: undefined,
    };
    if (isHeading(level)) [this.#listed] = targetsOf(reference);
    return [reference];
  }

  #referencesOf(line: Line): Reference[] {
    const resolved = new Map<Citation | undefined, Reference>();
    const unquoted: Reference[] = [];
    let quoted: { of: Citation["quote"]; host: Reference | undefined; said: Antecedents } | undefined;
    this.#said.nextLine();
    const cell = citesByLabel(line) ? line.scan.citedLabel : undefined;
    for (const citation of cell?.steps[0].by === "number"
      ? [cell, ...line.scan.citations]
      : line.scan.citations) {
      const [step, deeper] = citation.steps;
      const isOrdinalWord =
        step.by === "number" && step.lacks === "unit" && !deeper && !this.#scheme.hasUnitlessArticles;
      if (citation.start < (line.label?.end ?? 0) || isOrdinalWord) continue;
      if (citation.quote && citation.quote !== quoted?.of) {
        quoted = {
          of: citation.quote,
          host: this.#hostOf(line, unquoted.slice(-FARTHEST_HOST)),
          said: new Antecedents(),
        };
      }
      const said = citation.quote && quoted ? quoted.said : this.#said;
      const reference = this.#referenceOf(
        citation,
        line,
        resolved.get(citation.leader),
        said,
        citation.quote && quoted?.host,
      );
      said.note(reference);
      resolved.set(citation, reference);
      if (!citation.quote) unquoted.push(reference);
      this.#tableCitesOtherLaw ||= reference.isForeign;
    }
    return [...resolved.values()];
  }

  /** The provision of this law whose words a read-as clause is changing at the quotation that comes next. */
  #hostOf(line: Line, earlier: readonly Reference[]): Reference | undefined {
    const { scan } = line;
    if (!scan.isReadAs) return undefined;
    const named = earlier.findLast(({ citation: { end } }) =>
      BEFORE_QUOTED_WORDS.test(scan.folded.slice(end, end + 30)),
    );
    // With これらの規定中, or no 中 at all, the clause changes what the paragraph has cited.
    const candidates = named
      ? [named]
      : earlier.length > 0 || this.#leadIn === line
        ? earlier
        : (this.#leadIn?.references ?? NONE);
    const isOwn = candidates.every(({ isForeign, isDoubtful }) => !isForeign && !isDoubtful);
    return isOwn ? candidates.find(({ outcome }) => outcome === "found") : undefined;
  }

  #referenceOf(
    citation: Citation,
    line: Line,
    listedAfter: Reference | undefined,
    said: Antecedents,
    host: Reference | undefined,
  ): Reference {
    const [{ by, level }] = citation.steps;
    const meanings = by === "same" ? said.meanings(level, citation.start) : undefined;
    const leader = meanings ? meanings[0]?.reference : listedAfter;
    const owner = citation.owner === "other" && namesOwnLaw(citation, this.#title) ? "main" : citation.owner;
    const isLed = by !== "distance" && by !== "allBefore" && by !== "this" && owner !== "main";
    const followsForeign =
      isLed && leader?.isForeign === true && (by !== "name" || citation.link !== "loose");
    const isForeign =
      line.isForeign ||
      owner === "other" ||
      (citation.quote !== undefined && !host) ||
      (followsForeign &&
        (meanings ? meanings.every(({ provision }) => !provision) : citation.link !== "loose")) ||
      this.#isListedFromOtherLaw(citation, line);
    if (isForeign) return { line, citation, leader, host, isForeign, isDoubtful: false, ...UNKNOWN_TRAIL };

    const here = host ? (targetsOf(host)[0] ?? line.holder) : line.holder;
    const starts =
      meanings?.map(({ provision }) => provision) ??
      startsOf(owner === citation.owner ? citation : { ...citation, owner }, here, leader);
    // In 第一項の期間は、第一号の場合には, the items are those of the paragraph that was just cited.
    const cited = by === "number" && level === "item" ? said.meanings("paragraph", citation.start) : NONE;
    const { outcome, hops, bindings } = bestOf(
      [
        ...starts,
        ...cited.filter(({ reference }) => reference?.line === line).map(({ provision }) => provision),
      ].map((start) => this.#follower.follow(citation, line, start)),
    );
    this.#bindings.push(...bindings);
    const isDoubtful =
      owner === "unclear" ||
      followsForeign ||
      isSevered(citation, line) ||
      (isLed && leader?.isDoubtful === true) ||
      (owner === "unsaid" && this.#isUnsureByPlace(citation, line));
    return { line, citation, leader, host, isForeign, isDoubtful, outcome, hops };
  }

  /** True of an article that opens a column of an item or a cell, under a paragraph such as 次の各号に掲げる同法の規定. */
  #isListedFromOtherLaw({ start, owner, steps: [step] }: Citation, line: Line): boolean {
    const leadIn = this.#leadIn;
    if (!leadIn || leadIn === line || owner !== "unsaid" || step.by !== "number" || step.level !== "article")
      return false;
    const opensColumn = start === line.wordsStart || line.scan.folded.charAt(start - 1) === " ";
    return (opensColumn || line.role === "cell") && listsOtherLaw(leadIn);
  }

  /**
   * True of a citation in a table that may not be this law's: tables name a law once and then give bare numbers,
   * and number their own rows too.
   */
  #isUnsureByPlace({ steps: [step, deeper], leader }: Citation, { role, holder }: Line): boolean {
    if (step.by !== "number" || leader) return false;
    if (step.lacks === "prefix" && !deeper) return true;
    const isInTable = role === "cell" || (role === "text" && bodyOf(holder).kind === "appendix");
    return isInTable && (this.#tableCitesOtherLaw || step.level !== "article");
  }
}

/** Sets the references of lines that follow one another, from the first line of an article on. */
export function resolve(lines: readonly Line[], scheme: Scheme, version: number): void {
  const resolver = new Resolver(scheme, version);
  for (const line of lines) resolver.resolve(line);
}

/** The runs of lines to resolve again once `article` has been read afresh from its `own` lines. */
export function linesThatDependOn(
  article: Provision,
  own: readonly Line[],
  lines: readonly Line[],
): (readonly Line[])[] {
  const isWithin = (holder: Holder) => enclosing(holder, "article") === article;
  const leadsThere = ({ base, targets }: Hop) => isWithin(base) || targets.some(isWithin);
  const depends = ({ hops, outcome }: Reference) => outcome === "gone" || hops.some(leadsThere);
  const runs: (readonly Line[])[] = [];
  let next = 0;
  for (const line of lines) {
    if (line.index < next || !(line === own[0] || line.references.some(depends))) continue;
    const isInScope = (other: Line | undefined) => other !== undefined && scopeOf(other) === scopeOf(line);
    let start = line.index;
    while (isInScope(lines[start - 1])) start--;
    for (next = line.index; isInScope(lines[next]); ) next++;
    runs.push(lines.slice(start, next));
  }
  return runs;
}
