import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { opened, saved } from "../../../test/files/files.ts";
import { readAccepted, rejectAll } from "../../../test/files/oracle.ts";
import {
  definition,
  field,
  level,
  list,
  mainPartOf,
  numbered,
  p,
  run,
  wordFile,
} from "../../../test/files/word.ts";
import { toFullWidth } from "../../text/numerals.ts";
import { saveFile } from "../save.ts";

/** As Word makes it by default, with a tab after the label. */
const tabbed = (depth: number, pattern: string) =>
  level(depth, "decimalFullWidth", pattern).replace('<w:suff w:val="space"/>', "");

const RESTART = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';

/** List 1 has articles and their paragraphs. Each article's items are a list of their own: 2 to 4. */
const numbering =
  definition(1, tabbed(0, "第%1条") + tabbed(1, "%2").replace('w:val="1"', 'w:val="2"')) +
  definition(2, tabbed(0, "(%1)")) +
  list(1, 1) +
  [2, 3, 4].map((id) => list(id, 2, RESTART)).join("");

const style = (name: string) => `<w:pStyle w:val="${name}"/>`;
const caption = (text: string) => p(run(text, "<w:i/>"), style("Caption"));
const article = (content: string) => p(content, style("Article") + numbered(0));
const paragraph = (text: string) => p(text, style("Paragraph") + numbered(1));
const item = (text: string, listId: number) => p(text, style("Item") + numbered(0, listId));
const bookmarked = (text: string) =>
  `<w:bookmarkStart w:id="7" w:name="a"/>${run(text)}<w:bookmarkEnd w:id="7"/>`;

const file = (...paragraphs: string[]) => wordFile(paragraphs.join(""), { numbering });

/** The paragraphs that saving wrote new text into: each one's style and list, and its new runs. */
function newParagraphs(bytes: Uint8Array): string[] {
  return (mainPartOf(bytes).match(/<w:p>.*?<\/w:p>/g) ?? []).flatMap((xml) => {
    const [, name = "", depth, listId] =
      /^<w:p>(?:<w:pPr>(?:<w:pStyle w:val="(\w+)"\/>)?(?:<w:numPr><w:ilvl w:val="(\d)"\/><w:numId w:val="([1-9])")?)?/.exec(
        xml,
      ) ?? [];
    const text = (xml.match(/<w:ins [^/>]*>.*?<\/w:ins>/g) ?? [])
      .join("")
      .replaceAll("<w:i/>", "/")
      .replace(/<.*?>/g, "");
    return text ? [`${name}${listId ? ` ${listId}.${depth}` : ""}: ${text}`] : [];
  });
}

const RULES = file(
  caption("（趣旨）"),
  article("傘を貸す。"),
  item("長傘", 2),
  caption("（返却）"),
  article("傘は返す。"),
  paragraph("乾かす。"),
  item("窓口", 3),
  article("規則で定める。"),
  item("料金", 4),
);
const { text: TEXT } = await opened(RULES);

/** The text with a line typed before `next`, and the labels after it changed by `renumber`. */
function withLine(line: string, next: string, renumber = (rest: string) => rest): string {
  const at = TEXT.indexOf(next);
  return `${TEXT.slice(0, at)}${line}\n${renumber(TEXT.slice(at))}`;
}

const articlesUp = (text: string) =>
  text.replace(/第(.)条/g, (_, n) => `第${toFullWidth(String(Number(n.normalize("NFKC")) + 1))}条`);

