import {
  bodyOf,
  enclosing,
  type Law,
  type Provision,
  partOf,
  printPart,
  type Reference,
  targetsOf,
  UNITS,
} from "../../law/index.ts";
import type { Doubt, SenseModel } from "../../models/sense/model.ts";
import { type Alternative, isWeighable, readingOf } from "../../models/sense/readings.ts";
import { contextOf, SILENT_USES, wordingOfLine } from "../../models/sense/wording.ts";
import type { Edit } from "../../text/edit.ts";
import { fold } from "../../text/folded.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { type Details, describeProvision, suggest } from "./problem.ts";

/** The log-odds of another reading above which a reference draws a hint, and one at the sensitivity `all`. */
const HINT_THRESHOLD = 2.2;
const LOWEST_THRESHOLD = 0;

/** The same for a warning. A penalty on a provision that binds nobody needs no more than a hint does. */
const WARNING_THRESHOLDS = { article: 3.6, paragraph: 3.1, ifItFits: 4.2 };

/**
 * True if a doubt is sure enough for a warning. On enacted text the model errs most where the words do not describe
 * the target, and among items, which resemble each other.
 */
function isSure({ line, citation }: Reference, { rival, odds, plausibility }: Doubt): boolean {
  if (plausibility === "impossible") return true;
  const { use, isFollowed } = contextOf(line, citation);
  const { level } = rival.picked;
  const isDescribed = !SILENT_USES.has(use) && !isFollowed && citation.link !== "rangeEnd";
  // A supplement may cite the law as it stood before.
  if (!isDescribed || bodyOf(line.holder).kind === "supplement") return false;
  // An ordinance asks for a 届出 in many articles, so one that has the word is likely to be the one meant.
  if (plausibility === "fits") return level === "paragraph" && odds > WARNING_THRESHOLDS.ifItFits;
  return (level === "article" || level === "paragraph") && odds > WARNING_THRESHOLDS[level];
}

/** The edit that makes a step pick another provision. */
function pointAt(
  { line, citation }: Reference,
  { hop: { step }, picked }: Alternative,
  { scheme }: Law,
): Edit {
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
  reading: Alternative,
  kind: "unfitting" | "miscaptioned",
  severity: "warning" | "hint",
) {
  const [written = reading.target] = targetsOf(reference);
  const problem = {
    kind,
    written: describeProvision(written, law.scheme),
    meant: describeProvision(reading.target, law.scheme),
  };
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
  if (!caption || captionKey(article.title).includes(captionKey(caption))) return undefined;
  const named = law.derive(articlesByCaption).get(captionKey(caption));
  if (named?.list !== article.list) return undefined;
  const reading = readingOf(reference, hop, named) ?? { hop, picked: named, target: named };
  return suggestReading(law, reference, reading, "miscaptioned", "warning");
}

/** The thing that a citation names, where nothing qualifies it: the 報告 of 前条の報告のあった日. */
const NAMED_THING =
  /(?:の規定による|に規定する|の)(?!規定|場合|期間|期限|目的|例)([一-鿿]{2,})(?=[のをにがは、])/y;

/** A provision that takes over another's words need not have them itself. */
const BORROWS = /準用|例によ|同様と/;

/** How far an article's number is taken to have drifted. */
const NEARBY = [-1, 1, -2, 2];

/** True if a provision or its caption has a word, even as a verb: 届け出る has 届出. */
const speaksOf = ({ lines }: Law, { firstLine, lastLine }: Provision, word: RegExp | string) =>
  lines
    .slice(firstLine.index, lastLine.index + 1)
    .some((line) =>
      typeof word === "string"
        ? line.derive(wordingOfLine).skeleton.includes(word)
        : word.test(line.scan.folded),
    );

/**
 * 前条の報告, where that article never speaks of a 報告, and the paragraph before or a nearby article's caption does.
 * The model weighs only the next article on one side, and no paragraph in place of an article.
 */
export function namesAnother(law: Law, reference: Reference): Suggestion<Details> | undefined {
  const { line, citation, hops } = reference;
  const [hop, deeper] = hops;
  const [article] = hop?.targets ?? [];
  if (!hop || deeper || article?.level !== "article" || citation.link || !isWeighable(reference))
    return undefined;
  NAMED_THING.lastIndex = citation.end;
  const thing = NAMED_THING.exec(line.scan.folded)?.[1]?.replace(/(?<=..)等$/, "");
  if (!thing || bodyOf(line.holder).kind !== "main") return undefined;
  if (speaksOf(law, article, thing.slice(-2)) || speaksOf(law, article, BORROWS)) return undefined;
  const own = enclosing(line.holder, "paragraph");
  const above = hop.step.text === "前条" ? own?.list.members[own.index - 1] : undefined;
  const meant =
    above && speaksOf(law, above, thing)
      ? above
      : NEARBY.map((distance) => article.list.members[article.index + distance]).find(
          (one) => one?.title.includes(thing) && one !== enclosing(line.holder, "article"),
        );
  return (
    meant && suggestReading(law, reference, { hop, picked: meant, target: meant }, "unfitting", "warning")
  );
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
  return suggestReading(
    law,
    reference,
    doubt.rival,
    "unfitting",
    isSure(reference, doubt) ? "warning" : "hint",
  );
}
