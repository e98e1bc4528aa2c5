import type { LanguageCode } from "../../src/languages/language.ts";
import { logOdds } from "../../src/models/blend.ts";
import { gapOdds, ruleInserts } from "../../src/models/commas/comma-rule.ts";
import type { Genre } from "../../src/models/grid.ts";
import type { ModelLibrary } from "../../src/models/library.ts";
import { fMeasure, type PrecisionAndRecall, precisionAndRecall } from "../measures.ts";
import { percent, table } from "../table.ts";
import { calibrationTable } from "./calibration.ts";

const OFFSETS = [-1, -0.5, 0, 0.5, 1];

const pair = ({ precision, recall }: PrecisionAndRecall) => `${percent(precision)} / ${percent(recall)}`;

/** Restores the commas of one dev set with each reader, and the paper's rule over a range of thresholds. */
export async function evaluateCommas(
  models: ModelLibrary,
  { name, language, genre }: { name: string; language: LanguageCode; genre: Genre },
  paragraphs: readonly string[],
): Promise<string[]> {
  const style = { genre, lacksCommas: true };
  const model = await models.commas(language);
  const settings = model.settingsFor(style);
  const readings = await (await models.reader(language)).read(paragraphs, style);
  const gaps = readings.flat().flatMap(({ passage, grid, scores }) =>
    grid.gapRows().map((row) => ({
      hasComma: !!passage.tokens[row]?.gap?.comma,
      odds: gapOdds(grid, row, model.counts),
      byNetwork: scores.commas[row] ?? 0,
      probability: model.judge(grid, row, scores.commas[row] ?? 0, settings),
    })),
  );
  const readers: Record<string, (gap: (typeof gaps)[number]) => boolean> = {
    "The paper's rule": ({ odds }) => ruleInserts(odds, model.rule),
    Network: ({ byNetwork }) => byNetwork > 0,
    Both: ({ probability }) => probability > 0.5,
    "Both, sure only": ({ probability }) => logOdds(probability, 1 - probability) > settings.missing,
  };
  const byReader = Object.entries(readers).map(([reader, inserts]) => {
    const result = precisionAndRecall(gaps, inserts);
    return [reader, ...[result.precision, result.recall, fMeasure(result)].map(percent)];
  });
  const bigrams = OFFSETS.map((offset) => model.rule.bigram + offset);
  const byThreshold = OFFSETS.map((offset) => model.rule.trigram + offset).map((trigram) => [
    `p3 > ${trigram}`,
    ...bigrams.map((bigram) =>
      pair(precisionAndRecall(gaps, ({ odds }) => ruleInserts(odds, { bigram, trigram }))),
    ),
  ]);
  const claims = gaps.map(({ probability, hasComma }) => ({ probability, isRight: hasComma }));
  return [
    table(`Commas in ${name}`, ["Reader", "Precision", "Recall", "F"], byReader),
    table(
      `The paper's rule in ${name}: precision / recall`,
      ["", ...bigrams.map((bigram) => `p2 < ${bigram}`)],
      byThreshold,
    ),
    calibrationTable(`commas in ${name}`, claims),
  ];
}
