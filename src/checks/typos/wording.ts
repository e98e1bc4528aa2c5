import type { TypoKind } from "../../models/typos/candidate.ts";
import type { Evidence } from "../../models/typos/corrections.ts";
import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation, Rule } from "../check.ts";

export const TITLE: Localized = { en: "Typos", ja: "誤字・脱字", sk: "Preklepy" };

export const ERA_RULE = "typos/era";

export const slipRule = (slip: string) => `typos/${slip}`;

const SLIP_TITLES: Readonly<Record<TypoKind, Localized>> = {
  doubled: { en: "Doubled character or word", ja: "字句の重複", sk: "Zdvojený znak alebo slovo" },
  added: { en: "Stray character or word", ja: "余分な字句", sk: "Znak alebo slovo navyše" },
  dropped: { en: "Dropped character or word", ja: "脱字", sk: "Vynechaný znak alebo slovo" },
  particle: { en: "Wrong particle", ja: "助詞の誤り", sk: "Nesprávna častica" },
  inflection: { en: "Wrong ending", ja: "活用の誤り", sk: "Nesprávna koncovka" },
  swapped: { en: "Swapped characters", ja: "文字の入れ違い", sk: "Prehodené znaky" },
  mistaken: { en: "Wrong character", ja: "誤字", sk: "Nesprávny znak" },
  homophone: {
    en: "Wrong word of the same sound",
    ja: "同音語の変換誤り",
    sk: "Iné slovo s rovnakou výslovnosťou",
  },
};

export const RULES: readonly Rule[] = [
  ...Object.entries(SLIP_TITLES).map(([slip, title]) => ({ id: slipRule(slip), title })),
  {
    id: ERA_RULE,
    title: { en: "Era year that never was", ja: "存在しない元号の年", sk: "Neexistujúci rok éry" },
  },
];

interface BothWays {
  readonly written: string;
  readonly corrected: string;
}

export interface SlipDetails extends BothWays {
  readonly slip: TypoKind;
  /** False if the correction is only the likeliest of several. */
  readonly isFixSure: boolean;
  /** A phrase that the corpora have far more often once it is corrected. */
  readonly inCorpora?: BothWays & Pick<Evidence, "counts">;
  /** The corrected phrase, if the document has it elsewhere. */
  readonly inDocument?: { readonly corrected: string; readonly uses: number };
}

export interface EraDetails {
  readonly era: string;
  readonly lastYear: number;
  readonly isLawNumber: boolean;
}

function corpusEvidence({ inCorpora }: SlipDetails, locale: Locale): Localized {
  if (!inCorpora)
    return {
      en: "By the wording of statutes, orders and rulings, the correction is far likelier.",
      ja: "法令・判決の言い回しに照らすと、修正後の方がはるかに自然です。",
      sk: "Podľa znenia predpisov a rozhodnutí je oprava oveľa pravdepodobnejšia.",
    };
  const { written, corrected, counts } = inCorpora;
  // The model keeps counts only roughly.
  const about = (count: number) => count.toLocaleString(locale, { maximumSignificantDigits: 1 });
  const [rare, usual] = [counts.written && about(counts.written), about(counts.corrected)];
  return {
    en: `Statutes, orders and rulings have wording like 「${corrected}」 about ${usual} times, and like 「${written}」 ${rare ? `about ${rare} times` : "hardly ever"}.`,
    ja: `法令・判決の用例は、「${corrected}」の形が約${usual}件で、「${written}」の形は${rare ? `約${rare}件です` : "ほとんどありません"}。`,
    sk: `Predpisy a rozhodnutia majú znenie ako 「${corrected}」 asi ${usual}-krát, a ako 「${written}」 ${rare ? `asi ${rare}-krát` : "takmer nikdy"}.`,
  };
}

const documentEvidence = (corrected: string, uses: number): Localized => ({
  en: ` Elsewhere this text has wording like 「${corrected}」 (${uses}×).`,
  ja: `この文書にも「${corrected}」の形が${uses}か所あります。`,
  sk: ` Inde má tento text znenie ako 「${corrected}」 (${uses}×).`,
});

export function slipMessage(details: SlipDetails, locale: Locale): Explanation {
  const { slip, written, corrected, isFixSure, inDocument } = details;
  const title = SLIP_TITLES[slip][locale];
  const sure: Localized = {
    en: `${title}? 「${written}」 looks like a slip for 「${corrected}」.`,
    ja: `${title}のようです。「${written}」は「${corrected}」ではありませんか。`,
    sk: `${title}? 「${written}」 vyzerá ako preklep namiesto 「${corrected}」.`,
  };
  const unsure: Localized = {
    en: `「${written}」 looks like a slip. One way to mend it is 「${corrected}」.`,
    ja: `「${written}」に誤りがあるようです。例えば「${corrected}」が考えられます。`,
    sk: `「${written}」 vyzerá ako preklep. Jedna z možných opráv je 「${corrected}」.`,
  };
  const habit = inDocument ? documentEvidence(inDocument.corrected, inDocument.uses)[locale] : "";
  return {
    message: (isFixSure ? sure : unsure)[locale],
    evidence: corpusEvidence(details, locale)[locale] + habit,
  };
}

export function eraMessage({ era, lastYear, isLawNumber }: EraDetails, locale: Locale): Explanation {
  const message: Localized = {
    en: `${era} ended in its year ${lastYear}. ${isLawNumber ? "No law can have this number." : "Only a text written before then would name this year."}`,
    ja: `${era}は${lastYear}年までです。${isLawNumber ? "この法令番号はあり得ません。" : "改元前に書かれた文でなければ誤りです。"}`,
    sk: `Éra ${era} sa skončila ${lastYear}. rokom. ${isLawNumber ? "Predpis s takým číslom nemôže existovať." : "Tento rok by uviedol len text napísaný pred jej koncom."}`,
  };
  return { message: message[locale] };
}
