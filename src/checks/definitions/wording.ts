import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation } from "../check.ts";

export const TITLE: Localized = { en: "Defined terms", ja: "定義語・略称", sk: "Vymedzené pojmy" };

export interface DefinitionDetails {
  readonly kind:
    | "early"
    | "twice"
    | "unused"
    | "outside"
    | "undefined"
    | "undefinedTerm"
    | "fullName"
    | "nearMiss"
    | "ownName"
    | "parent"
    | "paper";
  readonly term: string;
  /** The place of the definition that the finding is measured against; may be empty. */
  readonly definedAt: string;
  /** For a word that stands in the place of `term`. A `term` that is not defined is first used at `definedAt`. */
  readonly drift?: { readonly written: string; readonly isDefined: boolean; readonly uses: number };
}

export const RULES: Readonly<Record<DefinitionDetails["kind"], Localized>> = {
  early: { en: "Used before it is defined", ja: "定義より前の使用", sk: "Použitá pred zavedením" },
  twice: { en: "Defined twice", ja: "略称の重複", sk: "Zavedená dvakrát" },
  unused: { en: "Never used", ja: "使われていない略称", sk: "Nepoužitá skratka" },
  outside: {
    en: "Used where it does not hold",
    ja: "略称の及ぶ範囲の外での使用",
    sk: "Použitá mimo svojho rozsahu",
  },
  undefined: { en: "Never defined", ja: "定義のない略称", sk: "Nezavedená skratka" },
  undefinedTerm: {
    en: "A party or a thing that is never defined",
    ja: "定義のない呼称",
    sk: "Nezavedené označenie",
  },
  fullName: {
    en: "The full name after its short name",
    ja: "略称を定めた後の正式名称",
    sk: "Plný názov po zavedení skratky",
  },
  nearMiss: { en: "Near miss of the usual term", ja: "用語の不統一", sk: "Odchýlka od zaužívaného pojmu" },
  paper: {
    en: "A form under another name",
    ja: "引用先と異なる書類・行為の名称",
    sk: "Podanie pod iným názvom",
  },
  parent: {
    en: "The ordinance in the title under another name",
    ja: "題名と第1条で異なる条例名",
    sk: "Nariadenie z názvu pod iným menom",
  },
  ownName: { en: "この条例 in a 規則", ja: "「この条例」「この規則」の取り違え", sk: "この条例 v 規則" },
};

const at = (place: string) => (place ? ` (${place})` : "");

