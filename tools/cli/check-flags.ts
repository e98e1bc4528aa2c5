import type { Mode, Sensitivity } from "../../src/checks/profile.ts";
import type { CheckName } from "../../src/checks/suggestion.ts";
import type { Encoding } from "../../src/files/encodings.ts";
import type { LanguageCode } from "../../src/languages/language.ts";
import type { Locale } from "../../src/text/locale.ts";

export interface CheckFlags {
  readonly json?: boolean;
  readonly text?: boolean;
  readonly csv?: boolean;
  readonly mode?: Mode;
  readonly lang?: LanguageCode;
  readonly sensitivity: Sensitivity;
  readonly checks?: readonly CheckName[];
  readonly encoding?: Encoding;
  readonly locale: Locale;
  readonly against?: string;
  readonly with?: readonly OtherFile[];
}

/** Another law, and the file of its earlier version if one was given. */
export interface OtherFile {
  readonly file: string;
  readonly was?: string;
}

/** The files that the flags name: an earlier version, and other laws with theirs. */
export const relatedFiles = ({ against, with: others = [] }: CheckFlags): string[] =>
  [against, ...others.flatMap(({ file, was }) => [file, was])].filter((name) => name !== undefined);
