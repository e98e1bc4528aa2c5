import type { Localized } from "../../text/locale.ts";

export const FORMULA_TITLES = {
  "terms/levels": {
    en: "Conjunctions at the wrong level",
    ja: "接続詞の段階の取り違え",
    sk: "Spojky na nesprávnej úrovni",
  },
  "terms/breach": {
    en: "及び among breaches",
    ja: "違反する規定を結ぶ「及び」",
    sk: "及び medzi porušeniami",
  },
  "terms/provision": { en: "A citation without の規定", ja: "「の規定」のない引用", sk: "Odkaz bez の規定" },
  "terms/others": {
    en: "A conjunction before その他",
    ja: "「その他」の前の接続詞",
    sk: "Spojka pred その他",
  },
  "terms/list": {
    en: "Citations with no conjunction",
    ja: "接続詞のない条項の列記",
    sk: "Odkazy bez spojky",
  },
} satisfies Record<string, Localized>;

const levels = (lower: string, higher: string): Localized => ({
  en: `Parts of one article are joined by ${lower}, and the articles then by ${higher}.`,
  ja: `同じ条の中の項や号を「${lower}」で結び、条どうしを「${higher}」で結びます。`,
  sk: `Časti jedného článku spája ${lower} a články potom ${higher}.`,
});

export const FORMULA_MESSAGES = {
  andLevels: levels("及び", "並びに"),
  orLevels: levels("若しくは", "又は"),
  withinVerb: {
    en: "又は joins the two verbs here, so the smaller choice within one of them takes 若しくは.",
    ja: "動詞どうしを「又は」で結んでいるので、その中の小さな選択には「若しくは」を用います。",
    sk: "Slovesá tu spája 又は, takže menšia voľba pri jednom z nich má 若しくは.",
  },
  aboveNouns: {
    en: "The choice between these two verbs lies within no other, so it takes 又は.",
    ja: "この二つの動詞の選択より大きな段階はないので、「又は」で結びます。",
    sk: "Voľba medzi týmito dvoma slovesami nie je súčasťou inej, takže má 又は.",
  },
  breach: {
    en: "With 及び, only someone who breaks all of these provisions is covered. For any one of them, write 又は.",
    ja: "「及び」では、これらの規定の全てに違反した場合に限られます。いずれかで足りるなら「又は」を用います。",
    sk: "S 及び sa to týka len toho, kto poruší všetky tieto ustanovenia. Ak stačí jedno, patrí sem 又は.",
  },
  provision: {
    en: "Laws act under, break and set aside the provisions of an article: 第三条の規定による届出.",
    ja: "法令では「第三条の規定による届出」のように、条項の後に「の規定」を置きます。",
    sk: "Predpisy tu za číslo článku kladú の規定: 第三条の規定による届出.",
  },
  others: {
    en: "その他 itself joins what stands before it to the rest, so it goes with no conjunction or もののほか.",
    ja: "「その他」は、それ自体が前後を並べる語なので、「及び」「又は」「もののほか」と重ねません。",
    sk: "その他 samo pripája ostatné položky, takže sa nespája so spojkou ani s もののほか.",
  },
  list: {
    en: "The last of several citations is joined by 及び or 又は, which says whether all or any are meant.",
    ja: "条項を並べるときは、最後を「及び」又は「又は」で結び、全てを指すのか、いずれかを指すのかを明らかにします。",
    sk: "Posledný z odkazov sa pripája spojkou 及び alebo 又は, aby bolo jasné, či ide o všetky.",
  },
} satisfies Record<string, Localized>;

/** Which formula a text breaks. */
export interface BrokenFormula {
  readonly formula: keyof typeof FORMULA_MESSAGES;
}
