// A proviso or a last sentence that comes or goes is named, not quoted.
import { listDepth } from "./copy.ts";
import { isProviso, sentencesOf } from "./locate.ts";
import { type Span, textOfSpan } from "./passage.ts";
import { INDENT } from "./print-units.ts";
import { type Inside, NOTHING } from "./reorder.ts";
import type { Unit } from "./unit.ts";

/** The proviso or last sentence that `longer` has and `shorter` lacks, if that is how they differ. */
export function extraSentence(longer: Unit, shorter: Unit): Span | undefined {
  if (listDepth(longer) === 0 && longer.kind !== "paragraph" && longer.kind !== "notes") return undefined;
  if (longer.wording.length !== 1 || shorter.wording.length !== 1) return undefined;
  const [more, fewer] = [sentencesOf(longer), sentencesOf(shorter)];
  const opening = (sentences: Span[]) => sentences.slice(-1).map(textOfSpan).join("").slice(0, 5);
  const isClosed = shorter.wording[0]?.text.endsWith("。");
  return isClosed && more.length === fewer.length + 1 && opening(more) !== opening(fewer)
    ? more.at(-1)
    : undefined;
}

export function sentenceChange(before: Unit, after: Unit): Inside {
  const [dropped, added] = [extraSentence(before, after), extraSentence(after, before)];
  const sentence = dropped ?? added;
  if (!sentence) return NOTHING;
  const portion = isProviso(sentence) ? "proviso" : "lastSentence";
  const lines = [INDENT.repeat(1 + listDepth(after)) + textOfSpan(sentence)];
  return (place) => [
    dropped
      ? { kind: "remove", places: [{ ...place, portion }] }
      : { kind: "insert", place: { ...place, portion }, side: "into", lines },
  ];
}
