import { describe, expect, it } from "vitest";
import { opened, utf8 } from "../../test/files/files.ts";
import { earlier, p, row, run, table, wordFile } from "../../test/files/word.ts";
import type { Layout } from "../text/layout.ts";

/** Each marked line, followed by its table, row and column or by its level as a heading. */
const described = (text: string, layout: Layout) =>
  layout.map(({ line, cell, heading }) => {
    return `${text.split("\n")[line]} ${cell ? `${cell.table}.${cell.row}.${cell.column}` : `#${heading}`}`;
  });

async function layoutOf(file: Uint8Array) {
  const { text, layout } = await opened(file);
  return described(text, layout);
}

const lawWith = (body: string) => utf8(`<Law><LawBody>${body}</LawBody></Law>`);

describe("the layout of a file", () => {
  it("has every line of a Word table's cells", async () => {
    const broken = p(`${run("傘")}<w:r><w:br/></w:r>${run("杖")}`);
    const wide = `<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${p("品目")}`;
    const body =
      p("前") +
      table(
        row([wide, p("料金")]),
        row([p("廃止")], `<w:trPr>${earlier("del")}</w:trPr>`),
        row([broken, table(row([p("内")])) + p("百円")], '<w:trPr><w:gridBefore w:val="1"/></w:trPr>'),
      ) +
      p("後") +
      table(row([p("次")]));
    expect(await layoutOf(wordFile(body))).toEqual([
      "品目 0.0.0",
      "料金 0.0.2",
      "傘 0.1.1",
      "杖 0.1.1",
      "内 1.0.0",
      "百円 0.1.2",
      "次 2.0.0",
    ]);
  });

  it("has Word's headings, set directly or by a style", async () => {
    const outline = (level: number) => `<w:outlineLvl w:val="${level}"/>`;
    const styles = `<w:style w:styleId="a"><w:pPr>${outline(0)}</w:pPr></w:style><w:style w:styleId="b"><w:basedOn w:val="a"/></w:style>`;
    const body =
      p("章", '<w:pStyle w:val="b"/>') + p("節", outline(1)) + p("文", `<w:pStyle w:val="a"/>${outline(9)}`);
    expect(await layoutOf(wordFile(body, { styles }))).toEqual(["章 #1", "節 #2"]);
  });

  it("has the headings and cells of law XML", async () => {
    const cell = (text: string, span = "") =>
      `<TableColumn ${span}><Sentence>${text}</Sentence></TableColumn>`;
    const law = lawWith(`<Chapter><ChapterTitle>総則</ChapterTitle></Chapter><Table>
      <TableHeaderRow><TableHeaderColumn>品目</TableHeaderColumn><TableHeaderColumn>料金</TableHeaderColumn></TableHeaderRow>
      <TableRow>${cell("傘", 'rowspan="2"')}${cell("")}${cell("百円")}</TableRow>
      <TableRow>${cell("無料", 'colspan="2"')}${cell("注")}</TableRow></Table><Sentence>後</Sentence>`);
    expect(await layoutOf(law)).toEqual([
      "総則 #2",
      "品目 0.0.0",
      "料金 0.0.1",
      "傘 0.1.0",
      " 0.1.1",
      "百円 0.1.2",
      "無料 0.2.1",
      "注 0.2.3",
    ]);
  });
});
