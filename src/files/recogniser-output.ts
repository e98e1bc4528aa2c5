import { type DecodeEntity, withoutSubtitleMarkup } from "./subtitles.ts";

/** Where the recognisers that write JSON keep their utterances: Whisper, whisper.cpp and Transformers. */
const UTTERANCE_LISTS = ["segments", "transcription", "chunks"];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function parsedJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The `text` of each utterance, or of the whole where they are not listed. */
function utterancesInJson(text: string): string[] | undefined {
  const json = parsedJson(text);
  if (!isRecord(json)) return undefined;
  const lists = [json, ...UTTERANCE_LISTS.map((name) => json[name])];
  const utterances: unknown[] = lists.filter(Array.isArray).find(({ length }) => length > 0) ?? [json];
  const texts = utterances.map((utterance) => isRecord(utterance) && utterance.text);
  return texts.every((said) => typeof said === "string") ? texts : undefined;
}

/** Whisper's TSV, and the CSV of whisper.cpp, which quotes its texts. */
function utterancesInTable([header = "", ...rows]: readonly string[]): string[] | undefined {
  if (header === "start\tend\ttext") return rows.map((row) => row.replace(/^[\d.]+\t[\d.]+(?:\t|$)/, ""));
  if (!/^start,end,(?:speaker,)?text$/.test(header)) return undefined;
  return rows.map((row) =>
    row.replace(/^[\d.]+,[\d.]+,(?:(?:[\d?]*,)?"(.*)"$)?/, "$1").replace(/["\\]"/g, '"'),
  );
}

const CONSOLE_TIMES = /^\[[\d:.,]{4,}s? *--?> *[\d:.,]{4,}s?\]/;

/** The lines that the programs write about themselves: Whisper and Python's warnings, then whisper.cpp. */
const CONSOLE_NOTICE = new RegExp(
  [
    /^Detect(?:ing|ed) language\b|\.py:\d+: \w+Warning: |^warnings\.warn\(/,
    /^(?:(?:whisper|ggml|output|load|register)_\w+|system_info|main) ?: /,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Any line that is not known to be the program's own stays. */
function utterancesOnConsole(lines: readonly string[]): string[] | undefined {
  const said = lines.filter((line) => !CONSOLE_NOTICE.test(line));
  const timed = said.filter((line) => CONSOLE_TIMES.test(line));
  return timed.length * 2 > said.length ? said.map((line) => line.replace(CONSOLE_TIMES, "")) : undefined;
}

/**
 * What is said in a recogniser's JSON, table of times, console output or subtitles, with a line for each utterance.
 * Any other text is returned as it is.
 */
export function spokenText(text: string, decodeEntity: DecodeEntity): string {
  const lines = text.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
  const utterances = utterancesInJson(text) ?? utterancesInTable(lines) ?? utterancesOnConsole(lines);
  return (
    utterances?.flatMap((said) => said.trim() || []).join("\n") ?? withoutSubtitleMarkup(text, decodeEntity)
  );
}
