import type { Break, UnsettledReference } from "../../law/index.ts";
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
  {
    id: "numbering/cut",
    title: {
      en: "Citation cut by a line break",
      ja: "引用の途中の改行",
      sk: "Odkaz rozdelený koncom riadka",
    },
  },
];

/** How many places a renumbering changes, and the references that it leaves to the user. */
interface RenumberingSummary {
  readonly labels: number;
  readonly references: number;
  readonly unsettled: readonly {
    readonly place: string;
    readonly cited: string;
    readonly reason: UnsettledReference["reason"];
  }[];
}

export interface BreakDetails {
  readonly kind: Break["kind"] | "joined";
  readonly written: string;
  readonly expected: string;
  /** True if nothing shows which of two with one number is new. */
  readonly isTie: boolean;
  readonly renumbering?: RenumberingSummary;
}

export interface ContentsDetails {
  readonly actual: string;
}

export interface CutDetails {
  readonly rest: string;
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
    joined: {
      en: `${written} opens a provision, but runs on from the one before. It needs a line of its own.`,
      ja: `「${written}」の前の改行が抜けています。`,
      sk: `Označením ${written} sa začína nové ustanovenie, no chýba pred ním koniec riadka.`,
    },
    mistyped: {
      en: `The numbers before and after show that ${written} should be ${expected}.`,
      ja: `前後の番号からみて、「${written}」は「${expected}」の誤りです。`,
      sk: `Podľa susedných čísel má byť namiesto ${written} uvedené ${expected}.`,
    },
  })[kind];

const effect = ({ labels, references }: RenumberingSummary): Localized => ({
  en: `The fix renumbers the list in one change (numbers: ${labels}, references: ${references}).`,
  ja: `修正案では、番号${labels}か所と引用${references}か所をまとめて改めます。`,
  sk: `Opravou sa zoznam prečísluje naraz (čísla: ${labels}, odkazy: ${references}).`,
});

const FIRST_IS_NEW: Localized = {
  en: "Of two with the same number, the first is taken to be the new one.",
  ja: "同じ番号のうち、先にある方を新しく加えたものとして扱います。",
  sk: "Z dvoch s rovnakým číslom sa prvé považuje za nové.",
};

const LEFT_TO_SETTLE: Localized = {
  en: "These are left as they are, and stay marked until you settle them:",
  ja: "次の引用はそのまま残し、解決するまで印を付けておきます。",
  sk: "Tieto odkazy zostanú nezmenené a označené, kým ich nevyriešite:",
};

const REASONS: Readonly<Record<UnsettledReference["reason"], Localized>> = {
  gone: { en: "its provision is gone", ja: "引用先が削られています", sk: "ustanovenie bolo vypustené" },
  doubtful: {
    en: "what it cites is not certain",
    ja: "引用先を確定できません",
    sk: "nie je isté, čo cituje",
  },
};

export function breakMessage(details: BreakDetails, locale: Locale): Explanation {
  const message = problem(details)[locale];
  const { isTie, renumbering } = details;
  if (!renumbering) return { message };
  const { unsettled } = renumbering;
  const notes = [
    effect(renumbering),
    ...(isTie ? [FIRST_IS_NEW] : []),
    ...(unsettled.length > 0 ? [LEFT_TO_SETTLE] : []),
  ];
  return {
    message,
    evidence: notes.map((note) => note[locale]).join(locale === "ja" ? "" : " "),
    items: unsettled.map(({ place, cited, reason }) => `${place}「${cited}」: ${REASONS[reason][locale]}`),
  };
}

export const cutMessage = ({ rest }: CutDetails): Localized => ({
  en: `A line break before ${rest} cuts this citation in two. Until the lines are joined, it is not checked or renumbered.`,
  ja: `「${rest}」の前の改行で引用が切れています。行をつなぐまで、この引用は点検も番号の変更もできません。`,
  sk: `Koniec riadka pred ${rest} rozdeľuje odkaz. Kým riadky nespojíte, nekontroluje sa ani neprečísluje.`,
});

export const contentsMessage = ({ actual }: ContentsDetails): Localized => ({
  en: `The table of contents disagrees with the text, where this heading holds ${actual}.`,
  ja: `目次の範囲が本則と合いません。本則では${actual}です。`,
  sk: `Obsah nesúhlasí s textom, v ktorom táto časť zahŕňa ${actual}.`,
});
