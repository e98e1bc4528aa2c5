import {
  type CitedLaws,
  type Law,
  type Provision,
  placeOf,
  provisionAt,
  type Reference,
  targetsOf,
} from "../../law/index.ts";
import { wordingOfLine } from "../../models/sense/wording.ts";
import type { Suggestion } from "../suggestion.ts";
import { describeLaw, type ReferenceDetails, suggestAt } from "./problem.ts";

const SENTENCE = /^(?:の|の規定の)?(ただし書|但し?書|前段|後段)/;

const PROVISO = /ただし|但[しシ]|但書/;

/** True if a provision may have the part. The 後段 of an item or a table is a column, which is not looked for. */
function mayHave({ lines }: Law, provision: Provision, part: string): boolean {
  const paragraphs = provision.lists.paragraph?.members ?? [provision];
  return paragraphs.some((paragraph) => {
    const own = lines
      .slice(paragraph.line.index, paragraph.lastLine.index + 1)
      .filter(({ role }) => role !== "blank" && role !== "note");
    if (paragraph.label?.omission || own.some(({ scan }) => /[( ]略\)? *$/.test(scan.folded))) return true;
    if (part.endsWith("書")) return own.some(({ scan }) => PROVISO.test(scan.folded));
    const sentences = own.filter(({ holder }) => holder === paragraph);
    return (
      paragraph.level !== "paragraph" ||
      paragraph.isGuessed ||
      sentences.length !== 1 ||
      paragraph.line.derive(wordingOfLine).sentences > 1
    );
  });
}

/** The 後段 or ただし書 that the words `after` a citation name, if the cited provision has no such sentence. */
export function lackedSentence(law: Law, provision: Provision, after: string) {
  const [words, part] = SENTENCE.exec(after) ?? [];
  if (!words || !part || provision.level === "appendix" || mayHave(law, provision, part)) return undefined;
  return { words, part };
}

/** 第三条後段 or 前項ただし書 of a provision that has no such sentence, in this law or another of the user's. */
export function lacksSentence(
  law: Law,
  reference: Reference,
  cited: CitedLaws,
): Suggestion<ReferenceDetails> | undefined {
  const { line, citation, isDoubtful } = reference;
  const after = line.scan.folded.slice(citation.end, citation.end + 8);
  if (!SENTENCE.test(after) || isDoubtful) return undefined;
  const address = cited.addressOf(reference);
  const source = typeof address?.law.source === "object" ? address.law.source : law;
  const [target, another] = address ? [provisionAt(address)] : targetsOf(reference);
  const lacked = target && !another && lackedSentence(source, target, after);
  if (!lacked) return undefined;
  const { words, part } = lacked;
  return suggestAt(line, { start: citation.start, end: citation.end + words.length }, "missing", "warning", {
    kind: "lacksSentence",
    within: placeOf(target, law.scheme),
    part,
    ...(address && { law: describeLaw(address.law) }),
  });
}
