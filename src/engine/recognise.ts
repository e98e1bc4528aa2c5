import type { Mode, Profile, Sensitivity } from "../checks/profile.ts";
import type { Language, LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";

/** What the user has chosen. The rest of a profile is recognised from the text. */
export interface Preferences {
  readonly language?: LanguageCode | undefined;
  readonly mode?: Mode | undefined;
  readonly sensitivity?: Sensitivity | undefined;
}

const SAMPLE_LENGTH = 50_000;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function languageOf(text: string): LanguageCode | undefined {
  const letters = count(text, /\p{L}/gu);
  if (count(text, /[ぁ-ヿ]/g) > letters * 0.05) return "ja";
  return count(text, /[ľôäĺŕčšžť]/giu) > letters * 0.005 ? "sk" : undefined;
}

function lacksCommas(text: string, language: Language): boolean {
  return text.length > 60 && count(text, language.comma) < text.length / 600;
}

/** The profile to check a text under, or undefined if it is in no language that we check. */
export function recognise(document: string, preferences: Preferences = {}): Profile | undefined {
  const sample = document.slice(0, SAMPLE_LENGTH).normalize("NFC");
  const code = preferences.language ?? languageOf(sample);
  if (!code) return undefined;
  const language = LANGUAGES[code];
  const isBare = lacksCommas(sample, language);
  const isDraft = sample.split("\n").some(language.opensProvision);
  const mode = preferences.mode ?? (isDraft ? "draft" : isBare ? "transcript" : "judgment");
  return {
    language: code,
    mode,
    sensitivity: preferences.sensitivity ?? "normal",
    lacksCommas: mode === "transcript" || (mode === "draft" && isBare),
    comma: language.commaOf(sample),
  };
}
