import type { EditorState, Extension } from "@codemirror/state";
import type { Source } from "../law/index.ts";
import { answered } from "./unchecked.ts";
import { ValueField } from "./value-field.ts";

/** The ids of the stored documents that this one cites or amends. */
export const checkedWith = new ValueField<readonly string[]>([]);

/** Their texts, once they have been read from storage. */
export const otherTexts = new ValueField<readonly Source[]>([]);

/** An earlier version to compare with. Once the worker has answered, what it showed lives on in the pins. */
export const earlierText = new ValueField<string | undefined>(undefined, (text, { effects }) =>
  effects.some((effect) => effect.is(answered) && effect.value.scope === "document") ? undefined : text,
);

export const relatedTo = (ids: readonly string[] = []): Extension => [
  checkedWith.field.init(() => ids),
  otherTexts.field,
  earlierText.field,
];

export const relatedTextsOf = (state: EditorState) => ({
  others: state.field(otherTexts.field),
  earlier: state.field(earlierText.field),
});
