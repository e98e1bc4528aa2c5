import { expect, test } from "vitest";
import { planSheet, readSheet, wordsInSheet } from "./sheet-words.ts";

function read(text: string) {
  const rows = readSheet(text);
  return wordsInSheet(rows, planSheet(rows));
}

const pairsIn = (text: string) => read(text).words.map(({ wrong, right }) => `${wrong}>${right}`);

test.each([
  ["commas", "子供,子ども\n障がい,障害\n"],
  ["headings", "誤,正,備考\n子供,子ども,\n障がい,障害,"],
  ["the right word first", "正,誤\n子ども,子供\n障害,障がい"],
  ["longer headings, the right word first", "正しい表記,誤った表記\r\n子ども,子供\r\n障害,障がい\r\n"],
  ["OK before NG", "OK,NG,,\n子ども,子供,,\n障害,障がい,,\n,,,"],
  ["headings of a replacement", "置換前,置換後\n子供,子ども\n障がい,障害"],
  ["headings that deny each other", "使う表記,使わない表記\n子ども,子供\n障害,障がい"],
  ["headings with signs and brackets", "【○】正しい例,【×】誤りの例\n子ども,子供\n障害,障がい"],
  ["Slovak headings", "Správne;Chybne;Poznámka\n子ども;子供;a, b, c\n障害;障がい;d, e"],
  ["Slovak headings without accents", "Spravny tvar;Nespravny tvar\n子ども;子供\n障害;障がい"],
  ["semicolons, quotes and blank rows", '"子供";"子ども"\n;\n 障がい ; 障害 \n'],
  ["tabs", "子供\t子ども\n障がい\t障害"],
  ["arrows", "子供 → 子ども\n障がい → 障害"],
  ["a column of arrows", "子供,→,子ども\n障がい,→,障害"],
  ["a line that names the separator", "sep=|\n子供|子ども|a,b\n障がい|障害|c,d"],
  ["a column of numbers", "No.,誤,正\n1,子供,子ども\n2,障がい,障害"],
  ["numbers and no headings", "1,子供,子ども\n2,障がい,障害"],
  ["numbers and unknown headings", "番号,甲案,乙案\n1,子供,子ども\n2,障がい,障害"],
  ["an empty first column", ",子供,子ども\n,障がい,障害"],
  ["a title and a date", "表記の手引,,令和８年４月\n,,\n分類,正,誤\n福祉,子ども,子供\n福祉,障害,障がい"],
  ["a title and no headings", "甲市　公用文の表記の手引,\n子供,子ども\n障がい,障害"],
  ["the note first", "備考,誤,正\n仮名で,子供,子ども\n,障がい,障害"],
  ["sections, and the headings again", "誤,正\nか行,\n子供,子ども\n誤,正\n【さ】,\n障がい,障害"],
  ["two lists side by side", "誤,正,,誤,正\n子供,子ども,,障がい,障害"],
  ...[
    "表記,誤り",
    "用語,使わない例",
    "正しい表記,よくある間違い",
    "統一表記,表記ゆれ",
    "正しい表記,対象語",
    "可,不可",
    "良い例,悪い例",
    "Good,Bad",
    "Replacement,Term",
    "Píšeme,Nepíšeme",
    "Odporúčaný výraz,Neodporúčaný výraz",
    "Recommended,Not recommended",
    "Approved term,Deprecated term",
    "望ましい表現,望ましくない表現",
    "適切な表現,適切でない表現",
    "正しい表記,正しくない表記",
    "使用する語,使用を避ける語",
    "使ってよい語,使ってはいけない語",
    "見直し後,見直し前",
    "使　う　語,使　わ　な　い　語",
    "⭕,❌",
  ].map((headings) => [`the headings ${headings}`, `${headings}\n子ども,子供\n障害,障がい`]),
  ["a day of entry", "新規登録日,誤,正\n2026/1/1,子供,子ども\n2026/1/2,障がい,障害"],
  ["columns about the words", "誤,使用する場面,正,誤りの例文\n子供,全般,子ども,子供の日\n障がい,全般,障害,"],
  ["a title like headings", "誤りやすい用語,正誤表\n誤,正\n子供,子ども\n障がい,障害"],
  ["a short title", "用語集,\n子供,子ども\n障がい,障害"],
  ["signs before the words", "誤,正\n×子供,○子ども\n～障がい,～障害"],
  ["arrows that point left", "子ども,←,子供\n障害,←,障がい"],
  ["lettered numbers", "A-1,子供,子ども\nA-2,障がい,障害"],
  ["typed arrows", "子供 -> 子ども\n障がい -> 障害"],
  ["a stray quotation mark", '誤,正,備考\n子供,子ども,"手引" による\n障がい,障害,'],
  ["a quotation that is never closed", '誤,正,備考\n子供,子ども,"手引\n障がい,障害,'],
  ["words in quotation marks", "「子供」,「子ども」\n「障がい」,「障害」"],
  ["formulas that failed", "誤,正\n子供,子ども\n#NAME?,など\n行なう,#N/A\n障がい,障害"],
  ["a word twice", "子供,子ども\n障がい,障害\n子供,こども"],
])("a sheet with %s is read", (_, text) => {
  expect(pairsIn(text)).toEqual(["子供>子ども", "障がい>障害"]);
});