const MESSAGES: Readonly<Record<DefinitionDetails["kind"], (details: DefinitionDetails) => Localized>> = {
  early: ({ term, definedAt }) => ({
    en: `「${term}」 is only defined further on${at(definedAt)}. A short name is defined where it first appears.`,
    ja: `「${term}」の略称は、この後${definedAt && `の${definedAt}`}で定められています。略称は最初に出てくる箇所で定めます。`,
    sk: `Skratka 「${term}」 sa zavádza až neskôr${at(definedAt)}. Zavádza sa tam, kde sa použije prvýkrát.`,
  }),
  twice: ({ term, definedAt }) => ({
    en: `「${term}」 has already been defined${at(definedAt)}, with no limit on where it holds.`,
    ja: `「${term}」の略称は、${definedAt && `${definedAt}で`}範囲を限らずに既に定められています。`,
    sk: `Skratka 「${term}」 už bola zavedená${at(definedAt)}, a to bez obmedzenia rozsahu.`,
  }),
  unused: ({ term }) => ({
    en: `「${term}」 is defined here and never used afterwards.`,
    ja: `「${term}」の略称は、この後一度も使われていません。`,
    sk: `Skratka 「${term}」 sa tu zavádza, no ďalej sa nepoužíva.`,
  }),
  outside: ({ term, definedAt }) => ({
    en: `「${term}」 was defined${at(definedAt)} for certain provisions only, and this is not one of them.`,
    ja: `「${term}」の略称は、${definedAt && `${definedAt}で`}範囲を限って定められており、この規定には及びません。`,
    sk: `Skratka 「${term}」 bola zavedená${at(definedAt)} len pre určité ustanovenia a toto medzi ne nepatrí.`,
  }),
  undefined: ({ term }) => ({
    en: `Nothing says which law 「${term}」 is. Give its title here, with （以下「${term}」という。）.`,
    ja: `「${term}」がどの法令を指すのか、定められていません。題名を示し、（以下「${term}」という。）を加えます。`,
    sk: `Nikde sa neuvádza, ktorý predpis je 「${term}」. Uveďte tu jeho názov a （以下「${term}」という。）.`,
  }),
  undefinedTerm: ({ term }) => ({
    en: `Nothing says who or what 「${term}」 is. Define it with （以下「${term}」という。）, or write the name that is meant.`,
    ja: `「${term}」が何を指すのか、定められていません。（以下「${term}」という。）を加えるか、正しい名称に改めます。`,
    sk: `Nikde sa neuvádza, kto alebo čo je 「${term}」. Zaveďte to pomocou （以下「${term}」という。） alebo použite správny názov.`,
  }),
  fullName: ({ term, definedAt, drift }) => ({
    en: `「${drift?.written}」 has the short name 「${term}」${at(definedAt)}. Once given, a short name is always used.`,
    ja: `「${drift?.written}」には、${definedAt && `${definedAt}で`}「${term}」の略称が定められています。以後は略称を用います。`,
    sk: `「${drift?.written}」 má skratku 「${term}」${at(definedAt)}. Zavedená skratka sa používa dôsledne.`,
  }),
  nearMiss: ({ term, drift }) => ({
    en: `Is 「${drift?.written}」 the same as 「${term}」? A law that changes its word is read as changing its meaning.`,
    ja: `「${drift?.written}」は「${term}」のことではありませんか。用語が異なると、別のものを指すと解されます。`,
    sk: `Je 「${drift?.written}」 to isté ako 「${term}」? Iné slovo sa v predpise vykladá ako iný pojem.`,
  }),
  paper: ({ term, definedAt, drift }) => ({
    en: `The provision cited${at(definedAt)} has no 「${drift?.written}」, only 「${term}」. Either the word is wrong or the citation is.`,
    ja: `引用先${definedAt && `の${definedAt}`}に「${drift?.written}」はなく、「${term}」とあります。用語か引用のいずれかが誤りです。`,
    sk: `Citované ustanovenie${at(definedAt)} nemá 「${drift?.written}」, len 「${term}」. Chybné je slovo alebo odkaz.`,
  }),
  parent: ({ term, drift }) => ({
    en: `The title says that this text carries out 「${term}」, not 「${drift?.written}」. One of the two is wrong.`,
    ja: `題名では「${term}」、ここでは「${drift?.written}」となっています。いずれかが誤りです。`,
    sk: `Podľa názvu tento text vykonáva 「${term}」, nie 「${drift?.written}」. Jedno z nich je nesprávne.`,
  }),
  ownName: ({ term, drift }) => ({
    en: `Elsewhere this text calls itself a 「${term}」, not a 「${drift?.written}」.`,
    ja: `他の箇所では、この文書自身を「${drift?.written}」ではなく「${term}」と呼んでいます。`,
    sk: `Inde sa tento text označuje ako 「${term}」, nie 「${drift?.written}」.`,
  }),
};

const definedUse = (term: string, place: string, uses: number): Localized => ({
  en: `「${term}」 is a defined term${at(place)}. Uses: ${uses}.`,
  ja: `「${term}」は${place && `${place}で`}定義され、${uses}か所で使われています。`,
  sk: `「${term}」 je vymedzený pojem${at(place)}. Počet použití: ${uses}.`,
});

const habitualUse = (term: string, place: string, uses: number): Localized => ({
  en: `Uses of 「${term}」: ${uses}${place && `, the first in ${place}`}.`,
  ja: `「${term}」は${place && `${place}をはじめ`}${uses}か所で使われています。`,
  sk: `Počet použití 「${term}」: ${uses}${place && `, prvé v ${place}`}.`,
});

export function explanationOf(details: DefinitionDetails, locale: Locale): Explanation {
  const { kind, term, definedAt, drift } = details;
  const message = MESSAGES[kind](details)[locale];
  if (!drift || kind === "paper" || kind === "parent") return { message };
  return {
    message,
    evidence: (drift.isDefined ? definedUse : habitualUse)(term, definedAt, drift.uses)[locale],
  };
}
