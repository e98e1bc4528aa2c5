import type { Label } from "../../languages/japanese/provisions/label.ts";
import { isHeading, rankOf } from "../../languages/japanese/provisions/level.ts";
import { compareOrdinals } from "../../languages/japanese/provisions/ordinal.ts";
import { citeStep, numeralSampleOf } from "../../languages/japanese/provisions/place.ts";
import { type Provision, pathOf } from "../../languages/japanese/provisions/provision.ts";
import { findByNumber, sequenceOf } from "../../languages/japanese/provisions/sequence.ts";
import {
  inDocument,
  type PlacedLine,
  type Structure,
} from "../../languages/japanese/provisions/structure.ts";
import { citationsOf } from "../../languages/japanese/references/citations.ts";
import type { Suggestion } from "../suggestion.ts";
import type { ContentsDetails } from "./wording.ts";

type Articles = readonly Provision[];

function articlesByHeading(articles: Articles): Map<Provision, Provision[]> {
  const held = new Map<Provision, Provision[]>();
  for (const article of articles) {
    for (const heading of pathOf(article.parent)) {
      const list = held.get(heading) ?? [];
      held.set(heading, list);
      list.push(article);
    }
  }
  return held;
}

function staleRange(line: PlacedLine, articles: Articles): Suggestion<ContentsDetails>[] {
  const cited = citationsOf(line.line).filter(
    ({ steps, frameEnd }) => steps[0].level === "article" && frameEnd === line.line.text.trimEnd().length - 1,
  );
  const [start, end, first, last] = [cited[0], cited.at(-1), articles[0], articles.at(-1)];
  if (!start || !end || !first || !last) return [];
  const agrees = ({ steps: [step] }: typeof start, number: readonly number[]) =>
    step.by === "number" && compareOrdinals(step.number, number) === 0;
  if (agrees(start, first.number) && agrees(end, last.last)) return [];

  const sample = numeralSampleOf(first);
  const ends = new Set([citeStep("article", first.number, sample), citeStep("article", last.last, sample)]);
  const dash = /[―—－～〜~-]/.exec(line.text)?.[0] ?? "―";
  const actual = [...ends].join(articles.length === 2 ? "・" : dash);
  const range = inDocument(line, { from: start.from, to: end.to });
  const edits = [{ ...range, insert: actual }];
  return [
    {
      check: "numbering",
      rule: "numbering/contents",
      severity: "warning",
      ...range,
      edits,
      details: { actual },
    },
  ];
}

/** Entries of the table of contents whose range of articles is not what the chapter holds. */
export function staleContents({ lines, bodies: [main] }: Structure): Suggestion<ContentsDetails>[] {
  const entries = lines.filter(({ kind }) => kind === "contents");
  const articles = main?.lists.article;
  if (!main || !articles || entries.length === 0) return [];
  // While the articles' own numbers are in doubt, or only some are here, there is nothing to compare with.
  const { breaks, isExcerpt } = sequenceOf(articles);
  if (breaks.length > 0 || isExcerpt) return [];
  const held = articlesByHeading(articles);
  let open: { label: Label; heading: Provision | undefined }[] = [];
  return entries.flatMap((line) => {
    const [label] = line.line.labels;
    if (!label || !isHeading(label.level)) return [];
    open = open.filter((outer) => rankOf(outer.label.level) < rankOf(label.level));
    const holder = open.length > 0 ? open.at(-1)?.heading : main;
    const heading = findByNumber(holder?.lists[label.level] ?? [], label.number);
    open.push({ label, heading });
    return heading ? staleRange(line, held.get(heading) ?? []) : [];
  });
}
