import fc from "fast-check";
import { expect, it } from "vitest";
import { mended, suggestionsOf } from "../../../test/engine.ts";
import { explain } from "../checks.ts";

const SLOVAK = { language: "sk", mode: "transcript" };
const JAPANESE = { language: "ja", mode: "transcript" };

it.each([
  ["zistil čiarka že neplatil bodka", "zistil, že neplatil."],
  ["rozhodol dvojbodka nový riadok žalobu zamieta", "rozhodol:\nžalobu zamieta"],
  ["neplatil bodka nový odsek\nsúd zistil", "neplatil.\nsúd zistil"],
  ["neplatil\nbodka\nsúd zistil", "neplatil.\nsúd zistil"],
  ["Zistil, čiarka, že neplatil. Bodka. Nový odsek. Súd", "Zistil, že neplatil.\nSúd"],
  ["zrejmé je čiarka že neplatil", "zrejmé je, že neplatil"],
  ["za slovom nájomca nebola čiarka bodka", "za slovom nájomca nebola čiarka."],
  ["chýba desatinná čiarka čiarka preto je neurčitá", "chýba desatinná čiarka, preto je neurčitá"],
  ["neplatil bodka nový odsek\r\nsúd zistil", "neplatil.\nsúd zistil"],
  ["Zistil čiarka že dlží čiarka ale neplatí bodka. Súd", "Zistil, že dlží, ale neplatí. Súd"],
  [
    "úrok 8 čiarka 05 % od 1. 5. 2020 čiarka 6 % od 3. mája 2021 čiarka 50 eur",
    "úrok 8,05 % od 1. 5. 2020, 6 % od 3. mája 2021, 50 eur",
  ],
  [
    "dielo zátvorka ďalej len úvodzovky vec koniec úvodzoviek koniec zátvorky bodka",
    "dielo (ďalej len „vec“).",
  ],
  [
    "žalobca zátvorka veriteľ zátvorka uviedol čiarka že dlh trvá bodka",
    "žalobca (veriteľ) uviedol, že dlh trvá.",
  ],
  [
    "uviedol čiarka že sused pomlčka otec žalobcu pomlčka odišiel bodka",
    "uviedol, že sused – otec žalobcu – odišiel.",
  ],
  [
    "firma tatra á es a firma omega es er o bodka cena je bez dé pé há",
    "firma tatra a. s. a firma omega s. r. o. cena je bez DPH",
  ],
  ["vec es pé zet en 5 podľa cé es pé".normalize("NFD"), "vec sp. zn. 5 podľa CSP".normalize("NFD")],
  [
    "uviedol čiarka že dlh trvá bodka obžalovaný bodka sa priznal bodka svedok svetozár bodka uviedol to isté bodka",
    "uviedol, že dlh trvá. obžalovaný bodka sa priznal. svedok svetozár bodka uviedol to isté.",
  ],
  [
    "podpis chýba čiarka a preto ho súd vyzval na opravu bodka na konci pojednávania strany poučil bodka",
    "podpis chýba, a preto ho súd vyzval na opravu. na konci pojednávania strany poučil.",
  ],
  [
    "súd zistil čiarka že na mape je červená bodka označujúca miesto nehody bodka žalobca návrh dopĺňa bodka výrok je jasný bodka",
    "súd zistil, že na mape je červená bodka označujúca miesto nehody. žalobca návrh dopĺňa. výrok je jasný.",
  ],
  [
    "súd zistil čiarka že namiesto podpisu je na zmluve čiarka bez významu bodka zmluva je neplatná bodka",
    "súd zistil, že namiesto podpisu je na zmluve čiarka bez významu. zmluva je neplatná.",
  ],
  [
    "súd zistil čiarka že bol vložený nový odsek upravujúci úroky bodka do tabuľky pribudol nový riadok s cenou bodka zákon má nový odsek o lehotách bodka",
    "súd zistil, že bol vložený nový odsek upravujúci úroky. do tabuľky pribudol nový riadok s cenou. zákon má nový odsek o lehotách.",
  ],
  [
    "súd zistil čiarka že prvá zátvorka obsahuje sumu a druhá zátvorka dátum bodka žalobca použil úvodzovky hoci úvodzovky tam nepatria bodka",
    "súd zistil, že prvá zátvorka obsahuje sumu a druhá zátvorka dátum. žalobca použil úvodzovky hoci úvodzovky tam nepatria.",
  ],
  [
    "súd uvádza čiarka že bodka na konci vety nemá význam bodka",
    "súd uvádza, že bodka na konci vety nemá význam.",
  ],
  [
    "súd zistil čiarka že dlh trvá bodka pes bodka ušiel z dvora bodka svedok videl čiarka že fenka čiarka pohrýzla poštára bodka",
    "súd zistil, že dlh trvá. pes bodka ušiel z dvora. svedok videl, že fenka čiarka pohrýzla poštára.",
  ],
  [
    "súd zistil čiarka že dlh trvá bodka v časopise otáznik vyšiel článok bodka obžalovaný vošiel do baru bodka a objednal si pivo bodka",
    "súd zistil, že dlh trvá. v časopise otáznik vyšiel článok. obžalovaný vošiel do baru bodka a objednal si pivo.",
  ],
  [
    "súd zistil čiarka že žalovaný prevzal tovar bodka nezaplatil však zaň bodka",
    "súd zistil, že žalovaný prevzal tovar. nezaplatil však zaň.",
  ],
  [
    "súd zistil čiarka že dlh trvá bodka odôvodnenie dvojbodka žalobca podal žalobu bodka súd jej vyhovel bodka",
    "súd zistil, že dlh trvá. odôvodnenie: žalobca podal žalobu. súd jej vyhovel.",
  ],
  ["alfa es er o čiarka i čé o 123 čiarka že", "alfa s. r. o., IČO 123, že"],
  [
    "spýtal sa čiarka že úvodzovky prídeš otáznik koniec úvodzoviek bodka rozumiete obžalobe otáznik",
    "spýtal sa, že „prídeš?“. rozumiete obžalobe?",
  ],
  ["zistil čiarka že ide o česko spojovník slovenskú firmu bodka", "zistil, že ide o česko-slovenskú firmu."],
  [
    "súd o žalobe takto nový odsek rozhodol dvojbodka žalobu zamieta",
    "súd o žalobe takto\nrozhodol: žalobu zamieta",
  ],
  ["podľa zákona o dé pé há", "podľa zákona o DPH"],
  ["odseky 1 čiarka 2 a 5", "odseky 1, 2 a 5"],
  ["kto to bol otáznik".normalize("NFD"), "kto to bol?"],
])("writes the Slovak commands of %j", async (text, written) => {
  expect(await mended("spoken", text, SLOVAK)).toBe(written);
});

