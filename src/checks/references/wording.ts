import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "References", ja: "引用条項", sk: "Odkazy" };

export const RULES = {
  missing: { en: "Reference to nothing", ja: "引用先のない条項", sk: "Odkaz na neexistujúce ustanovenie" },
  deleted: {
    en: "Reference to a deleted provision",
    ja: "削除された条項の引用",
    sk: "Odkaz na vypustené ustanovenie",
  },
  same: {
    en: "同条 or 同項 with nothing before it",
    ja: "受けるもののない「同条」「同項」",
    sk: "同条 alebo 同項 bez predchádzajúceho odkazu",
  },
} as const satisfies Record<string, Localized>;

export interface Details {
  readonly cited: string;
  readonly problem:
    | { readonly kind: "absent"; readonly within: string; readonly endsAt: string }
    | { readonly kind: "tooFew"; readonly looksBack: boolean; readonly count: number }
    | { readonly kind: "noAntecedent" | "reversed" | "deleted" };
}

function absent(cited: string, within: string, endsAt: string): Localized {
  if (!endsAt) {
    return {
      en: `${cited} points at nothing: ${within || "this text"} has no such provision.`,
      ja: `「${cited}」に当たる規定が${within || "本則"}にありません。`,
      sk: `${cited} nikam nevedie: ${within || "tento text"} také ustanovenie nemá.`,
    };
  }
  return {
    en: `${cited} points at nothing: ${within || "the main text"} ends at ${endsAt}.`,
    ja: `「${cited}」に当たる規定がありません。${within || "本則"}は${endsAt}までです。`,
    sk: `${cited} nikam nevedie: ${within || "hlavný text"} sa končí ustanovením ${endsAt}.`,
  };
}

const tooFew = (cited: string, looksBack: boolean, count: number): Localized => ({
  en: `${cited} reaches too far: ${count === 0 ? "nothing" : `only ${count}`} of that level ${count > 1 ? "come" : "comes"} ${looksBack ? "before" : "after"} this one.`,
  ja: `「${cited}」とありますが、この${looksBack ? "前" : "後"}には${count === 0 ? "該当する規定がありません" : `${count}つしかありません`}。`,
  sk: `${cited} siaha priďaleko. Počet ustanovení tej istej úrovne ${looksBack ? "pred týmto" : "za týmto"}: ${count}.`,
});

export function messageOf({ cited, problem }: Details): Localized {
  switch (problem.kind) {
    case "absent":
      return absent(cited, problem.within, problem.endsAt);
    case "tooFew":
      return tooFew(cited, problem.looksBack, problem.count);
    case "noAntecedent":
      return {
        en: `${cited} repeats the provision last cited, but this article has cited none of that level yet.`,
        ja: `「${cited}」が受ける条項が、この条のここまでに引用されていません。`,
        sk: `${cited} opakuje naposledy citované ustanovenie, no tento článok zatiaľ žiadne takej úrovne necituje.`,
      };
    case "reversed":
      return {
        en: `This range runs backwards: ${cited} comes before its start.`,
        ja: `範囲の終わりの「${cited}」が、始まりより前にあります。`,
        sk: `Rozsah je obrátený: ${cited} je pred jeho začiatkom.`,
      };
    case "deleted":
      return {
        en: `${cited} points at a provision that now reads only 削除.`,
        ja: `「${cited}」の引用先は「削除」となっています。`,
        sk: `${cited} odkazuje na ustanovenie, ktoré bolo vypustené (削除).`,
      };
  }
}
