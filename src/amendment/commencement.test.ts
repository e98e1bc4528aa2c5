import { expect, test } from "vitest";
import { Law } from "../law/index.ts";
import { applyEdits } from "../text/edit.ts";
import { amendmentsIn, apply, inForceOn } from "./index.ts";

const LAW = "第1条　甲とする。\n2　乙とする。\n第2条　丙とする。\n別表\n区分\t額\n大人\t丁";
const CHANGES = `港条例の一部を次のように改正する。
第1条第1項中「甲」を「A」に改め、同条第2項中「乙」を「B」に改める。
第2条中「丙」を「C」に改め、同条の次に次の1条を加える。
第3条　Dとする。
別表大人の項中「丁」を「E」に改める。
附　則
`;

/** The letters of the changes that are in force. Undefined if that is declined. */
function inForce(supplement: string, day = "2026-05-01", head = "") {
  const bill = new Law(head + CHANGES + supplement);
  const { amendments, faults } = inForceOn(day, bill, amendmentsIn(bill));
  if (faults.length > 0) return undefined;
  return applyEdits(LAW, apply(new Law(LAW), amendments).edits).replace(/[^A-E]/g, "");
}

const APRIL = "この条例は、令和8年4月1日から施行する。";
const later = (subject: string) => `${APRIL}ただし、${subject}は、同年7月1日から施行する。`;

test.each([
  [`1　${APRIL}\n2　前項の規定にかかわらず、第2条の改正規定は、令和8年7月1日から施行する。`, "ABDE"],
  [`${APRIL}\nただし、別表の改正規定については、令和8年7月1日から施行する。`, "ABCD"],
  [later("第1条第1項の改正規定及び第2条の次に1条を加える改正規定"), "BCE"],
  [later("第2条の改正規定、同条の次に1条を加える改正規定並びに次項の規定"), "ABE"],
  [later("第1条及び別表の改正規定"), "CD"],
  [later("別表大人の項の改正規定"), "ABCD"],
  ["この条例中第1条の改正規定は公布の日から、その他の改正規定は令和8年7月1日から施行する。", "AB"],
  ["この条例は、公布の日から施行し、改正後の別表の規定は、令和8年1月1日から適用する。", "ABCDE"],
  [
    "1　この条例は、令和8年4月1日（以下「施行日」という。）から施行する。\n2　施行日前の使用は、従前の例による。",
    "ABCDE",
  ],
  [
    "この条例は、次の各号に掲げる区分に応じ、当該各号に定める日から施行する。\n(1)　第1条の改正規定　公布の日\n(2)　前号に掲げる規定以外の規定　令和9年1月1日\n",
    "AB",
  ],
  [later("第1条第2項の改正規定（「乙」を「B」に改める部分に限る。）"), undefined],
  [later("第2条ただし書の改正規定"), undefined],
  [later("第9条の改正規定"), undefined],
  [later("第2条の規定"), undefined],
  [`${APRIL}ただし、使用料に関する部分は、令和8年7月1日から施行する。`, undefined],
  [`${APRIL}ただし、別表の改正規定の施行期日は、規則で定める。`, undefined],
  ["この条例は、令和8年4月1日から施行し、別表の改正規定は、令和8年7月1日から施行する。", "ABCD"],
  ...["より施行する。", "から実施する。", "から施行", "から施行する．", "から施行します。"].map((ending) => [
    `${APRIL}ただし、別表の改正規定は、令和8年7月1日${ending}`,
    "ABCD",
  ]),
  [`${APRIL}ただし、別表の改正規定は、令和8年7月1日から施行するものとし、同日前は従前の例による。`, "ABCD"],
  [`1　${APRIL}\n2　別表の改正規定は、前項の規定にかかわらず、令和8年7月1日から施行する。`, "ABCD"],
  [`${APRIL}ただし、同日前の使用については、なお従前の例による。`, "ABCDE"],
  [`${APRIL}ただし、別表の改正規定は、この限りでない。`, undefined],
  [`${APRIL}ただし、使用料については、令和8年7月1日とする。`, undefined],
  [`1　${APRIL}\n2　別表の改正規定の施行日は、規則で定める。`, undefined],
  [`${APRIL}\n（別表の改正規定は、令和8年7月1日から施行する。）`, undefined],
  ["この条例は、令和8年4月1日から施行し、別表の改正規定は、同年7月1日からとする。", undefined],
  [`${APRIL}ただし、別表の改正規定は、同年7月1日から適用する。`, undefined],
  [`1　${APRIL}\n2　第2条の改正規定については、令和9年4月1日より適用するものとする。`, undefined],
  ["この条例は、公布の日から施行し、別表の改正規定は、規則で定める日から適用する。", undefined],
  [`${APRIL}ただし、別表の改正規定中大人に係る部分は、同年7月1日から適用する。`, undefined],
  [`${APRIL}ただし、第1条の改正規定は同年1月1日から、別表の改正規定は同年7月1日から適用する。`, undefined],
  ["この条例は、令和8年7月1日から施行する。ただし、別表の改正規定は、同年4月1日から適用する。", undefined],
  [`${APRIL}ただし、別表の改正規定は、同年1月1日から適用する。`, "ABCDE"],
  [`${APRIL}ただし、別表の改正規定は、同年5月1日から適用する。`, "ABCDE"],
  [`${APRIL}ただし、別表の改正規定は、令和9年度分の使用料から適用する。`, "ABCDE"],
  [`${APRIL}ただし、改正後の別表の規定は、同年7月1日から適用する。`, "ABCDE"],
  [`${APRIL}ただし、第2条の規定は、同年7月1日から適用する。`, "ABCDE"],
  ["この条例は、令和8年6月1日から施行する。ただし、別表の改正規定は、同年7月1日から適用する。", ""],
  [`1　${APRIL}\n2　この条例は、令和8年4月30日限り、その効力を失う。`, undefined],
  [`1　${APRIL}\n2　別表の改正規定は、令和8年4月30日をもって失効する。`, undefined],
  [`1　${APRIL}\n2　この条例は、令和8年5月1日限り、その効力を失う。`, "ABCDE"],
  [`1　${APRIL}\n2　別表の改正規定は、令和9年3月31日限り、その効力を失う。`, "ABCDE"],
  [`1　${APRIL}\n2　従前の許可は、令和8年4月30日限り、その効力を失う。`, "ABCDE"],
  ["この条例は、令和8年2月30日から施行する。", undefined],
])("on 1 May, %j", (supplement, letters) => {
  expect(inForce(supplement)).toBe(letters);
});

