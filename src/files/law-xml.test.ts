import { describe, expect, it } from "vitest";
import { opened, utf8 } from "../../test/files/files.ts";

const sentence = (owner: string, text: string) =>
  `<${owner}Sentence><Sentence>${text}</Sentence></${owner}Sentence>`;

const LAW = `<Law Era="Reiwa" Lang="ja">
  <LawNum>令和八年法律第九百号</LawNum>
  <LawBody>
    <LawTitle Kana="かしがさほう">貸し傘法</LawTitle>
    <TOC>
      <TOCLabel>目次</TOCLabel>
      <TOCChapter><ChapterTitle>第一章　総則</ChapterTitle><ArticleRange>（第一条）</ArticleRange></TOCChapter>
      <TOCSupplProvision><SupplProvisionLabel>附則</SupplProvisionLabel></TOCSupplProvision>
    </TOC>
    <MainProvision>
      <Chapter>
        <ChapterTitle>第一章　総則</ChapterTitle>
        <Article>
          <ArticleTitle>第一条</ArticleTitle>
          <ArticleCaption>（定義）</ArticleCaption>
          <Paragraph>
            <ParagraphNum/>
            <ParagraphSentence>
              <Sentence>用語は、次のとおりとする。</Sentence>
              <Sentence>ただし、日傘を除く。</Sentence>
            </ParagraphSentence>
            <Item>
              <ItemTitle>一</ItemTitle>
              <ItemSentence>
                <Column><Sentence>破損</Sentence></Column>
                <Column><Sentence>骨が<Ruby>歪<Rt>ゆが</Rt></Ruby>むこと。</Sentence></Column>
              </ItemSentence>
              <Subitem1><Subitem1Title>イ</Subitem1Title>${sentence("Subitem1", "一m<Sup>2</Sup>&lt;面積")}</Subitem1>
            </Item>
          </Paragraph>
          <Paragraph>
            <ParagraphNum>２</ParagraphNum>
            ${sentence("Paragraph", "雨具法に次の一条を加える。")}
            <AmendProvision><NewProvision><Article>
              <ArticleTitle>第九条</ArticleTitle>
              <Paragraph><ParagraphNum/>${sentence("Paragraph", "傘は、乾かす。")}</Paragraph>
            </Article></NewProvision></AmendProvision>
          </Paragraph>
        </Article>
      </Chapter>
    </MainProvision>
    <SupplProvision AmendLawNum="令和九年四月一日法律第九百一号" Extract="true">
      <SupplProvisionLabel>附　則</SupplProvisionLabel>
      <Paragraph>
        <ParagraphCaption>（施行期日）</ParagraphCaption>
        <ParagraphNum>１</ParagraphNum>
        ${sentence("Paragraph", "梅雨入りの日から施行する。")}
      </Paragraph>
    </SupplProvision>
    <AppdxTable>
      <AppdxTableTitle>別表</AppdxTableTitle>
      <RelatedArticleNum>（第一条関係）</RelatedArticleNum>
      <TableStruct><Table><TableRow>
        <TableColumn><Sentence>長傘</Sentence></TableColumn>
        <TableColumn><Sentence>百円</Sentence></TableColumn>
      </TableRow></Table></TableStruct>
    </AppdxTable>
  </LawBody>
</Law>`;

const TYPED = `貸し傘法
目次
第一章　総則（第一条）
附則
第一章　総則
（定義）
第一条　用語は、次のとおりとする。ただし、日傘を除く。
一　破損　骨が歪むこと。
イ　一m²<面積
２　雨具法に次の一条を加える。
第九条　傘は、乾かす。
附　則　（令和九年四月一日法律第九百一号）　抄
（施行期日）
１　梅雨入りの日から施行する。
別表（第一条関係）
長傘
百円`;

describe("law XML keeps what its markup means", () => {
  const cell = (content: string) =>
    `<Table><TableRow><TableColumn>${content}</TableColumn></TableRow></Table>`;

  it.each([
    [
      "sentences in a cell",
      cell("<Sentence>一　長傘</Sentence><Sentence>二　日傘</Sentence>"),
      "一　長傘\n二　日傘",
    ],
    [
      "a proviso in a cell",
      cell(
        '<Sentence Function="main">貸す。</Sentence><Sentence Function="proviso">ただし、夜を除く。</Sentence>',
      ),
      "貸す。ただし、夜を除く。",
    ],
    ["a power", cell("<Sentence>１０<Sup>－３</Sup>と十<Sup>六</Sup></Sentence>"), "１０⁻³と十⁶"],
    [
      "two formulas",
      "<Appdx><ArithFormula>Ｐ×Ｒ</ArithFormula>\n<ArithFormula>Ｑ</ArithFormula></Appdx>",
      "Ｐ×Ｒ　Ｑ",
    ],
    [
      "an appendix with no title",
      "<Sentence>施行する。</Sentence><AppdxTable><RelatedArticleNum>（第二条関係）</RelatedArticleNum></AppdxTable>",
      "施行する。\n（第二条関係）",
    ],
    ["an index", "<Sentence>ＣＯ<Sub>２</Sub></Sentence>", "ＣＯ₂"],
    [
      "what Unicode cannot raise or lower",
      "<Sentence>Ｑ<Sub>Ａ</Sub>額<Sup>注</Sup></Sentence>",
      "Ｑ_(Ａ)額^(注)",
    ],
  ])("%s", async (_, xml, text) => {
    expect((await opened(utf8(`<Law>${xml}</Law>`))).text).toBe(text);
  });

  it("names the figures that it leaves out", async () => {
    expect((await opened(utf8('<Law><FigStruct><Fig src="a.pdf"/></FigStruct></Law>'))).omitted).toEqual([
      "pictures",
    ]);
  });
});

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

describe("law XML opens as a drafter would type it", () => {
  it.each([
    ["indented", DECLARATION + LAW],
    ["on one line, with no declaration", LAW.replace(/\n */g, "")],
    ["with a byte order mark and CRLF", `\uFEFF${DECLARATION}${LAW}`.replaceAll("\n", "\r\n")],
    ["after a comment, with no declaration", `<!-- 貸し傘 -->\n${LAW}`],
    ["from the API, with no declaration", `<DataRoot><LawFullText>${LAW}</LawFullText></DataRoot>`],
    ["from the API", `${DECLARATION}<DataRoot><Code>0</Code><LawFullText>${LAW}</LawFullText></DataRoot>`],
  ])("%s", async (_, xml) => {
    expect(await opened(utf8(xml))).toMatchObject({ format: "lawXml", text: TYPED });
  });
});

it("leaves the contents out for a document that an earlier release opened", async () => {
  expect((await opened(utf8(LAW), { isEarlierReading: true })).text).toBe(
    TYPED.replace(/目次\n.*\n附則\n/, ""),
  );
});
