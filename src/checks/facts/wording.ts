import type { Localized } from "../../text/locale.ts";
import type { FactDetails, FactSlipKind } from "./slip.ts";

export const TITLE: Localized = { en: "Facts", ja: "数字の照合", sk: "Údaje" };

export const RULES: Readonly<Record<FactSlipKind, Localized>> = {
  date: { en: "Impossible date", ja: "存在しない日付", sk: "Nemožný dátum" },
  digits: { en: "Wrong number of digits", ja: "桁数の誤り", sk: "Nesprávny počet číslic" },
  period: { en: "Dates in the wrong order", ja: "日付の前後が逆", sk: "Dátumy v opačnom poradí" },
  year: { en: "Year out of line", ja: "前後と合わない年", sk: "Rok nezapadá" },
  result: { en: "Wrong calculation", ja: "計算の誤り", sk: "Chybný výpočet" },
  total: { en: "Total does not add up", ja: "合計の不一致", sk: "Súčet nesedí" },
  order: { en: "Order against reasons", ja: "主文と理由の食い違い", sk: "Výrok v rozpore s odôvodnením" },
  interest: {
    en: "Interest in two versions",
    ja: "遅延損害金の起算日・利率の食い違い",
    sk: "Úrok vo výroku inak než v odôvodnení",
  },
  beforeFiling: {
    en: "Date before the case began",
    ja: "事件番号の年より前の日付",
    sk: "Dátum pred začatím konania",
  },
  inWords: { en: "Figures against words", ja: "数字と文字の不一致", sk: "Číslo nesúhlasí so slovom" },
  party: { en: "Wrong party", ja: "当事者の取り違え", sk: "Zámena strany" },
  role: { en: "Party in the wrong role", ja: "当事者の立場の誤り", sk: "Strana v nesprávnej úlohe" },
  numbering: { en: "Paragraph number", ja: "項目番号の飛び・重複", sk: "Číslo odseku" },
  twoVersions: {
    en: "One fact, two figures",
    ja: "同じ事項の数字の食い違い",
    sk: "Ten istý údaj dvoma spôsobmi",
  },
  nearRepeat: { en: "One digit off", ja: "1桁だけ違う数字", sk: "Rozdiel v jednej číslici" },
  future: { en: "Date after the ruling", ja: "裁判の日より後の日付", sk: "Dátum po vydaní rozhodnutia" },
  heading: { en: "Doubled heading", ja: "見出しの重複", sk: "Zdvojený nadpis" },
  loop: { en: "Repeated words", ja: "同じ文言の繰り返し", sk: "Opakovaný text" },
  stockPhrase: {
    en: "Recogniser's stock phrase",
    ja: "音声認識の決まり文句",
    sk: "Fráza z rozpoznávania reči",
  },
};

