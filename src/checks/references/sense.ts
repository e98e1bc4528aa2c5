import {
  enclosing,
  type Law,
  openingWordsOf,
  type Provision,
  partOf,
  placeOf,
  printPart,
  type Reference,
  targetsOf,
  UNITS,
} from "../../law/index.ts";
import type { Plausibility } from "../../models/sense/features.ts";
import type { SenseModel } from "../../models/sense/model.ts";
import { isWeighable, type Reading, readingOf } from "../../models/sense/readings.ts";
import type { Edit } from "../../text/edit.ts";
import { fold } from "../../text/folded.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { type Details, type Shown, suggest } from "./problem.ts";

/** The log-odds of another reading above which a reference draws a hint, and one at the sensitivity `all`. */
const HINT_THRESHOLD = 2.2;
const LOWEST_THRESHOLD = 0;

/** The same for a warning, by how plausible the reference is as it stands. */
const WARNING_THRESHOLDS: Readonly<Record<Plausibility, number>> = {
  fits: 3.8,
  unclear: 2.7,
  impossible: HINT_THRESHOLD,
};

const shown = (provision: Provision, { scheme }: Law): Shown => ({
  place: placeOf(provision, scheme),
  words: (enclosing(provision, "article")?.title ?? "") + openingWordsOf(provision),
});

/** The edit that makes a step pick another provision. */
function pointAt({ line, citation }: Reference, { hop: { step }, picked }: Reading, { scheme }: Law): Edit {
  const origin =
    step === citation.steps[0] && !citation.leader ? enclosing(line.holder, picked.level) : undefined;
  const distance = origin?.list === picked.list ? picked.index - origin.index : 0;
  const insert =
    Math.abs(distance) === 1
      ? (distance < 0 ? "前" : "次") + UNITS[picked.level]
      : printPart(partOf(picked), scheme);
  return { ...line.rangeOf(step), insert };
}

function suggestReading(
  law: Law,
  reference: Reference,
  reading: Reading,
  kind: "unfitting" | "miscaptioned",
  severity: "warning" | "hint",
) {
  const [written = reading.target] = targetsOf(reference);
  const problem = { kind, written: shown(written, law), meant: shown(reading.target, law) };
  return suggest(reference, "sense", severity, problem, [pointAt(reference, reading, law)]);
}

const captionKey = (caption: string) => fold(caption).text.replace(/[ ()[\]【】〔〕<>〈〉《》]/g, "");

/** The articles by their captions. One that several share names none. */
function articlesByCaption({ bodies }: Law): Map<string, Provision | undefined> {
  const articles = new Map<string, Provision | undefined>();
  for (const article of bodies.flatMap(({ lists }) => lists.article?.members ?? [])) {
    const key = captionKey(article.title);
    articles.set(key, articles.has(key) ? undefined : article);
  }
  return articles;
}

/** 第1条（賞与）, where 賞与 is the caption of another article. */
export function miscaptioned(law: Law, reference: Reference): Suggestion<Details> | undefined {
  const {
    line,
    hops: [hop],
    citation,
    isDoubtful,
  } = reference;
  const [article] = hop?.targets ?? [];
  if (!hop || article?.level !== "article" || isDoubtful || hop.list?.breaks.length) return undefined;
  const { folded } = line.scan;
  const end = [hop.step.end, citation.end].find((at) => folded[at] === "(" || folded.startsWith(" (", at));
  const caption = end && /^ ?\([^。]{1,40}?\)/.exec(folded.slice(end, end + 44))?.[0];
  const named = caption ? law.derive(articlesByCaption).get(captionKey(caption)) : undefined;
  if (!caption || named?.list !== article.list || captionKey(article.title).includes(captionKey(caption)))
    return undefined;
  const reading = readingOf(reference, hop, named) ?? { hop, picked: named, target: named };
  return suggestReading(law, reference, reading, "miscaptioned", "warning");
}

/** 前条第2項の規定による届出, where that paragraph has no 届出 and its neighbour has. */
export function unfitting(
  law: Law,
  reference: Reference,
  model: SenseModel,
  { sensitivity }: Profile,
): Suggestion<Details> | undefined {
  const doubt = isWeighable(reference)
    ? model.doubt(law, reference, sensitivity === "all" ? LOWEST_THRESHOLD : HINT_THRESHOLD)
    : undefined;
  if (!doubt) return undefined;
  const { rival, odds, plausibility } = doubt;
  // An ordinance asks for a 届出 in many articles, so one that has the word is likely to be the one meant.
  const isOneOfMany = plausibility === "fits" && rival.picked.level === "article";
  const severity = odds > WARNING_THRESHOLDS[plausibility] && !isOneOfMany ? "warning" : "hint";
  return suggestReading(law, reference, rival, "unfitting", severity);
}
