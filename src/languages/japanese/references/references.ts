import { cachedByIdentity } from "../cached.ts";
import { isHeading, type Level, rankOf } from "../provisions/level.ts";
import type { Line } from "../provisions/line.ts";
import { type Body, bodyOf, enclosing, type Provision, pathOf } from "../provisions/provision.ts";
import type { PlacedLine, Structure } from "../provisions/structure.ts";
import { Antecedents } from "./antecedents.ts";
import { type Citation, citationsOf } from "./citations.ts";
import { follow, type Trail, UNKNOWN } from "./follow.ts";
import { isListedFromOtherLaw } from "./lead-in.ts";

/** A citation and where it leads. One that is `missing` with no hops is a 同条 with no article before it. */
export interface Reference extends Trail {
  readonly line: PlacedLine;
  readonly citation: Citation;
  /** True if it cites another law. Its outcome is then unknown. */
  readonly isForeign: boolean;
  /** True if it is read as our own, but the words before it suggest another law. */
  readonly isDoubtful: boolean;
  /** The reference that `citation.leader` became. */
  readonly leader: Reference | undefined;
}

/** A place to start looking; undefined stands for a place outside this text. */
type Start = Provision | Body | undefined;

/** The main provisions and the supplement that a body's citations mean. */
interface Law {
  readonly main: Body | undefined;
  readonly supplement: Body | undefined;
}

/** A supplement that an amending act brought along cites that act, which is not here. */
function lawsOf(bodies: readonly Body[]): Map<Body, Law> {
  const laws = new Map<Body, Law>();
  let law: { main: Body | undefined; supplement: Body | undefined } = {
    main: undefined,
    supplement: undefined,
  };
  for (const body of bodies) {
    if (body.kind === "main") law = { main: body, supplement: undefined };
    const isOfAmendment =
      body.kind === "supplement" && (law.supplement !== undefined || /[(（]/.test(body.title));
    if (body.kind === "supplement" && !isOfAmendment) law.supplement = body;
    if (isOfAmendment) laws.set(body, { main: undefined, supplement: body });
    else laws.set(body, body.kind === "insertion" ? { main: body, supplement: undefined } : law);
  }
  return laws;
}

/** What a number of that level is counted within, seen from `place`. */
function counterOf(place: Provision | Body, level: Level, main: Start): Start {
  if (level === "article") return main;
  if (level === "item") return enclosing(place, "paragraph");
  if (isHeading(level)) return pathOf(place).findLast(({ lists }) => lists[level]) ?? main;
  return enclosing(place, "article") ?? (enclosing(place, "paragraph") && bodyOf(place));
}

function startsOfNumber(
  citation: Citation,
  here: Provision | Body,
  law: Law,
  leader: Reference | undefined,
): Start[] {
  const { level } = citation.steps[0];
  if (citation.law === "supplement") return [law.supplement];
  if (citation.law === "main") return [law.main];
  const own = counterOf(here, level, law.main);
  if (!leader || citation.link === "loose") return [own];

  const last = leader.hops.at(-1);
  if (level === "article") {
    const isInSupplement =
      leader.citation.law === "supplement" || (last && bodyOf(last.base) === law.supplement);
    if (!isInSupplement) return [own];
    return citation.link === "glosses" ? [own, law.supplement] : [law.supplement, own];
  }
  const place = leader.outcome === "found" ? last?.targets.at(-1) : undefined;
  const led = place && (counterOf(place, level, place.body) ?? place);
  const reachesLevel = rankOf(leader.citation.steps.at(-1)?.level ?? level) >= rankOf(level);
  return citation.link === "narrows" || (citation.link !== "glosses" && reachesLevel)
    ? [led, own]
    : [own, led];
}

/** The first reading that leads somewhere. A citation is missing only if it is so under every reading. */
function bestOf(trails: readonly Trail[]): Trail {
  const [first] = trails;
  if (!first) return { outcome: "missing", hops: [] };
  if (first.outcome !== "missing") return first;
  return trails.find(({ outcome }) => outcome === "found" || outcome === "unknown") ?? first;
}

/** What the lines before have settled for the citations of a line. */
interface Setting {
  readonly law: Law;
  readonly said: Antecedents;
  /** For an item, the line of its paragraph. */
  readonly leadIn: Line | undefined;
}

function resolve(
  citation: Citation,
  line: PlacedLine,
  leader: Reference | undefined,
  { law, said, leadIn }: Setting,
): Reference {
  const [{ by, level }] = citation.steps;
  const isLed = by === "number" && citation.law !== "main";
  const followsForeign = isLed && leader?.isForeign === true;
  const meanings = by === "same" ? said.meanings(level, citation.from) : undefined;
  const isForeign =
    line.kind === "foreign" ||
    citation.law === "foreign" ||
    (followsForeign && citation.link !== "loose") ||
    (leadIn !== undefined && isListedFromOtherLaw(citation, line, leadIn));
  const isDoubtful = citation.law === "unclear" || followsForeign || (isLed && leader?.isDoubtful === true);
  const starts =
    meanings ?? (by === "number" ? startsOfNumber(citation, line.holder, law, leader) : [line.holder]);
  const { outcome, hops } = isForeign
    ? UNKNOWN
    : bestOf(starts.map((start) => follow(citation.steps, start)));
  const repeatsForeign = meanings !== undefined && hops.length === 0 && outcome === "unknown";
  return { line, citation, leader, isForeign: isForeign || repeatsForeign, isDoubtful, outcome, hops };
}

function referencesIn(line: PlacedLine, setting: Setting): Reference[] {
  const { said } = setting;
  said.nextLine();
  if (line.line.mentionsTable) said.noteTable();
  const citations = citationsOf(line.line);
  // Most lines cite nothing but their own label.
  if ((citations.at(-1)?.from ?? -1) < line.wordsFrom) return [];
  const resolved = new Map<Citation | undefined, Reference>();
  for (const citation of citations) {
    if (citation.from < line.wordsFrom) continue;
    const reference = resolve(citation, line, resolved.get(citation.leader), setting);
    said.note(citation, reference);
    resolved.set(citation, reference);
  }
  return [...resolved.values()];
}

/** The references of each line of a document. */
export const referencesOf = cachedByIdentity(
  ({ lines, bodies }: Structure): readonly (readonly Reference[])[] => {
    const laws = lawsOf(bodies);
    let article: Provision | Body | undefined;
    let said = new Antecedents();
    let lastOutsideItems: Line | undefined;
    return lines.map((line) => {
      const body = bodyOf(line.holder);
      const current = enclosing(line.holder, "article") ?? body;
      if (current !== article) said = new Antecedents();
      article = current;
      const isInItem = enclosing(line.holder, "item") !== undefined;
      if (!isInItem && line.line.role === "text") lastOutsideItems = line.line;
      const law = laws.get(body) ?? { main: undefined, supplement: undefined };
      return referencesIn(line, { law, said, leadIn: isInItem ? lastOutsideItems : undefined });
    });
  },
);