test.each([
  ["誤1,誤2,正\n子供,こども,子ども", ["子供>子ども", "こども>子ども"]],
  ['"子供\nこども",子ども\n障がい、障碍,障害', ["子供>子ども", "こども>子ども", "障がい>障害", "障碍>障害"]],
  ["又は、その,又はその\n但し、,ただし、", ["又は、その>又はその", "但し、>ただし、"]],
  ["子供,子ども\nこども,〃\n小供,同上", ["子供>子ども", "こども>子ども", "小供>子ども"]],
  ["ヶ月,か月\n〃,同上の語", ["ヶ月>か月", "〃>同上の語"]],
  ["祝日,\n〇歳,0歳\n×印,バツ印", ["祝日>", "〇歳>0歳", "×印>バツ印"]],
  ["善処,―\n鋭意,", ["善処>", "鋭意>"]],
  ["善処,（使わない）\n下さい,ください（補助動詞の場合）", ["善処>", "下さい>ください"]],
  [
    "株式会社,（株）\n民法,民法（明治二十九年法律第八十九号）",
    ["株式会社>（株）", "民法>民法（明治二十九年法律第八十九号）"],
  ],
  ["正,備考\n子ども,仮名で", []],
  ["善処\n鋭意", ["善処>", "鋭意>"]],
  ["1,１\n2,２", ["1>１", "2>２"]],
  ["子供,子ども\n旧姓,新姓\n誤り,正しさ", ["子供>子ども", "旧姓>新姓", "誤り>正しさ"]],
  ["chybička;oprava\nvada;chyba", ["chybička>oprava", "vada>chyba"]],
])("the cells of %j are taken for what they are", (text, pairs) => {
  expect(pairsIn(text)).toEqual(pairs);
});

test("a row that contradicts an earlier one is named", () => {
  expect(read("子供,子ども\n子供,子ども\n子供,こども").skipped).toEqual(["子供 → こども"]);
});

test("rows that cannot be used are named", () => {
  const slow = `/${"a?".repeat(30)}${"a".repeat(30)}/`;
  expect(read(`甲,乙,"two\nlines"\n,丙\n/(/,丁\n/(a|aa)+b/,戊\n"/.*.{1,}.*x/",己\n${slow},庚`)).toEqual({
    words: [{ wrong: "甲", right: "乙", note: "two lines" }],
    skipped: ["丙", "/(/", "/(a|aa)+b/", "/.*.{1,}.*x/", slow],
  });
});
