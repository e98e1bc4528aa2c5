import { speltWordsIn } from "../../languages/slovak/spelt-words.ts";
import type { Dictionary } from "../../models/spelling/hunspell.ts";
import type { LegalWords } from "../../models/spelling/legal-words.ts";
import { overlaps, rangeOfMatch } from "../../text/range.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import { type Check, type ParagraphRunner, type RuleTraits, withTraits } from "../check.ts";
import { MODES, type Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { doubledWords } from "./doubled-words.ts";
import { faultsOfGrammar } from "./grammar.ts";
import { misplacedMarks } from "./marks.ts";
import { misspeltWords, nonstandardWords } from "./misspelt-words.ts";
import { allowForQuotations } from "./quotations.ts";
import type { Slip } from "./slip.ts";
import { wrongWordEdges } from "./word-edges.ts";
import { REASONS, RULE_TITLES, TITLE } from "./wording.ts";

type Details = Pick<Slip, "reason">;

const TRAITS: Readonly<Record<string, RuleTraits>> = {
  spacing: { isStyle: true },
  letters: { cardPer: "rule" },
};

/** Slovak spelling, grammar and typing. */
export const orthography: Check<Details> = {
  name: "orthography",
  title: TITLE,
  languages: ["sk"],
  modes: MODES,
  rules: withTraits(
    { precedence: -1 },
    Object.entries(RULE_TITLES).map(([kind, title]) => ({
      id: `orthography/${kind}`,
      title,
      ...TRAITS[kind],
    })),
  ),
  explain: ({ details }, locale) => ({ message: REASONS[details.reason][locale] }),
};

/** The rules read a paragraph with composed accents and without soft hyphens. */
function composed(paragraph: string): RewrittenText {
  const edits = Array.from(paragraph.matchAll(/\p{L}\p{M}+|\u00AD/gu), (match) => ({
    ...rangeOfMatch(match),
    insert: match[0].normalize("NFC").replace("\u00AD", ""),
  }));
  return new RewrittenText(paragraph, edits);
}

function suggestionFor(slip: Slip, view: RewrittenText, { mode }: Profile): Suggestion<Details> {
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
function onePerPlace(slips: readonly Slip[]): Slip[] {
  const kept: Slip[] = [];
  for (const slip of slips.toSorted((a, b) => a.from - b.from)) {
    const last = kept.at(-1);
    if (!last || !overlaps(last, slip)) kept.push(slip);
    else if (slip.isSure && !last.isSure) kept[kept.length - 1] = slip;
  }
  return kept;
}

function slipsByRule(text: string, legal: LegalWords, dictionary: Dictionary): Slip[] {
  const words = speltWordsIn(text);
  return [
    ...misplacedMarks(text),
    ...doubledWords(text),
    ...wrongWordEdges(text, words, legal, (word) => legal.has(word) || dictionary.has(word)),
    ...faultsOfGrammar(text),
    ...nonstandardWords(text),
    ...misspeltWords(text, words, legal, dictionary),
  ];
}

export const orthographyRunner: ParagraphRunner<Details> = {
  scope: "paragraph",
  async run(paragraphs, { models, profile }) {
    const views = paragraphs.map(composed);
    const [legal, dictionary] = await Promise.all([models.slovakWords(), models.slovakDictionary()]);
    return views.map((view) => {
      const slips = onePerPlace(slipsByRule(view.text, legal, dictionary));
      return allowForQuotations(view.text, slips).map((slip) => suggestionFor(slip, view, profile));
    });
  },
};
