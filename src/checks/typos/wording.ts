import type { Slip } from "../../models/typos/neighbours.ts";
import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation, Rule } from "../check.ts";

export const TITLE: Localized = { en: "Typos", ja: "誤字・脱字", sk: "Preklepy" };

export const ERA_RULE = "typos/era";

export const slipRule = (slip: string) => `typos/${slip}`;

const SLIP_TITLES: Readonly<Record<Slip, Localized>> = {
  doubled: { en: "Doubled character", ja: "文字の重複", sk: "Zdvojený znak" },
  added: { en: "Stray character", ja: "余分な文字", sk: "Znak navyše" },
  dropped: { en: "Dropped character", ja: "脱字", sk: "Vynechaný znak" },
  mistaken: {
    en: "Character of like shape or sound",
    ja: "形や音の似た誤字",
    sk: "Znak podobného tvaru alebo zvuku",
  },
};

export const RULES: readonly Rule[] = [
  ...Object.entries(SLIP_TITLES).map(([slip, title]) => ({ id: slipRule(slip), title })),
  {
    id: ERA_RULE,
    title: { en: "Era year that never was", ja: "存在しない元号の年", sk: "Neexistujúci rok éry" },
  },
];

export interface SlipDetails {
  readonly slip: Slip;
  readonly written: string;
  readonly corrected: string;
  /** The corrected words are likelier by ten to this power. */
  readonly digits: number;
}

export interface EraDetails {
  readonly era: string;
  readonly lastYear: number;
  readonly isLawNumber: boolean;
}

/** The model's odds say little beyond a million. */
const MOST_DIGITS = 6;

export function slipMessage({ slip, written, corrected, digits }: SlipDetails, locale: Locale): Explanation {
  const title = SLIP_TITLES[slip][locale];
  const times = (10 ** Math.min(digits, MOST_DIGITS)).toLocaleString(locale);
  const message: Localized = {
    en: `${title}? 「${written}」 looks like a slip for 「${corrected}」.`,
    ja: `${title}のようです。「${written}」は「${corrected}」ではありませんか。`,
    sk: `${title}? 「${written}」 vyzerá ako preklep namiesto 「${corrected}」.`,
  };
  const evidence: Localized = {
    en: `A model of statutes and rulings finds the correction over ${times} times likelier.`,
    ja: `法令・判決から学習したモデルでは、修正後の方が${times}倍以上現れやすい並びです。`,
    sk: `Podľa modelu predpisov a rozhodnutí je oprava vyše ${times}-krát pravdepodobnejšia.`,
  };
  return { message: message[locale], evidence: evidence[locale] };
}

export function eraMessage({ era, lastYear, isLawNumber }: EraDetails, locale: Locale): Explanation {
  const message: Localized = {
    en: `${era} ended in its year ${lastYear}. ${isLawNumber ? "No law can have this number." : "Only a text written before then would name this year."}`,
    ja: `${era}は${lastYear}年までです。${isLawNumber ? "この法令番号はあり得ません。" : "改元前に書かれた文でなければ誤りです。"}`,
    sk: `Éra ${era} sa skončila ${lastYear}. rokom. ${isLawNumber ? "Predpis s takým číslom nemôže existovať." : "Tento rok by uviedol len text napísaný pred jej koncom."}`,
  };
  return { message: message[locale] };
}