describe("a provision typed into automatic numbering", () => {
  it.each(["第２条\t", "第２条 ", "第２条　", "第2条  ", "第二条　", "　第２条　"])(
    "joins the list as %j",
    async (label) => {
      const text = withLine(`（期間）\n${label}七日とする。`, "（返却）", articlesUp);
      for (const changes of ["tracked", "plain"] as const) {
        const { bytes } = await saved(RULES, text, { changes });
        expect((await opened(bytes)).text).toBe(text.replace(label, "第２条\t"));
      }
      const { bytes } = await saved(RULES, text);
      expect(newParagraphs(bytes)).toEqual(["Caption: /（期間）", "Article 1.0: 七日とする。"]);
      expect(mainPartOf(bytes)).not.toContain("<w:del ");
    },
  );

  it.each([
    [
      "before all others",
      withLine("（目的）\n第１条 雨に備える。", "（趣旨）", articlesUp),
      ["Caption: /（目的）", "Article 1.0: 雨に備える。"],
    ],
    [
      "after all others",
      `${TEXT}\n（罰則）\n第４条 過料とする。`,
      ["Caption: /（罰則）", "Article 1.0: 過料とする。"],
    ],
    [
      "at a level that only later articles use",
      withLine("２ 無料とする。", "（返却）"),
      ["Paragraph 1.1: 無料とする。"],
    ],
    ["in its own article's items", withLine("(2)郵送", "第３条"), ["Item 3.0: 郵送"]],
    [
      "as a branch, which stays typed",
      withLine("第１条の２　杖も貸す。", "（返却）"),
      ["Article: 第１条の２　杖も貸す。"],
    ],
    [
      "with the rest not renumbered",
      withLine("第２条　杖も貸す。", "（返却）"),
      ["Article: 第２条　杖も貸す。"],
    ],
    ["as the first item, which leaves later lists alone", withLine("(1)　水滴", "２\t"), ["Item: (1)　水滴"]],
    [
      "as a new first paragraph",
      TEXT.replace("第３条\t", "第３条\t市長が決める。\n２\t"),
      ["Article 1.0: 市長が決める。"],
    ],
  ])("%s", async (_, text, expected) => {
    expect(newParagraphs((await saved(RULES, text)).bytes)).toEqual(expected);
  });

  it("looks like the others where labels are typed, too", async () => {
    const typed = file(
      p(run("第１条　", "<w:i/>") + run("傘を貸すものとする。"), style("Article")),
      p("(1)　長傘", style("Item")),
    );
    const { bytes } = await saved(typed, `${(await opened(typed)).text}\n第２条　返す。`);
    expect(newParagraphs(bytes)).toEqual(["Article: /第２条　返す。"]);
    expect(mainPartOf(bytes).match(/>(?:第２条　|返す。)</g)).toHaveLength(2);
  });

  it.each([
    ["a hidden paragraph", p("", `${numbered(0)}<w:rPr><w:vanish/></w:rPr>`), "第３条", "第４条"],
    ["a section break", p("", `${numbered(0)}<w:sectPr/>`), "\n第２条", "第３条"],
  ])("is counted as Word counts, after %s", async (_, between, before, after) => {
    const original = file(article("甲"), between, article("乙"), article("丙"));
    const text = `第１条\t甲\n${before}\t乙\n${after}\t丁\n${articlesUp(after)}\t丙`;
    expect((await opened((await saved(original, text)).bytes)).text).toBe(text);
  });

  it("is written whatever else is added, deleted and corrected around it", async () => {
    const bodies = [
      "市長は、傘を貸す。",
      "市長は、傘を貸さない。",
      "市長は、杖を貸す。",
      "利用者は、傘を返す。",
      "規則で定める。",
    ];
    const original = file(...bodies.map(article));
    const { html } = await readAccepted(original);
    const change = fc.record({
      added: fc.subarray(["市長は、傘を売る。", "利用者は、杖を返す。"]),
      fate: fc.constantFrom("kept", "kept", "corrected", "deleted"),
    });
    const changes = fc.array(change, { minLength: bodies.length, maxLength: bodies.length });
    await fc.assert(
      fc.asyncProperty(changes, async (changes) => {
        const lines = changes.flatMap(({ added, fate }, i) => [
          ...added.map((body) => ` ${body}`),
          ...(fate === "deleted"
            ? []
            : [`\t${fate === "kept" ? bodies[i] : bodies[i]?.replace("。", "ものとする。")}`]),
        ]);
        fc.pre(lines.length > 0);
        const text = lines.map((line, i) => `第${toFullWidth(String(i + 1))}条${line}`).join("\n");
        const { bytes } = await saved(original, text);
        expect((await readAccepted(bytes)).text).toBe(lines.map((line) => line.slice(1)).join("\n"));
        expect((await readAccepted(rejectAll(bytes))).html).toBe(html);
      }),
      { numRuns: 100 },
    );
  });
});

