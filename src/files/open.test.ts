import { gzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { fixture, opened, utf8 } from "../../test/files/files.ts";
import { p, withMainPart, wordFile } from "../../test/files/word.ts";
import { problemWithText } from "./limits.ts";
import { openFile } from "./open.ts";

const bill = fixture("bill.docx");
const compoundFile = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, ...new Uint8Array(504));
const nested = (depth: number) => `${"（傘".repeat(depth)}${"）".repeat(depth)}`;

/** The archive with its first part claiming to unzip to 101 MB. */
function oversized(): Uint8Array {
  const zip = Buffer.from(zipSync({ picture: new Uint8Array(110_000) }, { level: 0 }));
  zip.writeUInt32LE(101_000_000, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return zip;
}

describe("openFile", () => {
  it.each([
    ["doc", "renamed.docx", fixture("word-97.doc")],
    ["encrypted", "a.docx", fixture("encrypted.docx")],
    ["jtd", "a.JTD", compoundFile],
    ["rtf", "a.doc", utf8("{\\rtf1\\ansi Text}")],
    ["pdf", "a.txt", utf8("%PDF-1.7\n1 0 obj\n")],
    ["damaged", "cut.docx", bill.subarray(0, 3_000)],
    ["damaged", "stub.docx", bill.subarray(0, 4)],
    ["damaged", "empty.docx", new Uint8Array()],
    ["damaged", "unclosed.docx", withMainPart(bill, "<document><body></document>")],
    ["damaged", "cut.xml", utf8('<?xml version="1.0"?><Law><LawBody>')],
    ["odt", "a", zipSync({ mimetype: utf8("application/vnd.oasis.opendocument.text") })],
    ["spreadsheet", "a", zipSync({ mimetype: utf8("application/vnd.oasis.opendocument.spreadsheet") })],
    [
      "spreadsheet",
      "a",
      zipSync({ "_rels/.rels": utf8('<r><r Type="a/officeDocument" Target="xl/workbook.xml"/></r>') }),
    ],
    ["spreadsheet", "a", Uint8Array.of(...compoundFile, ...Buffer.from("Workbook", "utf16le"))],
    ["mht", "a.mhtml", utf8("From: <Saved by Blink>")],
    ["unsupported", "a.ppt", compoundFile],
    ["unsupported", "a.zip", zipSync({ "a.txt": utf8("a") })],
    ["unsupported", "a.pptx", withMainPart(bill, "<presentation/>")],
    ["unsupported", "a.xml", utf8('<?xml version="1.0"?><svg/>')],
    ["unknownEncoding", "a.gz", gzipSync(bill)],
    ["tooLarge", "a.docx", oversized()],
    ["tooLong", "a.txt", utf8("a".repeat(3_000_001))],
    // These are cut short as well, which only parsing would find.
    ["tooLong", "a.docx", wordFile(`${p("傘".repeat(1_000)).repeat(3_000)}<w:p>`)],
    ["tooLong", "a.xml", utf8(`<Law>${`<Sentence>${"a".repeat(1_001)}</Sentence>`.repeat(3_000)}`)],
    ["damaged", "deep.docx", wordFile("<a>".repeat(20_000) + "</a>".repeat(20_000))],
    ["tooDeep", "a.docx", wordFile(p(nested(101)))],
  ])("refuses as %s: %s", async (kind, name, bytes) => {
    expect(await openFile(bytes, { name })).toEqual({ ok: false, problem: { kind } });
  });

  it("counts an escaped character as one", async () => {
    expect((await opened(wordFile(p("&#x5098;".repeat(400_000))))).text).toHaveLength(400_000);
  });

  it("goes by content, not by name", async () => {
    expect((await opened(bill, { name: "a.txt" })).format).toBe("docx");
  });
});

describe("problemWithText", () => {
  it.each([
    ["the longest text", "あ".repeat(3_000_000)],
    ["the deepest brackets", nested(100)],
    ["many brackets side by side", "（傘）".repeat(1_000)],
  ])("allows %s", (_, text) => {
    expect(problemWithText(text)).toBeUndefined();
  });
});