it.each([
  "v sume chýba desatinná čiarka a preto je neurčitá",
  "za slovom chýba čiarka",
  "v § 5 sa dopĺňa nový odsek ktorý znie",
  "novela priniesla nový odsek 3",
  "bodka na konci sa nahrádza čiarkou",
  "Na tom mieste je iba bodka.",
  "čiarkami a bodkami",
  "na dverách zostala tenká čiarka od laku",
  "písal na jan bodka novak zavináč posta bodka sk",
  "na stránke www bodka obchod bodka com",
  "úrok 5 čiarka 25 percenta zo sumy 300 čiarka 50 eur",
  "nafúkal 0 čiarka 48 mg a šiel 2 čiarka 5 km",
  "nad výpoveďou visí otáznik a súd jej neuveril",
  "to bola bodka za celým sporom",
  "medzi slovami je čiarka a nie bodka",
  "zákonodarca vložil nový odsek do ustanovenia",
  "svedkyňa Anna Bodka uviedla",
  "svedok ján bodka uviedol",
  "vozidlo viedol pán čiarka z trnavy",
  "výkričník na značke prehliadol",
  "svedok karol bodka vypovedal",
  "svedkyňa anna čiarka vypovedala pravdivo",
  "na poslednej strane závetu bola iba čiarka a nie podpis",
  "na konci vety chýba bodka a preto je text nejasný",
  "v texte chýbajú úvodzovky a na inom mieste sú úvodzovky navyše",
  "medzi číslami je pomlčka",
  "postupoval podľa o es pé",
  "Na konci vety je bodka. Medzi slovami sa nachádza čiarka, ktorá mení význam. Za menom je dvojbodka.",
  "Vetu uzatvára bodka. Význam mení čiarka, ktorú pridal žalobca.",
])("leaves the words of %j", async (text) => {
  expect(await mended("spoken", text, SLOVAK)).toBe(text);
});

