import type { Suggestion } from "../../src/checks/suggestion.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { type LabelledDocument, type Mistake, readLabelled, readLabelledDev } from "../labels/labels.ts";
import { percent, table } from "../table.ts";
import { type CheckedParagraph, checkFreshParagraphs, isAlarm, rateIn } from "./findings.ts";

const DEV_SETS = ["ja-local", "ja-ordinances", "sk-district"];

const TRAINING_SETS = ["ja-local", "sk-rulings"];

/** The kinds of label in each column. */
const KINDS: Readonly<Record<string, readonly string[]>> = {
  Wording: ["typo", "word", "grammar"],
  Terms: ["term", "drift"],
  Structure: ["stale", "dangling", "numbering", "bracket", "law"],
  Facts: ["fact"],
};

/** In characters. A longer underline does not show where the mistake is. */
const LONGEST_UNDERLINE = 40;

/** A rule with fewer alarms has no precision worth printing. */
const LEAST_ALARMS = 5;

interface LabelledParagraph extends CheckedParagraph {
  readonly mistakes: readonly Mistake[];
  readonly alarms: readonly Suggestion[];
}

const pointsAt = (alarm: Suggestion, { from, to }: Mistake) =>
  alarm.to - alarm.from <= LONGEST_UNDERLINE && alarm.from <= to && from <= alarm.to;

const isSpacing = ({ rule }: Suggestion) => rule === "orthography/spacing";

const isSpelling = (alarm: Suggestion) => alarm.check === "spelling" || isSpacing(alarm);

const shareOf = (flags: readonly boolean[]) =>
  flags.length > 0 ? percent(flags.filter(Boolean).length / flags.length) : "";

/** Commas are not labelled, so their alarms are left out. */
async function checkAll(
  engine: Engine,
  documents: readonly LabelledDocument[],
): Promise<LabelledParagraph[]> {
  const paragraphs: LabelledParagraph[] = [];
  for (const document of documents) {
    for (const paragraph of await checkFreshParagraphs(engine, document)) {
      paragraphs.push({
        ...paragraph,
        mistakes: document.mistakes.filter((mistake) => mistake.paragraph === paragraph.index),
        alarms: paragraph.suggestions.filter((found) => isAlarm(found) && found.check !== "commas"),
      });
    }
  }
  return paragraphs;
}

const judgeAlarms = (paragraphs: readonly LabelledParagraph[]) =>
  paragraphs.flatMap(({ alarms, mistakes }) =>
    alarms.map((alarm) => ({ alarm, isRight: mistakes.some((mistake) => pointsAt(alarm, mistake)) })),
  );

function summarise(paragraphs: readonly LabelledParagraph[]): (string | number)[] {
  const labels = paragraphs.flatMap(({ alarms, mistakes }) =>
    mistakes
      .filter(({ isArguable }) => !isArguable)
      .map((mistake) => ({
        kind: mistake.kind,
        isCaught: alarms.some(
          (one) => pointsAt(one, mistake) && (mistake.kind === "usage" || !isSpacing(one)),
        ),
      })),
  );
  const caught = (kinds: readonly string[]) =>
    labels.filter(({ kind }) => kinds.includes(kind)).map(({ isCaught }) => isCaught);
  const serious = caught(Object.values(KINDS).flat());
  const judged = judgeAlarms(paragraphs).flatMap(({ alarm, isRight }) => (isSpelling(alarm) ? [] : isRight));
  return [
    serious.length,
    shareOf(serious),
    ...[...Object.values(KINDS), ["usage"]].map((kinds) => shareOf(caught(kinds))),
    shareOf(judged),
    rateIn(paragraphs, judged.filter((isRight) => !isRight).length),
  ];
}

/** How many of the real mistakes of each labelled dev set are under an error or a warning. */
export async function evaluateMistakes(engine: Engine, corpora: string): Promise<string> {
  const rows = [];
  for (const name of DEV_SETS)
    rows.push([name, ...summarise(await checkAll(engine, readLabelledDev(corpora, name)))]);
  return table(
    "Real mistakes caught, %",
    ["Text", "Mistakes", "All", ...Object.keys(KINDS), "Spelling", "Precision", "Stray alarms"],
    rows,
  );
}

/** How often each rule's alarms fall on a mistake, in the labelled training text that thresholds are chosen on. */
export async function evaluateRules(engine: Engine, corpora: string): Promise<string[]> {
  const tables = [];
  for (const name of TRAINING_SETS) {
    // In these documents the source has lost paragraphs and moved items, which rules of structure rightly report.
    const whole = readLabelled(corpora, name).labelled.filter(({ id }) => !id.endsWith("#heap"));
    const judged = judgeAlarms(await checkAll(engine, whole));
    const rows = [...new Set(judged.map(({ alarm }) => alarm.rule))].sort().flatMap((rule) => {
      const flags = judged.filter(({ alarm }) => alarm.rule === rule).map(({ isRight }) => isRight);
      return flags.length < LEAST_ALARMS ? [] : [[rule, flags.length, shareOf(flags)]];
    });
    tables.push(table(`Rules in ${name}`, ["Rule", "Alarms", "On a labelled mistake, %"], rows));
  }
  return tables;
}
