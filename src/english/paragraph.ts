import { japanese } from "../languages/japanese/japanese.ts";
import { splitSentences } from "../languages/sentences.ts";
import { scan } from "../law/index.ts";
import { rejoin, type Split } from "../text/split.ts";
import { assembled, joinRenderings, piecesOf, type TranslatedSplit } from "./assembly.ts";
import { sentenceBody } from "./clauses.ts";
import type { EnglishDraft } from "./draft.ts";
import { Renderer, type Resources } from "./renderer.ts";
import { type KanaOrder, kanaOrderOf, type OpeningLabel, openingLabel, signsOf } from "./rules/labels.ts";
import { asSentence, asTitle, type EnglishStretch, joinStretches } from "./stretches.ts";
import { hasJapanese } from "./words.ts";

const INTRODUCES_LIST = /[次左](?:に掲げる|の各号|のとおり)/;
const ENDS_ITEM = /(?:こと|とき|もの|場合)。$/;

/** A sentence as one piece, with its brackets left in place, for a draft without splitting. */
const unsplit = (text: Split): Split => ({ ...text, outer: rejoin(text), inner: [] });

/** The official translations end a list's lead-in with a colon, and its items with a semicolon. */
function stopAfter(sentence: Split, next: Split | undefined, introducesList: boolean): string {
  if (!sentenceBody(sentence.outer).hasStop) return "";
  if (next) return sentenceBody(next.outer).isProviso ? ";" : ".";
  if (ENDS_ITEM.test(sentence.outer.trimEnd())) return ";";
  return introducesList ? ":" : ".";
}

function withStop(stretches: readonly EnglishStretch[], stop: string): EnglishStretch[] {
  const endsInAbbreviation = stop === "." && stretches.at(-1)?.text.endsWith(".");
  return endsInAbbreviation || stop === "" ? [...stretches] : [...stretches, { text: stop }];
}

function withLabel(sentence: TranslatedSplit, { english, to, isHeading }: OpeningLabel): TranslatedSplit {
  const rest = isHeading ? asTitle(sentence.stretches) : sentence.stretches;
  const label = { text: english, source: { from: 0, to } };
  return { ...sentence, stretches: rest.length > 0 ? [label, { text: " " }, ...rest] : [label] };
}

function withCaptions(sentence: TranslatedSplit): TranslatedSplit {
  if (sentence.stretches.length > 0) return sentence;
  const titled = (inner: TranslatedSplit) =>
    inner.split.outer.includes("。") ? inner : { ...inner, stretches: asTitle(inner.stretches) };
  return { ...sentence, inner: sentence.inner.map(titled) };
}

function translateSentences(sentences: readonly Split[], renderer: Renderer): TranslatedSplit[] {
  const introducesList = sentences.some(({ outer }) => INTRODUCES_LIST.test(outer));
  return sentences.map((sentence, i) => {
    const body = sentenceBody(sentence.outer);
    const translated = renderer.sentence(sentence, body);
    const opening = body.isProviso ? [{ text: "provided, however, that " }] : [];
    const words = [...opening, ...translated.stretches];
    const stop = stopAfter(sentence, sentences[i + 1], introducesList);
    const stretches = withStop(body.isProviso && i > 0 ? words : asSentence(words), stop);
    return withCaptions({ ...translated, stretches });
  });
}

/** Reordering would only scramble a line of figures or of another language. */
function leftAsItIs(paragraph: string): EnglishDraft {
  const source = paragraph.trim();
  const english = joinStretches([{ text: source.normalize("NFKC"), isUntranslated: /\p{L}/u.test(source) }]);
  const translation = { ...english, terms: [], doubts: [] };
  return { ...translation, pieces: source === "" ? [] : [{ ...translation, depth: 0, source }] };
}

export interface DraftOptions {
  /** False gives the model whole sentences, brackets and all. True by default. */
  readonly split?: boolean;
  /** The order of the sub-items around the paragraph, for where it does not show one itself. */
  readonly kanaOrder?: KanaOrder;
}

/** The pipeline of Okada et al.: split, translate each piece, and put the pieces together again. */
export function draftParagraph(
  paragraph: string,
  resources: Resources,
  { split = true, kanaOrder }: DraftOptions,
): EnglishDraft {
  if (!hasJapanese(paragraph)) return leftAsItIs(paragraph);
  const line = scan(paragraph);
  const order = kanaOrderOf(signsOf(line)) ?? kanaOrder;
  const renderer = new Renderer(resources, order);
  const label = openingLabel(line, order);
  const unlabelled = line.folded.slice(label?.to).padStart(line.folded.length);
  const sentences = splitSentences(unlabelled, japanese);
  const translated = translateSentences(split ? sentences : sentences.map(unsplit), renderer).map(
    (sentence, i) => (label && i === 0 ? withLabel(sentence, label) : sentence),
  );
  const { stretches, terms, doubts } = joinRenderings(translated.map(assembled), " ");
  const pieces = translated.flatMap((sentence) => piecesOf(sentence, line));
  return { ...joinStretches(stretches), terms, doubts, pieces };
}