it.each([
  ["原告はてん支払を求めたまる改行被告は争ったまる", "原告は、支払を求めた。\n被告は争った。"],
  ["原告はテン支払を求めたマル", "原告は、支払を求めた。"],
  ["請求を棄却する句点費用は読点原告の負担とする句点", "請求を棄却する。費用は、原告の負担とする。"],
  ["原告 は まる 一 日 働い た まる", "原告はまる一日働いた。"],
  ["認めるもののてん支払わないものまる", "認めるものの、支払わないもの。"],
  ["原告はてんまる一日働いた", "原告は、まる一日働いた"],
  ["請求は棄却まるしかし争うまる", "請求は棄却。しかし争う。"],
  ["甲1てん2によれば", "甲1、2によれば"],
  ["建物を明け渡せまる", "建物を明け渡せ。"],
  ["期間はその日から始まるまる", "期間はその日から始まる。"],
  ["損害を補てんしてん補助参加人に求償した", "損害を補てんし、補助参加人に求償した"],
  ["原告 は てん 支払 を 求め た まる 改行 被告 は 争う", "原告は、支払を求めた。\n被告は争う"],
  ["原告　は　被告　に　支払　を　求める", "原告は被告に支払を求める"],
  [
    "被害者はてん玄関先でてんとうしてんその場にうずくまるほかなかったまる",
    "被害者は、玄関先でてんとうし、その場にうずくまるほかなかった。",
  ],
  [
    "証人はてん「まる」と書いたまる書面はてん改行位置が異なるまる",
    "証人は、「まる」と書いた。書面は、改行位置が異なる。",
  ],
  [
    "土地かっこ以下かぎかっこ本件土地かぎかっことじというまるかっこ閉じを買ったまる",
    "土地（以下「本件土地」という。）を買った。",
  ],
  [
    "原告はてん争点ダッシュ時効の成否ダッシュについて述べたまる",
    "原告は、争点――時効の成否――について述べた。",
  ],
  ["罪となるべき事実改行被告人は窃取した", "罪となるべき事実\n被告人は窃取した"],
  [
    "被告はてん金員を支払えまる費用はてん民訴法の規定によるまるよっててん主文のとおり判決するまる",
    "被告は、金員を支払え。費用は、民訴法の規定による。よって、主文のとおり判決する。",
  ],
  [
    "被告はてん入力した改行コードを削除したまる文書に不自然な改行箇所があるまる",
    "被告は、入力した改行コードを削除した。文書に不自然な改行箇所がある。",
  ],
  [
    "被告はてん猛ダッシュ後に転倒したまる中黒真一はてんこれを見たまる",
    "被告は、猛ダッシュ後に転倒した。中黒真一は、これを見た。",
  ],
  ["被告はてん自動改行機能を使用したまる", "被告は、自動改行機能を使用した。"],
  ["原告はてん強制改行記号を削除したまる", "原告は、強制改行記号を削除した。"],
  ["原告はてん病院でてん滴を受けたまる", "原告は、病院でてん滴を受けた。"],
  ["被告はてん信号のてん滅を見落としたまる", "被告は、信号のてん滅を見落とした。"],
  ["裁判所はてん本件の問題てん及び争てん以外を省くまる", "裁判所は、本件の問題てん及び争てん以外を省く。"],
  ["被告はてん交差てん付近で停止したまる", "被告は、交差てん付近で停止した。"],
  ["被告はてん住所てん氏名及び年齢を告げたまる", "被告は、住所、氏名及び年齢を告げた。"],
  ["被告はてん運転中てん電話をしたまる", "被告は、運転中、電話をした。"],
  ["被告はてん業務まる投げを続けたまる", "被告は、業務まる投げを続けた。"],
  ["室内はてん全部まる見えであったまる", "室内は、全部まる見えであった。"],
  ["理由改行罪となるべき事実改行", "理由\n罪となるべき事実\n"],
  ["理由がないまる2被告はてん争うまる", "理由がない。2被告は、争う。"],
  ["1 原告 は New York に 住む", "1 原告はNew Yorkに住む"],
])("writes the Japanese commands of %j", async (text, written) => {
  expect(await mended("spoken", text, JAPANESE)).toBe(written);
});

