import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { Law } from "../../law/index.ts";
import { references } from "./references.ts";

/** Regulations with these articles from the second on. A bar stands for a tab. */
const rules = (sentences: readonly string[], ...appendices: string[]) =>
  [
    "乙町艇庫管理規則",
    ...["この規則は、艇庫の管理について定める。", ...sentences].map((text, i) => `第${i + 1}条　${text}`),
    "附　則",
    "この規則は、公布の日から施行する。",
    ...appendices,
  ]
    .join("\n")
    .replaceAll("|", "\t");

const APPLY = "艇を預ける者は、保管申込書（第1号様式）を町長に出す。";
const LEAVE = "艇を引き取る者は、引取届（第2号様式）を町長に出す。";
const FIRST = ["第1号様式（第2条関係）", "年　月　日", "保　管　申　込　書"];
const SECOND = ["第2号様式（第3条関係）", "引取届"];
const FEES = ["番号|艇|月額", "1|カヌー|800円", "2|ヨット|3,000円"];
const KINDS = ["場所|艇|月額", "屋内|カヌー|800円", "|ヨット|3,000円", "屋外|カヌー|500円"];
const citing = (words: string, rows = FEES) =>
  rules([`${words}に掲げる艇は、町長が点検する。`], "別表（第2条関係）", ...rows);

describe("tables and forms", () => {
  itAccepts(references, {
    "forms as they are cited": rules([APPLY, LEAVE], ...FIRST, ...SECOND),
    "a heading in brackets": rules([APPLY, LEAVE], ...FIRST, "（第2号様式）引取届（第3条関係）"),
    "a title with more in it": rules(
      [APPLY, LEAVE],
      "第1号様式（第2条関係）",
      "艇庫保管（変更）申込書兼同意書",
      ...SECOND,
    ),
    "a form that is left out": rules(
      [APPLY, LEAVE],
      "第1号様式（第2条関係）　略",
      "第2号様式（第3条関係）",
      "（略）",
    ),
    "a range of forms, and one that is deleted": rules(
      ["書類は、様式第1号から第3号までによる。"],
      "様式第1号",
      "様式第2号",
      "様式第2号の2",
      "様式第3号",
      "様式第4号　削除",
    ),
    "forms that are cited all together": rules(
      [APPLY, "その他の書類は、別記様式による。"],
      ...FIRST,
      "第2号様式",
    ),
    "a heading that names more articles than cite it": rules(
      ["保管料は、別表による。", "保管料は、前納する。"],
      "別表（第2条、第3条関係）",
      ...FEES,
    ),
    "a heading with a range": rules(
      ["艇は、町長が預かる。", "保管料は、別表による。", "保管料は、前納する。"],
      "別表（第2条―第4条関係）",
      ...FEES,
    ),
    "a form cited after another law, and one that only shares its number's start": rules(
      ["申込みは、第1号様式による。", "船舶法第4条及び第1号様式の2による届は、町長に出す。"],
      "第1号様式（第2条関係）",
      "第1号様式の2（第3条関係）",
    ),
    "rows by number": citing("別表の1の項及び2の項"),
    "rows of two tables in one list": rules([
      ["料金は、次の表による。", ...FEES].join("\n"),
      ["時期は、次の表による。", "番号|時期", "7|春"].join("\n"),
      "第2条の表2の項および前条の表7の項による。",
    ]),
    "rows by name": citing("別表屋内の部ヨットの項", KINDS),
    "a row of a named table": citing("別表2屋外の表カヌーの項", ["1　屋内", ...FEES, "2　屋外", ...FEES]),
    "words that only point at rows": citing("別表の各項又は別表のそれぞれの項"),
    "a number where rows have none": citing("別表の3の項", KINDS),
    "a table that cites another law's articles": citing("別表", [
      "船舶法の規定|月額",
      "船舶法第4条の船|800円",
      "第9条の規定による船|900円",
    ]),
  });

  itReports(references, {
    "a heading that names another article": [
      rules([APPLY, LEAVE], ...FIRST, "第2号様式（⟦第1条⟧関係）"),
      "references/appendix",
      "warning",
      rules([APPLY, LEAVE], ...FIRST, "第2号様式（第3条関係）"),
    ],
    "one wrong article of two": [
      rules(
        ["料金は、別表による。", "艇は、町長が預かる。", "割増しは、別表による。"],
        "別表（第2条、⟦第3条⟧関係）",
      ),
      "references/appendix",
      "warning",
      rules(
        ["料金は、別表による。", "艇は、町長が預かる。", "割増しは、別表による。"],
        "別表（第2条、第4条関係）",
      ),
    ],
    "a form with another title": [
      rules(
        [APPLY.replace(/保管申込書（.*）/, "⟦$&⟧"), LEAVE],
        "第1号様式（第2条関係）",
        "保管申請書",
        ...SECOND,
      ),
      "references/appendix",
      "warning",
    ],
    "the number of another form": [
      rules([APPLY, LEAVE, "艇を替える者は、⟦保管申込書（第2号様式）⟧を出す。"], ...FIRST, ...SECOND),
      "references/appendix",
      "warning",
      rules([APPLY, LEAVE, "艇を替える者は、保管申込書（第1号様式）を出す。"], ...FIRST, ...SECOND),
    ],
    "a form that nothing cites": [
      rules([APPLY, LEAVE], ...FIRST, ...SECOND, "⟦第3号様式⟧", "紛失届"),
      "references/appendix",
      "warning",
    ],
    "a table that nothing cites": [
      rules(["料金は、別表第1による。"], "別表第1", ...FEES, "⟦別表第2⟧", ...FEES),
      "references/appendix",
      "warning",
    ],
    "an absent row": [citing("⟦別表の4の項⟧"), "references/missing", "warning"],
    "an absent row in a list": [citing("別表の1の項及び⟦3の項⟧"), "references/missing", "warning"],
    "an absent row of the same table": [
      citing("別表の1の項に掲げる艇のほか、⟦同表9の項⟧"),
      "references/missing",
      "warning",
    ],
    "an absent row by name": [citing("別表屋内の部⟦ボートの項⟧", KINDS), "references/missing", "warning"],
    "an absent row of an article's table": [
      rules([
        ["保管料は、次の表のとおりとする。", ...FEES].join("\n"),
        "⟦前条の表5の項⟧の艇は、町長が点検する。",
      ]),
      "references/missing",
      "warning",
    ],
    "an absent article in a cell": [
      citing("別表", ["区分|月額", "⟦第8条⟧に規定する艇|800円"]),
      "references/missing",
      "warning",
    ],
    "an absent article in a note": [
      citing("別表", [...FEES, "備考　⟦第8条⟧の規定による艇を除く。"]),
      "references/missing",
      "warning",
    ],
    "an absent article in a form": [
      rules([APPLY], ...FIRST, "⟦第8条⟧の規定により申し込みます。"),
      "references/missing",
      "warning",
    ],
  });

  it("finds a row that the table of another document lacks", async () => {
    const others = [{ text: citing("別表").replace("管理規則", "条例") }];
    const text = rules(["乙町艇庫条例別表2の項及び6の項の艇は、屋内に置く。"]);
    const found = await suggest(references, new Law(text, { others }));
    expect(found.map(({ from, to }) => text.slice(from, to))).toEqual(["6の項"]);
  });
});
