import { Paragraph } from "docx";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { opened } from "../../test/files/files.ts";
import { unzipped } from "../../test/files/reviewed.ts";
import { pack } from "./word-document.ts";
import { parseXml } from "./xml.ts";

test("a new Word file has no properties", async () => {
  expect(unzipped(await pack([new Paragraph("甲")], { language: "ja" }))).not.toContain("docProps");
});

test.each(["\0", "\b", "\v", "\f", "\x1b", "\uFFFE", "\uFFFF", "\uD842", "\uDFB7"])(
  "%j never reaches a new Word file",
  async (character) => {
    const file = await pack([new Paragraph(`𠮷${character}乙`)], { language: "ja" });
    for (const part of Object.values(unzipSync(file)).filter(({ length }) => length > 0))
      parseXml(new TextDecoder("utf-8", { fatal: true }).decode(part));
    expect((await opened(file)).text).toMatch(/^𠮷[ \uFFFD]?乙$/u);
  },
);