describe("a cross-reference that renumbering changes", () => {
  const simple = (code: string, result: string) =>
    `<w:fldSimple w:instr="${code}">${run(result)}</w:fldSimple>`;
  const citing = (reference: string) =>
    file(article("甲"), article(bookmarked("乙")), p(run("※") + reference + run("による。")));
  const renumbered = (citation: string) => `第１条\t甲\n第２条 丙\n第３条\t乙\n※${citation}による。`;

  it.each([
    ["a label", field("REF a \\r \\h", "第２条"), "第３条"],
    ["a label in a simple field", simple("REF a \\n", "第２条"), "第３条"],
    ["a number alone", run("第") + field("REF a \\r \\t", "２") + run("条"), "第３条"],
    ["a number alone in a simple field", run("第") + simple("REF a \\r \\t", "２") + run("条"), "第３条"],
  ])("stays a field: %s", async (_, reference, citation) => {
    const { bytes } = await saved(citing(reference), renumbered(citation));
    expect(mainPartOf(bytes)).toMatch(
      /(?:"separate"|<w:fldSimple).*<w:delText[^>]*>２<.*>３<.*(?:"end"|<\/w:fldSimple>)/,
    );
    expect(mainPartOf(bytes)).toMatch(/<w:bookmarkStart[^>]*><w:r><w:t[^>]*>乙</);
  });

  it("follows a bookmark around a typed label", async () => {
    const typed = file(
      p(bookmarked("第九条") + run("　乙")),
      p(field("REF a \\h", "第九条") + run("による。")),
    );
    expect((await opened((await saved(typed, "第十条　乙\n第十条による。")).bytes)).text).toBe(
      "第十条　乙\n第十条による。",
    );
  });

  it("follows a paragraph that is cited with its article", async () => {
    const original = file(article("甲"), paragraph(bookmarked("乙")), p(field("REF a \\w", "第１条２")));
    expect(await saveFile(original, "第１条 丙\n第２条\t甲\n２\t乙\n第２条２")).toMatchObject({ ok: true });
  });

  it.each([
    ["a label", field("REF a \\r \\h", "第２条"), "前条"],
    ["a label, with more after it", field("REF a \\r \\h", "第２条"), "同条ただし書"],
    ["a label with its article", field("REF a \\w", "第２条第１項"), "前項"],
    ["a number alone", run("第") + field("REF a \\r \\t", "２") + run("条"), "次条"],
  ])("gives way to a relative citation: %s", async (_, reference, citation) => {
    const original = citing(reference);
    const text = `第１条\t甲\n第２条\t乙\n※${citation}による。`;
    const { bytes } = await saved(original, text);
    expect((await opened(bytes)).text).toBe(text);
    expect(mainPartOf(bytes)).toMatch(/<w:delInstrText.*"end".*<w:ins /);
    expect(mainPartOf(bytes)).not.toContain("<w:instrText");
  });

  it.each([
    ["Word would change it back", renumbered("第１条")],
    ["its article's number is no longer automatic", "第１条\t甲\n第５条\t乙\n※第２条による。"],
    ["its paragraph is deleted", "第１条\t甲\n第２条\t乙"],
  ])("is no field any more if %s", async (_, text) => {
    for (const reference of [field("REF a \\r", "第２条"), simple("REF a \\r", "第２条")])
      for (const changes of ["tracked", "plain"] as const) {
        const { bytes } = await saved(citing(reference), text, { changes });
        expect((await opened(bytes)).text).toBe(text.replace("条 ", "条\t"));
        expect(mainPartOf(bytes)).not.toMatch(/<w:(?:instrText|fldSimple)/);
      }
  });
});
