import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { references } from "./references.ts";

const ferry = (last: string) => `（目的）
第一条　この条例は、渡船の安全を図ることを目的とする。
（許可）
第二条　渡船業を営もうとする者は、市長の許可を受けなければならない。
２　市長は、港の管理者の意見を聴くことができる。
（名簿）
第三条　市長は、渡船業者の名簿を作成し、一般の閲覧に供するものとする。
（報告）
第四条　市長は、渡船業者に対し、次に掲げる事項の報告を求めることができる。
一　乗客の数
二　事故の状況
（委任）
第五条　この条例の施行に関し必要な事項は、規則で定める。
（罰則）
第六条　${last}`;

describe("a reference with no earlier version", () => {
  itAccepts(references, {
    "one that fits": ferry(
      "第二条第一項の許可を受けず、又は第四条の規定による報告をしなかつた者は、過料に処する。",
    ),
    "a caption that is the article's own": ferry("第三条（名簿）の規定は、適用しない。"),
    "a bracket that is no caption": ferry("第三条（市長の部分）の規定は、適用しない。"),
  });

  const fixed = (wrong: string, right: string, rule: string) =>
    [ferry(wrong), rule, "warning", ferry(right)] as const;
  itReports(references, {
    "a paragraph whose neighbour has the word": fixed(
      "⟦第二条第二項⟧の許可を受けないで渡船業を営んだ者は、過料に処する。",
      "第二条第一項の許可を受けないで渡船業を営んだ者は、過料に処する。",
      "references/sense",
    ),
    "an article whose neighbour has the word": fixed(
      "⟦第三条⟧の規定による報告をせず、又は虚偽の報告をした者は、過料に処する。",
      "第四条の規定による報告をせず、又は虚偽の報告をした者は、過料に処する。",
      "references/sense",
    ),
    "a penalty on a provision with no duty": fixed(
      "⟦第二条第二項⟧の規定に違反した者は、過料に処する。",
      "第二条第一項の規定に違反した者は、過料に処する。",
      "references/sense",
    ),
    "another article's caption": fixed(
      "⟦第一条⟧（報告）の規定は、適用しない。",
      "第四条（報告）の規定は、適用しない。",
      "references/sense",
    ),
    "第一項 of a lone paragraph": fixed(
      "⟦第四条第一項第二号⟧の事故は、公表する。",
      "第四条第二号の事故は、公表する。",
      "references/level",
    ),
    "項 for 号": fixed(
      "⟦第四条第二項⟧の事故は、公表する。",
      "第四条第二号の事故は、公表する。",
      "references/level",
    ),
    "号 for 項": fixed(
      "⟦第二条第二号⟧の意見は、公表する。",
      "第二条第二項の意見は、公表する。",
      "references/level",
    ),
  });

  it("only hints at another article if the cited one provides for the same thing", async () => {
    const text = `（事業の届出）
第1条　事業者は、渡船事業を始めようとするときは、事業計画を市長に届け出なければならない。
2　事業計画には、航路を記載するものとする。
3　第1項の届出をした事業者は、当該届出に係る事業計画を変更しようとするときは、市長に届け出なければならない。
（完了）
第2条　前条の届出をした事業者は、当該届出に係る桟橋の工事が完了したときは、その旨を市長に届け出なければならない。
2　市長は、前項の報告があったときは、第1条第1項及び第3項に規定する届出の内容に適合するかを確認する。
（勧告）
第3条　市長は、次の各号のいずれかに該当するときは、事業者に勧告することができる。
(1)　事業者が第1条第1項又は第3項の届出を行わず、又は虚偽の届出をしたとき。
(2)　事業者が第1条第1項又は第3項の届出をする前に工事に着手したとき。
(3)　事業者が第2条第1項の届出を行わず、又は虚偽の届出をしたとき。`;
    expect((await suggest(references, text)).map(({ severity }) => severity)).toEqual(["hint"]);
  });

  it("shows both provisions on the card", async () => {
    const [found] = await suggest(references, ferry("第一条（報告）の規定は、適用しない。"));
    expect(references.explain(found, "ja").items).toEqual([
      expect.stringMatching(/^第一条.*目的とする/),
      expect.stringMatching(/^第四条.*報告を求める/),
    ]);
  });
});

it("needs more certainty in a ministerial order than in an ordinance", async () => {
  const text = ferry("第二条第二項の規定による許可には、条件を付する。");
  const severities = async (law: string) => (await suggest(references, law)).map(({ severity }) => severity);
  expect(await severities(text)).toEqual(["warning"]);
  expect(await severities(text.replaceAll("条例", "省令").replaceAll("市長", "大臣"))).toEqual(["hint"]);
});

