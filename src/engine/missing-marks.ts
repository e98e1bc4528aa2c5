import type { Profile } from "../checks/profile.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { isTableRow } from "../languages/speech.ts";
import type { ModelLibrary } from "../models/library.ts";
import { count } from "../text/count.ts";

/** A long text is judged by this many stretches, spread over it, of so many words each. */
const STRETCHES = 4;
const STRETCH_WORDS = 150;

/** Only marks of which the models are this sure count as missing. */
const SURE = 0.8;

/** A finished ruling lacks a few commas too, but not this share of them. */
const MISSING_SHARE = 0.3;
const FEWEST_MISSING = 2;

/** From this many characters on, prose with hardly a comma or a stop cannot be finished, whatever the models say. */
const LONG_PROSE = 3000;

function isLongAndBare(text: string, { comma, sentenceEnd, commaInterval }: Language): boolean {
  const prose = text
    .split("\n")
    .filter((line) => !isTableRow(line))
    .join("\n");
  const marks = count(prose, comma) + count(prose, sentenceEnd);
  return prose.length > Math.max(LONG_PROSE, marks * commaInterval);
}

function sampleOf(text: string, length: number): string {
  if (text.length <= STRETCHES * length) return text;
  const starts = Array.from(
    { length: STRETCHES },
    (_, i) => ((i + 0.5) * text.length) / STRETCHES - length / 2,
  );
  return starts.map((start) => text.slice(start, start + length)).join("\n\n");
}

/** True of prose that lacks so many of its marks, or so gives its numbers, that it must have been dictated. */
export async function lacksMarks(
  text: string,
  { language, comma }: Profile,
  models: ModelLibrary,
): Promise<boolean> {
  if (isLongAndBare(text, LANGUAGES[language])) return true;
  const reader = await models.dictation(language);
  const { speech } = reader;
  const sample = sampleOf(text, STRETCH_WORDS * speech.wordLength);
  const { runs, rewrites: heard } = await reader.read(sample, { comma });
  const rewrites = heard.filter(({ isSure }) => isSure);
  if (speech.saysNumbers(sample, rewrites)) return true;
  // The last word of a run is left out, as a stretch may have been cut there.
  const words = runs.flatMap((run) => run.words.slice(0, -1)).map(({ judged }) => judged);
  const written = words.filter(({ token }) => token.gap?.comma).length;
  const unmarked = words.filter(({ token: { gap, word } }) => gap && !gap.comma && word.mark !== "dot");
  const spoken = rewrites.filter(({ kind }) => kind === "pause" || kind === "paragraph" || kind === "sign");
  const missing = unmarked.filter((word) => word.comma + word.marks.stop > SURE).length + spoken.length;
  // The models saw spoken commas as written ones, and those of a spoken list too: ods. 1, 2 a 4.
  const typed = written - rewrites.flatMap(({ insert }) => `${insert} `.split(`${comma} `).slice(1)).length;
  if (typed > 0) return missing >= FEWEST_MISSING && missing > MISSING_SHARE * (missing + typed);
  // Text that needs no comma is finished if its sentences are closed.
  const last = runs.at(-1)?.words.at(-1);
  return missing > 0 || !(last?.judged.token.word.endsSentence || sample !== text);
}
