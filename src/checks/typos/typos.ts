import type { Law, Line, Role } from "../../law/index.ts";
import { type Habit, Habits } from "../../models/typos/habit.ts";
import { decodeTypoModel, TYPO_MODEL, type TypoModel } from "../../models/typos/model.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import { hasProvisions, MODES, type Profile } from "../profile.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import { impossibleYears } from "./eras.ts";
import { judgeFor } from "./judge.ts";
import { dropNames } from "./names.ts";
import { softenPlainWords } from "./plain-words.ts";
import { factsOf, type LineTypo, mended, widened } from "./slips.ts";
import { unknownWords } from "./unknown-words.ts";
import {
  type EraDetails,
  eraMessage,
  RULES,
  type SlipDetails,
  slipMessage,
  slipRule,
  TITLE,
} from "./wording.ts";

/** An edit that is less likely than this to be the right one is named on the card, but not offered. */
const SURE_FIX = 0.4;

/** Characters shown either side of a slip on its card. */
const SHOWN = 3;

const UNREAD: readonly Role[] = ["blank", "contents", "note"];

/** What a fix inserts. The model knows only あって, so a text that writes あつて gets its large つ. */
function insertFor(law: Law, line: Line, { end, correction: { insert } }: LineTypo): string {
  const endsInTsu = /っ[てた]$/.test(insert + line.scan.folded.charAt(end));
  return endsInTsu && law.derive(writesLargeTsu) ? insert.replace(/っ$/, "つ") : insert;
}

const writesLargeTsu = ({ lines }: Law) => lines.some(({ scan }) => /[あよな]つ[てた]/.test(scan.folded));

function underlineOf(slip: LineTypo, { length }: string): FoldedRange {
  const { start, end, correction } = slip;
  if (correction.slip === "doubled") return { start: 2 * start - end, end };
  if (correction.slip === "homophone") return slip.place(correction.words);
  return start < end ? slip : { start: Math.max(0, start - 1), end: Math.min(length, end + 1) };
}

function suggestionFor(
  law: Law,
  line: Line,
  slip: LineTypo,
  habit: Habit,
  severity: Severity,
): Suggestion<SlipDetails> {
  const { correction, place } = slip;
  const { evidence, fixProbability, phrases } = correction;
  const text = line.scan.folded;
  const insert = insertFor(law, line, slip);
  const bothWays = (range: FoldedRange) => ({
    written: text.slice(range.start, range.end).trim(),
    corrected: mended(text, range, slip, insert).trim(),
  });
  const isFixSure = fixProbability >= SURE_FIX && !correction.hasRival;
  const uses = habit.corrected.withBoth;
  return {
    check: "typos",
    rule: slipRule(correction.slip),
    severity,
    ...line.rangeOf(underlineOf(slip, text)),
    edits: isFixSure ? [{ ...line.rangeOf(slip), insert }] : [],
    details: {
      slip: correction.slip,
      isFixSure,
      ...bothWays(widened(slip, SHOWN)),
      inCorpora: evidence && { ...bothWays(place(evidence)), counts: evidence.counts },
      inDocument: uses > 0 ? { corrected: bothWays(place(phrases)).corrected, uses } : undefined,
    },
  };
}

/** True where the model cannot judge: in an instruction outside its quotations, and in words for a law in katakana. */
function isBeyondModel({ role, scan }: Line, slip: LineTypo): boolean {
  if (role !== "instruction") return false;
  const quote = scan.quoteAt(slip.start);
  return (
    !quote || /^[^ぁ-ん]*[一-鿿][ニノヲハ][一-鿿][^ぁ-ん]*$/.test(scan.folded.slice(quote.start, quote.end))
  );
}

const noHabits = () => new Habits();

function slipsOf(law: Law, model: TypoModel, profile: Profile): Suggestion<SlipDetails>[] {
  const lines = law.lines.filter(({ role, scan }) => !UNREAD.includes(role) && scan.form !== "supplement");
  const facts = lines.map((line) => line.derive(factsOf, model));
  const found = lines.flatMap((line, i) => facts[i]?.slips.map((slip) => ({ line, slip })) ?? []);
  const habits = law.keep(noHabits, model).follow(facts.map(({ words }) => words));
  const judge = judgeFor(
    law,
    model,
    profile,
    found.map(({ slip }) => slip),
  );
  return found.flatMap(({ line, slip }) => {
    const habit = habits.of(slip.correction);
    const severity = isBeyondModel(line, slip) ? undefined : judge(line, slip, habit);
    return severity ? suggestionFor(law, line, slip, habit, severity) : [];
  });
}

/** Sees the whole document because only that tells which odd words are its own names, terms and habits. */
export const typos: Check<SlipDetails | EraDetails> = {
  name: "typos",
  title: TITLE,
  languages: ["ja"],
  modes: MODES,
  rules: withTraits({ precedence: -1 }, RULES),
  explain: ({ details }, locale) =>
    "era" in details ? eraMessage(details, locale) : slipMessage(details, locale),
};

export const typosRunner: DocumentRunner<SlipDetails | EraDetails> = {
  scope: "document",
  async run(law, { models, profile }) {
    const model = await models.file(TYPO_MODEL, decodeTypoModel);
    const doubted = await dropNames(slipsOf(law, model, profile), law, models);
    const slips = await softenPlainWords(doubted, law, models);
    const unknown = hasProvisions(profile.mode) ? await unknownWords(law, model.tables, models, slips) : [];
    return [...slips, ...unknown, ...impossibleYears(law.lines, profile.mode)];
  },
};
