import { speltWordsIn } from "../../languages/slovak/spelt-words.ts";
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import type { LegalWords } from "../../models/slovak-words/legal-words.ts";
import { byStart, overlaps, rangeAt, rangeOfMatch } from "../../text/range.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import type { ParagraphRunner } from "../check.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { faultsOfClauses } from "./clauses.ts";
import { doubledWords } from "./doubled-words.ts";
import { faultsOfGrammar } from "./grammar.ts";
import { misplacedMarks } from "./marks.ts";
import { misspeltWords, nonstandardWords } from "./misspelt-words.ts";
import type { OrthographyDetails } from "./orthography.ts";
import { allowForQuotations } from "./quotations.ts";
import type { OrthographySlip } from "./slip.ts";
import { unfittingWords } from "./unfitting-words.ts";
import { wrongWordEdges } from "./word-edges.ts";
import { REASONS } from "./wording.ts";

/** The rules read a paragraph with composed accents and without soft hyphens. */
function composed(paragraph: string): RewrittenText {
  const edits = Array.from(paragraph.matchAll(/\p{L}\p{M}+|\u00AD/gu), (match) => ({
    ...rangeOfMatch(match),
    insert: match[0].normalize("NFC").replace("\u00AD", ""),
  }));
  return new RewrittenText(paragraph, edits);
}

function suggestionFor(
  slip: OrthographySlip,
  view: RewrittenText,
  { mode }: Profile,
): Suggestion<OrthographyDetails> {
  const { reason, isSure, insert } = slip;
  const range = view.origin(slip);
  return {
    check: "orthography",
    rule: `orthography/${REASONS[reason].rule}`,
    // The sure findings of a dictation are accepted unread, and that must change no word.
    severity: isSure && mode !== "transcript" ? "warning" : "hint",
    ...range,
    edits: insert === undefined ? [] : [{ ...range, insert }],
    details: { reason },
  };
}

/** Keeps one slip for each place: a sure one before a doubt, and otherwise the first. */
function onePerPlace(slips: readonly OrthographySlip[]): OrthographySlip[] {
  const kept: OrthographySlip[] = [];
  for (const slip of slips.toSorted(byStart)) {
    const last = kept.at(-1);
    if (!last || !overlaps(last, slip)) kept.push(slip);
    else if (slip.isSure && !last.isSure) kept[kept.length - 1] = slip;
  }
  return kept;
}

/** A slip makes its neighbours look wrong to the network, so a rule's sure finding silences it there. */
function apartFrom(
  byRule: readonly OrthographySlip[],
  doubts: readonly OrthographySlip[],
): OrthographySlip[] {
  const sure = byRule.filter(({ isSure, reason }) => isSure && REASONS[reason].rule !== "spacing");
  return doubts.filter(({ from, to }) => ![from - 2, from, to + 1].some((at) => rangeAt(sure, at)));
}

function slipsByRule(text: string, legal: LegalWords, dictionary: Dictionary): OrthographySlip[] {
  const words = speltWordsIn(text);
  return [
    ...misplacedMarks(text),
    ...doubledWords(text),
    ...wrongWordEdges(text, words, legal, (word) => legal.has(word) || dictionary.has(word)),
    ...faultsOfGrammar(text, words, dictionary),
    ...faultsOfClauses(text, dictionary),
    ...nonstandardWords(text),
    ...misspeltWords(text, words, legal, dictionary),
  ];
}

export const orthographyRunner: ParagraphRunner<OrthographyDetails> = {
  scope: "paragraph",
  async run(paragraphs, { models, profile }) {
    const views = paragraphs.map(composed);
    const [legal, dictionary, network] = await Promise.all([
      models.slovakWords(),
      models.slovakDictionary(),
      // The network reads commas and capitals, which a dictation lacks.
      profile.mode === "transcript" ? undefined : models.slovakWordNetwork(),
    ]);
    const texts = views.map(({ text }) => text);
    const unfitting = network ? await unfittingWords(texts, network, legal, dictionary) : [];
    return views.map((view, i) => {
      const byRule = onePerPlace(slipsByRule(view.text, legal, dictionary));
      const slips = onePerPlace([...byRule, ...apartFrom(byRule, unfitting[i] ?? [])]);
      return allowForQuotations(view.text, slips).map((slip) => suggestionFor(slip, view, profile));
    });
  },
};
