import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Short names", ja: "略称", sk: "Legislatívne skratky" };

export interface Details {
  readonly kind: "early" | "twice" | "unused";
  readonly term: string;
  /** The place of the definition that the finding is measured against; may be empty. */
  readonly definedAt: string;
}

export const RULES: Readonly<Record<Details["kind"], Localized>> = {
  early: { en: "Used before it is defined", ja: "定義より前の使用", sk: "Použitá pred zavedením" },
  twice: { en: "Defined twice", ja: "略称の重複", sk: "Zavedená dvakrát" },
  unused: { en: "Never used", ja: "使われていない略称", sk: "Nepoužitá skratka" },
};

const at = (place: string) => (place ? ` (${place})` : "");

export const MESSAGES: Readonly<Record<Details["kind"], (details: Details) => Localized>> = {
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
};