const PROMULGATED = "港条例の一部を改正する条例をここに公布する。\n令和8年1月31日\n";

test.each([
  ["公布の日", PROMULGATED, "2026-01-30", "2026-01-31"],
  ["公布の日", "令和8年1月31日\n条例第2号\n", "2026-01-30", "2026-01-31"],
  ["公布の日の翌日", PROMULGATED, "2026-01-31", "2026-02-01"],
  ["公布の日から起算して10日を経過した日", PROMULGATED, "2026-02-09", "2026-02-10"],
  ["公布の日から起算して1月を経過した日", PROMULGATED, "2026-02-28", "2026-03-01"],
  ["公布の日から起算して一年を経過した日", PROMULGATED, "2027-01-30", "2027-01-31"],
])("%s after %j", (when, head, eve, day) => {
  const on = (one: string) => inForce(`この条例は、${when}から施行する。`, one, head);
  expect([on(eve), on(day)]).toEqual(["", "ABCDE"]);
});

test.each([
  ["港条例の一部を改正する条例（令和8年6月1日条例第3号）\n", "", ""],
  ["公布日：令和8年6月1日\n", "", ""],
  ["条例第3号　令和8年6月1日公布\n", "", ""],
  ["令和8年6月1日\n甲市長\n甲市条例第3号\n", "", ""],
  ["港条例の一部を改正する条例を公布する。\n甲市長\n令和8年6月1日\n", "", ""],
  ["", "\n（令和8年6月1日掲示済）", ""],
  ["議案第3号\n令和8年6月1日\n甲市条例第　号\n", "", "ABCDE"],
  ["", "\n令和8年6月1日提出", "ABCDE"],
])("finds the day of promulgation in %j or %j", (head, foot, letters) => {
  expect(inForce(`この条例は、公布の日から施行する。${foot}`, "2026-05-01", head)).toBe(letters);
});

test("a change that applies from before its promulgation is not in the law until then", () => {
  const supplement =
    "この条例は、公布の日から施行する。ただし、別表の改正規定は、令和8年1月1日から適用する。";
  const on = (day: string) => inForce(supplement, day, PROMULGATED);
  expect([on("2026-01-30"), on("2026-01-31")]).toEqual(["", "ABCDE"]);
});

test("counts no day from the day of submission", () => {
  const on = (when: string) =>
    inForce(`この条例は、${when}から施行する。`, "2026-01-01", "令和8年2月20日提出\n");
  expect([on("公布の日"), on("公布の日の翌日")]).toEqual(["ABCDE", undefined]);
});
