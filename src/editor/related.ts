import type { EditorState, Extension } from "@codemirror/state";
import type { CitedVersion, OtherSource, Source } from "../law/index.ts";
import type { Content } from "../storage/content.ts";
import { answered } from "./unchecked.ts";
import { ValueField } from "./value-field.ts";

/** The ids of the stored documents that this one cites or amends. */
export const checkedWith = new ValueField<readonly string[]>([]);

/** The versions of them that its citations may mean. */
export const citedVersions = new ValueField<Content["citedVersions"]>(undefined);

/** A citation that is left unmended through more changes than these is taken to mean a later version. */
const MOST_VERSIONS = 10;

/** The versions of a cited law once it is seen to read `now`, by a document that reads `citing`. */
export function withVersion(
  versions: readonly CitedVersion[],
  now: Source,
  citing: Source,
): readonly CitedVersion[] {
  const [last, earlier] = [versions.at(-1), versions.slice(0, -1)];
  if (last?.text === now.text) return versions;
  // If nothing was written while the last version stood, no citation can mean it.
  const wasCited = last && earlier.at(-1)?.citedBy?.text !== citing.text;
  return [...earlier, ...(wasCited ? [{ ...last, citedBy: citing }] : []), now].slice(-MOST_VERSIONS);
}

/** Their texts, once they have been read from storage. */
export const otherTexts = new ValueField<readonly OtherSource[]>([]);

/** An earlier version to compare with. Once the worker has answered, what it showed lives on in the pins. */
export const earlierText = new ValueField<string | undefined>(undefined, (text, { effects }) =>
  effects.some((effect) => effect.is(answered) && effect.value.scope === "document") ? undefined : text,
);

export const relatedTo = (content: Content): Extension => [
  checkedWith.field.init(() => content.checkedWith ?? []),
  citedVersions.field.init(() => content.citedVersions),
  otherTexts.field,
  earlierText.field,
];

export const relatedTextsOf = (state: EditorState) => ({
  others: state.field(otherTexts.field),
  earlier: state.field(earlierText.field),
});
