import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = {
  en: "Spelling and grammar",
  ja: "つづりと文法",
  sk: "Pravopis a gramatika",
};

export const RULE_TITLES = {
  word: { en: "Misspelt word", ja: "つづりの誤り", sk: "Nesprávne napísané slovo" },
  letters: { en: "Letter garbled by a PDF", ja: "PDFによる文字化け", sk: "Písmeno skomolené v PDF" },
  grammar: {
    en: "Grammar",
    ja: "文法",
    sk: "Gramatika",
  },
  context: {
    en: "Word that does not fit its sentence",
    ja: "文に合わない語",
    sk: "Slovo, ktoré do vety nepatrí",
  },
  doubled: { en: "Doubled words", ja: "語句の重複", sk: "Zdvojené slová" },
  marks: { en: "Mistyped mark or figure", ja: "記号・数字の打ち誤り", sk: "Preklep v znamienku alebo čísle" },
  spacing: { en: "Spaces and dots", ja: "空白とピリオド", sk: "Medzery a bodky" },
} satisfies Record<string, Localized>;

export type OrthographyReason = keyof typeof REASONS;

/** Why something is reported, and under which rule. */
export const REASONS = {
  unknown: {
    rule: "word",
    en: "This word is neither in the dictionary nor in the laws and rulings.",
    ja: "この語は、辞書にも法令・判決の用例にもありません。",
    sk: "Toto slovo nie je v slovníku ani v predpisoch a rozhodnutiach.",
  },
  slip: {
    rule: "word",
    en: "This word is not in the dictionary, and one very like it is usual in legal texts.",
    ja: "この語は辞書になく、よく似た語が法令や判決で使われています。",
    sk: "Toto slovo nie je v slovníku, no veľmi podobné je v právnych textoch bežné.",
  },
  unusual: {
    rule: "word",
    en: "This is a word, but legal texts nearly always have one that differs from it only slightly.",
    ja: "辞書にある語ですが、法令や判決ではほとんどの場合、よく似た別の語を使います。",
    sk: "Také slovo existuje, no v právnych textoch býva takmer vždy iné, veľmi podobné.",
  },
  runTogether: {
    rule: "word",
    en: "These are written as separate words.",
    ja: "別々の語に分けて書きます。",
    sk: "Píše sa to oddelene.",
  },
  doubled: {
    rule: "doubled",
    en: "The same words stand twice in a row.",
    ja: "同じ語句が続いています。",
    sk: "To isté je tu dvakrát za sebou.",
  },
  spaceBefore: {
    rule: "spacing",
    en: "No space goes before this mark.",
    ja: "この記号の前には空白を入れません。",
    sk: "Pred týmto znamienkom sa medzera nepíše.",
  },
  spaceAfter: {
    rule: "spacing",
    en: "No space goes after an opening bracket or quotation mark.",
    ja: "始め括弧や始めの引用符の後には空白を入れません。",
    sk: "Za otváracou zátvorkou ani úvodzovkou sa medzera nepíše.",
  },
  noSpace: {
    rule: "spacing",
    en: "A space is missing beside this mark.",
    ja: "この記号の隣に空白がありません。",
    sk: "Pri tomto znamienku chýba medzera.",
  },
  split: {
    rule: "word",
    en: "This is written as one word.",
    ja: "一語に続けて書きます。",
    sk: "Píše sa to ako jedno slovo.",
  },
  garbled: {
    rule: "letters",
    en: "Text copied from a PDF often has ţ in place of ž.",
    ja: "PDFからコピーした文章では、ž が ţ に変わることがあります。",
    sk: "V texte skopírovanom z PDF býva ţ namiesto ž.",
  },
  longPreposition: {
    rule: "grammar",
    en: "Before a like sound the preposition takes a vowel: so svedkom, zo zmluvy, vo veci, ku konaniu.",
    ja: "似た音の前では、前置詞に母音を添えます（so svedkom、zo zmluvy、vo veci、ku konaniu）。",
    sk: "Pred podobnou hláskou sa predložka vokalizuje: so svedkom, zo zmluvy, vo veci, ku konaniu.",
  },
  shortPreposition: {
    rule: "grammar",
    en: "Before this sound the preposition takes no vowel.",
    ja: "この音の前では、前置詞に母音を添えません。",
    sk: "Pred touto hláskou sa predložka nevokalizuje.",
  },
  instrumental: {
    rule: "grammar",
    en: "The instrumental singular has a long í: s ním, svojím konaním.",
    ja: "単数造格は長い í で書きます（s ním、svojím konaním）。",
    sk: "V inštrumentáli jednotného čísla sa píše dlhé í: s ním, svojím konaním.",
  },
  dative: {
    rule: "grammar",
    en: "The dative plural has a short i: k nim, svojim deťom.",
    ja: "複数与格は短い i で書きます（k nim、svojim deťom）。",
    sk: "V datíve množného čísla sa píše krátke i: k nim, svojim deťom.",
  },
  otherForm: {
    rule: "context",
    en: "The words around call for another case, gender or number. If this form is meant, look at the word that it belongs to.",
    ja: "前後の語からは、別の格・性・数が見込まれます。この形でよければ、係る語の方を確かめてください。",
    sk: "Okolité slová si žiadajú iný pád, rod alebo číslo. Ak je tento tvar správny, pozrite slovo, ku ktorému patrí.",
  },
  otherWord: {
    rule: "context",
    en: "This is a word, but a very similar one fits here far better.",
    ja: "実在する語ですが、ここにはよく似た別の語の方がずっとよく合います。",
    sk: "Také slovo existuje, no oveľa lepšie sa sem hodí iné, veľmi podobné.",
  },
  shortWord: {
    rule: "context",
    en: "This short word does not seem to fit here. It may be mistyped, or a word beside it may be wrong.",
    ja: "この短い語は、ここには合わないようです。打ち間違いか、隣の語の誤りかもしれません。",
    sk: "Zdá sa, že toto krátke slovo sem nepatrí. Môže v ňom byť preklep alebo je chybné susedné slovo.",
  },
  missingWord: {
    rule: "context",
    en: "A short word seems to be missing here.",
    ja: "ここに短い語が抜けているようです。",
    sk: "Zdá sa, že tu chýba krátke slovo.",
  },
  extraWord: {
    rule: "context",
    en: "The sentence reads better without this word.",
    ja: "この語は余分のようです。",
    sk: "Zdá sa, že toto slovo je tu navyše.",
  },
  genitivePlural: {
    rule: "grammar",
    en: "The genitive plural has a long í: desiatich dní, týchto nehnuteľností.",
    ja: "複数属格は長い í で書きます（desiatich dní、týchto nehnuteľností）。",
    sk: "V genitíve množného čísla sa píše dlhé í: desiatich dní, týchto nehnuteľností.",
  },
  singular: {
    rule: "grammar",
    en: "After an adjective in the singular, this noun has a short i: tejto nehnuteľnosti.",
    ja: "単数の形容詞の後では、短い i で書きます（tejto nehnuteľnosti）。",
    sk: "Po prívlastku v jednotnom čísle sa píše krátke i: tejto nehnuteľnosti.",
  },
  plural: {
    rule: "grammar",
    en: "The verb is plural, so this ends in -í for people, and in -é for things.",
    ja: "動詞が複数形なので、語尾は人なら -í、物なら -é になります。",
    sk: "Sloveso je v množnom čísle, preto sa pri osobách píše -í a pri veciach -é.",
  },
  locative: {
    rule: "grammar",
    en: "This participle is in the locative, and the noun that it describes is not.",
    ja: "この分詞は所格ですが、修飾される名詞は所格ではありません。",
    sk: "Toto príčastie je v lokáli, no podstatné meno, ktoré rozvíja, je v inom páde.",
  },
  antecedent: {
    rule: "grammar",
    en: "This pronoun agrees in gender and number with no noun before it.",
    ja: "この関係代名詞は、前のどの名詞とも性・数が一致しません。",
    sk: "Toto zámeno sa v rode a čísle nezhoduje so žiadnym podstatným menom pred ním.",
  },
  reflexive: {
    rule: "grammar",
    en: "This verb needs sa, and its sentence has none.",
    ja: "この動詞には sa が必要ですが、文中にありません。",
    sk: "Toto sloveso je zvratné, no vo vete chýba „sa“.",
  },
  cardinal: {
    rule: "marks",
    en: "A figure that counts takes no dot: v 12 splátkach.",
    ja: "個数を表す数字には、ピリオドを付けません（v 12 splátkach）。",
    sk: "Za základnou číslovkou sa bodka nepíše: v 12 splátkach.",
  },
  doubledApart: {
    rule: "doubled",
    en: "This short word stands twice in one phrase. One of the two is extra.",
    ja: "同じ短い語が、一つの句に二度あります。どちらかが余分です。",
    sk: "Toto krátke slovo je v jednom spojení dvakrát. Jedno z nich je navyše.",
  },
  gender: {
    rule: "grammar",
    en: "This word and the party that it speaks of differ in gender. One of the two is wrong.",
    ja: "この語と当事者の性が一致していません。どちらかが誤りです。",
    sk: "Toto slovo sa v rode nezhoduje s označením strany. Jedno z nich je nesprávne.",
  },
  doubledMark: {
    rule: "spacing",
    en: "This mark stands twice. The dot of an abbreviation also ends a sentence.",
    ja: "記号が重なっています。略語のピリオドは、文末のピリオドを兼ねます。",
    sk: "Znamienko je tu dvakrát. Bodka za skratkou zároveň končí vetu.",
  },
  dashAfterCents: {
    rule: "spacing",
    en: "A dash stands for the cents of a whole sum, and this sum has cents.",
    ja: "「,-」は端数のない金額に付けますが、この金額には端数があります。",
    sk: "Pomlčka nahrádza centy pri celej sume, no táto suma centy má.",
  },
  wholeSum: {
    rule: "spacing",
    en: "A whole sum takes a decimal comma before its dash.",
    ja: "端数のない金額には、ピリオドではなくコンマを使って「,-」と書きます。",
    sk: "Pred pomlčkou v celej sume sa píše desatinná čiarka.",
  },
  wrongAbbreviation: {
    rule: "marks",
    en: "This word has another settled abbreviation.",
    ja: "この語には、別の決まった略し方があります。",
    sk: "Toto slovo má inú ustálenú skratku.",
  },
  strayStop: {
    rule: "marks",
    en: "A small letter follows this full stop. Either the stop is extra, or a capital is missing.",
    ja: "ピリオドの後が小文字です。ピリオドが余分か、大文字の書き忘れです。",
    sk: "Za bodkou nasleduje malé písmeno. Buď je bodka navyše, alebo chýba veľké písmeno.",
  },
  nonstandard: {
    rule: "word",
    en: "This spelling is common, but not standard.",
    ja: "よく見られるつづりですが、標準の表記ではありません。",
    sk: "Tento tvar je častý, no nie je spisovný.",
  },
  stateName: {
    rule: "word",
    en: "In the name of a state, republika has a small r.",
    ja: "国名の中の republika は小文字で書きます。",
    sk: "V názve štátu sa slovo republika píše s malým r.",
  },
  lostDot: {
    rule: "spacing",
    en: "This abbreviation ends in a dot.",
    ja: "この略語にはピリオドを付けます。",
    sk: "Za touto skratkou sa píše bodka.",
  },
  letterForDigit: {
    rule: "marks",
    en: "The letter l and the digit 1 are mixed up.",
    ja: "文字の l と数字の 1 を取り違えています。",
    sk: "Je tu zamenené písmeno l a číslica 1.",
  },
  lostSection: {
    rule: "marks",
    en: "The section has no § before its number.",
    ja: "条番号の前に § がありません。",
    sk: "Pred číslom paragrafu chýba znak §.",
  },
  times: {
    rule: "marks",
    en: "A figure is joined to krát by a hyphen.",
    ja: "数字と krát はハイフンでつなぎます。",
    sk: "Číslica sa so slovom krát spája spojovníkom.",
  },
  figureWithEnding: {
    rule: "marks",
    en: "A figure takes no ending: do 15 dní, do 20. dňa.",
    ja: "数字には語尾を付けません（do 15 dní、do 20. dňa）。",
    sk: "K číslici sa pádová prípona nepripája: do 15 dní, do 20. dňa.",
  },
  abbreviation: {
    rule: "spacing",
    en: "A space follows the dot of an abbreviation.",
    ja: "略語のピリオドの後には空白を入れます。",
    sk: "Za bodkou v skratke sa píše medzera.",
  },
  figure: {
    rule: "spacing",
    en: "A space parts a figure from its sign or unit.",
    ja: "数字と記号・単位の間には空白を入れます。",
    sk: "Číslo sa od značky alebo jednotky oddeľuje medzerou.",
  },
  lopsidedDash: {
    rule: "spacing",
    en: "A dash has a space on both sides, and a hyphen on neither.",
    ja: "ダッシュは前後に空白を入れ、ハイフンはどちらにも入れません。",
    sk: "Pomlčka má medzeru z oboch strán, spojovník ani z jednej.",
  },
  compound: {
    rule: "spacing",
    en: "The hyphen of a compound has no spaces.",
    ja: "複合語のハイフンの前後には空白を入れません。",
    sk: "Spojovník v zloženom slove sa píše bez medzier.",
  },
} satisfies Record<string, Localized & { rule: keyof typeof RULE_TITLES }>;