it.each([
  "額は契約により定まる",
  "一部にとどまるから本件にも当てはまる",
  "供述はまるで信用できない",
  "被告はてんかんの発作を起こした",
  "損害のてん補を求める",
  "条文の改行を誤った",
  "まる三年が経過した",
  "被告株式会社まるやまは代金を支払った",
  "原告はスーパーまるふくで転倒した",
  "空欄にまるを付けた",
  "問題はこのてんにある",
  "証拠をてんぷしててんまつを報告した",
  "損失ほてんを求めた",
  "つかまるまで逃げた",
  "期限がせまる中で水がたまる",
  "額は協議できまる",
  "これで額はきまる",
  "利率は年3てん5パーセント",
  "濃度は零てん一五ミリグラム",
  "困ってんですと述べた",
  "「何してんの」と言った",
  "分かってんのかと怒鳴った",
  "被告が争うてんは次のとおり",
  "過失があるというてんで一致する",
  "マルチ商法でカーテンを売った",
  "１　被告は、原告　山田に支払え。",
  "路上にうずくまる男性を見た",
  "体があたたまるまで休んでいたつまるところ信用できない",
  "駅の階段でてんとうして何を言ってんだと述べた",
  "質問されるとだまることが多かった",
  "損害をてん補すると約束した",
  "かっこいい車でダッシュボードを壊しダッシュで逃げた",
  "括弧内の数字は括弧書きによる",
  "主　文",
  "| 番号 | 原告 | 認容額 |",
])("leaves the words and the layout of %j", async (text) => {
  expect(await mended("spoken", text, JAPANESE)).toBe(text);
});

/** Dictates a sentence after two with spoken marks, and expects its name of a mark in ⟦⟧ to stay, under a hint. */
async function expectWordKept(sentence: string) {
  const [preferences, opening] = /\p{sc=Han}/u.test(sentence)
    ? [JAPANESE, "原告はてん代金を請求したまるしかしてん被告は支払わなかったまる"]
    : [SLOVAK, "súd zistil čiarka že dlh trvá bodka žalobca tvrdil čiarka že zaplatil bodka "];
  const at = opening.length + sentence.indexOf("⟦");
  const found = await suggestionsOf("spoken", opening + sentence.replace(/[⟦⟧]/g, ""), preferences);
  expect(found.filter(({ from, to }) => from <= at && at < to)).toMatchObject([{ severity: "hint" }]);
}

it.each([
  "psa volali ⟦bodka⟧ sused ho poznal bodka",
  "fenku pomenovali ⟦čiarka⟧ žalobca ju kúpil v útulku bodka",
  "v partii mal prezývku ⟦výkričník⟧ poznali ho všetci bodka",
  "poškodená pracovala v bare ⟦bodka⟧ ako čašníčka bodka",
  "článok vyšiel v časopise ⟦otáznik⟧ v máji bodka",
  "súd vypočul majiteľa penziónu ⟦Čiarka⟧ ktorý to potvrdil bodka",
  "združenie ⟦dvojbodka⟧ podalo žalobu bodka",
  "pes ⟦dvojbodka⟧ ušiel z dvora bodka",
  "kníhkupectvo ⟦dvojbodka⟧ sa presťahovalo bodka",
  "firma ⟦čiarka⟧ nikdy nezaplatila bodka",
  "被告はてん注意⟦てん⟧三つを挙げたまる",
  "原告はてん改善⟦てん⟧及び費用を報告書に記載したまる",
  "被告車両はてん衝突⟦てん⟧付近で停止したまる",
  "被告はてん確認⟦てん⟧全部に印を付けたまる",
  "原告はてん着地⟦てん⟧後方に倒れたまる",
  "被告はてん指輪一⟦てん⟧時価十万円相当を盗んだまる",
  "stávková kancelária ⟦bodka⟧ výhru nevyplatila bodka",
  "žalobcovi patrí reštaurácia ⟦bodka⟧ v centre mesta bodka",
  "z čísla vypadla ⟦čiarka⟧ preto banka poslala stonásobok bodka",
  "medzi číslicami bola dopísaná ⟦čiarka⟧ čím sa suma zmenila bodka",
  "v texte zákona nasleduje ⟦bodkočiarka⟧ za ktorou je výnimka bodka",
  "žalobca si objednal tovar v obchode ⟦čiarka⟧ a zaplatil kartou bodka",
  "každý ⟦nový riadok⟧ tabuľky znamená jednu platbu bodka",
  "v podpise poručiteľa sa nachádza zvislá ⟦čiarka⟧ akú iné vzorky nemajú bodka",
  "divadlo ⟦otáznik⟧ mu dlhuje mzdu bodka",
  "vzniká tu ⟦otáznik⟧ ohľadom platnosti zmluvy bodka",
  "⟦otáznik⟧ vyvoláva aj čas podpisu bodka",
  "dodal tovar bodka ⟦čiarka⟧ na lístku znamená jedno pivo bodka",
  "vodiča varoval ⟦výkričník⟧ na displeji bodka",
  "za sumou nasleduje ⟦pomlčka⟧ a dve nuly bodka",
  "priezvisko obsahuje ⟦spojovník⟧ a preto sa nezhoduje bodka",
])("keeps the word in %j", expectWordKept);

