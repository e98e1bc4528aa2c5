import { backgroundOf } from "../checks/background.ts";
import { hasProvisions, type Mode, type Profile, type Sensitivity } from "../checks/profile.ts";
import { LANGUAGE_CODES, type LanguageCode, type Signs } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { count } from "../text/count.ts";

/** What the user has chosen. The rest of a profile is recognised from the text. */
export interface Preferences {
  readonly language?: LanguageCode | undefined;
  readonly mode?: Mode | undefined;
  readonly sensitivity?: Sensitivity | undefined;
}

const SAMPLE_LENGTH = 50_000;

/** A dictation may quote a list, whose items come with their commas. */
const ITEM_END = /[,、] *$(?=\s)/gm;

/** Whether a text is public or private rules. Undefined if it is prose, even prose that quotes rules at length. */
function kindOfRules(sample: string, signs: Signs): "draft" | "contract" | undefined {
  const labels = sample.split("\n").filter((line) => signs.opensProvision?.(line)).length;
  const [rules, prose] = [labels + count(sample, signs.rules), count(sample, signs.prose)];
  const parties = count(sample, signs.parties);
  if (rules === 0) return undefined;
  if (signs.law.test(sample) || parties <= count(sample, signs.government)) {
    return rules > prose ? "draft" : undefined;
  }
  // Private rules are often worded much like prose, so their parties count for them too.
  return rules + parties > prose && !signs.ruling.test(sample) ? "contract" : undefined;
}

/** The profile to check a text under, or undefined if it is in no language that we check. */
export function recognise(document: string, preferences: Preferences = {}): Profile | undefined {
  const opening = document.slice(0, SAMPLE_LENGTH);
  const sample = opening.normalize("NFKC");
  const code = preferences.language ?? LANGUAGE_CODES.find((known) => LANGUAGES[known].isLanguageOf(sample));
  if (!code) return undefined;
  const language = LANGUAGES[code];
  const commas = count(sample.replace(ITEM_END, ""), language.comma);
  const isBare = commas * language.commaInterval < sample.length;
  const mode =
    preferences.mode ?? kindOfRules(sample, language.signs) ?? (isBare ? "transcript" : "judgment");
  return {
    language: code,
    mode,
    sensitivity: preferences.sensitivity ?? "normal",
    lacksCommas: mode === "transcript" || (hasProvisions(mode) && isBare),
    comma: language.commaOf(opening),
    background: code === "ja" && mode === "draft" ? backgroundOf(sample) : undefined,
  };
}