export const MESSAGES: Readonly<Record<FactSlipKind, (details: FactDetails) => Localized>> = {
  date: () => ({
    en: "This day, month or year cannot be right.",
    ja: "この年月日はあり得ません。",
    sk: "Tento deň, mesiac alebo rok nemôže byť správny.",
  }),
  digits: () => ({
    en: "This number has a digit too many, or its digits are wrongly grouped.",
    ja: "桁が多すぎるか、位取りが誤っています。",
    sk: "Toto číslo má číslicu navyše alebo je nesprávne rozdelené.",
  }),
  period: () => ({
    en: "The second date should not be earlier than the first.",
    ja: "終わりの日が始まりの日より前になっています。",
    sk: "Druhý dátum nemá byť skorší než prvý.",
  }),
  year: ({ other }) => ({
    en: `This date is far from those around it, and would fit them in ${other}.`,
    ja: `前後の日付とかけ離れています。${other}年であれば前後と合います。`,
    sk: `Tento dátum je ďaleko od okolitých dátumov. Zapadal by medzi ne s rokom ${other}.`,
  }),
  result: ({ other }) => ({
    en: `The calculation gives ${other}. Either the result or one of its figures is wrong.`,
    ja: `計算すると${other}になります。結果か式の数字のどちらかが誤っています。`,
    sk: `Z výpočtu vychádza ${other}. Nesprávny je výsledok alebo niektoré číslo vo výpočte.`,
  }),
  total: ({ other }) => ({
    en: `The items add up to ${other}. Either the total or one of them is wrong.`,
    ja: `内訳を足すと${other}になります。合計か内訳のどちらかが誤っています。`,
    sk: `Súčet položiek je ${other}. Nesprávna je celková suma alebo niektorá položka.`,
  }),
  order: ({ other }) => ({
    en: `The order has this sum, but the reasons conclude on ${other}.`,
    ja: `主文はこの金額ですが、理由の結論は${other}です。`,
    sk: `Vo výroku je táto suma, no podľa záveru odôvodnenia má byť ${other}.`,
  }),
  interest: ({ other }) => ({
    en: `The order and the reasons differ on the interest on this sum. The other has ${other}.`,
    ja: `この金額に対する利息・遅延損害金が、主文と理由で異なります。もう一方は「${other}」です。`,
    sk: `Úrok z tejto sumy je vo výroku uvedený inak než v odôvodnení. Na druhom mieste je ${other}.`,
  }),
  beforeFiling: () => ({
    en: "The decision is dated before the year of its own file mark.",
    ja: "裁判の日付が、事件番号の年より前になっています。",
    sk: "Dátum rozhodnutia je skorší než rok v jeho spisovej značke.",
  }),
  inWords: ({ other }) => ({
    en: `The words say ${other}.`,
    ja: `文字で書かれた数は${other}です。`,
    sk: `Slovom je uvedené číslo ${other}.`,
  }),
  party: ({ other }) =>
    other
      ? {
          en: `Everywhere else the ruling speaks of “${other}”.`,
          ja: `ほかの箇所では「${other}」です。`,
          sk: `Inde v rozhodnutí vystupuje „${other}“.`,
        }
      : {
          en: "The same party stands on both sides here.",
          ja: "同じ当事者が双方に立っています。",
          sk: "Tá istá strana tu stojí na oboch stranách.",
        },
  role: ({ quote }) =>
    quote
      ? {
          en: "The rest of the ruling gives this role to the other party.",
          ja: "ほかの箇所では、相手方がこの立場にあります。",
          sk: "Inde v rozhodnutí má túto úlohu protistrana.",
        }
      : {
          en: "Unless there is a counterclaim, this is said of the other party.",
          ja: "反訴でなければ、これは相手方についての記載です。",
          sk: "Ak nejde o vzájomnú žalobu, toto sa týka protistrany.",
        },
  numbering: ({ other }) => ({
    en: `${other} is due here. A number is skipped or used twice.`,
    ja: `ここは「${other}」のはずです。番号が飛んでいるか、重複しています。`,
    sk: `Tu má nasledovať číslo ${other}. Niektoré číslo chýba alebo sa opakuje.`,
  }),
  twoVersions: ({ other }) => ({
    en: `Elsewhere the ruling seems to give the same thing as ${other}. One of the two is probably mistyped.`,
    ja: `同じ事項とみられる数字が、ほかの箇所では「${other}」です。どちらかが誤記と思われます。`,
    sk: `Na inom mieste je zrejme ten istý údaj uvedený ako ${other}. V jednom z nich je asi preklep.`,
  }),
  nearRepeat: ({ other }) => ({
    en: `Elsewhere the ruling has ${other}, which is just one digit off.`,
    ja: `ほかの箇所には、1桁だけ違う「${other}」があります。`,
    sk: `Na inom mieste rozhodnutia je ${other}, čo sa líši len jednou číslicou.`,
  }),
  future: ({ other }) => ({
    en: `This is later than the day of the ruling, ${other}.`,
    ja: `裁判の日（${other}）より後の日付です。`,
    sk: `Tento dátum je neskorší než deň rozhodnutia, ${other}.`,
  }),
  heading: () => ({
    en: "This heading stands twice in a row.",
    ja: "同じ見出しが二つ続いています。",
    sk: "Tento nadpis je tu dvakrát za sebou.",
  }),
  loop: ({ other }) => ({
    en: `The same words stand ${other} times running. A recogniser that loops may also have lost what you said here.`,
    ja: `同じ文言が${other}回続いています。音声認識が繰り返しに陥ると、その間の口述が抜けていることがあります。`,
    sk: `Tie isté slová sú tu ${other}-krát za sebou. Keď sa rozpoznávanie reči zacyklí, môže chýbať aj to, čo ste tu povedali.`,
  }),
  stockPhrase: () => ({
    en: "Recognisers write this when they hear silence or noise. See whether something that you said is missing here.",
    ja: "音声認識が無音や雑音の箇所に書き込む文句です。口述した内容が抜けていないか確かめてください。",
    sk: "Toto rozpoznávanie reči píše, keď počuje ticho alebo šum. Overte, či tu nechýba niečo, čo ste povedali.",
  }),
};
