import { describe, expect, it } from "vitest";
import { saved } from "../../../test/files/files.ts";
import { mainPartOf, p, run, wordFile } from "../../../test/files/word.ts";

const BOOKMARK = '<w:bookmarkStart w:id="1" w:name="_GoBack"/><w:bookmarkEnd w:id="1"/>';

describe.each([
  ["a bookmark", BOOKMARK, ""],
  ["a proofing mark", '<w:proofErr w:type="gramStart"/>', ""],
  ["the start of a comment", '<w:commentRangeStart w:id="1"/>', ""],
  [
    "a proofing mark and another font hint",
    '<w:proofErr w:type="gramEnd"/>',
    '<w:rFonts w:hint="eastAsia"/>',
  ],
])("a number with %s in it", (_, mark, format) => {
  it.each([
    ["1", "5", "16"],
    ["1", "5", "25"],
    ["1", "5", "155"],
    ["１，２", "００", "１，３００"],
    ["1,2", "50", "1,360"],
    ["二十", "一", "二十三"],
    ["12", "0", "12"],
  ])("is replaced whole: %s%s by %s", async (start, end, number) => {
    const file = wordFile(p(run(`額は、${start}`) + mark + run(`${end}円とする。`, format)));
    const xml = mainPartOf((await saved(file, `額は、${number}円とする。`)).bytes);
    const wordsIn = (name: string) =>
      (xml.match(new RegExp(`<w:${name} .*?</w:${name}>`, "g")) ?? []).join("").replace(/<.*?>/g, "");
    expect([wordsIn("del"), wordsIn("ins")]).toEqual([start + end, number]);
    expect(xml).toContain(mark);
  });
});
