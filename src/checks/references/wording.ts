import type { Locale, Localized } from "../../text/locale.ts";
import type { Explanation } from "../check.ts";
import { describeAppendixProblem } from "./appendix-wording.ts";
import type { OtherLaw, ReferenceDetails, ReferenceRule, ShownProvision } from "./problem.ts";
import { describeRangeChange } from "./range-wording.ts";
import { describeSlovakActProblem } from "./slovak-act-wording.ts";

export const TITLE: Localized = { en: "References", ja: "引用条項", sk: "Odkazy" };

export const RULES = {
  missing: { en: "Reference to nothing", ja: "引用先のない条項", sk: "Odkaz na neexistujúce ustanovenie" },
  appendix: {
    en: "Table or form that does not fit its citation",
    ja: "別表・様式と引用の不一致",
    sk: "Príloha, ktorá nezodpovedá odkazu",
  },
  deleted: {
    en: "Reference to a deleted provision",
    ja: "削除された条項の引用",
    sk: "Odkaz na vypustené ustanovenie",
  },
  stale: {
    en: "Reference left behind by a change",
    ja: "改め忘れた引用（条ずれ）",
    sk: "Odkaz, ktorý po zmene vedie inam",
  },
  sense: {
    en: "Reference that does not fit its target",
    ja: "内容の合わない引用",
    sk: "Odkaz, ktorý nezodpovedá cieľu",
  },
  level: {
    en: "Paragraph or item cited wrongly",
    ja: "項・号の引用の誤り",
    sk: "Nesprávne citovaný odsek alebo bod",
  },
  lawName: {
    en: "Title or number of another law",
    ja: "他の法令の題名・法令番号",
    sk: "Názov alebo číslo iného predpisu",
  },
  elsewhere: {
    en: "Provision that another law lacks",
    ja: "他の法令にない条項",
    sk: "Ustanovenie, ktoré iný predpis nemá",
  },
  follow: {
    en: "Citation left behind by a change to another law",
    ja: "引用法令の改正による条ずれ",
    sk: "Citácia, ktorá po novele iného predpisu vedie inam",
  },
  outdated: {
    en: "Law or word that is no longer in force",
    ja: "廃止された法令・改められた用語",
    sk: "Zrušený predpis alebo nahradený pojem",
  },
  uncited: {
    en: "Related document that is not cited",
    ja: "引用されていない関連文書",
    sk: "Necitovaný súvisiaci dokument",
  },
  incomplete: { en: "Citation without its 条", ja: "「条」の抜けた引用", sk: "Citácia bez znaku 条" },
  excerpt: { en: "Only part of a law", ja: "抜粋とみられる文書", sk: "Len časť predpisu" },
  same: {
    en: "同条 or 同項 with nothing before it",
    ja: "受けるもののない「同条」「同項」",
    sk: "同条 alebo 同項 bez predchádzajúceho odkazu",
  },
} as const satisfies Record<ReferenceRule, Localized>;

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

const within = (problem: { readonly within: string; readonly law?: OtherLaw }) =>
  (problem.law?.title ?? "") + problem.within;

const IF_OWN: Localized = {
  en: " Reject this if it cites another law.",
  ja: "他の法令の引用であれば、却下してください。",
  sk: " Ak cituje iný predpis, návrh odmietnite.",
};

const MAY_HAVE_MOVED: Localized = {
  en: " Its provisions may have new numbers too, so look up each one that is cited when you change the title.",
  ja: "条項もずれている可能性があるため、題名と併せて、引用している条項を確認してください。",
  sk: " Aj jeho ustanovenia môžu mať nové čísla, preto pri zmene názvu overte každé citované.",
};

const withNote = (message: Localized, note: Localized | false): Localized =>
  note ? { en: message.en + note.en, ja: message.ja + note.ja, sk: message.sk + note.sk } : message;

const BEFORE: Localized = { en: "Before: ", ja: "改正前　", sk: "Predtým: " };
const NOW: Localized = { en: "Now: ", ja: "改正後　", sk: "Teraz: " };

