import type { Mode, Profile, Sensitivity } from "../checks/profile.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../languages/language.ts";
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

/** The profile to check a text under, or undefined if it is in no language that we check. */
export function recognise(document: string, preferences: Preferences = {}): Profile | undefined {
  const opening = document.slice(0, SAMPLE_LENGTH);
  const sample = opening.normalize("NFKC");
  const code = preferences.language ?? LANGUAGE_CODES.find((known) => LANGUAGES[known].isLanguageOf(sample));
  if (!code) return undefined;
  const language = LANGUAGES[code];
  const commas = count(sample.replace(ITEM_END, ""), language.comma);
  const isBare = commas * language.commaInterval < sample.length;
  const isDraft = count(sample, language.draftSign) > count(sample, language.proseSign);
  const mode = preferences.mode ?? (isDraft ? "draft" : isBare ? "transcript" : "judgment");
  return {
    language: code,
    mode,
    sensitivity: preferences.sensitivity ?? "normal",
    lacksCommas: mode === "transcript" || (mode === "draft" && isBare),
    comma: language.commaOf(opening),
  };
}
