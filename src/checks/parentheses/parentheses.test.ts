import { expect, it } from "vitest";
import { suggestionsOf } from "../../../test/engine.ts";

const found = async (text, mode = "draft", language = "ja") =>
  (await suggestionsOf("parentheses", text, { mode, language })).map(
    ({ rule, severity, from, to, edits }) => ({
      rule,
      severity,
      text: text.slice(from, to),
      edits,
    }),
  );

const CLAUSE = "岬の先端に設けられ、かつ、夜間に船舶の目標となる光を放つ塔";
const TANGLED = `灯台（${CLAUSE}（${CLAUSE}に附属する建物を含む。）をいう。）の管理者は、毎年点検する。`;

it.each([
  "船舶（漁船を除く。）は、(1)及び（ア）による。",
  "第三条中「船舶（漁船」を「船舶（小型船」に改める。",
  "第三条中「（以下「漁船」を「（以下「小型船」に改める。",
  "この場合において、同条中「漁船」という。）」とあるのは、「小型船」という。）の船長」と読み替える。",
  "第三条中「以下「漁船」の下に「等」を加える。",
  "第三条中「漁船」とあるのは「小型船」と」を削り、「船長」と」の下に「する」を加える。",
  "第三条中「とあるのは「小型船」と、」を「とあるのは「漁船」と、船主」と」に改める。",
  "灯台法（令和　　年法律第　　号）",
  `灯台（${CLAUSE.repeat(5)}をいう。）`,
])("accepts %s", async (text) => {
  expect(await found(text)).toEqual([]);
});

it.each([
  ["船舶（漁船を除く。は、届け出る。", "ja", "（"],
  ["船舶漁船を除く。)は、届け出る。", "ja", ")"],
  ["船舶（以下「船という。）", "ja", "「"],
  ["第三条中「漁船を「小型船」に改める。", "ja", "「"],
  ["同条中「漁船とあるのは、「小型船」と読み替える。", "ja", "「"],
  ["同条中「漁船」とあるのは、「小型船と読み替える。", "ja", "「"],
  ["同条中漁船」とあるのは、「小型船」と読み替える。", "ja", "」"],
  ["Vec (bicykel nevrátil.", "sk", "("],
])("reports the unbalanced bracket in %s", async (text, language, mark) => {
  expect(await found(text, "draft", language)).toEqual([
    { rule: "parentheses/unbalanced", severity: "error", text: mark, edits: [] },
  ]);
});

it.each([
  "港湾条例(令和7年条例第1号。（以下「条例」という。）による。",
  "船舶(漁船をいう。（第3条において同じ。）を除く。",
  "船舶(漁船(小型のもの)をいう。（次条において「漁船」という。）を除く。",
])("blames the surplus bracket after a full stop in %s", async (text) => {
  expect((await found(text)).map(({ text }) => text)).toEqual(["（"]);
});

it("blames the bracket that closes before 。以下", async () => {
  const text = "港湾条例(令和7年条例第1号）。以下「条例」という。)による。";
  expect((await found(text)).map(({ text }) => text)).toEqual(["）"]);
});

it.each([
  ["ja", "judgment", "「原告は貸した。\n被告は返さない。」"],
  ["ja", "judgment", "「原告は貸した。\n「被告は返さない。\n「よって訴えた。」"],
  [
    "ja",
    "draft",
    "船舶（漁船及び\n小型船をいう。\n以下同じ。）は、［届出］〔任意〕【注】『甲』《乙》〈丙〉｛丁｝による。",
  ],
  ["ja", "contract", "イ）会長\n1) 書記\n注）前条ロ）及び上記２）、①）による。"],
  [
    "ja",
    "contract",
    '[規約](https://example.org/a_(b))は、”甲”、“乙”、"丙"及び24"の画面に適用する。\n- [ ] 同意',
  ],
  ["ja", "contract", "当会は、保証（品質を含むがこれに限られま\n   せん）を行いません。"],
  ["ja", "draft", "第2条　市は、損害（逸失利益を含むものとしま\nす）を賠償する。"],
  ["ja", "draft", "第2条　市は、損害（逸失利益を含む場\n合）を賠償する。"],
  ["ja", "contract", "| 区分 | 額［税込 |\n| | み］ |"],
  ["ja", "draft", "目次中\n「\n第二章　船舶（第三条\n）の特例\n」\nを「第二章　削除」に改める。"],
  [
    "ja",
    "draft",
    "次の表の上欄に掲げる字句は、下欄に掲げる字句とする。\n船舶（漁船\n「小型船\nを除く。）\t）の",
  ],
  ["sk", "judgment", 'Povedal „áno“, ,,nie“, "možno", „asi", “určite” a »vraj« aj «snáď».'],
  ["sk", "judgment", "Povedal „že ‚nie‘ je nie“ pánovi d’Arc a O'Neill [§ 5 písm. a)]."],
  ["sk", "judgment", "Uviedol: „Prvý odsek.\nDruhý odsek.“"],
  ["sk", "judgment", "Dôvod (§ 5 písm. a)\nzákona) trvá (pozri\nbod 12) ďalej (body 9) až 11) vyššie)."],
  ["sk", "draft", "V § 3 sa slová „(ďalej len“ nahrádzajú slovami „[ďalej aj“."],
])("accepts marks as people write them: %s %s %s", async (language, mode, text) => {
  expect(await found(text, mode, language)).toEqual([]);
});

it.each([..."［］〔〕【】『』《》〈〉｛｝[]{}「」（）"])("reports a lone %s", async (mark) => {
  expect(
    await found(`第一条　市長は、航路${mark}を定める。\n第二条　市長は、これを告示する。`),
  ).toMatchObject([{ severity: "error", text: mark }]);
});

it.each([
  ["sk", "Žalobca (ďalej len „veriteľ) tvrdil.", "„"],
  ["sk", "Žalobca (ďalej len veriteľ“) tvrdil.", "“"],
  ["sk", "Povedal „že ‚nie je nie“.", "‚"],
  ["sk", "Povedal ,,áno a odišiel.", ",,"],
  ["ja", "原告は、“返せと述べた。", "“"],
  ["ja", "原告は、「返せと述べた。\n被告は、「いやだ」と答えた。", "「"],
])("warns of a quotation in prose that has one end: %s %s", async (language, text, mark) => {
  expect(await found(text, "judgment", language)).toMatchObject([{ severity: "warning", text: mark }]);
});

it.each([
  [
    "次の表の上欄に掲げる字句は、下欄に掲げる字句とする。\n船舶（漁船\n２　船主（国を除く。は、届け出る。",
    "（",
  ],
  ["目次中\n「\n第二章　船舶\nを「第二章　削除」に改める。", "「"],
  ["船舶（漁船を除く。は、次のとおりとする。\nイ）客船\nロ）貨物船", "（"],
])("is not silenced by a table, a block or a label nearby: %s", async (text, mark) => {
  expect(await found(text)).toMatchObject([{ severity: "error", text: mark }]);
});

it("only hints where a read-as clause quotes part of another, which no grammar can pair", async () => {
  const text =
    "同項中「「漁船」とあるのは「小型船」と、「船主」とあるのは「「漁船」とあるのは「船長」と読み替える。";
  expect(new Set((await found(text)).map(({ severity }) => severity))).toEqual(new Set(["hint"]));
});

it("hints at a tangled sentence, and proposes no edit", async () => {
  expect(await found(`届け出る。${TANGLED}`)).toEqual([
    { rule: "parentheses/tangled", severity: "hint", text: TANGLED, edits: [] },
  ]);
});
