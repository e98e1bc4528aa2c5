import { decode, encode } from "iconv-lite/web";
import { chardet } from "jschardet";
import { applyEdits } from "../text/edit.ts";
import { paragraphsOf } from "../text/paragraphs.ts";
import { rangeAt } from "../text/range.ts";
import { editsBetween } from "./diff.ts";
import type { Encoding } from "./encodings.ts";
import type { SavedFile } from "./file.ts";
import { orRefuse, Refusal, refuseAny, refusedCharacters } from "./problem.ts";

const BOM = "\uFEFF";
const LINE_END = /\r\n?|\n/g;

/** Our names for the detector's. ISO-8859-2 is left out: short windows-1250 files would be taken for it. */
const DETECTED: Readonly<Record<string, Encoding>> = {
  ascii: "UTF-8",
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  "utf-16": "UTF-16LE",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  cp932: "Shift_JIS",
  "euc-jp": "EUC-JP",
  "iso-2022-jp": "ISO-2022-JP",
  "windows-1250": "windows-1250",
};

export interface PlainText {
  readonly encoding: Encoding;
  readonly hasBom: boolean;
  /** The file's own line ends, in order. */
  readonly lineEnds: readonly string[];
  /** With `\n` line ends and no byte order mark. */
  readonly text: string;
}

function detect(bytes: Uint8Array): Encoding {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DETECTED),
    noMatchEncoding: "utf-8",
  });
  // The detector has one name for both byte orders of a marked UTF-16 file.
  if (encoding === "UTF-16" && bytes[0] === 0xfe) return "UTF-16BE";
  const known = DETECTED[encoding?.toLowerCase() ?? ""];
  if (!known) throw new Refusal({ kind: "unknownEncoding" });
  return known;
}

/** Refuses bytes that the encoding does not allow, since saving could not give them back. */
export function readPlainText(bytes: Uint8Array, encoding = detect(bytes)): PlainText {
  const decoded = orRefuse({ kind: "wrongEncoding", encoding }, () =>
    decode(bytes, encoding, { fatal: true, stripBOM: false }),
  );
  const hasBom = decoded.startsWith(BOM);
  const text = decoded.slice(hasBom ? BOM.length : 0).replace(LINE_END, "\n");
  return { encoding, hasBom, lineEnds: decoded.match(LINE_END) ?? [], text };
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

/** Writes a text as the original was written, or as marked UTF-8 if that would lose a character. */
export function writePlainText(text: string, original: PlainText): SavedFile {
  refuseAny(refusedCharacters(text, /\p{Surrogate}/gu));
  const content = withLineEnds(text, original);
  const write = (encoding: Encoding, addBOM: boolean): SavedFile => ({
    format: "text",
    bytes: new Uint8Array(encode(content, encoding, { addBOM })),
    encoding,
  });
  const saved = write(original.encoding, original.hasBom);
  return decode(saved.bytes, original.encoding) === content ? saved : write("UTF-8", true);
}
