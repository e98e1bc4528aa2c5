const TIME = String.raw`(?:\d+:)?\d\d?:\d\d?(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^${TIME}[ \t]*-->[ \t]*${TIME}`);
const OPENING = new RegExp(String.raw`^\s*(?:WEBVTT(?:\s|$)|(?:\d+[ \t\r]*\n)?${TIME}[ \t]*-->)`);

/** The first line of a WebVTT block that is not speech. */
const NOT_SPEECH = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const VOICE = /<v(?:\.[^\s<>]*)? ([^<>]*)>/g;
/** Readings above Japanese words, styles, the times of single words, and positions such as {\an8}. */
const MARKUP =
  /<rt>[^<]*(?:<\/rt>)?|<\/?(?:[biucv]|font|lang|ruby)(?:[ .][^<>]*)?>|<[\d:.]{9,}>|\{\\[^{}]*\}/gi;
const ENTITY = /&#?\w{1,32};/g;
const JAPANESE_WRAP = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n|\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;

/** No caption shows more at once. */
const MOST_ROLLED_LINES = 4;

/**
 * The lines of each cue. Subtitle libraries drop a cue whose time they cannot read, and text after a stray
 * empty line, so this keeps every line that is not known to be something else.
 */
function splitCues(lines: readonly string[], isWebVtt: boolean): string[][] {
  const cues: string[][] = [];
  let isSpeech = true;
  for (const [i, line] of lines.entries()) {
    const opensBlock = !lines[i - 1];
    const isLabel = TIMING.test(lines[i + 1] ?? "") && (/^\d+$/.test(line) || (isWebVtt && opensBlock));
    if (TIMING.test(line)) {
      cues.push([]);
      isSpeech = true;
    } else if (line && !isLabel) {
      if (opensBlock) isSpeech = !(isWebVtt && NOT_SPEECH.test(line));
      if (isSpeech) cues.at(-1)?.push(line);
    }
  }
  return cues;
}

const joinCueLines = (lines: readonly string[]) =>
  lines.join("\n").replace(JAPANESE_WRAP, "").replaceAll("\n", " ");

/** What a cue adds, if it starts with the last lines of the cue before it. */
function addedTo(before: readonly string[], cue: readonly string[]): string | undefined {
  const words = joinCueLines(cue);
  const repeats = before.slice(-MOST_ROLLED_LINES).map((_, i, lines) => joinCueLines(lines.slice(i)));
  const repeat = repeats.find((said) => words.startsWith(said) && !/^[a-ž]/i.test(words.slice(said.length)));
  return repeat === undefined ? undefined : words.slice(repeat.length).trim();
}

/** Live captions roll: most cues show the last words again before the new ones. Elsewhere a repeat was said twice. */
function withoutRolling(cues: readonly (readonly string[])[]): string[] {
  const added = cues.map((cue, i) => addedTo(cues[i - 1] ?? [], cue));
  const rolls = added.some(Boolean) && added.filter((words) => words !== undefined).length * 2 > cues.length;
  return cues.map((cue, i) => (rolls ? added[i] : undefined) ?? joinCueLines(cue));
}

/** Gives the character for a reference such as `&sect;`. The page has a parser of its own, and need not load their table. */
export type DecodeEntity = (entity: string) => string;

/** What is said in SRT or WebVTT subtitles, with a line for each cue. Any other text is returned as it is. */
export function withoutSubtitleMarkup(text: string, decodeEntity: DecodeEntity): string {
  if (!OPENING.test(text)) return text;
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.some((line) => TIMING.test(line))) return text;
  let speaker = "";
  const nameIfNew = (_: string, name: string) => {
    const isNew = name !== speaker;
    speaker = name;
    return isNew ? `${name}: ` : "";
  };
  const plain = (line: string) =>
    line
      .replace(VOICE, nameIfNew)
      .replace(MARKUP, "")
      .replace(ENTITY, (entity) => decodeEntity(entity))
      .trim();
  const cues = splitCues(lines, text.trimStart().startsWith("WEBVTT")).map((cue) =>
    cue.map(plain).filter(Boolean),
  );
  return withoutRolling(cues.filter(({ length }) => length > 0))
    .filter(Boolean)
    .join("\n");
}
