import type { Profile } from "../checks/profile.ts";
import type { Preferences } from "../engine/recognise.ts";
import type { Rejection } from "../engine/rejections.ts";
import type { Encoding } from "../files/encodings.ts";
import type { Format } from "../files/file.ts";
import type { Finding } from "../files/report/finding.ts";

/** A suggestion that was accepted, remembered for the report. */
export type Acceptance = Finding;

/** All of a document that changes as the user works. To change its shape, add a step to `MIGRATIONS`. */
export interface Content {
  readonly text: string;
  readonly preferences: Preferences;
  /** As it was last recognised, so that a half-corrected transcript is still a transcript tomorrow. */
  readonly profile?: Profile | undefined;
  readonly disabledRules: readonly string[];
  readonly rejections: readonly Rejection[];
  readonly acceptances: readonly Acceptance[];
}

export const EMPTY_CONTENT: Content = {
  text: "",
  preferences: {},
  disabledRules: [],
  rejections: [],
  acceptances: [],
};

/** The file that a document was opened from. */
export interface Original {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly format: Format;
  readonly encoding?: Encoding | undefined;
}

/** What the list of documents shows. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Counts the saves, which is how a tab notices that another has written. */
  readonly revision: number;
}