// The network expects a mark at each of these places, or the dictionary takes the word before for a verb.
it.fails.each([
  "kamaráti mu hovorili ⟦bodka⟧ nikto nepoznal jeho meno bodka",
  "znalec zistil čiarka že v podpise ⟦čiarka⟧ nad písmenom chýba bodka",
  "poškodený býval v ubytovni ⟦dvojbodka⟧ do konca roka bodka",
  "túto vetu uzatvára ⟦bodka⟧ nasleduje podpis bodka",
  "証人はてん気付き⟦てん⟧三つを話したまる",
])("keeps the word in %j", expectWordKept);

// The network reads 規定による同条 as one phrase, so the stop is only a hint.
it.fails("writes a stop after による before a noun", async () => {
  const text = "被告はてん金員を支払えまる費用はてん民訴法の規定によるまる同条の適用は争わないまる";
  expect(await mended("spoken", text, JAPANESE)).toContain("による。同条");
});

it("offers a comma between figures before a unit as a decimal one", async () => {
  const found = await suggestionsOf("spoken", "úrok 5 čiarka 25 %", SLOVAK);
  expect(found).toMatchObject([{ severity: "hint", edits: [{ from: 6, to: 14, insert: "," }] }]);
});

it.each([
  [SLOVAK, "podpis žalobcu chýba bodka", "žalobcu chýba.", "žalobcu chýba bodka"],
  [SLOVAK, "svedok karol bodka vypovedal", "svedok karol. vypovedal", "svedok karol bodka vypovedal"],
  [SLOVAK, "v texte chýba zátvorka a číslo", "texte chýba (a číslo", "texte chýba zátvorka a číslo"],
  [JAPANESE, "二項によるまる同一の条件", "二項による。同一の条件", "二項によるまる同一の条件"],
  [JAPANESE, "その場にうずくまる被告を見た", "の場にうずく。被告を見た", "の場にうずくまる被告を見た"],
])("shows both readings of a doubtful command: %#", async (preferences, text, asMark, asWord) => {
  const found = await suggestionsOf("spoken", text, preferences);
  expect(found).toMatchObject([{ severity: "hint" }]);
  expect(explain(found[0], "en").evidence).toBe(`As a command: “${asMark}”. As a word: “${asWord}”.`);
});

it("says something about every Slovak name of a mark, and its edits never overlap", async () => {
  const names = ["bodka", "čiarka", "nový odsek", "zátvorka", "koniec zátvorky", "úvodzovky", "pomlčka"];
  const word = fc.constantFrom(...names, "súd", "chýba", "ján", "že", "a", "5", "\n", ",", ".");
  const property = fc.asyncProperty(fc.array(word, { maxLength: 14 }), async (words) => {
    const found = await suggestionsOf("spoken", words.join(" "), SLOVAK);
    expect(found).toHaveLength(words.filter((said) => names.includes(said)).length);
    const edits = found.flatMap((suggestion) => suggestion.edits);
    for (const [i, { from }] of edits.slice(1).entries()) expect(from).toBeGreaterThanOrEqual(edits[i].to);
  });
  await fc.assert(property, { numRuns: 150 });
});

it("takes the spaces of a line in one suggestion", async () => {
  expect(await suggestionsOf("spoken", "原告 は 支払 を\n求め た", JAPANESE)).toHaveLength(2);
});
