import { describeFault } from "../../amendment/wording.ts";
import type { Law } from "../../law/index.ts";
import type { Locale, Localized } from "../../text/locale.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import type { AmendmentDetails, AmendmentRule } from "./details.ts";
import { RESULT_CHECKS } from "./result-checks.ts";

const RULES: Readonly<Record<AmendmentRule, Localized>> = {
  form: { en: "Faulty instruction", ja: "改正規定の誤り", sk: "Chybný novelizačný bod" },
  application: { en: "Does not fit the law", ja: "改正対象との不一致", sk: "Nezodpovedá predpisu" },
  forgotten: { en: "Reference not amended", ja: "引用の改正漏れ", sk: "Neupravený odkaz" },
  caused: { en: "Fault in the law as amended", ja: "改正後の法令の誤り", sk: "Chyba v novelizovanom znení" },
  supplement: {
    en: "Supplement does not fit",
    ja: "附則と改正対象の不一致",
    sk: "Nesúlad v prechodných ustanoveniach",
  },
  table: { en: "Comparison table", ja: "新旧対照表の不一致", sk: "Porovnávacia tabuľka" },
};

const LAW_NOT_GIVEN: Localized = {
  en: "None of the documents that this one is checked with has this title, so these instructions were not tried.",
  ja: "照合する文書の中にこの題名の法令がないため、以下の改正規定は照合していません。",
  sk: "Žiadny z priložených dokumentov nemá tento názov, preto sa tieto body neoverili.",
};

const MISQUOTED = {
  before: {
    en: "The law does not read like this.",
    ja: "この行は、現行の法令と一致しません。",
    sk: "Platný predpis takto neznie.",
  },
  after: {
    en: "The law as amended does not read like this.",
    ja: "この行は、改め文を反映した法令と一致しません。",
    sk: "Predpis po novele takto neznie.",
  },
} as const;

const VERSIONS = {
  before: { en: "Before this amendment", ja: "改正前", sk: "Pred novelou" },
  after: { en: "After this amendment", ja: "改正後", sk: "Po novele" },
} as const;

function messageOf(suggestion: Suggestion<AmendmentDetails>, locale: Locale): string {
  const { details } = suggestion;
  switch (details.kind) {
    case "fault":
      return describeFault(details.fault, locale);
    case "lawNotGiven":
      return LAW_NOT_GIVEN[locale];
    case "misquoted":
      return MISQUOTED[details.version][locale];
    case "notInVersion": {
      const [version, { words }] = [VERSIONS[details.version][locale], details];
      return {
        en: `${version} the law has no ${words}.`,
        ja: `${version}の法令には、「${words}」がありません。`,
        sk: `${version} predpis neobsahuje ${words}.`,
      }[locale];
    }
    case "wordsNotInVersion": {
      const [version, { place, words }] = [VERSIONS[details.version][locale], details];
      return {
        en: `${version} ${place} does not have the words 「${words}」 that are to be read otherwise.`,
        ja: `${version}の${place}には、読み替えられる字句「${words}」がありません。`,
        sk: `${version} ${place} neobsahuje slová 「${words}」, ktoré sa majú čítať inak.`,
      }[locale];
    }
    case "stillQuoted":
      return {
        en: `The read-as clause in ${details.place} still quotes 「${details.words}」, which this takes away.`,
        ja: `この改正で「${details.words}」がなくなりますが、${details.place}の読替規定が引用したままです。`,
        sk: `Ustanovenie ${details.place} stále cituje slová 「${details.words}」, ktoré táto zmena odstraňuje.`,
      }[locale];
    case "notShown":
      return {
        en: `The amendment changes ${details.place}, and the table does not show it: ${details.words}`,
        ja: `改め文は${details.place}を改めていますが、表に示されていません：${details.words}`,
        sk: `Novela mení ${details.place}, ale tabuľka to neukazuje: ${details.words}`,
      }[locale];
    case "forgotten":
      return {
        en: `After this, ${details.cited} in ${details.place} leads to another provision. Add: ${details.instruction}`,
        ja: `この改正により、${details.place}の「${details.cited}」が別の規定を指すことになります。次の改正規定を加えます：${details.instruction}`,
        sk: `Po tejto zmene vedie ${details.cited} v ${details.place} na iné ustanovenie. Doplňte: ${details.instruction}`,
      }[locale];
    case "caused": {
      const { place, words, finding } = details;
      const check = RESULT_CHECKS.find(({ name }) => name === finding.check);
      const lead = {
        en: `In the law as amended, at ${place} 「${words}」: `,
        ja: `改正後の${place}「${words}」について：`,
        sk: `V znení po novele, ${place} 「${words}」: `,
      };
      return lead[locale] + (check?.explain({ ...suggestion, ...finding }, locale).message ?? "");
    }
  }
}

/** The end of an instruction or of an opening, which may be all that a wrapped line has of it. */
const MAY_AMEND = /(?:改正す|改め|を加え|を削)る。 *$/;

const concerns = ({ lines, others }: Law) =>
  lines.some(
    ({ scan, layout }) =>
      scan.form === "instruction" ||
      MAY_AMEND.test(scan.folded.slice(-12)) ||
      (layout?.cell && others.length > 0),
  );

export const amendment: Check<AmendmentDetails> = {
  name: "amendment",
  title: { en: "Amendments", ja: "改め文", sk: "Novelizácie" },
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { cardPer: "place" },
    Object.entries(RULES).map(([name, title]) => ({ id: `amendment/${name}`, title })),
  ),
  explain: (suggestion, locale) => ({ message: messageOf(suggestion, locale) }),
};

export const amendmentRunner: DocumentRunner<AmendmentDetails> = {
  scope: "document",
  // Most documents amend nothing, so the work is loaded late.
  run: async (law, context) =>
    concerns(law) ? (await import("./findings.ts")).findingsOf(law, context) : [],
};
