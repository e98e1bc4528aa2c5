import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { opened, saved } from "../../../test/files/files.ts";
import { readAccepted, rejectAll } from "../../../test/files/oracle.ts";
import {
  ARTICLES,
  control,
  earlier,
  field,
  mainPartOf,
  numbered,
  p,
  row,
  ruby,
  run,
  table,
  withMainPart,
  wordFile,
} from "../../../test/files/word.ts";
import { saveFile } from "../save.ts";

const file = (body: string) => wordFile(body, { numbering: ARTICLES });

const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/<w:pPrChange.*?<\/w:pPrChange>/g, "~"],
  [/<w:numPr><w:ilvl w:val="(\d)"\/><w:numId w:val="1"\/><\/w:numPr>/g, "#$1"],
  [/<w:ins [^>]*\/>/g, "+"],
  [/<w:del [^>]*\/>/g, "-"],
  [/<w:ins [^>]*>/g, "[+"],
  [/<w:del [^>]*>/g, "[-"],
  [/<\/w:(?:ins|del)>/g, "]"],
  [/<w:b\/>/g, "*"],
  [/<w:(?:hyperlink|sdt|tc|bookmarkStart)\b[^>]*>/g, "{"],
  [/<\/w:(?:hyperlink|sdt|tc)>|<w:bookmarkEnd[^>]*>/g, "}"],
  [/<w:fldChar w:fldCharType="(?:begin|end)"\/>/g, "|"],
  [/<w:footnoteReference[^>]*>/g, "†"],
  [/<\/w:p>/g, "¶"],
  [/<w:(?:delI|i)nstrText[^>]*>[^<]*|<[^>]*>/g, ""],
];

/**
 * A body in short: `[+new]`, `[-old]`, `*bold`, `{link, control, cell or bookmark}`, `|field|`. A paragraph ends
 * in `¶`, and starts with `#level`, `+` or `-` for a tracked mark, and `~` for a tracked change of layout.
 */
const sketch = (bytes: Uint8Array) =>
  SIGNS.reduce((xml, [pattern, sign]) => xml.replace(pattern, sign), mainPartOf(bytes)).replaceAll("][-", "");

const link = (content: string) => `<w:hyperlink w:anchor="a">${content}</w:hyperlink>`;
const note = '<w:r><w:footnoteReference w:id="1"/></w:r>';
const bold = (text: string) => run(text, "<w:b/>");
const cells = (...contents: string[]) => table(row(contents));
const articles = p("甲", numbered(0)) + p("乙", numbered(1)) + p("丙", numbered(0));

