import { decode, encode } from "iconv-lite/web";
import { applyEdits } from "../text/edit.ts";
import { paragraphsOf } from "../text/paragraphs.ts";
import { rangeAt } from "../text/range.ts";
import { editsBetween } from "./diff.ts";
import type { Encoding } from "./encodings.ts";
import type { SavedFile } from "./file.ts";
import { orRefuse, refuseAny, refusedCharacters } from "./problem.ts";

const BOM = "\uFEFF";
const LINE_END = /\r\n?|\n/g;

export interface PlainText {
  readonly encoding: Encoding;
  readonly bytes: Uint8Array;
  readonly hasBom: boolean;
  /** The file's own line ends, in order. */
  readonly lineEnds: readonly string[];
  /** With `\n` line ends and no byte order mark. */
  readonly text: string;
}

/** The detector is 1.2 MB, and a Word file does not need it. */
export const detectEncoding = async (bytes: Uint8Array): Promise<Encoding> =>
  (await import("./guess-encoding.ts")).guessEncoding(bytes);

/** Refuses bytes that the encoding does not allow, since saving could not give them back. */
export function readPlainText(bytes: Uint8Array, encoding: Encoding): PlainText {
  const decoded = orRefuse({ kind: "wrongEncoding", encoding }, () =>
    decode(bytes, encoding, { fatal: true, stripBOM: false }),
  );
  const hasBom = decoded.startsWith(BOM);
  const text = decoded.slice(hasBom ? BOM.length : 0).replace(LINE_END, "\n");
  return { encoding, bytes, hasBom, lineEnds: decoded.match(LINE_END) ?? [], text };
}

/** The text with the original's line ends. A new line ends as the first does. */
function withLineEnds(text: string, original: PlainText): string {
  const usual = original.lineEnds[0] ?? "\n";
  if (original.lineEnds.every((end) => end === usual)) return text.replaceAll("\n", usual);
  const edits = editsBetween(original.text, text);
  const keptEnds = paragraphsOf(original.text)
    .map(({ to }, i) => ({ from: to, to: to + 1, insert: original.lineEnds[i] ?? "" }))
    .filter(({ from }) => !rangeAt(edits, from));
  const typed = edits.map((edit) => ({ ...edit, insert: edit.insert.replaceAll("\n", usual) }));
  const mixed = applyEdits(original.text, [...keptEnds, ...typed]);
  // An emptied line between a CR and an LF would make one line end of the two.
  return mixed.replace(LINE_END, "\n") === text ? mixed : text.replaceAll("\n", usual);
}

/**
 * The characters of a Shift_JIS file that the library would write with other bytes, or not at all: an office's
 * own characters (外字), and those that have two codes.
 */
function collectOwnCodes({ bytes, encoding }: PlainText): Map<string, Uint8Array> {
  const codes = new Map<string, Uint8Array>();
  if (encoding !== "Shift_JIS") return codes;
  const seen = new Set<number>();
  for (let at = 0; at < bytes.length; at += 1) {
    const first = bytes[at] ?? 0;
    const isSingle = first <= 0x80 || (first >= 0xa0 && first < 0xe0);
    if (isSingle) continue;
    at += 1;
    const second = bytes[at] ?? 0;
    if (seen.has(first * 256 + second)) continue;
    seen.add(first * 256 + second);
    const code = Uint8Array.of(first, second);
    const character = decode(code, encoding);
    if (encode(character, encoding).join() !== code.join()) codes.set(character, code);
  }
  return codes;
}

function encodeLike(original: PlainText, content: string): Uint8Array<ArrayBuffer> {
  const { encoding, hasBom } = original;
  const codes = collectOwnCodes(original);
  if (codes.size === 0) return new Uint8Array(encode(content, encoding, { addBOM: hasBom }));
  const parts = content.split(new RegExp(`([${[...codes.keys()].join("")}])`));
  return Uint8Array.from(parts.flatMap((part) => [...(codes.get(part) ?? encode(part, encoding))]));
}

/** Writes a text as the original was written, or as marked UTF-8 if that would lose a character. */
export function writePlainText(text: string, original: PlainText): SavedFile {
  refuseAny(refusedCharacters(text, /\p{Surrogate}/gu));
  const content = withLineEnds(text, original);
  const bytes = text === original.text ? new Uint8Array(original.bytes) : encodeLike(original, content);
  const file = { ending: ".txt", sideEffects: [] } as const;
  return decode(bytes, original.encoding) === content
    ? { ...file, bytes, encoding: original.encoding }
    : { ...file, bytes: new Uint8Array(encode(content, "UTF-8", { addBOM: true })), encoding: "UTF-8" };
}
