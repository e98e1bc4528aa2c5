import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { engine, suggestionsOf } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { overlaps } from "../../text/range.ts";
import { phrasing } from "./phrasing.ts";

/** Each text has its slip as ⟦wrong⟧, and is followed by what takes that place. No check may object to the fix. */
function itMends(rule: string, cases: readonly (readonly [marked: string, right: string])[]) {
  const mend = (marked: string, right: string) => marked.replace(/⟦.*⟧/, right);
  itReports(
    phrasing,
    Object.fromEntries(
      cases.map(([marked, right]) => [marked, [marked, `phrasing/${rule}`, "warning", mend(marked, right)]]),
    ),
  );
  it.each(cases)("leaves no alarm in mending %s", async (marked, right) => {
    const [text, from] = [mend(marked, right), marked.indexOf("⟦")];
    const found = await engine.check(new Law(text), recognise(text, { mode: "draft" }));
    const place = { from, to: from + right.length };
    expect(found.filter((one) => one.severity !== "hint" && overlaps(one, place))).toEqual([]);
  });
}

describe("formulas", () => {
  itMends("formula", [
    ["第3条第2項⟦で⟧規定する給食費は、毎月納める。", "に"],
    ["前項⟦の⟧規定する検診は、無料とする。", "に"],
    ["第十二条⟦に⟧規定による届出は、書面でする。", "の"],
    ["次の各号に掲げる用語の⟦定義⟧は、当該各号に定めるところによる。", "意義"],
    ["次の各号に掲げる区分に応じ、当該各号⟦の⟧定める額とする。", "に"],
    ["補欠の理事の任期は、前任者の⟦在任⟧期間とする。", "残任"],
    ["町長は、奨学金の⟦全額⟧又は一部を返還させることができる。", "全部"],
    ["墓地（納骨堂を含む。以下この項⟦について⟧同じ。）を使用する。", "において"],
    ["犬を登録しよ⟦う⟧する者は、鑑札を受ける。", "うと"],
    ["村長は、その結果を保護者に通知する⟦も⟧とする。", "もの"],
    ["組合員は、住所を変更したときは、⟦遅延⟧なく、その旨を届け出る。", "遅滞"],
    ["会長に事⟦故⟧あるときは、副会長がその職務を代理する。", "故が"],
  ]);

  itAccepts(phrasing, {
    "a slip that an amendment quotes": "第3条中「前項で規定する」を「前項に規定する」に改める。",
    "a choice of legal effect": "前項の規定は、臨時の休館の場合について適用する。",
    "nouns run together": "事業実施に関する誓約書を添える。",
    "の for が before a verb": "変更の申請のあったときは、審査する。",
    "a form": "第1条　市に、公園を置く。\n様式第1号（第1条関係）\n第3条で規定する届出をします。",
  });

  it("says how many laws have the formula", async () => {
    const [found] = await suggest(phrasing, "前項で規定する検診は、無料とする。");
    expect(phrasing.explain(found, "ja")).toMatchObject({
      message: expect.stringContaining("前項に規定する"),
      evidence: expect.stringMatching(/\d{4}件/),
    });
  });

  it.each([
    ["a text's own habit", "前項で規定する検診は、無料とする。\n".repeat(10)],
    ["national law", "この法律において、前項で規定する検診は、無料とする。"],
  ])("only hints in %s", async (_, text) => {
    expect(new Set((await suggest(phrasing, text)).map(({ severity }) => severity))).toEqual(
      new Set(["hint"]),
    );
  });
});

describe("captions", () => {
  const LAST = "第1条　必要な事項は、別に定める。";
  itMends("caption", [
    [`（⟦補足⟧）\n${LAST}`, "補則"],
    [`（⟦主旨⟧）\n${LAST}`, "趣旨"],
    [`（⟦表象⟧）\n${LAST}`, "表彰"],
    [`第1章　⟦補足⟧\n${LAST}`, "補則"],
    ["第1条（⟦主旨⟧）\n本規約は、傘の貸出しについて定める。", "趣旨"],
  ]);

  itAccepts(phrasing, {
    "a word that the provision uses too": "（回議）\n第1条　起案文書は、回議に付する。",
  });
});

describe("grammar", () => {
  itMends("hanging", [
    ["市長は、保育料を⟦減額⟧又は免除することができる。", "減額し、"],
    ["図書を⟦汚損⟧若しくは紛失した者は、弁償する。", "汚損し、"],
    ["部会は、専門の事項を⟦調査⟧及び審議する。", "調査し、"],
    ["受給者が⟦死亡⟧又は転出したときは、支給しない。", "死亡し、"],
  ]);
  itMends("conjunction", [["通知は、郵便⟦あるいは⟧電子メールで行う。", "又は"]]);
  itMends("subject", [
    ["審査会は、会長が招集し、⟦その議長とな⟧る。", "会長がその議長とな"],
    ["理事会は、必要に応じて理事長が招集し、⟦会議の議長とな⟧る。", "理事長が会議の議長とな"],
  ]);
  itMends("items", [["この要綱における用語の意義は、⟦当該各号⟧に定めるところによる。", "次の各号"]]);

  itReports(phrasing, {
    "a hanging verb before a passive": ["手当が⟦廃止⟧又は停止された者を除く。", "phrasing/hanging", "hint"],
    "a hanging verb in its old spelling": [
      "図書を⟦き損⟧又は汚損した者は、弁償する。",
      "phrasing/hanging",
      "warning",
      "図書をき損し、又は汚損した者は、弁償する。",
    ],
    "a hanging noun that takes no する": [
      "住所を⟦届出⟧又は申告した者に限る。",
      "phrasing/hanging",
      "warning",
    ],
    "あるいは beside 又は": [
      "職員は、欠勤し、⟦あるいは⟧早退し、又は外出してはならない。",
      "phrasing/conjunction",
      "warning",
    ],
    "a whole list with no conjunction": [
      "職員の種類は、正職員、嘱託員⟦、⟧臨時職員とする。",
      "phrasing/list",
      "warning",
    ],
    "a read-as clause worded as an amendment": [
      "同項中「10日」⟦を「5日」に⟧、「市長」を「館長」とする。",
      "phrasing/readAs",
      "warning",
      "同項中「10日」とあるのは「5日」と、「市長」とあるのは「館長」とする。",
    ],
  });

  itAccepts(phrasing, {
    "nouns that are the object of する": "使用料の減額又は免除をすることができる。",
    "a whole or a part": "事務を全部又は一部委託する。",
    "a chair who is the topic": "会長は、会議を招集し、その議長となる。",
    "an open list": "備品は、机、椅子、書棚等とする。",
    "a list with its conjunction": "委員は、医師、教員、弁護士及び保護者とする。",
    "an amendment that moves a quoted item": "第3条中「甲」を「乙」に改め、「丙」を「丁」とする。",
  });

  it("leaves the manner of private rules alone, but not their slips", async () => {
    const text =
      "第1条　甲は、本契約を変更又は解除することができる。\n第2条　乙は、前条で規定する通知をする。";
    expect(await suggestionsOf("phrasing", text)).toMatchObject([{ rule: "phrasing/formula" }]);
  });
});
