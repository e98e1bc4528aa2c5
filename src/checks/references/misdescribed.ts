// References whose own words describe another provision than their target: by its caption, or by what it is about.

import { bodyOf, enclosing, type Law, type Provision, type Reference, targetsOf } from "../../law/index.ts";
import { isWeighable, readingOf } from "../../models/sense/readings.ts";
import { wordingOfLine } from "../../models/sense/wording.ts";
import { borrowsWords, provisionLines } from "../cited-words.ts";
import type { Suggestion } from "../suggestion.ts";
import type { ReferenceDetails } from "./problem.ts";
import { suggestReading } from "./sense.ts";

/** Words beside a citation that its target lacks. They depend on no other provision. */
export type Description = { readonly caption: string } | { readonly thing: string };

const captionKey = (caption: string) => caption.normalize("NFKC").replace(/[ ()[\]【】〔〕<>〈〉《》]/g, "");

/** The articles by their captions. One that several share names none. */
function articlesByCaption({ bodies }: Law): Map<string, Provision | undefined> {
  const articles = new Map<string, Provision | undefined>();
  for (const article of bodies.flatMap(({ lists }) => lists.article?.members ?? [])) {
    const key = captionKey(article.title);
    articles.set(key, articles.has(key) ? undefined : article);
  }
  return articles;
}

function lackedCaption({ line, hops: [hop], citation, isDoubtful }: Reference): Description | undefined {
  const [article] = hop?.targets ?? [];
  if (!hop || article?.level !== "article" || isDoubtful || hop.list?.breaks.length) return undefined;
  const { folded } = line.scan;
  const end = [hop.step.end, citation.end].find((at) => folded[at] === "(" || folded.startsWith(" (", at));
  const caption = end && captionKey(/^ ?\([^。]{1,40}?\)/.exec(folded.slice(end, end + 44))?.[0] ?? "");
  return caption && !captionKey(article.title).includes(caption) ? { caption } : undefined;
}

/** The thing that a citation names, where nothing qualifies it: the 報告 of 前条の報告のあった日. */
const NAMED_THING =
  /(?:の規定による|に規定する|に定める|の)(?!規定|場合|事項|期間|期限|目的|例)([一-鿿]{2,}?)等?(?=[のをにがは、])/y;

/** True if a provision or its caption has a word, even as a verb: 届け出る has 届出. */
const speaksOf = (law: Law, provision: Provision, word: string) =>
  provisionLines(law, provision).some((line) => line.derive(wordingOfLine).skeleton.includes(word));

function lackedThing(law: Law, reference: Reference): Description | undefined {
  const { line, citation } = reference;
  const [target] = targetsOf(reference);
  if (!target || citation.link || !isWeighable(reference) || bodyOf(line.holder).kind !== "main")
    return undefined;
  NAMED_THING.lastIndex = citation.end;
  const thing = NAMED_THING.exec(line.scan.folded)?.[1];
  // An article that provides for a 交付申請 may call it only 申請.
  if (!thing || speaksOf(law, target, target.level === "article" ? thing.slice(-2) : thing)) return undefined;
  return borrowsWords(law, target) ? undefined : { thing };
}

export const lackedDescription = (law: Law, reference: Reference): Description | undefined =>
  lackedCaption(reference) ?? lackedThing(law, reference);

/** How far an article's number is taken to have drifted. */
const NEARBY = [-1, 1, -2, 2];

/** The provision that is about a thing which `target` lacks, if its caption, its place or a definition shows that. */
function providerOf(law: Law, { line, citation }: Reference, target: Provision, thing: string) {
  const { members } = target.list;
  if (target.level !== "article")
    return members.find((one) =>
      one.line.scan.definedTerms.some(({ term, isShortName }) => term === thing && !isShortName),
    );
  const own = enclosing(line.holder, "paragraph");
  const above = citation.steps[0].text === "前条" ? own?.list.members[own.index - 1] : undefined;
  if (above && speaksOf(law, above, thing)) return above;
  return NEARBY.map((distance) => members[target.index + distance]).find(
    (one) => one?.title.includes(thing) && one !== enclosing(line.holder, "article"),
  );
}

/**
 * 第1条（賞与） where 賞与 is another article's caption; 前条の報告 where the 報告 is two articles back; 第2条第3号に
 * 規定する事業者 where another item defines 事業者. The model of sense weighs only a target's nearest neighbours.
 */
export function misdescribed(
  law: Law,
  reference: Reference,
  description: Description,
): Suggestion<ReferenceDetails> | undefined {
  const isCaption = "caption" in description;
  const hop = reference.hops.at(isCaption ? 0 : -1);
  const [target] = hop?.targets ?? [];
  if (!hop || !target) return undefined;
  const picked = isCaption
    ? law.derive(articlesByCaption).get(description.caption)
    : providerOf(law, reference, target, description.thing);
  if (!picked || (isCaption && picked.list !== target.list)) return undefined;
  const reading = readingOf(reference, hop, picked) ?? { hop, picked, target: picked };
  return suggestReading(law, reference, reading, isCaption ? "miscaptioned" : "unfitting", "warning");
}
