import type { Edit } from "../../text/edit.ts";
import { isLoneParagraph, partOf, placeOf, printPart } from "../address.ts";
import type { Law } from "../law.ts";
import { rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { matchProvisions } from "../match.ts";
import { compareOrdinals } from "../ordinal.ts";
import type { Reference } from "../references/reference.ts";
import { withNumbers } from "../renumbering/numbers.ts";
import type { Citation } from "../scan/citation.ts";
import type { Step } from "../scan/step.ts";
import { citedPathOf, enclosing, type Provision } from "../tree/provision.ts";
import type { Scheme } from "../tree/scheme.ts";
import { matchLines, pairCitations } from "../versions.ts";
import type { KnownLaw } from "./catalogue.ts";
import { CitedLaws, type ForeignPlace, hostOfQuotation, provisionReached } from "./cited-laws.ts";

/** Two versions of a law that a document cites. */
export interface ChangeElsewhere {
  readonly was: Law;
  readonly now: Law;
  /** The document as it stood when it cited `was`. Undefined if that is how it stands. */
  readonly citing: Law | undefined;
}

/** A citation of another law that a change to that law has left behind. */
export interface LeftBehind {
  readonly law: KnownLaw;
  /** What it was written to mean, in the earlier version. */
  readonly meant: Provision;
  /** What that has become. Undefined if it is gone. */
  readonly heir: Provision | undefined;
  /** What its words lead to now, if anything. */
  readonly usurper: Provision | undefined;
  /** True if it may cite some other law. */
  readonly isDoubtful: boolean;
  /** New words for each of its steps. Undefined if they are not known. */
  readonly words: readonly string[] | undefined;
  /** Set if it ends a range that covers other provisions than it did, even with its new numbers. */
  readonly range?: RangeChange;
}

interface RangeChange {
  /** In the later version. */
  readonly gained: readonly Provision[];
  /** In the earlier version: gone, or moved out of the range. */
  readonly lost: readonly Provision[];
}

/** The provisions strictly between the ends of a range, at the outermost level at which those differ. */
function insideRange(first: Provision, last: Provision): readonly Provision[] {
  const [starts, ends] = [citedPathOf(first), citedPathOf(last)];
  const depth = starts.findIndex((one, i) => one !== ends[i]);
  const [start, end] = [starts[depth], ends[depth]];
  if (!start || start.list !== end?.list) return [];
  const { members } = start.list;
  return members
    .slice(members.indexOf(start) + 1, members.indexOf(end))
    .filter(({ label }) => label?.omission !== "削除");
}

/** Finds what each provision of one version has become in a later one. */
function heirsIn(was: Law, now: Law): (provision: Provision) => Provision | undefined {
  const matched = matchProvisions(was, now);
  let lines: Map<Line, Line> | undefined;
  /** One that has moved out of order, or into another provision, is known by its line. */
  const byLine = ({ line }: Provision) => {
    lines ??= matchLines(was, now);
    const heir = lines.get(line);
    return heir && citedPathOf(heir.holder).findLast((one) => one.line === heir);
  };
  return (provision) => {
    const found = matched.get(provision);
    const moved = found ? undefined : byLine(provision);
    const opensArticle = provision.level === "article" && moved?.line === moved?.parent?.line;
    const heir = found ?? (opensArticle ? enclosing(moved, "article") : moved);
    return heir?.label?.omission === "削除" && !provision.label?.omission ? undefined : heir;
  };
}

const namedPath = (provision: Provision) => citedPathOf(provision).filter((one) => !isLoneParagraph(one));

/** The words for each of a citation's own `steps` by which it names `parts` instead. */
function reword(line: Line, steps: readonly Step[], parts: readonly Provision[], scheme: Scheme): string[] {
  const rest = [...parts];
  const print = (some: readonly Provision[]) => some.map((one) => printPart(partOf(one), scheme)).join("");
  const words = steps.map((step) => {
    if (step.by === "same") return line.typed(step);
    const below = rest.findIndex(({ level }) => rankOf(level) >= rankOf(step.level));
    const above = print(rest.splice(0, below < 0 ? rest.length : below));
    const part = rest[0]?.level === step.level ? rest.shift() : undefined;
    if (!part) return above;
    // A lone 別表 has no number to change.
    const isUnnumbered = step.by === "name" && (step.number.length === 0 || part.labelText === "別表");
    if (isUnnumbered)
      return part.list.members.length === 1 && step.number.length === 0 ? line.typed(step) : print([part]);
    const isInRun = step.by === "number" && compareOrdinals(part.number, part.last) !== 0;
    const number = isInRun ? step.number : part.number;
    return above + withNumbers(line.typed(step), number, part.label?.alphabet, scheme);
  });
  return words.with(-1, words.at(-1) + print(rest));
}

/** Follows the citations of one document through one change to a law that it cites. */
class Follower {
  readonly #was: Law;
  readonly #now: Law;
  readonly #cited: CitedLaws;
  readonly #scheme: Scheme;

  constructor({ was, now }: ChangeElsewhere, cited: CitedLaws, scheme: Scheme) {
    [this.#was, this.#now, this.#cited, this.#scheme] = [was, now, cited, scheme];
  }

  follow(reference: Reference): LeftBehind | undefined {
    const moved = this.#followNumbers(reference);
    const regrouped = this.#followRange(reference);
    return regrouped ? { ...regrouped, ...moved } : moved;
  }

  /** The end of a range whose inside has changed, as if its number stayed. */
  #followRange(reference: Reference): LeftBehind | undefined {
    const { citation, leader, isForeign, outcome } = reference;
    if (citation.link !== "rangeEnd" || !leader || (!isForeign && outcome === "found")) return undefined;
    const place = this.#cited.locate(reference);
    const heirOf = this.#now.keep(heirsIn, this.#was);
    const [first, meant] = [this.#cited.locate(leader), place].map(
      (end) => end && provisionReached(this.#was, end.steps),
    );
    const [firstHeir, heir] = [first && heirOf(first), meant && heirOf(meant)];
    if (!place || !first || !meant || !firstHeir || !heir) return undefined;
    const [before, after] = [insideRange(first, meant), new Set(insideRange(firstHeir, heir))];
    // What is left of `after` is new to the range.
    const lost = before.filter((one) => !after.delete(heirOf(one) as Provision));
    if (after.size + lost.length === 0) return undefined;
    const range = { gained: [...after], lost };
    return { law: place.law, meant, heir, usurper: undefined, isDoubtful: true, words: undefined, range };
  }

  #followNumbers(reference: Reference): LeftBehind | undefined {
    const place = this.#cited.locate(reference);
    const meant = place && provisionReached(this.#was, place.steps);
    if (!place) return undefined;
    const { line, citation, isForeign, outcome } = reference;
    // A citation that may be another law's, and leads somewhere in this one, is nearly always this one's.
    if (!isForeign && outcome === "found") return undefined;
    if (!meant) return place.leader ? undefined : this.#followArticle(reference, place);
    const heir = this.#heirOf(meant, reference);
    // A citation that was faulty already is not this change's to mend.
    if (this.#stays(reference) && (!place.leader || this.#stays(place.leader))) return undefined;
    const words = heir && this.#wordsFor(reference, place, heir);
    if (words?.every((step, i) => step === line.typed(citation.steps[i] as Step))) return undefined;
    const usurper = provisionReached(this.#now, place.steps);
    const isDoubtful = this.#quotesAnotherLaw(reference, place);
    return { law: place.law, meant, heir, usurper, isDoubtful, words };
  }

  /** If the part of an article that is cited was not found, the article may still have moved. */
  #followArticle(reference: Reference, place: ForeignPlace): LeftBehind | undefined {
    const { line, citation } = reference;
    const [first, ...deeper] = citation.steps;
    const meant = provisionReached(this.#was, [first]);
    if (!meant) return undefined;
    const heir = this.#now.keep(heirsIn, this.#was)(meant);
    if (heir && compareOrdinals(heir.number, meant.number) === 0) return undefined;
    const words = heir && [
      ...reword(line, [first], [heir], this.#scheme),
      ...deeper.map((step) => line.typed(step)),
    ];
    const usurper = provisionReached(this.#now, [first]);
    return {
      law: place.law,
      meant,
      heir,
      usurper,
      isDoubtful: this.#quotesAnotherLaw(reference, place),
      words,
    };
  }

  /** The words that a read-as clause replaces are those of the law that it changes, in which 法 may be any act. */
  #quotesAnotherLaw(reference: Reference, { law }: ForeignPlace): boolean {
    const { quote } = reference.citation;
    const host =
      quote && reference.line.scan.folded.startsWith("とあ", quote.end)
        ? hostOfQuotation(reference)
        : undefined;
    return host?.isForeign === true && this.#cited.locate(host)?.law !== law;
  }

  /** True if what a citation meant has the same place in both versions. */
  #stays(reference: Reference): boolean {
    const meant = provisionReached(this.#was, this.#cited.locate(reference)?.steps ?? []);
    const heir = meant && this.#heirOf(meant, reference);
    return (
      heir !== undefined &&
      meant !== undefined &&
      placeOf(meant, this.#scheme) === placeOf(heir, this.#scheme)
    );
  }

  /** An article of one paragraph is cited for that paragraph, unless it bounds a range. */
  #heirOf(meant: Provision, { citation }: Reference): Provision | undefined {
    const heirOf = this.#now.keep(heirsIn, this.#was);
    const [paragraph] = meant.lists.paragraph?.members ?? [];
    const isForParagraph =
      paragraph && isLoneParagraph(paragraph) && !citation.opensRange && citation.link !== "rangeEnd";
    return (isForParagraph ? heirOf(paragraph) : undefined) ?? heirOf(meant);
  }

  #wordsFor(reference: Reference, { leader }: ForeignPlace, heir: Provision): string[] | undefined {
    const { line, citation } = reference;
    const [first] = citation.steps;
    const path = namedPath(heir);
    const isTaken = ({ level }: Provision) =>
      rankOf(level) < rankOf(first.level) + Number(first.by === "same");
    const led = leader && this.#leadsTo(leader);
    // A chapter's section, like a paragraph, is named without what holds it only after another citation.
    const taken = led
      ? citedPathOf(led).filter((one) => isTaken(one) || (first.by === "sign" && one !== led))
      : [];
    const full = citedPathOf(heir);
    const staysUnder = taken.every((one) => full.includes(one) || isLoneParagraph(one));
    if (leader && (!led || !staysUnder) && first.by === "same") return undefined;
    const parts = staysUnder ? path.filter((one) => !taken.includes(one)) : path;
    if (parts.length === 0 && first.by !== "same") return undefined;
    return reword(line, citation.steps, parts, this.#scheme);
  }

  /** Where a citation leads once it is mended. */
  #leadsTo(reference: Reference): Provision | undefined {
    const steps = this.#cited.locate(reference)?.steps ?? [];
    // If what it names is gone, those after it still take over what held that.
    for (let depth = steps.length; depth > 0; depth--) {
      const meant = provisionReached(this.#was, steps.slice(0, depth));
      const heir = meant && this.#heirOf(meant, reference);
      if (heir) return heir;
    }
    return undefined;
  }
}

/** What a change has done to each citation of the changed law: undefined if nothing. */
type Effects = Map<Reference, LeftBehind | undefined>;

function effectsOn(citing: Law, change: ChangeElsewhere, cited: CitedLaws): Effects {
  const follower = new Follower(change, cited, citing.scheme);
  const references = citing.lines
    .flatMap(({ isForeign, references }) => (isForeign ? [] : references))
    .filter((reference) => cited.locate(reference)?.law.source === change.now);
  return new Map(references.map((reference) => [reference, follower.follow(reference)]));
}

/** The same for a document that has been edited since. A citation that was changed or written since is left out. */
function carryOver(effects: Effects, citing: Law, law: Law): Effects {
  const lines = matchLines(citing, law);
  const stepsOf = (citation: Citation | undefined) => citation?.steps.map(({ text }) => text).join();
  const carried: Effects = new Map();
  for (const [{ line, citation }, effect] of effects) {
    const heir = lines.get(line);
    const twin = heir && pairCitations(line, heir).get(citation);
    const reference = heir?.references.find((one) => one.citation === twin);
    if (reference && stepsOf(twin) === stepsOf(citation)) carried.set(reference, effect);
  }
  return carried;
}

const noEffects = () => new Map<ChangeElsewhere, Effects>();

/** The citations of a law that its `changesElsewhere` have left behind. Each means the earliest version that it can. */
export function citationsLeftBehind(law: Law, cited: CitedLaws): Map<Reference, LeftBehind> {
  const known = law.keep(noEffects, cited.catalogue);
  const latestFirst = law.changesElsewhere.toReversed().map((change) => {
    const { citing } = change;
    if (!citing) return { effects: effectsOn(law, change, cited) };
    const effects = known.get(change) ?? effectsOn(citing, change, new CitedLaws(citing, cited.catalogue));
    known.set(change, effects);
    return { effects, citing };
  });
  if (!latestFirst.some(({ effects }) => [...effects.values()].some(Boolean))) return new Map();
  const all = new Map(
    latestFirst.flatMap(({ effects, citing }) => [...(citing ? carryOver(effects, citing, law) : effects)]),
  );
  return new Map([...all].flatMap(([reference, left]) => (left ? [[reference, left]] : [])));
}

/** The edits that give a citation its new number. Empty if that is not known. */
export const editsToFollow = ({ line, citation }: Reference, { words = [] }: LeftBehind): Edit[] =>
  citation.steps.flatMap((step, i) => {
    const insert = words[i];
    return insert === undefined || insert === line.typed(step) ? [] : [{ ...line.rangeOf(step), insert }];
  });
