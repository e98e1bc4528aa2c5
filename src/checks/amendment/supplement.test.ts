import { describe, expect, test } from "vitest";
import { engine } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { LOCALES } from "../../text/locale.ts";
import { explain } from "../checks.ts";

const LAW = `乙町斎場条例
第1条　町に、斎場を置く。
第2条　斎場を使用する者は、町長の許可を受けなければならない。
2　使用料は、1件につき8,000円とする。
3　使用料は、前納とする。
第3条　前条第1項の規定は、待合室について準用する。この場合において、同項中「町長」とあるのは、「所長」と読み替えるものとする。
附　則
1　この条例は、公布の日から施行する。
2　当分の間、町民の使用料は、半額とする。
別表第1（第2条関係）
火葬炉\t2基
待合室\t3室`;

const CHANGES = [
  "第2条第2項中「8,000円」を「9,000円」に改め、同条第3項を削る。",
  "第3条の次に次の1条を加える。",
  "第4条　必要な事項は、規則で定める。",
];

/** The text with each finding in ⟦⟧. */
async function marked(text: string): Promise<string> {
  const found = await engine.check(new Law(text, { others: [{ text: LAW }] }), recognise(LAW), ["amendment"]);
  for (const one of found)
    for (const locale of LOCALES) expect(explain(one, locale).message).toMatch(/^(?!.*undefined).{10}/);
  return found
    .toSorted((a, b) => b.from - a.from)
    .reduce((all, { from, to }) => `${all.slice(0, from)}⟦${all.slice(from, to)}⟧${all.slice(to)}`, text);
}

async function expectMarks(...lines: string[]): Promise<void> {
  const text = ["乙町斎場条例（平成3年乙町条例第8号）の一部を次のように改正する。", ...lines].join("\n");
  expect(await marked(text.replace(/[⟦⟧]/g, ""))).toBe(text);
}

describe("a bill's supplement", () => {
  test.each([
    "この条例による改正後の⟦第6条⟧の規定は、施行日以後の使用について適用する。",
    "改正後の⟦第2条第3項⟧の規定は、施行日以後の使用について適用する。",
    "この条例による改正前の乙町斎場条例⟦第4条⟧の規定は、なおその効力を有する。",
    "改正後の条例第2条第1項及び⟦第3項⟧並びに第4条の規定は、施行日から適用する。",
    "改正後の第2条から⟦第5条⟧までの規定は、施行日から適用する。",
    "改正後の⟦別表第2⟧及び改正後の附則⟦第3項⟧の規定は、施行日から適用する。",
    "改正後の⟦第2条第1項ただし書⟧の規定は、施行日から適用する。",
    "この条例による改正後の乙町斎場条例（以下「新条例」という。）第4条の規定は、施行日から適用する。\n3　新条例⟦第7条⟧の許可は、施行日前にもすることができる。",
    "当分の間、改正後の第2条第2項中⟦「8,000円」⟧とあるのは、「8,500円」とする。",
    "改正後の第2条第2項の規定の適用については、同項中「1件」とあるのは「1体」と、⟦「7,000円」⟧とあるのは「8,500円」とする。",
    "改正後の第2条第2項中「9,000円」とあるのは「8,500円」と、第4条中⟦「町長」⟧とあるのは「所長」とする。",
    "改正後の別表第1中⟦「4室」⟧とあるのは、「2室」とする。",
    "改正前の第2条第3項及び附則第9項の規定は、なおその効力を有する。",
    "改正前の第2条第2項中「8,000円」とあるのは「８，５００円」と、改正後の別表第1中「３室」とあるのは「2室」とする。",
    "改正後の第2条及び第4条中「許可」とあるのは、「承認」とする。",
    "墓地法の一部を改正する法律による改正後の第9条の規定は、適用しない。",
    "改正後の地方自治法第244条の2の規定及び同条第3項の指定は、妨げない。",
    "改正後の第4条の規定及び乙町手数料条例第8条の規定の適用については、同条中「町民」とあるのは、「住民」とする。",
  ])("%s", (line) =>
    expectMarks(...CHANGES, "附　則", "1　この条例は、公布の日から施行する。", `2　${line}`),
  );

  test("is not read while an instruction fails", () =>
    expectMarks(
      "第1条中⟦「墓地」⟧を「霊園」に改める。",
      "附　則",
      "改正後の第6条の規定は、公布の日から適用する。",
    ));
});

describe("a read-as clause of the law", () => {
  test("loses the words that it quotes", () =>
    expectMarks("⟦第2条第1項中「町長」を「指定管理者」に改める。⟧"));

  test("is amended with them", () =>
    expectMarks(
      "第2条第1項中「町長」を「指定管理者」に改める。",
      "第3条中「町長」を「指定管理者」に改める。",
    ));
});

test("an amendment by table is held to the law, and to what follows from it", async () => {
  const table = [
    "次の表の改正前の欄に掲げる規定を同表の改正後の欄に掲げる規定に下線で示すように改正する。",
    "改正後\t改正前",
  ];
  await expectMarks(...table, "第1条　町に、火葬場を置く。\t第1条　町に、斎場を置く。");
  await expectMarks(...table, "第1条　町に、火葬場を置く。\t⟦第1条　村に、斎場を置く。⟧");
  await expectMarks(...table, "第1条　町に、第8条の斎場を置く。\t⟦第1条　町に、斎場を置く。⟧");
});
