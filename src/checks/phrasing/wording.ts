import type { Localized } from "../../text/locale.ts";
import { lacksPartner, NESTING_TITLE } from "../terms/wording.ts";

export const TITLE: Localized = { en: "Phrasing", ja: "言い回し", sk: "Formulácie" };

export type PhrasingKind =
  | "formula"
  | "caption"
  | "word"
  | "particle"
  | "objects"
  | "clause"
  | "ending"
  | "voice"
  | "repeated"
  | "hanging"
  | "conjunction"
  | "partner"
  | "list"
  | "subject"
  | "readAs"
  | "items";

export interface PhrasingDetails {
  readonly kind: PhrasingKind;
  readonly written: string;
  /** The usual wording; empty if the drafter must choose. */
  readonly right: string;
  /** For a formula: how many laws have it. */
  readonly laws?: number;
}

export const RULES: Readonly<Record<PhrasingKind, Localized>> = {
  formula: {
    en: "A set phrase with one word off",
    ja: "定型句の一語違い",
    sk: "Ustálená formulka s iným slovom",
  },
  caption: {
    en: "A homophone of a usual caption",
    ja: "見出しの同音異義語",
    sk: "Homofón zaužívaného nadpisu",
  },
  word: {
    en: "A word for one of like sound or sense",
    ja: "同音・類義の語の取り違え",
    sk: "Zámena podobných slov",
  },
  particle: { en: "A particle that does not fit", ja: "助詞の不整合", sk: "Nevhodná častica" },
  objects: { en: "Two objects for one verb", ja: "「を」の重なり", sk: "Dva predmety pri jednom slovese" },
  clause: { en: "A clause that loses its way", ja: "文のねじれ", sk: "Vyšinutie z väzby" },
  ending: { en: "A broken ending", ja: "活用・言い回しの崩れ", sk: "Porušená koncovka" },
  voice: { en: "An active verb beside a passive", ja: "能動と受動の不一致", sk: "Činný rod vedľa trpného" },
  repeated: { en: "The same thing said twice", ja: "語句の重複", sk: "To isté dvakrát" },
  hanging: { en: "A verb left hanging", ja: "活用のない動詞の並列", sk: "Nedokončené sloveso" },
  conjunction: { en: "あるいは for 又は", ja: "「あるいは」の使用", sk: "あるいは namiesto 又は" },
  partner: NESTING_TITLE,
  list: { en: "A list with no conjunction", ja: "接続詞のない列記", sk: "Výpočet bez spojky" },
  subject: { en: "A subject that does not fit", ja: "主語と述語の不対応", sk: "Nevhodný podmet" },
  readAs: {
    en: "A read-as clause without とあるのは",
    ja: "「とあるのは」のない読替え",
    sk: "Doložka bez とあるのは",
  },
  items: {
    en: "当該各号 with no 各号 before it",
    ja: "受けるもののない「当該各号」",
    sk: "当該各号 bez predošlého 各号",
  },
};