function messageOf({ cited, problem }: ReferenceDetails): Localized {
  switch (problem.kind) {
    case "misheaded":
    case "neverCited":
    case "mistitled":
    case "absentRow":
      return describeAppendixProblem(cited, problem);
    case "slovakTitle":
    case "slovakKind":
    case "slovakTwin":
    case "slovakCode":
    case "slovakAbsent":
    case "slovakCollection":
      return describeSlovakActProblem(cited, problem);
    case "absent":
      return absent(cited, problem.within, problem.endsAt);
    case "tooFew":
      return tooFew(cited, problem.looksBack, problem.count);
    case "gone":
      return withNote(
        {
          en: `The provision that ${cited} cited has been taken out. Cite another, or remove the reference.`,
          ja: `「${cited}」が引用していた規定は、削られています。引用先を改めるか、引用を削ってください。`,
          sk: `Ustanovenie, ktoré citoval odkaz ${cited}, bolo vypustené. Citujte iné alebo odkaz odstráňte.`,
        },
        problem.isDoubtful && IF_OWN,
      );
    case "stale":
      return withNote(
        {
          en: `The provision that ${cited} cited is now ${problem.now}, and this reference was not changed.`,
          ja: `「${cited}」が引用していた規定は${problem.now}になりましたが、この引用は改められていません。`,
          sk: `Ustanovenie, ktoré citoval odkaz ${cited}, je teraz ${problem.now} a odkaz sa nezmenil.`,
        },
        problem.isDoubtful && IF_OWN,
      );
    case "outgrown":
      return {
        en: `The range ends at ${cited}, just before the new ${problem.added}. Should it take that in?`,
        ja: `この範囲は「${cited}」で終わり、新たに加えられた${problem.added}を含みません。含める必要はありませんか。`,
        sk: `Rozsah sa končí pri ${cited}, tesne pred novým ${problem.added}. Nemá ho zahŕňať?`,
      };
    case "unfitting":
      return {
        en: `The words around ${cited} fit ${problem.meant.place} better than ${problem.written.place}.`,
        ja: `「${cited}」の前後の文言は、${problem.written.place}よりも${problem.meant.place}の内容に合います。`,
        sk: `Slová okolo odkazu ${cited} zodpovedajú skôr ${problem.meant.place} než ${problem.written.place}.`,
      };
    case "miscaptioned":
      return {
        en: `The caption after ${cited} is that of ${problem.meant.place}.`,
        ja: `「${cited}」に付けた見出しは、${problem.meant.place}のものです。`,
        sk: `Nadpis za odkazom ${cited} patrí ustanoveniu ${problem.meant.place}.`,
      };
    case "loneParagraph":
      return {
        en: `${within(problem)} has one paragraph only. Either it is cited without 第1項, or the provision meant has another number.`,
        ja: `${within(problem)}には項が一つしかありません。「第1項」が不要か、条がずれているかのいずれかです。`,
        sk: `${within(problem)} má jediný odsek. Buď sa cituje bez 第1項, alebo má mienené ustanovenie iné číslo.`,
      };
    case "meansItems":
      return {
        en: `${cited} sums up the items before this one, which are 号.`,
        ja: `「${cited}」が受けているのは前の各号なので、「号」とします。`,
        sk: `${cited} zhŕňa predchádzajúce body, a tie sú 号.`,
      };
    case "lacksSentence":
      return {
        en: `${within(problem)} has no ${problem.part}.`,
        ja: `${within(problem)}に${problem.part}はありません。`,
        sk: `${within(problem)} nemá časť ${problem.part}.`,
      };
    case "leftBehind":
      return problem.now
        ? {
            en: `${problem.was.place} of ${problem.law.title} is now ${problem.now}.`,
            ja: `${problem.law.title}の${problem.was.place}は、改正により${problem.now}になりました。`,
            sk: `${problem.was.place} predpisu ${problem.law.title} je teraz ${problem.now}.`,
          }
        : {
            en: `${problem.was.place} of ${problem.law.title} has been taken out or rewritten. Decide what to cite instead.`,
            ja: `${problem.law.title}の${problem.was.place}は、削られたか、全部改められています。引用先を検討してください。`,
            sk: `${problem.was.place} predpisu ${problem.law.title} bolo vypustené alebo prepísané. Rozhodnite, čo citovať namiesto neho.`,
          };
    case "uncited":
      return problem.law.title
        ? {
            en: `Nothing here cites ${problem.law.title}, so nothing was checked against it. Compare its title with the one in this text.`,
            ja: `「${problem.law.title}」の引用が見つからないため、この文書とは照合していません。題名が本文の記載と一致しているか確認してください。`,
            sk: `Text necituje ${problem.law.title}, preto sa s ním nič neporovnalo. Porovnajte jeho názov s názvom v texte.`,
          }
        : {
            en: "A related document has no title, so nothing was checked against it. Put its title on its first line.",
            ja: "題名のない関連文書とは照合できません。その文書の1行目に題名を入れてください。",
            sk: "Súvisiaci dokument nemá názov, preto sa s ním nič neporovnalo. Napíšte názov na jeho prvý riadok.",
          };
    case "repealed":
      return {
        en: `${problem.law.title} is no longer among the laws in force. Cite the law that took its place, or write 旧 before it.`,
        ja: `${problem.law.title}は、廃止又は失効により現行法令にありません。後継の法令に改めるか、「旧」を付けます。`,
        sk: `${problem.law.title} už nie je medzi platnými predpismi. Citujte predpis, ktorý ho nahradil, alebo pred názov napíšte 旧.`,
      };
    case "replacedWord":
      return {
        en: `In ${problem.year} the law replaced ${cited} by ${problem.word}.`,
        ja: `「${cited}」は、${problem.year}年施行の法改正で「${problem.word}」に改められました。`,
        sk: `Pojem ${cited} bol v roku ${problem.year} zákonom nahradený pojmom ${problem.word}.`,
      };
    case "lacksParagraph":
      return {
        en: `${within(problem)} has several paragraphs, so a citation of its items must name the paragraph.`,
        ja: `${within(problem)}には項が二つ以上あるので、号を引用するには項を示します。`,
        sk: `${within(problem)} má viac odsekov, preto citácia bodu musí uviesť odsek.`,
      };
    case "citedBothWays":
      return {
        en: `This text cites ${problem.within} both by paragraph (項) and straight by item (号). Only one can be right.`,
        ja: `${problem.within}を、ここでは項を示さずに号で引用し、他の箇所では項で引用しています。いずれかが誤りです。`,
        sk: `Text cituje ${problem.within} raz podľa odseku (項) a tu priamo podľa bodu (号). Správne môže byť len jedno.`,
      };
    case "isItem":
      return {
        en: `${within(problem)} is divided into items (号), not paragraphs (項). To cite all of it, give the article alone.`,
        ja: `${within(problem)}は、項ではなく号に分かれています。条の全体を指すのであれば、条名だけにします。`,
        sk: `${within(problem)} sa člení na body (号), nie na odseky (項). Ak ide o celý článok, uveďte len článok.`,
      };
    case "isParagraph":
      return {
        en: `${within(problem)} is divided into paragraphs (項), not items (号).`,
        ja: `${within(problem)}は、号ではなく項に分かれています。`,
        sk: `${within(problem)} sa člení na odseky (項), nie na body (号).`,
      };
    case "absentElsewhere":
      return absent(cited, within(problem), problem.endsAt);
    case "deletedElsewhere":
      return {
        en: `${cited} of ${problem.law.title} now reads only 削除.`,
        ja: `${problem.law.title}の「${cited}」は「削除」となっています。`,
        sk: `${cited} predpisu ${problem.law.title} bolo vypustené (削除).`,
      };
    case "formerTitle":
      return withNote(
        {
          en: `This is a former title. The law is now called ${problem.law.title}.`,
          ja: `旧題名です。現在の題名は「${problem.law.title}」です。`,
          sk: `Toto je bývalý názov. Predpis sa teraz volá ${problem.law.title}.`,
        },
        problem.mayHaveMoved && MAY_HAVE_MOVED,
      );
    case "otherLawsNumber":
      return {
        en: `This number belongs to ${problem.law.title}. Either the number is wrong, or the law has been renamed.`,
        ja: `この法令番号は「${problem.law.title}」のものです。番号の誤りか、題名が改められた可能性があります。`,
        sk: `Toto číslo patrí predpisu ${problem.law.title}. Buď je číslo nesprávne, alebo bol predpis premenovaný.`,
      };
    case "misspeltTitle":
      return {
        en: `The law with this number is called ${problem.law.title}.`,
        ja: `この法令番号の法令の題名は「${problem.law.title}」です。`,
        sk: `Predpis s týmto číslom sa volá ${problem.law.title}.`,
      };
    case "wrongNumber":
      return {
        en: `The number of ${problem.law.title} is ${problem.number}.`,
        ja: `${problem.law.title}の法令番号は、${problem.number}です。`,
        sk: `Predpis ${problem.law.title} má číslo ${problem.number}.`,
      };
    case "lacksUnit":
      return {
        en: `${cited} lacks the 条 of its article.`,
        ja: `「${cited}」には「条」が抜けています。`,
        sk: `V citácii ${cited} chýba znak 条 za číslom článku.`,
      };
    case "excerpt":
      return {
        en: "This looks like part of a longer text, so references to provisions that are not here go unchecked.",
        ja: "一部の抜粋とみられるため、ここにない規定の引用は点検していません。",
        sk: "Text vyzerá ako časť dlhšieho predpisu, preto sa odkazy na chýbajúce ustanovenia nekontrolujú.",
      };
    case "lostParagraphs":
      return {
        en: `No article here has a second paragraph, yet ${cited} and other references need one. Was part of the text lost in copying? The sensitivity Everything shows each.`,
        ja: `どの条にも第2項がないのに、「${cited}」など複数の引用がそれを前提としています。貼り付けた際に抜け落ちていませんか。感度を「全て」にすると個別に表示します。`,
        sk: `Žiadny článok tu nemá druhý odsek, no ${cited} a ďalšie odkazy ho predpokladajú. Nestratila sa časť textu pri kopírovaní? Citlivosť Všetko ukáže každý.`,
      };
    case "noAntecedent":
      return {
        en: `${cited} repeats the provision last cited, but this article has cited none of that level yet.`,
        ja: `「${cited}」が受ける条項が、この条のここまでに引用されていません。`,
        sk: `${cited} opakuje naposledy citované ustanovenie, no tento článok zatiaľ žiadne takej úrovne necituje.`,
      };
    case "reversed":
      return {
        en: `This range runs backwards: ${cited} comes before its start.`,
        ja: `範囲の終わりの「${cited}」が始まりより前にあります。`,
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

function sourceOf({ listedOn }: OtherLaw, locale: Locale): string {
  const date =
    listedOn && new Date(listedOn).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
  const source: Localized = date
    ? {
        en: `By e-Gov's list of laws as of ${date}. A later amendment is not in it.`,
        ja: `e-Govの${date}時点の法令一覧によります。その後の改正は反映していません。`,
        sk: `Podľa zoznamu predpisov e-Gov k ${date}. Neskoršie novely v ňom nie sú.`,
      }
    : {
        en: "By your own document of that title.",
        ja: "同じ題名のお手元の文書によります。",
        sk: "Podľa vášho dokumentu s týmto názvom.",
      };
  return source[locale];
}

const andMore = (count: number): Localized => ({
  en: ` More citations of this law fail (${count}), so the text may follow another version of it. They appear as these are mended, and all at the sensitivity Everything.`,
  ja: `この法令の引用はほかに${count}か所が合わず、別の時点の条文によっている可能性があります。改めるにつれて順に表示し、感度を「全て」にすると全て表示します。`,
  sk: ` Nesedia ani ďalšie odkazy na tento predpis (${count}), text teda možno vychádza z jeho iného znenia. Zobrazia sa po oprave týchto, a všetky pri citlivosti Všetko.`,
});

export function explanationOf(details: ReferenceDetails, locale: Locale): Explanation {
  const { problem, more } = details;
  const message = messageOf(details)[locale];
  if ("meant" in problem)
    return {
      message,
      items: [problem.written, problem.meant].map(({ place, words }) => `${place}　${words}`),
    };
  if (problem.kind === "leftBehind") {
    const { was, now, present, range } = problem;
    const show = (when: Localized, all: readonly (ShownProvision | undefined)[]) =>
      all.flatMap((one) => (one ? `${when[locale]}${one.place}　${one.words}` : []));
    const moved = { message, items: [...show(BEFORE, [was]), ...show(NOW, [present])] };
    if (!range) return moved;
    const remark = describeRangeChange(range)[locale];
    if (now !== was.place) return { ...moved, evidence: remark };
    return { message: remark, items: [...show(BEFORE, range.lost), ...show(NOW, range.gained)] };
  }
  if (problem.kind === "uncited" || !("law" in problem && problem.law)) return { message };
  return { message, evidence: sourceOf(problem.law, locale) + (more ? andMore(more)[locale] : "") };
}
