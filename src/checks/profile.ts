import type { LanguageCode } from "../languages/language.ts";
import type { Style } from "../models/reader.ts";
import type { Background } from "./background.ts";

/**
 * A bill, an ordinance or other public rules; a contract, bylaws or other private rules; finished prose; prose with
 * its commas missing.
 */
export const MODES = ["draft", "contract", "judgment", "transcript"] as const;

export type Mode = (typeof MODES)[number];

/** True of the kinds of text that are made of numbered provisions. */
export const hasProvisions = (mode: Mode) => mode === "draft" || mode === "contract";

/** `all` reports every place where a model's first choice differs from the text. */
export const SENSITIVITIES = ["quiet", "normal", "all"] as const;

export type Sensitivity = (typeof SENSITIVITIES)[number];

/** All that a paragraph's suggestions depend on besides its text. */
export interface Profile {
  readonly language: LanguageCode;
  readonly mode: Mode;
  readonly sensitivity: Sensitivity;
  /** True of a transcript, and of a draft written without commas. */
  readonly lacksCommas: boolean;
  /** The comma that the document uses. */
  readonly comma: string;
  /** True if the judge dictated marks earlier in this ruling. Only the document checks are told. */
  readonly saysMarks?: boolean | undefined;
  /** Only a Japanese draft has one. */
  readonly background?: Background | undefined;
}

/** True of prose, finished or dictated. */
export const isRuling = (
  profile: Profile | undefined,
): profile is Profile & { mode: "judgment" | "transcript" } => !!profile && !hasProvisions(profile.mode);

/** The profiles of a ruling's raw text and of its settled text. */
export const asDictated = (ruling: Profile): Profile => ({
  ...ruling,
  mode: "transcript",
  lacksCommas: true,
});
export const asFinished = (ruling: Profile): Profile => ({ ...ruling, mode: "judgment", lacksCommas: false });

export function styleOf({ mode, lacksCommas }: Profile): Style {
  return { genre: hasProvisions(mode) ? "statute" : "ruling", lacksCommas };
}