describe("a tracked change covers what changed, where a person would have put it", () => {
  it.each([
    ["commas", p("甲は乙丙を"), "甲は、乙、丙を", "甲は[+、]乙[+、]丙を¶"],
    ["a term", p("甲及び乙"), "甲並びに乙", "甲[-及び][+並びに]乙¶"],
    ["a whole word", p("žalobca žiada"), "žalovaný žiada", "[-žalobca][+žalovaný] žiada¶"],
    ["a whole compound", p("この規程による"), "この規定による", "この[-規程][+規定]による¶"],
    [
      "whole kanji numerals",
      p("第十九条の三十一及び第二十条"),
      "第十八条の二十一及び第二十三条",
      "第[-十九][+十八]条の[-三十一][+二十一]及び第[-二十][+二十三]条¶",
    ],
    [
      "a citation before another",
      p("法第九条による"),
      "法第三条及び同法第九条による",
      "法[+第三条及び同法]第九条による¶",
    ],
    ["a word in two runs", p(run("žalo") + run("bca")), "žalovaný", "[-žalobca][+žalovaný]¶"],
    [
      "a whole number",
      p("額は2,000円、第1条"),
      "額は2,500円、第10条",
      "額は[-2,000][+2,500]円、第[-1][+10]条¶",
    ],
    [
      "a sentence after another, with edits on both sides",
      p("この物は、借りることができる。傘は返す"),
      "この者は、借りることができる。期間は、七日とする。傘は、返す",
      "この[-物][+者]は、借りることができる。[+期間は、七日とする。]傘は[+、]返す¶",
    ],
    [
      "a sentence that has the next one's words",
      p("甲が貸す。傘は、窓口に返す。乙"),
      "丙が貸す。杖と傘は、窓口で借りる。傘は、窓口に返す。丁",
      "[-甲][+丙]が貸す。[+杖と傘は、窓口で借りる。]傘は、窓口に返す。[-乙][+丁]¶",
    ],
    [
      "a deleted sentence",
      p("甲は、貸すことができる。期間は、七日とする。乙"),
      "丙は、貸すことができる。丁",
      "[-甲][+丙]は、貸すことができる。[-期間は、七日とする。乙][+丁]¶",
    ],
    [
      "a word like the next",
      p("a súd prijal. Koniec"),
      "A súd preto prijal. Koniec.",
      "[-a][+A] súd [+preto ]prijal. Koniec[+.]¶",
    ],
    [
      "before a hidden last paragraph",
      p("a") + p(run("h", "<w:vanish/>"), "<w:rPr><w:vanish/></w:rPr>"),
      "a\nb",
      "+a¶[+b]¶h¶",
    ],
    ["after a symbol", p(run("m", '<w:rFonts w:ascii="Symbol"/>')), "μg", "m[+g]¶"],
    ["half of a surrogate pair", p("𠮷田"), "𠮟田", "[-𠮷][+𠮟]田¶"],
    ["markup as text", p("a"), "a<w:b/>&", "a[+&lt;w:b/&gt;&amp;]¶"],
    ["in bold", p(run("a") + bold("bc") + run("d")), "axcd", "a[-*b][+*x]*cd¶"],
    ["at the start", p(bold("a")), "xa", "[+*x]*a¶"],
    ["in an empty paragraph", p("", "<w:rPr><w:b/></w:rPr>"), "x", "*[+*x]¶"],
    ["in a link", p(link(run("ab"))), "axb", "{a[+x]b}¶"],
    ["after a link", p(run("a") + link(bold("b"))), "ab,", "a{*b}[+,]¶"],
    ["in a control", p(control(run("a"))), "x", "{[-a][+x]}¶"],
    ["a line end in a control", p(control(run("ab"))), "a\nb", "{a[+]b}¶"],
    [
      "around a bookmark",
      p(`<w:bookmarkStart w:id="1"/>${run("a")}<w:bookmarkEnd w:id="1"/>`),
      "(a)",
      "[+(]{a}[+)]¶",
    ],
    ["around a field", p(field("REF a", "5")), "(5)", "[+(]|5|[+)]¶"],
    ["in a link field", p(field("HYPERLINK x", "ab")), "axb", "|a[+x]b|¶"],
    ["a whole field", p(run("a ") + field("REF a", "5") + run("b")), "ab", "a[- |5|]b¶"],
    ["around a note", p(run("ab") + note + run("cd")), "ad", "a[-b]†[-c]d¶"],
    ["in an earlier insertion", p(earlier("ins", run("abc"))), "a,b", "[+a][+,][+b[-c]]¶"],
    ["a split", p("ab"), "a\nb", "+a¶b¶"],
    ["a join", p("a") + p("b"), "ab", "-a¶b¶"],
    [
      "a new paragraph",
      p("甲とする。") + p("丙"),
      "甲とする。\n乙とする。\n丙",
      "甲とする。¶+[+乙とする。]¶丙¶",
    ],
    ["a paragraph like the one before", p(bold("a")) + p(note + run("b")), "a\nx\nb", "*a¶+[+*x]¶†b¶"],
    ["a paragraph at the end of a cell", cells(p("a"), p("b")), "a\nx\nb", "{+a¶[+x]¶}{b¶}"],
    [
      "a supplement after the last article",
      articles,
      "第一条 甲\n(1) 乙\n第二条 丙\n附則",
      "#0甲¶#1乙¶#0+丙¶~[+附則]¶",
    ],
    ["a deleted paragraph", p("a") + p("b") + p("c"), "a\nc", "a¶-[-b]¶c¶"],
    ["the last paragraph", p("a") + p("b"), "a", "-a¶[-b]¶"],
    ["a cell like the next", cells(p("a"), p("b"), p("c")), "b\nb\nc", "{[-a][+b]¶}{b¶}{c¶}"],
    ["text moved between cells", cells(p("ab"), p("c")), "a\nbc", "{a[-b]¶}{[+b]c¶}"],
    ["a cell's last paragraph", cells(p("a") + p("b"), p("c")), "a\nc", "{-a¶[-b]¶}{c¶}"],
    ["a paragraph after a table", cells(p("a")) + p("b"), "a\nx\nb", "{a¶}+[+x]¶b¶"],
    ["a numbered paragraph", articles, "第一条 甲、\n(1) 乙\n第二条 丙", "#0甲[+、]¶#1乙¶#0丙¶"],
    ["a new item", articles, "第一条 甲\n(1) 乙\n(2) 丁\n第二条 丙", "#0甲¶#1乙¶#1+[+丁]¶#0丙¶"],
    [
      "a new article after an item",
      articles,
      "第一条 甲\n(1) 乙\n第二条 丁\n第三条 丙",
      "#0甲¶#1乙¶#0+[+丁]¶#0丙¶",
    ],
    ["a new caption", articles, "第一条 甲\n(1) 乙\n（丁）\n第二条 丙", "#0甲¶#1乙¶+[+（丁）]¶#0丙¶"],
    ["a deleted article", articles, "第一条 丙", "#0-[-甲]¶#1-[-乙]¶#0丙¶"],
    ["an item joined to its article", articles, "第一条 甲(1) 乙\n第二条 丙", "#0-甲¶#0~[+(1) ]乙¶#0丙¶"],
  ])("%s", async (_, body, text, expected) => {
    expect(sketch((await saved(file(body), text)).bytes)).toBe(expected);
  });
});

