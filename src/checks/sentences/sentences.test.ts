import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { engine, suggestionsOf } from "../../../test/engine.ts";
import { Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { explain } from "../checks.ts";

const CHECKS = ["commas", "sentences", "spoken", "numbers"];

async function sureEdits(text, preferences = {}) {
  const found = await engine.check(new Law(text), await engine.recognise(text, preferences), CHECKS);
  return found.filter(({ severity }) => severity !== "hint").flatMap(({ edits }) => edits);
}

const punctuated = async (text) => applyEdits(text, await sureEdits(text));

describe("accepting all that is sure", () => {
  it.each([
    [
      "súd zistil že žaloba je dôvodná proti tomuto rozsudku možno podať odvolanie",
      "Súd zistil, že žaloba je dôvodná. Proti tomuto rozsudku možno podať odvolanie.",
    ],
    [
      "podľa § 451 ods 1 občianskeho zákonníka musí obohatenie vydať",
      "Podľa § 451 ods. 1 Občianskeho zákonníka musí obohatenie vydať.",
    ],
    ["súd rozhodol vo veci sp zn 12c/45/2019", /12C\/45\/2019/],
    ["poukázal na rozhodnutie 6cdo 1/2012 a na § 17b 233/1995", /6Cdo 1\/2012.* 17b 233/],
    [
      "súd dospel k záveru\n\nže žalovaný je povinný\n\nvrátiť úver",
      "Súd dospel k záveru, že žalovaný je povinný vrátiť úver.",
    ],
    ["zmluvu uzavrel s firmou omega s r o ktorá zanikla t j prestala existovať", / s\. r\. o\..* t\. j\. /],
    [
      "okresný súd v spore o zaplatenie takto\nr o z h o d o l :\nsúd konanie zastavuje",
      /\nr o z h o d o l :\n/,
    ],
    [
      "súd žalobu z a m i e t a a žalobcovi náhradu trov n e p r i z n á v a",
      / z a m i e t a .* n e p r i z n á v a/,
    ],
    ["podľa paragrafu deväť písmená á bé a cé zákona", /^Podľa § 9 písm\. a\), b\) a c\) zákona/],
    [
      "Dlh neuhradil bodka. Nový odsek. Súd žalobe vyhovel bodka. Nový odsek. O trovách rozhodol bodka.",
      "Dlh neuhradil.\nSúd žalobe vyhovel.\nO trovách rozhodol.",
    ],
    [
      "žalovaný sumu nevrátil\nsvedok ktorého súd vypočul potvrdil že peniaze boli odovzdané v hotovosti",
      /Svedok, ktorého súd vypočul, potvrdil/,
    ],
    ["žalobcu zastupuje judr peter kováč", /^Žalobcu zastupuje JUDr\. Peter Kováč/],
    [
      "súd dospel k záveru\nže žalovaný je povinný\nvrátiť úver",
      "Súd dospel k záveru, že žalovaný je povinný vrátiť úver.",
    ],
    [
      "odôvodnenie\nžalovaný dlh neuhradil nový odsek súd žalobe vyhovel",
      "Odôvodnenie\nŽalovaný dlh neuhradil.\nSúd žalobe vyhovel.",
    ],
    [
      "Súd žalobe vyhovel. žalovaný uviedol že dlh uhradil",
      "Súd žalobe vyhovel. Žalovaný uviedol, že dlh uhradil.",
    ],
    ["súd zistil čiarka že zaplatil sto eur bodka", "Súd zistil, že zaplatil 100 eur."],
    ["súd rozhodol podľa paragrafu desať bodka žalobca podal odvolanie bodka", /§ 10\. Žalobca podal/],
    ["súd rozhodol podľa paragrafu päť písmeno bé bodka žalovaný zaplatil bodka", /písm\. b\)\. Žalovaný/],
    ["žalovaný zaplatil piateho mája podľa paragrafu päť odsek dva bodka", /5\. mája podľa § 5 ods\. 2\.$/],
    [
      "被告は代金を支払わなかったしたがって原告の請求は理由がある",
      /^被告は、?代金を支払わなかった。したがって、原告の請求は理由がある。$/,
    ],
    [
      "理由\n原告 の 請求 は 理由 が ある から\nこれ を 認容 する",
      "理由\n原告の請求は理由があるから、これを認容する。",
    ],
    [
      "súd zistil\nže žaloba je dôvodná\nžalovaný sa nedostavil bodka\nsúd preto žalobe vyhovel bodka nový odsek\nodvolanie je prípustné bodka",
      "Súd zistil, že žaloba je dôvodná. Žalovaný sa nedostavil. Súd preto žalobe vyhovel.\nOdvolanie je prípustné.",
    ],
    [
      "okresný súd v spore o vypratanie bytu nový odsek takto rozhodol dvojbodka nový odsek súd žalobu zamieta bodka",
      /bytu,?\nTakto rozhodol:\nSúd žalobu zamieta\.$/,
    ],
    [
      "okresný súd v spore o vypratanie bytu takto nový odsek rozhodol dvojbodka nový odsek súd žalobu zamieta bodka",
      /takto\nrozhodol:\nSúd žalobu zamieta\.$/,
    ],
    ["罪となるべき事実改行被告人はてん現金を窃取したまる", "罪となるべき事実\n被告人は、現金を窃取した。"],
    [
      "ただいまから尋問を行います添付のファイルは文字化けしていて開けなかった",
      /^ただいまから、?尋問を行います。.*文字化けして/,
    ],
    ["被告は自転車で職場に通う\n同僚の全員が事故を見たわけではない", /通う[。\n]/],
    ["被告は毎朝電車で通う\n山田は車で通っている", /通う[。\n]/],
    [
      "争点は時効の成否\nまず起算点を検討する\nなお費用は被告の負担\nよって主文のとおり判決する",
      /成否、?[。\n].*負担[。\n]/s,
    ],
    ["場所は駅の前\n近くに交番があります\nそうですね\nはい見ました", /駅の前、?[。\n].*そうですね、?[。\n]/s],
    [
      "odôvodnenie dvojbodka nový odsek jedna bodka žalobca žiadal úroky bodka nový odsek 2 bodka súd ich priznal bodka nový odsek poučenie dvojbodka nový odsek odvolanie je prípustné bodka",
      "Odôvodnenie:\n1. Žalobca žiadal úroky.\n2. Súd ich priznal.\nPoučenie:\nOdvolanie je prípustné.",
    ],
    [
      "Súd zistil, že dlh trvá bodka. Žalovaný nič neuhradil bodka. Súd preto žalobe vyhovel bodka.",
      "Súd zistil, že dlh trvá. Žalovaný nič neuhradil. Súd preto žalobe vyhovel.",
    ],
    ["žalobca uviedol dé pé há a í čé ó", "Žalobca uviedol dé pé há a í čé ó."],
    ["現場に集まった\n３人は店に入った", /集まった[。\n]/],
    ["súd zistil bodka žalovaný je povinný\nvrátiť úver podľa zmluvy bodka»", /povinný vrátiť/],
    [
      "原告はてん旧法かっこ改正前のものまる以下同じまるかっことじによるまる",
      "原告は、旧法（改正前のもの。以下同じ。）による。",
    ],
    ["zmluvu uzavrel so spoločnosťou alfa vé ó es ktorej í čé ó nie je známe", /v\. o\. s\., ktorej IČO/],
    ["原告は妻と一緒に病院に来た\n売店では何も買わなかった", /来た[。\n]/],
    [
      "私はその時現場にいました 被告は店から出てきた その後のことは覚えていない",
      /いました。被告.*出てきた。その後/,
    ],
    [
      "証人はてん回答欄に丸を書いたまる二通の書面はてん体裁が異なるまる被告はてんこれを争ったまる原告は書面を提出したまる",
      "証人は、回答欄に丸を書いた。二通の書面は、体裁が異なる。被告は、これを争った。原告は書面を提出した。",
    ],
    [
      "súd zistil\nže dlh trvá\nžalovaný sa nedostavil bodka\nsúd preto žalobe vyhovel bodka",
      /trvá\.\sŽalovaný/,
    ],
  ])("punctuates %j", async (text, expected) => {
    const result = await punctuated(text);
    if (expected instanceof RegExp) expect(result).toMatch(expected);
    else expect(result).toBe(expected);
  });

  it("gives no capital to the letters of spol. s r. o.", async () => {
    const text = "spoločnosť stavby spol s r o uzavrela zmluvu";
    expect(applyEdits(text, await sureEdits(text, { language: "sk" }))).toContain("spol. s r. o. ");
  });

  it("keeps the hint of a number that a doubtful comma would part", async () => {
    const text = "úrok nula čiarka nula päť percenta denne zo sumy sto eur";
    const found = await engine.check(new Law(text), await engine.recognise(text), CHECKS);
    expect(found).toContainEqual(expect.objectContaining({ rule: "numbers/percentage", severity: "hint" }));
  });

  const QUESTION = "kto zmluvu podpísal otáznik svedok nevedel bodka";

  it("opens a sentence after a spoken question mark", async () => {
    const edits = await sureEdits(QUESTION, { language: "sk", mode: "transcript" });
    expect(applyEdits(QUESTION, edits)).toMatch(/podpísal\? Svedok/);
  });

  // The models find this comma likely, but not sure.
  it.fails("parts two Slovak main clauses", async () => {
    const text = "súd zistil že žalovaný dlh nezaplatil preto žalobe v celom rozsahu vyhovel";
    expect(await punctuated(text)).toMatch(/nezaplatil(, p|\. P)reto/);
  });

  it("parts the phrases of a Japanese claim", async () => {
    const text = "原告は被告に対し本件建物の明渡しを求めているが被告はこれを争う";
    expect(await punctuated(text)).toMatch(/被告に対し、本件/);
  });

  it("does so without being told the language", async () => {
    expect(await punctuated(QUESTION)).toMatch(/podpísal\? Svedok/);
  });

  it.each([
    "Okresný súd Trnava\nHlavná 49\n\nRozsudok\nSúd žalobu zamieta.",
    "認容額は次のとおり\n| 番号 | 金額 |\n| 1 | 300万円 |\n原告の請求を認容する。",
    "Žalovaný je povinný vrátiť:\na) bicykel,\nb) prilbu.",
    "損害賠償請求事件\n原告　甲野太郎\n被告　乙山花子\n主文\n原告の請求を棄却する。",
  ])("keeps the lines of %j", async (text) => {
    const lines = (whole) => whole.split("\n").length;
    expect(lines(applyEdits(text, await sureEdits(text, { mode: "transcript" })))).toBe(lines(text));
  });

  it("reads a long run to its end", async () => {
    const result = await punctuated(
      "žalovaný uviedol že dlh uhradil súd zistil že žaloba je dôvodná ".repeat(60).trim(),
    );
    expect(result.match(/, že/g)).toHaveLength(120);
  });

  it("never makes two edits at one place, and changes no word", async () => {
    const pieces = {
      sk: [
        "súd",
        "zistil",
        "že",
        "z",
        "ods",
        "sr",
        "judr",
        "§",
        "5",
        "ktorý",
        "žaloba je dôvodná",
        "\n",
        ",",
        ".",
        "(",
        ")",
        "Súd",
      ],
      ja: ["原告", "は", "である", "しかし", "請求", "した", "が", " ", "\n", "、", "。", "（", "）", "𠮷"],
    };
    const texts = fc
      .constantFrom("sk", "ja")
      .chain((language) =>
        fc.tuple(
          fc.constant(language),
          fc.array(fc.constantFrom(...pieces[language]), { maxLength: 30, size: "max" }),
        ),
      );
    const letters = (text) => text.toLowerCase().replace(/[\s,.:;?、。]/g, "");
    const property = fc.asyncProperty(texts, async ([language, words]) => {
      const text = words.join(language === "sk" ? " " : "");
      const edits = (await sureEdits(text, { language, mode: "transcript" })).sort((a, b) => a.from - b.from);
      for (const [i, { from }] of edits.slice(1).entries()) {
        expect(from).toBeGreaterThanOrEqual(Math.max(edits[i].to, edits[i].from + 1));
      }
      expect(letters(applyEdits(text, edits))).toBe(letters(text));
    });
    await fc.assert(property, { numRuns: 200 });
  });
});

