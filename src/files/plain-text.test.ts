import fc from "fast-check";
import { encode } from "iconv-lite";
import { describe, expect, it } from "vitest";
import { editedTexts } from "../../test/files/edits.ts";
import { opened, saved, utf8 } from "../../test/files/files.ts";
import { openFile } from "./open.ts";
import { saveFile } from "./save.ts";

const JAPANESE = "第一条　この条例は、貸し傘の管理について定める。\n①　傘を借りた者は、七日以内に返す。\n";
const SLOVAK = "Súd zistil, že žalovaný dáždnik nevrátil.\nOdvolanie možno podať do pätnástich dní.\n";

describe.each([
  ["UTF-8", "", JAPANESE],
  ["UTF-8", "\uFEFF", JAPANESE],
  ["UTF-8", "", SLOVAK.normalize("NFD")],
  ["UTF-8", "", "Only ASCII.\n"],
  ["UTF-16LE", "\uFEFF", JAPANESE],
  ["UTF-16BE", "\uFEFF", JAPANESE],
  ["UTF-16LE", "", SLOVAK],
  ["Shift_JIS", "", `${JAPANESE}髙﨑`],
  ["EUC-JP", "", JAPANESE.replace("①", "２")],
  ["ISO-2022-JP", "", JAPANESE.replace("①", "２")],
  ["windows-1250", "", SLOVAK],
  ["ISO-8859-2", "", SLOVAK],
] as const)("text in %s (%#)", (encoding, bom, text) => {
  it.each(["\n", "\r\n", "\r"])(
    "opens, and is saved as it was written, with line ends %j",
    async (lineEnd) => {
      const file = (content: string) =>
        new Uint8Array(encode(bom + content.replaceAll("\n", lineEnd), encoding));
      expect(await opened(file(text))).toMatchObject({ format: "text", text, encoding });
      expect(await saved(file(text), `1\n${text}`)).toMatchObject({ bytes: file(`1\n${text}`), encoding });
    },
  );
});

describe("plain text", () => {
  it("opens an empty file", async () => {
    expect((await opened(new Uint8Array())).text).toBe("");
  });

  it.each([
    ["one letter", "ž"],
    ["control characters", "第一条\f本文\x1a"],
    ["a long opening in ASCII", `${"No. 1\n".repeat(50_000)}žalobca`],
    ["a tag that names another encoding", '# <meta charset="windows-1250"> žalobca žiadal'],
  ])("reads UTF-8 with %s", async (_, text) => {
    expect(await opened(utf8(text))).toMatchObject({ text, encoding: "UTF-8" });
  });

  it("reads any piece of a UTF-8 text as UTF-8", async () => {
    const pieces = fc.tuple(fc.nat(100), fc.integer({ min: 1, max: 30 }));
    await fc.assert(
      fc.asyncProperty(pieces, async ([from, length]) => {
        const text = (JAPANESE + SLOVAK).slice(from, from + length);
        expect((await opened(utf8(text))).text).toBe(text);
      }),
    );
  });

  it("opens and saves in a named encoding", async () => {
    const bytes = new Uint8Array(encode(SLOVAK, "ISO-8859-2"));
    expect((await opened(bytes, { encoding: "ISO-8859-2" })).text).toBe(SLOVAK);
    expect((await saved(bytes, SLOVAK, { encoding: "ISO-8859-2" })).bytes).toEqual(bytes);
  });

  it.each(["windows-1250", "ISO-8859-2"])("asks when too little tells %s from its twin", async (encoding) => {
    const outcome = await openFile(encode("Dátum a podpis: Ľ. Novák", encoding));
    expect(outcome).toMatchObject({
      problem: {
        kind: "ambiguousEncoding",
        readings: expect.arrayContaining([{ encoding, sample: expect.stringContaining("Ľ. Novák") }]),
      },
    });
  });

  it.each([
    ["the twins read alike", "Súd návrh zamietol a účastníkom náhradu trov nepriznal."],
    ["one twin has no such letter", "Súd návrh zamietol, pretože nebol dôvodný."],
  ])("does not ask when %s", async (_, text) => {
    expect(await opened(encode(text, "windows-1250"))).toMatchObject({ text, encoding: "windows-1250" });
  });

  it.each([
    ["an office's own character", [0xf0, 0x40]],
    ["the last of those", [0xf9, 0xfc]],
    ["NEC's code for an IBM kanji", [0xee, 0xe0]],
    ["a sign's second code", [0x87, 0x90]],
  ])("keeps the bytes of %s in Shift_JIS", async (_, code) => {
    const file = (start: string) => Uint8Array.of(...encode(start + JAPANESE, "Shift_JIS"), ...code, 0x0a);
    const { text, encoding } = await opened(file(""));
    expect(await saved(file(""), text, { encoding })).toMatchObject({ bytes: file(""), encoding });
    expect(await saved(file(""), `前文${text}`, { encoding })).toMatchObject({
      bytes: file("前文"),
      encoding,
    });
  });

  it("refuses bytes that the encoding does not allow", async () => {
    expect(await openFile(encode(JAPANESE, "Shift_JIS"), { encoding: "UTF-8" })).toEqual({
      ok: false,
      problem: { kind: "wrongEncoding", encoding: "UTF-8" },
    });
  });

  it.each(["𠮷", "¥", "ľ"])("goes over to UTF-8 for %s, which Shift_JIS would lose", async (character) => {
    const text = JAPANESE + character;
    expect(await saved(encode(JAPANESE, "Shift_JIS"), text)).toMatchObject({
      bytes: utf8(`\uFEFF${text}`),
      encoding: "UTF-8",
    });
  });

  it("saves a text that came from no file", async () => {
    expect((await saved(undefined, JAPANESE)).bytes).toEqual(utf8(JAPANESE));
  });

  it("refuses half a character", async () => {
    expect(await saveFile(undefined, "a\uD842")).toMatchObject({
      problem: { edits: [{ from: 1, to: 2, reason: "character" }] },
    });
  });

  const mixed = utf8("one\r\ntwo\rx\nthree\n\r\nfour");

  it("keeps mixed line ends", async () => {
    const { bytes } = await saved(mixed, "one\nnew\ntwo!\nx\nthree\n\nfour");
    expect(bytes).toEqual(utf8("one\r\nnew\r\ntwo!\rx\nthree\n\r\nfour"));
  });

  it("opens as the text that was saved", async () => {
    const texts = editedTexts((await opened(mixed)).text, ["\n", "a", "𠮷"]);
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        expect((await opened((await saved(mixed, text)).bytes)).text).toBe(text);
      }),
      { examples: [["one\ntwo\n\nthree\n\nfour"]] },
    );
  });
});