describe("what Word would show otherwise than the editor becomes plain text", () => {
  it.each([
    ["a cross-reference", p(run("see ") + field("REF a", "15")), "see 16", "see [-|15|][+16]¶", [4]],
    ["one that opens the text", p(field("REF a", "5") + run(".")), "6.", "[-|5|][+6].¶", [0]],
    ["one that is split", p(field("REF a", "15")), "1\n5", "+[-|15|][+1]¶[+5]¶", [0]],
    [
      "a simple field",
      p(`<w:fldSimple w:instr="PAGE">${run("12")}</w:fldSimple>`),
      "1,2",
      "[-|12|][+1,2]¶",
      [0],
    ],
    ["ruby", p(ruby("斟酌", "しんしゃく")), "参酌", "[-しんしゃく斟酌][+参酌]¶", [0]],
    ["a respelt number", articles, "第1条 甲\n(1) 乙\n第二条 丙", "~[+第1条 ]甲¶#1乙¶#0丙¶", [0]],
    ["a number after a deletion", articles, "第二条 丙", "#0-[-甲]¶#1-[-乙]¶~[+第二条 ]丙¶", [0]],
    ["a skipped number", articles, "第一条 甲\n(2) 乙\n第二条 丙", "#0甲¶~[+(2) ]乙¶#0丙¶", [6]],
    [
      "the numbers that would move up in its place",
      articles + p("丁", numbered(0)),
      "第一条 甲\n(1) 乙\n第五条 丙\n第三条 丁",
      "#0甲¶#1乙¶~[+第五条 ]丙¶~[+第三条 ]丁¶",
      [12, 18],
    ],
  ])("%s", async (_, body, text, expected, places) => {
    const { bytes, sideEffects } = await saved(file(body), text);
    expect(sketch(bytes)).toBe(expected);
    expect(sideEffects).toEqual(places.map((at) => ({ kind: "madePlain", at })));
    expect((await opened(rejectAll(bytes))).text).toBe((await opened(file(body))).text);
  });

  it("and a paragraph keeps the indents of its list", async () => {
    const numbering = ARTICLES.replace("</w:lvl>", '<w:pPr><w:ind w:left="210" w:hanging="210"/></w:pPr>$&');
    const original = wordFile(p("甲", `${numbered(0)}<w:jc w:val="both"/>`), { numbering });
    const { bytes } = await saved(original, "第九条 甲", { changes: "plain" });
    expect(mainPartOf(bytes)).toContain('</w:numPr><w:ind w:left="210" w:hanging="210"/><w:jc ');
  });
});

describe("an edit that cannot be written is refused with its reason", () => {
  it.each([
    ["control", control(p("a"), '<w:dataBinding w:xpath="/a"/>'), "xa", { from: 0, to: 1 }],
    [
      "alternate",
      p(`<mc:AlternateContent><mc:Choice>${run("ab")}</mc:Choice></mc:AlternateContent>`),
      "a,b",
      { from: 1, to: 2 },
    ],
    ["table", cells(p("a"), p("b")), "ab", { from: 1, to: 1 }],
    ["section", p("a", "<w:sectPr/>") + p("b"), "ab", { from: 1, to: 1 }],
    ["character", p("a"), "a\u000B", { from: 1, to: 2 }],
  ])("%s: %#", async (reason, body, text, where) => {
    expect(await saveFile(file(body), text)).toEqual({
      ok: false,
      problem: { kind: "refusedEdits", edits: [{ reason, ...where }] },
    });
  });
});