it("gives a line's last comma as a plain insertion when only commas are asked for", async () => {
  const found = await suggestionsOf("commas", "súd dospel k záveru\nže žalovaný je povinný vrátiť úver");
  expect(found.flatMap(({ edits }) => edits)).toEqual([{ from: 19, to: 19, insert: "," }]);
});

it("shows how sure it is of a stop", async () => {
  const [, stop] = await suggestionsOf("sentences", "žaloba je dôvodná");
  expect(explain(stop, "en").choices.map(({ label }) => label)).toEqual(["dôvodná.", "dôvodná"]);
});

it.each([
  [
    "Súd zistil, že dlh trvá. Žalovaný uviedol že ho uhradil. Tvrdil že má doklad ktorý však nepredložil.",
    "transcript",
  ],
  [
    "Súd zistil, že dlh trvá. Žalovaný uviedol, že ho uhradil. Tvrdil, že má doklad ktorý však nepredložil.",
    "judgment",
  ],
  ["Súd žalobu zamieta. Žalovaný má nárok na náhradu trov konania.", "judgment"],
  ["Súd zistil že dlh trvá.", "transcript"],
  ["súd žalobu zamieta", "transcript"],
  ["Súd zistil, že dlh trvá bodka žalovaný sa nedostavil bodka", "transcript"],
  [
    "原告は、代金を請求した。しかし被告は支払わなかった。したがって原告の請求は理由があるからこれを認容する。",
    "transcript",
  ],
  ["原告は、代金を請求した。しかし、被告は支払わなかった。したがって、原告の請求は理由がある。", "judgment"],
  [
    "Dlžník, ktorý nezaplatí, je v omeškaní. Veriteľovi podľa paragrafu 517 odsek 2 zákona patria úroky.",
    "transcript",
  ],
  [
    "Podľa § 517 zákona, ktorý platí, patria úroky. Znenie paragrafu 517, ktoré súd citoval, je jasné.",
    "judgment",
  ],
  ["原告は、令和四年九月十五日、被告に対し、二百万円を貸し付けた。", "transcript"],
  ["原告は、昭和四〇年九月一五日、被告に対し、二〇〇万円を貸し付けた。", "judgment"],
])("tells by the marks that it misses that %j is a %s", async (text, mode) => {
  expect(await engine.recognise(text)).toMatchObject({ mode });
});
