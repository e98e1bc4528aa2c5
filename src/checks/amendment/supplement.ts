// Reads a bill's own 附則 against the laws that it amends.
import { amendedLaw, amendmentsIn, type Target, type Version } from "../../amendment/index.ts";
import {
  bareTitleOf,
  bodyOf,
  type Citation,
  type Holder,
  isProvision,
  type Law,
  type Line,
  pick,
  rankOf,
  type Step,
} from "../../law/index.ts";
import { unspaced } from "../../text/folded.ts";
import { lackedSentence } from "../references/sentences.ts";
import type { Suggestion } from "../suggestion.ts";
import { type AmendmentDetails, suggest } from "./details.ts";
import { hasWords, readAsQuotes } from "./read-as.ts";

/** One version of an amended law. */
interface Meant {
  readonly law: Law;
  readonly version: Version;
}

interface Cited extends Meant {
  readonly isSupplement: boolean;
  readonly steps: readonly Step[];
}

const KIND = "(?:条例|規[則程]|法律?|[政省府訓]?令|告示|要綱|細則)";

/** この条例による改正後の甲市公園条例: who amends, which version, and the law's name, which may be left out. */
const NAMES_VERSION = /([^、。]*による)?改正([前後])の((?:(?!改正[前後]の)[^。])*)$/;
const BY_THIS_BILL = new RegExp(`(?:この${KIND}|(?<![一-鿿])第[^、条]{1,6}条の規定)による$`);
const GENERIC_NAME = new RegExp(`^(?:この|同)?${KIND}?$`);
const SUPPLEMENT = /[附付]則$/;

/** Tells which version of which law each citation in a bill's supplement means. */
class VersionNames {
  readonly #versions = new Map<string | undefined, Record<Version, Law>>();
  /** Short names such as 新条例. */
  readonly #short = new Map<string, Meant>();

  constructor(bill: Law, targets: readonly Target[]) {
    const amendsOneLaw = new Set(bill.derive(amendmentsIn).map(({ title }) => title)).size === 1;
    // A law that is amended in several steps has more than two versions.
    for (const target of targets.filter(({ amendments }) => amendments.length === 1)) {
      const after = amendedLaw(target);
      if (!after) continue;
      const names = [bareTitleOf(target.law), bareTitleOf(after), ...(amendsOneLaw ? [""] : [])];
      for (const name of names) this.#versions.set(name, { before: target.law, after });
    }
  }

