import { KANA_SPELLINGS } from "../../languages/japanese/term-sets.ts";
import type { Token } from "../../languages/passages.ts";
import { bestChoice, DECISIVE_LEAD, objectionTo } from "../../models/blend.ts";
import type { Reading } from "../../models/reader.ts";
import type { TermModel } from "../../models/terms/term-model.ts";
import { type TermPlace, termPlacesOf } from "../../models/terms/term-places.ts";
import type { Edit } from "../../text/edit.ts";
import type { Range } from "../../text/range.ts";
import { type Background, backgroundOf, compoundsAt } from "../background.ts";
import type { ParagraphContext } from "../check.ts";
import { severityOf } from "../confidence.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { cautionFor, hasLatitude, mayBeComma } from "./caution.ts";
import { NESTING_RULE, setRuleOf, type TermChoice } from "./choice.ts";
import { phraseAround } from "./phrase.ts";
import { Sentence } from "./sentence.ts";

interface JudgedTerm extends TermPlace {
  readonly probabilities: readonly number[];
  /** The log-odds of the models' first choice against the written term. */
  readonly objection: number;
}

/** For a text that is no draft, and has its terms checked all the same. */
const NO_BACKGROUND: Background = backgroundOf("");

const isInDoubt = ({ byNetwork, written }: TermPlace) =>
  byNetwork.some((score, choice) => choice !== written && (byNetwork[written] ?? 0) - score < DECISIVE_LEAD);

function judge(place: TermPlace, modelOf: TermModel): JudgedTerm {
  const probabilities = modelOf(place.set).judge(place);
  return { ...place, probabilities, objection: objectionTo({ probabilities, choice: place.written }) };
}

/** True of the one conjunction, among those that lack their partner, that the models doubt most. */
function breaksNesting(
  { set, written, row }: JudgedTerm,
  verdicts: readonly JudgedTerm[],
  sentence: Sentence,
): boolean {
  const term = set.terms[written] ?? "";
  const partner = set.usage?.[term]?.partner;
  if (!partner || sentence.rowsOf(partner).length > 0) return false;
  const rows = sentence.rowsOf(term);
  const suspects = verdicts.filter((verdict) => rows.includes(verdict.row));
  return suspects[bestChoice(suspects.map(({ probabilities }) => probabilities[0] ?? 0))]?.row === row;
}

/** True if the models doubt another conjunction of the same list more. Mending that one may settle this one. */
function yieldsToAnother(verdict: JudgedTerm, verdicts: readonly JudgedTerm[], sentence: Sentence): boolean {
  const { terms, usage = {} } = verdict.set;
  if (!Object.values(usage).some(({ partner }) => partner)) return false;
  const rows = sentence.rowsOf(...terms);
  return verdicts.some((other) => other.objection > verdict.objection && rows.includes(other.row));
}

/** The models' first choice, or the synonym of it that the written term is a misspelling of. */
function preferredBy({ set: { terms, synonyms, usage }, written, probabilities }: JudgedTerm): number {
  const best = bestChoice(probabilities);
  const meant = usage?.[terms[written] ?? ""]?.misspells;
  return meant && synonyms?.includes(terms[best] ?? "") ? terms.indexOf(meant) : best;
}

/** Puts a term in place of a word, spelt as the text spells it. */
function replacement({ from, to }: Range, term: string, { hasKanaConjunctions }: Background): Edit {
  return { from, to, insert: (hasKanaConjunctions && KANA_SPELLINGS[term]) || term };
}

/** Where a conjunction has changed places with its partner, the edit that mends the partner. */
function exchangeFor(
  { set, written, row }: JudgedTerm,
  tokens: readonly Token[],
  sentence: Sentence,
  background: Background,
): Edit[] {
  const term = set.terms[written] ?? "";
  const { partner, exchangedAt } = set.usage?.[term] ?? {};
  if (!partner || !sentence.hasTermAt(exchangedAt)) return [];
  const word = tokens[sentence.rowsOf(partner).findLast((other) => other < row) ?? -1]?.word;
  return word ? [replacement(word, term, background)] : [];
}

/** Counts that favour the written term are not the reason for changing it. */
function evidenceFor(
  paragraph: string,
  reading: Reading,
  verdict: JudgedTerm,
  preferred: number,
  modelOf: TermModel,
) {
  const { span, counts = [] } = modelOf(verdict.set).evidence(verdict) ?? {};
  const isReason = (counts[preferred] ?? 0) > (counts[verdict.written] ?? 0);
  return span && isReason
    ? { phrase: phraseAround(paragraph, reading, verdict.row, span), counts }
    : undefined;
}

function suggest(
  paragraph: string,
  reading: Reading,
  verdicts: readonly JudgedTerm[],
  modelOf: TermModel,
  { sensitivity, background = NO_BACKGROUND }: Profile,
) {
  const { tokens } = reading.passage;
  return verdicts.flatMap((verdict): Suggestion<TermChoice>[] => {
    const { set, row, written, probabilities } = verdict;
    const word = tokens[row]?.word;
    // Even the nesting rule yields here: the partner is then usually in a bracket or in the item before.
    if (verdict.objection === 0 || !word) return [];
    const { from, to } = word;
    const preferred = preferredBy(verdict);
    const sentence = new Sentence(paragraph, tokens, row);
    const compounds = compoundsAt(paragraph, from, to, set.terms[written] ?? "");
    const objection = { set, written, preferred, sentence, compounds };
    const { threshold, isHint } = cautionFor(objection, modelOf(set).threshold, background);
    const strength = severityOf(
      verdict.objection,
      yieldsToAnother(verdict, verdicts, sentence) ? Infinity : threshold,
      sensitivity,
    );
    const byModels = strength && isHint ? "hint" : strength;
    const isByRule = breaksNesting(verdict, verdicts, sentence) && !hasLatitude(objection, background);
    const severity = isByRule ? "warning" : byModels;
    if (!severity) return [];
    const evidence = evidenceFor(paragraph, reading, verdict, preferred, modelOf);
    const isFlat = mayBeComma(objection, background);
    return [
      {
        check: "terms",
        rule: isByRule ? NESTING_RULE : setRuleOf(set),
        severity,
        from,
        to,
        edits: isFlat
          ? []
          : [
              ...exchangeFor(verdict, tokens, sentence, background),
              replacement(word, set.terms[preferred] ?? "", background),
            ],
        details: { terms: set.terms, written, preferred, probabilities, evidence, isFlat },
      },
    ];
  });
}

/** What the built-in term sets find in each paragraph. */
export async function checkStatuteTerms(
  paragraphs: readonly string[],
  { profile, models, readings }: ParagraphContext,
): Promise<Suggestion<TermChoice>[][]> {
  const [modelOf, read] = await Promise.all([models.terms(), readings()]);
  return paragraphs.map((paragraph, i) =>
    (read[i] ?? []).flatMap((reading) => {
      // A word that stands alone, as in the caption （委嘱）, gives the models nothing to go by.
      if (reading.grid.lead + reading.grid.length === 1 && profile.sensitivity !== "all") return [];
      const doubts = termPlacesOf(reading.grid, reading.scores).filter(isInDoubt);
      const verdicts = doubts.map((place) => judge(place, modelOf));
      return suggest(paragraph, reading, verdicts, modelOf, profile);
    }),
  );
}