export const MESSAGES: Readonly<Record<PhrasingKind, (details: PhrasingDetails) => Localized>> = {
  formula: ({ right }) => ({
    en: `This set phrase is written 「${right}」.`,
    ja: `この定型句は「${right}」と書きます。`,
    sk: `Táto ustálená formulka sa píše 「${right}」.`,
  }),
  caption: ({ written, right }) => ({
    en: `The usual caption is 「${right}」. 「${written}」 only sounds the same.`,
    ja: `見出しには通常「${right}」を用います。「${written}」は同音の別の語です。`,
    sk: `Zaužívaný nadpis je 「${right}」. 「${written}」 len rovnako znie.`,
  }),
  word: ({ written, right }) => ({
    en: `With these words it is 「${right}」. 「${written}」 means something else.`,
    ja: `この文脈では「${right}」を用います。「${written}」は意味が異なります。`,
    sk: `V tomto spojení patrí 「${right}」. 「${written}」 znamená niečo iné.`,
  }),
  particle: ({ written, right }) => ({
    en: `「${written}」 does not fit the words after it${right ? `, which take 「${right}」` : ". A word may be missing, or left over"}.`,
    ja: `「${written}」が後の語とつながりません。${right ? `「${right}」を用います` : "語の脱落や消し忘れがないか確かめてください"}。`,
    sk: `「${written}」 nesedí s nasledujúcimi slovami${right ? `, ktoré si žiadajú 「${right}」` : ". Možno chýba alebo zvýšilo slovo"}.`,
  }),
  objects: () => ({
    en: "Two objects with を stand here before one verb. A verb is missing, or one を should be another particle.",
    ja: "一つの動詞に「を」が二つ掛かっています。動詞の脱落か、助詞の誤りと思われます。",
    sk: "Pred jedným slovesom stoja dva predmety s を. Chýba sloveso, alebo má byť jedno を iná častica.",
  }),
  clause: ({ written }) => ({
    en: `The clause that has 「${written}」 does not fit the verb that ends it.`,
    ja: `「${written}」と、それを受ける述語が対応していません。`,
    sk: `Časť vety s 「${written}」 nesedí so slovesom, ktorým sa končí.`,
  }),
  ending: ({ written, right }) => ({
    en: `「${written}」 does not join up with what follows.${right && ` Written Japanese has 「${right}」 here.`}`,
    ja: `「${written}」の続き方が崩れています。${right && `ここは「${right}」と書きます。`}`,
    sk: `「${written}」 nenadväzuje na to, čo nasleduje.${right && ` Spisovne sa tu píše 「${right}」.`}`,
  }),
  voice: ({ written }) => ({
    en: `「${written}」 is active, and the verb joined to it is passive. Give both one voice: 取り消され、又は停止された.`,
    ja: `「${written}」は能動ですが、並ぶ動詞は受動です。「取り消され、又は停止された」のようにそろえます。`,
    sk: `「${written}」 je v činnom rode a pripojené sloveso v trpnom. Zjednoťte ich: 取り消され、又は停止された.`,
  }),
  repeated: ({ written }) => ({
    en: `At 「${written}」 the sentence says again what it has already said.`,
    ja: `「${written}」の箇所で、同じ内容が重なっています。`,
    sk: `Pri 「${written}」 veta opakuje, čo už povedala.`,
  }),
  hanging: ({ written }) => ({
    en: `「${written}」 is a noun, joined here to a verb. Give each verb its own ending: 減額し、又は免除する.`,
    ja: `「${written}」が名詞のまま動詞と結ばれています。「減額し、又は免除する」のように、それぞれ活用させます。`,
    sk: `「${written}」 je podstatné meno spojené so slovesom. Každé sloveso má mať svoju koncovku: 減額し、又は免除する.`,
  }),
  conjunction: ({ written }) => ({
    en: `Laws do not use 「${written}」. They write 又は, and 若しくは for a choice within a choice.`,
    ja: `法令では「${written}」を用いず、「又は」（小さな選択には「若しくは」）を用います。`,
    sk: `Predpisy 「${written}」 nepoužívajú. Píšu 又は a pre vnorenú voľbu 若しくは.`,
  }),
  partner: ({ written, right }) => lacksPartner(written, right),
  list: () => ({
    en: "The last of a list is joined by 及び or 又は, which says whether all or any are meant.",
    ja: "列記の最後は「及び」又は「又は」で結び、全てを指すのか、いずれかを指すのかを明らかにします。",
    sk: "Posledná položka sa pripája spojkou 及び alebo 又は, aby bolo jasné, či ide o všetky.",
  }),
  subject: ({ right }) => ({
    en: `As written, the body itself takes the chair. Name the subject again: ${right}.`,
    ja: `このままでは、会議自体が議長となると読めます。「${right}」のように主語を補います。`,
    sk: `Takto by predsedal sám orgán. Zopakujte podmet: ${right}.`,
  }),
  readAs: () => ({
    en: "「A」を「B」 amends a text. To have it read otherwise, write 「A」とあるのは「B」と.",
    ja: "「「A」を「B」に」は改正の言い方です。読替えは「「A」とあるのは「B」と」と書きます。",
    sk: "「A」を「B」 text mení. Ak sa má len inak čítať, píše sa 「A」とあるのは「B」と.",
  }),
  items: () => ({
    en: "当該各号 points back to 次の各号, which this provision has not named.",
    ja: "「当該各号」は先に出た「次の各号」を受ける語ですが、この規定にはそれがありません。",
    sk: "当該各号 odkazuje na 次の各号, ktoré toto ustanovenie neuvádza.",
  }),
};

export const attested = (laws: number): Localized => ({
  en: `Laws and ordinances that write it so: ${laws}.`,
  ja: `この形で書かれている法令・例規は、${laws}件です。`,
  sk: `Počet predpisov, ktoré to píšu takto: ${laws}.`,
});
