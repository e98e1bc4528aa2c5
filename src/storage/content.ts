import type { Profile } from "../checks/profile.ts";
import type { Preferences } from "../engine/recognise.ts";
import type { Encoding } from "../files/encodings.ts";
import type { Comment, Format, LockedRange, OpenOptions, TrackedChange } from "../files/file.ts";
import type { ReportEntry } from "../files/report/entry.ts";
import type { CitedVersion, Pin } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import type { AsideAnchor, Layout } from "../text/layout.ts";
import type { Range } from "../text/range.ts";
import type { Unsettled } from "../text/raw-text.ts";

/**
 * A suggestion that was accepted or rejected in one place. Its range is what was underlined or, if accepting
 * changed the text, what was written there.
 */
export interface DecidedPlace extends ReportEntry {
  readonly rule: string;
  /** What the suggestion would write; empty if nothing. */
  readonly replacement: string;
}

/** Rejects one change to the same words, wherever it is suggested. */
export interface BlanketRejection {
  readonly rule: string;
  /** What was underlined. */
  readonly text: string;
  readonly replacement: string;
}

/** A finding that went to the author as a comment. */
export interface SentFinding extends BlanketRejection, Range {
  /** True if it was sent from the document that this one is the reply to. */
  readonly isOfEarlierRound?: boolean | undefined;
}

/** A comment or a tracked change that its file came with, or else, if it names no author, a note of the user's own. */
export interface Remark extends Comment {
  readonly author?: string | undefined;
  readonly isResolved?: boolean | undefined;
  readonly change?: TrackedChange["change"] | undefined;
}

/** All of a document that changes as the user works. To change its shape, add a step to `MIGRATIONS`. */
export interface Content {
  readonly text: string;
  readonly preferences: Preferences;
  /** As it was last recognised, so that a half-corrected transcript is still a transcript tomorrow. */
  readonly profile?: Profile | undefined;
  /** The parts of a ruling that are raw or doubtful. Missing until it is edited, and in what earlier releases stored. */
  readonly unsettled?: readonly Unsettled[] | undefined;
  readonly disabledRules: readonly string[];
  /** In the order in which they were decided. */
  readonly decidedPlaces: readonly DecidedPlace[];
  readonly blanketRejections: readonly BlanketRejection[];
  /** The ids of the stored documents that it cites or amends. */
  readonly checkedWith?: readonly string[] | undefined;
  /** By those ids, the versions that its citations may mean, the oldest first. The last is the one last seen. */
  readonly citedVersions?: Readonly<Record<string, readonly CitedVersion[]>> | undefined;
  /** The lines that were table cells, headings and asides in its file. */
  readonly layout?: Layout | undefined;
  readonly anchors?: readonly AsideAnchor[] | undefined;
  /** What would turn the text back into the one that was pasted. */
  readonly editsToPasted?: readonly Edit[] | undefined;
  readonly layoutOfPasted?: Layout | undefined;
  /** The text that its Word file does not let be changed here. */
  readonly locks?: readonly LockedRange[] | undefined;
  readonly remarks?: readonly Remark[] | undefined;
  /** Undefined until the document has gone out as a Word file. */
  readonly sent?: readonly SentFinding[] | undefined;
  /** The references that an edit has left behind, which the text alone no longer shows. */
  readonly pins?: readonly Pin[] | undefined;
}

export const EMPTY_CONTENT: Content = {
  text: "",
  preferences: {},
  disabledRules: [],
  decidedPlaces: [],
  blanketRejections: [],
};

/** The file that a document was opened from. */
export interface Original {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly format: Format;
  readonly encoding?: Encoding | undefined;
  /** True if the text was opened with the file's footnotes, endnotes and text boxes. The first release left them out. */
  readonly hasAsides?: boolean | undefined;
  /** True if the text was opened with the table of contents of law XML, which earlier releases left out. */
  readonly hasContents?: boolean | undefined;
}

/** How to open a document's file so that it gives the text that the document began with. */
export const optionsToReread = ({ name, encoding, hasContents }: Original): OpenOptions => ({
  name,
  encoding,
  isEarlierReading: !hasContents,
});

/** What the list of documents shows. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Counts the saves, which is how a tab notices that another has written. */
  readonly revision: number;
  /** True if it was split off from another document because two tabs changed that at once. */
  readonly isCopy?: boolean | undefined;
  /** True if it has gone out as a Word file, so that a reply may come. */
  readonly wasSent?: boolean | undefined;
}