describe("a reference against an earlier version", () => {
  const earlier = ferry("第四条第二号の事故を隠し、又は第二条の規定に違反した者は、過料に処する。");
  async function mended(text: string) {
    const found = await suggest(references, new Law(text, { earlier }));
    return {
      kinds: found.map(({ details }) => details.problem.kind),
      last: applyEdits(
        text,
        found.flatMap(({ edits }) => edits),
      )
        .split("\n")
        .at(-1),
    };
  }
  const shifted = earlier
    .replace(/^第([三四五六])条/gm, (_, number) => `第${"四五六七"["三四五六".indexOf(number)]}条`)
    .replace("（名簿）", "（標識）\n第三条　渡船には、標識を掲げなければならない。\n$&");

  it("is mended if its provision has another number, however else the two have changed", async () => {
    const text = shifted
      .replace("報告を求める", "書面による報告を求める")
      .replace("過料に", "五万円以下の過料に");
    expect(await mended(text)).toEqual({
      kinds: ["stale"],
      last: expect.stringContaining("第五条第二号の事故を隠し、又は第二条の"),
    });
  });

  it("is doubted if it is a range that now ends just before a new provision", async () => {
    const before = ferry("第二条から第四条までの規定に違反した者は、過料に処する。");
    const text = before.replace(
      "（委任）",
      "（点検）\n第四条の二　渡船業者は、船を点検しなければならない。\n$&",
    );
    expect(await suggest(references, new Law(text, { earlier: before }))).toMatchObject([
      { rule: "references/stale", severity: "hint", edits: [{ insert: "第四条の二" }] },
    ]);
    expect(await suggest(references, text)).toEqual([]);
  });

  it("is left alone once it has been changed", async () => {
    expect((await mended(shifted.replace("第四条第二号", "第五条第二号"))).kinds).toEqual([]);
  });

  it("is marked if its provision is gone and another has the number", async () => {
    const text = earlier
      .replace("二　事故の状況", "")
      .replace("一　乗客の数", "一　運航の回数\n二　乗客の数");
    expect((await mended(text)).kinds).toEqual(["gone"]);
  });
});

describe("a reference that names a thing", () => {
  const grants = (last: string) => `（申請）
第1条　補助を受けようとする者は、市長に申請しなければならない。
（実績報告）
第2条　補助を受けた者は、事業の実績を報告しなければならない。
（帳簿）
第3条　補助を受けた者は、帳簿を備えなければならない。
（支払）
第4条　${last}`;
  const defined = (cited: string) => `第1条　次の各号に掲げる用語の意義は、当該各号に定めるところによる。
(1)　渡船　港を結ぶ船をいう。
(2)　船長　渡船を指揮する者をいう。
(3)　乗客　渡船に乗る者をいう。
第2条　${cited}は、運賃を納める。`;

  itAccepts(references, {
    "what its target has": grants("市長は、前条の帳簿を調べる。"),
    "what no neighbour has either": grants("市長は、前条の義務を免除しない。"),
    "a term that the cited item defines": defined("第1条第3号に規定する乗客"),
    "items of two articles of an unknown law": grants("条例第6条第1号の行為と条例第7条第1項の行為は、除く。"),
    "a title that ends like a short name": grants(
      "派遣に関する条例第6条第1号の者と条例第6条第1項の者は、除く。",
    ),
    "an item of an earlier version": grants("改正前の条例第6条第1号の行為と条例第6条第1項の行為は、除く。"),
    "a name that has an article in it": `${grants("附則第41条年金は、除く。")}\n附　則\n第1条　公布の日から施行する。`,
    "a rule that goes by a number": grants("期間は、人事院規則九―四〇第三条第二項の例による。"),
  });

  itReports(references, {
    "what the article two before has": [
      grants("補助金は、⟦前条⟧の報告のあった日に支払う。"),
      "references/sense",
      "warning",
      grants("補助金は、第2条の報告のあった日に支払う。"),
    ],
    "a term that another item defines": [
      defined("⟦第1条第1号⟧に規定する乗客"),
      "references/sense",
      "warning",
      defined("第1条第3号に規定する乗客"),
    ],
    "an item straight under an article that has paragraphs": [
      grants("条例⟦第6条第1号⟧の行為は、除く。\n2　条例第6条第1項第4号の行為も、除く。"),
      "references/level",
      "warning",
    ],
    "the same after 同条": [
      grants("条例第6条第2項（⟦同条第1号⟧を除く。）の行為は、除く。"),
      "references/level",
      "warning",
    ],
    "前条 for 前項": [
      grants("補助金は、請求により支払う。\n2　⟦前条⟧の請求は、書面でする。"),
      "references/sense",
      "warning",
      grants("補助金は、請求により支払う。\n2　前項の請求は、書面でする。"),
    ],
  });

  it("reports 前項 in a first paragraph, even where later paragraphs seem to be lost", async () => {
    const text = grants(
      "市長は、前項の帳簿を調べる。\n第5条　第1条第2項及び第2条第2項の規定は、適用しない。",
    );
    expect(await suggest(references, text)).toMatchObject([
      { rule: "references/missing", from: text.indexOf("前項") },
      { rule: "references/excerpt" },
    ]);
  });

  it("only hints where a list of another law's articles goes back, as if to this law's", async () => {
    const severities = async (cited: string) =>
      (await suggest(references, grants(`景観法${cited}の証明書は、市長が定める。`))).map(
        ({ severity }) => severity,
      );
    expect(await severities("第17条第8項及び第13条第4項")).toEqual(["hint"]);
    expect(await severities("第11条第1項及び第13条第4項")).toEqual(["warning"]);
  });
});