describe("saving a Word file", () => {
  it("gives back the very file if nothing changed", async () => {
    expect((await saved(file(p("a")), "a")).bytes).toEqual(file(p("a")));
  });

  it.each([
    [".docx", "openxmlformats-officedocument.wordprocessingml.document"],
    [".dotx", "openxmlformats-officedocument.wordprocessingml.template"],
    [".docm", "ms-word.document.macroEnabled"],
    [".dotm", "ms-word.template.macroEnabledTemplate"],
  ])("keeps a %s file's kind", async (ending, type) => {
    const types = `<Types><Override PartName="/word/document.xml" ContentType="application/vnd.${type}.main+xml"/></Types>`;
    const original = zipSync({ ...unzipSync(file(p("a"))), "[Content_Types].xml": strToU8(types) });
    expect((await saved(original, "ab")).ending).toBe(ending);
  });

  it.each([
    ["a deleted paragraph", "甲\n丁", [{ kind: "notes", at: 2 }]],
    ["the deleted end of the text", "甲", [{ kind: "notes", at: 1 }]],
    ["a shortened paragraph", "甲\n乙\n丁", []],
    ["a retyped paragraph", "甲\n戊\n丁", []],
    ["a paragraph joined to the next", "甲\n乙丙丁", []],
  ])("says whether the footnote of %s has moved", async (_, text, leftovers) => {
    const original = file(p("甲") + p(run("乙丙") + note) + p("丁"));
    for (const changes of ["tracked", "plain"] as const)
      expect((await saved(original, text, { changes })).sideEffects).toEqual(leftovers);
  });

  it("keeps the source of untouched paragraphs to the byte", async () => {
    const untouched = "<w:p  w:rsidR='1' >\r\n<!-- c --><w:r><w:t>&#x61;</w:t></w:r></w:p >";
    const { bytes } = await saved(file(untouched + p("b") + untouched), "a\nbc\na");
    expect(mainPartOf(bytes).split(untouched)).toHaveLength(3);
  });

  it("writes plain changes beside earlier tracked ones", async () => {
    const original = file(p(run("ab") + earlier("ins", run("c"))) + p("d"));
    expect(sketch((await saved(original, "axcd", { changes: "plain" })).bytes)).toBe("ax[+c]d¶");
  });

  it("signs each change, under an id of its own", async () => {
    const author = 'A "B" <C> $& id="1"';
    const { bytes } = await saved(file(p(earlier("ins", run("ab")))), "a,b\nc", { author });
    const ids = mainPartOf(bytes).match(/w:id="\d+"/g) ?? [];
    expect(new Set(ids).size).toBe(ids.length);
    expect((await readAccepted(rejectAll(bytes, author))).text).toBe("ab");
  });

  it("writes into a file that uses another prefix", async () => {
    const usual = file(p("ab"));
    const original = withMainPart(usual, mainPartOf(usual).replace(/\bw(?=[:=])/g, "ns0"));
    const { bytes } = await saved(original, "a,\nb");
    expect((await readAccepted(bytes)).text).toBe("a,\nb");
  });

  it("puts thousands of commas into one paragraph of a million characters", async () => {
    const words = Array.from({ length: 125_000 }, (_, i) => `語${i}`.padEnd(8, "あ"));
    const text = words.map((word, i) => (i % 25 ? word : `${word}、`)).join("");
    const { bytes } = await saved(file(p(words.join(""))), text);
    expect(mainPartOf(bytes).match(/<w:(?:ins|del) /g)).toHaveLength(5_000);
    expect((await opened(bytes)).text === text).toBe(true);
  });
});

it.each(["vMerge", "hMerge"])(
  "takes text in the first of the cells that %s joins, and no other",
  async (merge) => {
    const bytes = file(
      cells(
        `<w:tcPr><w:${merge} w:val="restart"/></w:tcPr>${p("")}`,
        `<w:tcPr><w:${merge}/></w:tcPr>${p("")}`,
        p("乙"),
      ),
    );
    expect((await opened((await saved(bytes, "甲\n\n丙")).bytes)).text).toBe("甲\n\n丙");
    expect(await saveFile(bytes, "\n甲\n乙")).toMatchObject({
      problem: { edits: [{ reason: "merged", from: 1 }] },
    });
  },
);