  /** The version whose name some words end in. They have no spaces or brackets. */
  find(words: string): Meant | undefined {
    const short = [...this.#short.keys()].find((name) => words.endsWith(name));
    if (short) return this.#short.get(short);
    const [, by, when, name = ""] = NAMES_VERSION.exec(words) ?? [];
    if (!when || (by && !BY_THIS_BILL.test(by))) return undefined;
    const version = when === "前" ? "before" : "after";
    const law = this.#versions.get(GENERIC_NAME.test(name) ? "" : name)?.[version];
    return law && { law, version };
  }

  learn({ scan: { folded, definedTerms } }: Line): void {
    for (const { term, start } of definedTerms) {
      const before = folded.slice(0, folded.lastIndexOf("(", start)).replace(/\([^()]*\)/g, "");
      const meant = this.find(unspaced(before));
      if (meant) this.#short.set(term, meant);
    }
  }
}

/** What each citation of a line means in an amended law, if it means anything there. */
function readCitations({ scan }: Line, names: VersionNames): Map<Citation, Cited> {
  const all = new Map<Citation, Cited>();
  let previous: Cited | undefined;
  for (const citation of scan.citations.filter(({ quote }) => !quote)) {
    const { steps, leader, link, owner } = citation;
    const [first, ...deeper] = steps;
    const before = unspaced(citation.before);
    const meant = names.find(before.replace(SUPPLEMENT, ""));
    const isChained =
      link === "listed" || link === "rangeEnd" || link === "narrows" || before.endsWith("と、");
    const led = leader && isChained && owner === "unsaid" ? all.get(leader) : undefined;
    const above = (cited: Cited, reach: number) =>
      cited.steps.filter(({ level }) => rankOf(level) < rankOf(first.level) + reach);
    let cited: Cited | undefined;
    if (first.by === "same") {
      const repeats = previous?.steps.some(({ level }) => level === first.level);
      cited = previous && repeats ? { ...previous, steps: [...above(previous, 1), ...deeper] } : undefined;
    } else if (first.by === "number" || first.by === "name") {
      if (meant) cited = { ...meant, isSupplement: SUPPLEMENT.test(before), steps };
      else if (led)
        cited = {
          ...led,
          steps: [...(first.level === "article" || first.by === "name" ? [] : above(led, 0)), ...steps],
        };
    }
    if (cited) all.set(citation, cited);
    previous = cited;
  }
  return all;
}

/** The provision that is cited. `missing` only if the law surely has none. */
function locate({ law, isSupplement, steps }: Cited) {
  let holder: Holder | undefined = law.bodies.find(
    ({ kind }) => kind === (isSupplement ? "supplement" : "main"),
  );
  for (const step of steps) {
    if (!holder) break;
    const { targets, outcome } = pick(step, holder, "asItStands");
    if (outcome === "missing" || outcome === "gone") return "missing";
    holder = targets[0];
  }
  return holder && isProvision(holder) ? holder : undefined;
}

function findingsIn(line: Line, names: VersionNames): Suggestion<AmendmentDetails>[] {
  const { folded } = line.scan;
  const citations = readCitations(line, names);
  const lacking = [...citations].flatMap(([{ start, end }, cited]) => {
    const found = locate(cited);
    const sentence =
      typeof found === "object" ? lackedSentence(cited.law, found, folded.slice(end)) : undefined;
    if (found !== "missing" && !sentence) return [];
    const range = { start, end: end + (sentence?.words.length ?? 0) };
    const words = folded.slice(range.start, range.end);
    return suggest("supplement", "warning", line.rangeOf(range), {
      kind: "notInVersion",
      version: cited.version,
      words,
    });
  });
  const misquoted = line.derive(readAsQuotes).flatMap((quote) => {
    const { host, words } = quote;
    const listed = [host];
    for (let one = host; one.link === "listed" && one.leader; one = one.leader) listed.push(one.leader);
    const places = listed.map((one) => citations.get(one));
    const lacks = (cited: Cited | undefined) => {
      const found = cited && locate(cited);
      return cited && typeof found === "object" && !hasWords(cited.law, found, words);
    };
    const version = places[0]?.version;
    // In a range, or in a provision that is itself read otherwise, the words may stand elsewhere.
    if (!version || host.link === "rangeEnd" || /読み替え(?:て|られ)/.test(folded) || !places.every(lacks))
      return [];
    const place = folded.slice(host.start, host.end);
    return suggest("supplement", "warning", line.rangeOf(quote), {
      kind: "wordsNotInVersion",
      version,
      place,
      words,
    });
  });
  return [...lacking, ...misquoted];
}

/** What the bill's supplement cites or quotes as being in a law before or after the amendment, and is not there. */
export function supplementFindings(bill: Law, targets: readonly Target[]): Suggestion<AmendmentDetails>[] {
  if (targets.length === 0) return [];
  const instructions = bill.derive(amendmentsIn).flatMap((amendment) => amendment.instructions);
  const own = bill.lines.filter(
    (line) =>
      bodyOf(line.holder).kind === "supplement" &&
      !instructions.some(({ from, end }) => from <= line.to && line.from < end),
  );
  if (!own.some(({ scan }) => /改正[前後]の/.test(scan.folded))) return [];
  const names = new VersionNames(bill, targets);
  return own.flatMap((line) => {
    names.learn(line);
    return findingsIn(line, names);
  });
}
