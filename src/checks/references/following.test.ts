import { describe, expect, it } from "vitest";
import { suggest } from "../../../test/check-tables.ts";
import { type CitedVersion, Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { references } from "./references.ts";

const PERMIT = `渡船業を営もうとする者は、市長の許可を受けなければならない。
2　前項の許可には、次に掲げる条件を付することができる。
(1)　運航の時間に関する条件
(2)　次に掲げる設備に関する条件
ア　救命のための浮輪
イ　夜間に掲げる灯火`;
const REPORT = "市長は、渡船業者に対し、乗客の数について報告を求めることができる。";
const FEE = "桟橋を使用する者は、別表第1に定める使用料を納めなければならない。";
const SIGN = "船には、見やすい場所に標識を掲げるものとする。";

const ordinance = (
  articles: readonly string[],
  title = "甲市渡船条例",
  tables = "別表第1（使用料）\n桟橋\t100円",
) =>
  [
    title,
    ...articles.map((words, i) => `第${i + 1}条　${words}`),
    "附　則",
    "公布の日から施行する。",
    tables,
  ].join("\n");

const WAS = ordinance([PERMIT, REPORT, FEE]);
const SHIFTED = ordinance([SIGN, PERMIT, REPORT, FEE]);

const regulation = (words: string) =>
  `甲市渡船規則\n第1条　この規則は、甲市渡船条例（以下「条例」という。）の施行について定める。\n第2条　${words}`;

const follow = (text: string, now: string, earlier: readonly CitedVersion[] = [{ text: WAS }]) =>
  suggest(references, new Law(text, { others: [{ text: now, earlier }] }));

async function accept(text: string, now: string, earlier?: readonly CitedVersion[]) {
  const alarms = (await follow(text, now, earlier)).filter(({ severity }) => severity !== "hint");
  return applyEdits(
    text,
    alarms.flatMap(({ edits }) => edits),
  );
}

describe("following a change to a cited law", () => {
  const withPermit = (from: string, to: string) => ordinance([PERMIT.replace(from, to), REPORT, FEE]);
  const newParagraph = withPermit("2　前項", "2　申請は、書面でする。\n3　第1項");

  it.each<[string, string, string]>([
    ["an article", SHIFTED, "条例第⟦1→2⟧条第1項の許可"],
    ["a list and a range", SHIFTED, "条例第⟦1→2⟧条第1項及び第2項並びに第⟦2→3⟧条から第⟦3→4⟧条までの規定"],
    ["同条", newParagraph, "条例第1条第1項の許可に付する同条第⟦2→3⟧項第1号の条件"],
    ["a bracket that narrows", newParagraph, "条例第1条（第⟦2→3⟧項を除く。）の規定"],
    [
      "a sub-item",
      withPermit("ア　救命のための浮輪\nイ", "ア　消火器\nイ　救命のための浮輪\nウ"),
      "条例第1条第2項第2号⟦ア→イ⟧及び⟦イ→ウ⟧の設備",
    ],
    ["a branch", WAS.replace("第2条", `第2条　${SIGN}\n第2条の2`), "条例第2条⟦→の2⟧の報告"],
    [
      "an article that gains a paragraph",
      ordinance([PERMIT, `${REPORT}\n2　${SIGN}`, FEE]),
      "条例第2条⟦→第1項⟧の報告",
    ],
    [
      "one that is left with one",
      withPermit(PERMIT.slice(PERMIT.indexOf("\n")), ""),
      "条例第1条⟦第1項→⟧の許可",
    ],
    ["articles that change places", ordinance([FEE, PERMIT, REPORT]), "条例第⟦3→1⟧条の使用料"],
    [
      "a paragraph that moves to another article",
      ordinance([PERMIT, `${FEE}\n2　${REPORT}`]),
      "条例第2条⟦→第2項⟧の報告",
    ],
    [
      "a table",
      ordinance(
        [PERMIT, REPORT, FEE],
        undefined,
        "別表第1（標識）\n旗\t赤色\n別表第2（使用料）\n桟橋\t100円",
      ),
      "条例別表第⟦1→2⟧の使用料",
    ],
    ["a read-as clause", SHIFTED, "前条中「定める」とあるのは、「条例第⟦2→3⟧条により定める」とする。"],
    ["a cell", SHIFTED, "次の表による。\n報告\t条例第⟦2→3⟧条の報告"],
    ["the regulation's own articles", SHIFTED, "第1条及び条例第⟦2→3⟧条の規定"],
    ["nothing that was faulty before the change", newParagraph, "条例第2条第1項の報告"],
    ["the article of a paragraph that was not found", SHIFTED, "条例第⟦2→3⟧条第4項の報告"],
    [
      "a short name that a supplement defines anew",
      SHIFTED,
      "条例第⟦2→3⟧条の報告\n附　則\n乙条例（以下「条例」という。）による。",
    ],
    ["no other law", SHIFTED, "道路法第2条及び甲市公園条例第2条の規定"],
    [
      "no other law's words in a read-as clause",
      SHIFTED,
      "乙規則第3条中「条例第2条」とあるのは、「甲」とする。",
    ],
  ])("renumbers %s", async (_, now, marked) => {
    const [before, after] = ["$1", "$2"].map((side) => regulation(marked.replace(/⟦(.*?)→(.*?)⟧/g, side)));
    expect(await accept(before, now)).toBe(after);
  });

  it("gives the law its new title too", async () => {
    expect(await accept(regulation("条例第2条の報告"), SHIFTED.replace("渡船条例", "旅客船条例"))).toBe(
      regulation("条例第3条の報告").replace("渡船条例", "旅客船条例"),
    );
  });

  it("knows the law by its title beside a wrong number, and mends that too", async () => {
    const cite = (number: number, article: number) =>
      `第1条　甲市渡船条例（令和2年甲市条例第${number}号）第${article}条の報告`;
    const now = SHIFTED.replace("\n", "\n令和2年3月1日条例第5号\n");
    expect(await accept(cite(6, 2), now)).toBe(cite(5, 3));
  });

  it("shows both provisions on the card", async () => {
    const [found] = await follow(regulation("条例第2条の報告"), SHIFTED);
    expect(references.explain(found, "en")).toEqual({
      message: "第2条 of 甲市渡船条例 is now 第3条.",
      items: [expect.stringMatching(/第2条.*報告を求める/), expect.stringMatching(/第2条.*許可を受け/)],
    });
  });

  it.each([ordinance([PERMIT, FEE]), ordinance([PERMIT, "削除", FEE])])(
    "marks a citation whose provision is gone, and leaves it",
    async (now) => {
      expect(await follow(regulation("条例第2条の報告"), now)).toMatchObject([
        { rule: "references/follow", severity: "warning", edits: [] },
      ]);
    },
  );

  describe("a range whose inside changes", () => {
    const explained = async (words: string, now: string) =>
      (await follow(regulation(words), now)).map((one) => {
        const { message, evidence = "" } = references.explain(one, "en");
        return `${one.severity} ${message} ${evidence}`;
      });
    const [ARTICLES, GAINED] = ["条例第1条から第3条までの規定", "This range now also covers"];

    it.each<[string, string, string, string]>([
      [
        "a new article",
        ARTICLES,
        ordinance([PERMIT, SIGN, REPORT, FEE]),
        `warning .*第4条.*${GAINED} 第2条\\.`,
      ],
      [
        "a new branch",
        ARTICLES,
        WAS.replace("第3条", `第2条の2　${SIGN}\n第3条`),
        `hint ${GAINED} 第2条の2\\.`,
      ],
      ["a lost article", ARTICLES, ordinance([PERMIT, "削除", FEE]), "hint What was 第2条 is no longer"],
      [
        "one that moves out",
        ARTICLES,
        ordinance([PERMIT, FEE, REPORT]),
        "warning .*What was 第2条 is no longer",
      ],
      [
        "a new item",
        "条例第1条第2項第1号から第2号までの条件",
        withPermit("(2)", "(2)　料金の掲示\n(3)"),
        `warning .*${GAINED} 第1条第2項第2号`,
      ],
    ])("tells of %s", async (_, words, now, said) => {
      expect(await explained(words, now)).toEqual([expect.stringMatching(`^${said}`)]);
    });

    it.each([SHIFTED, ordinance([PERMIT, REPORT, FEE, SIGN]), newParagraph])(
      "says nothing of a change beside it, or within its articles",
      async (now) => {
        expect((await explained(ARTICLES, now)).join()).not.toContain("range");
      },
    );
  });

  it("only hints in a supplement", async () => {
    const text = `${regulation("定める。")}\n附　則\n条例第2条の報告は、従前の例による。`;
    expect(await follow(text, SHIFTED)).toMatchObject([{ severity: "hint" }]);
  });

  describe("in a text that has been edited since", () => {
    const text = regulation("条例第1条及び第2条の規定");
    const since = [{ text: WAS, citedBy: { text } }];

    it("trusts what was mended or newly written, and keeps the rest", async () => {
      const edited = `${regulation("条例第2条及び第2条の規定")}\n第3条　条例第1条の標識は、旗とする。`;
      expect(await accept(edited, SHIFTED, since)).toBe(edited.replace("及び第2条", "及び第3条"));
      expect(await follow(await accept(text, SHIFTED, since), SHIFTED, since)).toEqual([]);
    });

    it("leaves a citation that was never mended once the change is taken back", async () => {
      const half = regulation("条例第2条及び第2条の規定");
      expect(await accept(half, WAS, [...since, { text: SHIFTED, citedBy: { text: half } }])).toBe(text);
    });

    it("follows each citation from the version that it was written for", async () => {
      const half = regulation("条例第2条及び第2条の規定");
      const again = ordinance(["この条例は、渡船の安全を図る。", SIGN, PERMIT, REPORT, FEE]);
      expect(await accept(half, again, [...since, { text: SHIFTED, citedBy: { text: half } }])).toBe(
        regulation("条例第3条及び第4条の規定"),
      );
    });
  });
});

describe("a number that gains a digit in a short regulation", () => {
  const nine = Array.from(
    { length: 8 },
    (_, i) => `第${i + 1}の桟橋には、${"甲乙丙丁戊己庚辛"[i]}の旗を掲げる。`,
  ).concat(REPORT);
  const citing = (number: string, cited: string) =>
    `甲市渡船規則\n第１条　甲市渡船条例（令和２年甲市条例第${number}号）第${cited}条の報告は、書面による。`;
  it.each([
    ["25", "10"],
    ["２５", "１０"],
  ])("is as wide as its %s", async (number, cited) =>
    expect(await accept(citing(number, "９"), ordinance([SIGN, ...nine]), [{ text: ordinance(nine) }])).toBe(
      citing(number, cited),
    ),
  );
});
