import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Terms", ja: "法令用語", sk: "Právne pojmy" };

export const likelier = (best: string, written: string): Localized => ({
  en: `Enacted law would write ${best} here, not ${written}.`,
  ja: `この文脈では、現行法令は「${written}」ではなく「${best}」を用います。`,
  sk: `Platné predpisy by tu použili ${best}, nie ${written}.`,
});

export const perhaps = (best: string, written: string): Localized => ({
  en: `${best} is likelier here than ${written}. Which do you mean?`,
  ja: `この文脈では「${written}」より「${best}」が多く使われます。どちらの趣旨ですか。`,
  sk: `${best} je tu pravdepodobnejšie než ${written}. Ktorý význam máte na mysli?`,
});

export function counted(
  phrase: string,
  counts: readonly (readonly [term: string, count: string])[],
): Localized {
  const list = (item: (term: string, count: string) => string, separator: string) =>
    counts.map(([term, count]) => item(term, count)).join(separator);
  return {
    en: `In “${phrase}”, statutes write ${list((term, count) => `${term} ${count}×`, ", ")}.`,
    ja: `「${phrase}」の法令での用例は、${list((term, count) => `${term} ${count}件`, "、")}です。`,
    sk: `V spojení „${phrase}“ majú predpisy ${list((term, count) => `${term} ${count}×`, ", ")}.`,
  };
}

export const titleOfSet = (terms: readonly string[]): Localized => ({
  en: terms.join(" / "),
  ja: terms.join("／"),
  sk: terms.join(" / "),
});

export const NESTING_TITLE: Localized = {
  en: "並びに or 若しくは without its partner",
  ja: "単独の「並びに」「若しくは」",
  sk: "並びに alebo 若しくは bez párovej spojky",
};

export const commaOrLevel = (higher: string, written: string): Localized => ({
  en: `${written} stands twice in one list. For things of one rank write A、B${written}C, and for two ranks A${written}B${higher}C.`,
  ja: `「${written}」が重なっています。同列なら「A、B${written}C」、段階があるなら「A${written}B${higher}C」と書きます。`,
  sk: `${written} je v jednom výpočte dvakrát. Rovnocenné položky sa píšu A、B${written}C, dve úrovne A${written}B${higher}C.`,
});

export const lacksPartner = (written: string, partner: string): Localized => ({
  en: `${written} is used only together with ${partner}, and this sentence has none.`,
  ja: `「${written}」は「${partner}」と組み合わせて用いますが、この文には「${partner}」がありません。`,
  sk: `${written} sa používa len spolu s ${partner}, ktoré v tejto vete chýba.`,
});
