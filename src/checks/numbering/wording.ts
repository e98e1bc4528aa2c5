import type { Break } from "../../languages/japanese/provisions/sequence.ts";
import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation, Rule } from "../check.ts";

export const TITLE: Localized = { en: "Numbering", ja: "条項の番号", sk: "Číslovanie" };

export const RULES: readonly Rule[] = [
  {
    id: "numbering/sequence",
    title: {
      en: "Skipped or repeated number",
      ja: "番号の飛び・重複",
      sk: "Vynechané alebo opakované číslo",
    },
  },
  {
    id: "numbering/contents",
    title: { en: "Stale table of contents", ja: "目次と本則の不一致", sk: "Neaktuálny obsah" },
  },
];

/** How many places a renumbering touches. */
interface Renumbering {
  readonly labels: number;
  readonly references: number;
  /** Citations by number of a removed provision. */
  readonly zeroed: number;
  /** 前条 and the like whose target is gone. */
  readonly orphaned: number;
}

export interface BreakDetails {
  readonly kind: Break["kind"];
  readonly written: string;
  readonly expected: string;
  readonly renumbering?: Renumbering;
}

export interface ContentsDetails {
  readonly actual: string;
}

const problem = ({ kind, written, expected }: BreakDetails): Localized =>
  ({
    gap: {
      en: `The count skips to ${written}: ${expected} should come next.`,
      ja: `番号が飛んでいます。「${written}」ではなく「${expected}」が続くはずです。`,
      sk: `Číslovanie preskakuje na ${written}; nasledovať má ${expected}.`,
    },
    repeat: {
      en: `The count has already reached ${written}: ${expected} should come next.`,
      ja: `番号が重複し、又は戻っています。「${written}」ではなく「${expected}」が続くはずです。`,
      sk: `Číslovanie už dosiahlo ${written}; nasledovať má ${expected}.`,
    },
    mistyped: {
      en: `The numbers before and after show that ${written} should be ${expected}.`,
      ja: `前後の番号からみて、「${written}」は「${expected}」の誤りです。`,
      sk: `Podľa susedných čísel má byť namiesto ${written} uvedené ${expected}.`,
    },
  })[kind];

const effect = ({ labels, references }: Renumbering): Localized => ({
  en: `Accept to renumber the list in one change (numbers: ${labels}, references: ${references}). Text inside 「」 is left as it is.`,
  ja: `採用すると、番号${labels}か所と引用${references}か所をまとめて改めます。「」の中は変えません。`,
  sk: `Prijatím sa zoznam prečísluje naraz (čísla: ${labels}, odkazy: ${references}). Text v 「」 sa nemení.`,
});

const FIRST_IS_NEW: Localized = {
  en: "Of two with the same number, the first is taken to be the new one.",
  ja: "同じ番号のうち、先にある方を新しく加えたものとして扱います。",
  sk: "Z dvoch s rovnakým číslom sa prvé považuje za nové.",
};

const zeroed = (count: number): Localized => ({
  en: `References to the missing provision (${count}) get the number zero, for you to settle.`,
  ja: `欠けている規定の引用（${count}か所）は番号を〇にしますので、引用先を決め直してください。`,
  sk: `Odkazy na chýbajúce ustanovenie (${count}) dostanú číslo nula, aby ste ich opravili.`,
});

const orphaned = (count: number): Localized => ({
  en: `Relative references across the gap (${count}) are kept: check that they still mean what they should.`,
  ja: `欠番をまたぐ「前条」「次項」など（${count}か所）はそのまま残しますので、引用先を確かめてください。`,
  sk: `Relatívne odkazy cez medzeru (${count}) zostanú; overte, či stále platia.`,
});

export function breakMessage(details: BreakDetails, locale: Locale): Explanation {
  const message = problem(details)[locale];
  const { kind, renumbering } = details;
  if (!renumbering) return { message };
  const notes = [
    effect(renumbering),
    ...(kind === "repeat" ? [FIRST_IS_NEW] : []),
    ...(renumbering.zeroed > 0 ? [zeroed(renumbering.zeroed)] : []),
    ...(renumbering.orphaned > 0 ? [orphaned(renumbering.orphaned)] : []),
  ];
  return { message, evidence: notes.map((note) => note[locale]).join(locale === "ja" ? "" : " ") };
}

export const contentsMessage = ({ actual }: ContentsDetails): Localized => ({
  en: `The table of contents disagrees with the text, where this heading holds ${actual}.`,
  ja: `目次の範囲が本則と合いません。本則では${actual}です。`,
  sk: `Obsah nesúhlasí s textom, v ktorom táto časť zahŕňa ${actual}.`,
});
