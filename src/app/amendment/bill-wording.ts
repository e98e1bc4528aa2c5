import type { Localized } from "../../text/locale.ts";
import { useLocale } from "../hooks.ts";

const en = {
  bill: "Bill",
  saveBill: "Bill as Word",
  saveBillOf: (kind: string) => `${kind} as Word`,
  holds:
    "The file holds this text with the amendments in full, and nothing else. What is not filled in stays ○.",
  alsoAmend: "Amend other documents in the same bill",
  alsoAmendHelp:
    "Each is compared with itself as it was opened or pasted. Regulations get a bill of their own.",
  unchanged: (titles: string) => `Unchanged, and so left out: ${titles}`,
  method: "Amend by",
  methods: { instructions: "Instructions (改め文)", table: "Table (新旧対照表方式)" },
  fields: {
    number: "Bill number",
    submitted: "Submitted on",
    submitter: "Submitted by (remembered)",
    title: "Another title",
    day: "Day",
    months: "Months",
    subject: "Cases of what",
    reason: "Reasons",
    frame: "The office's wording (remembered)",
  },
  commencement: "In force",
  commencements: {
    day: "On a given day",
    promulgation: "On promulgation",
    retroactive: "On promulgation, applying from a day",
    counted: "Some months after promulgation",
    delegated: "On a day to be fixed, within some months",
  },
  transition: "Transition",
  transitions: {
    preparation: "Preparations may begin earlier",
    application: "Earlier cases keep the old rules",
    forms: "Old forms may be used up",
    penalties: "Earlier acts keep the old penalties",
  },
  ownSupplement: "The 附則 that you added to the law is used.",
  more: "Title and the office's wording",
  frameHelp: "The words in braces are filled in. Empty this field to get the usual wording back.",
};

const ja: typeof en = {
  bill: "議案",
  saveBill: "議案をWordで保存",
  saveBillOf: (kind) => `${kind}案をWordで保存`,
  holds: "ファイルに入るのは、この文面と改正規定の全文だけです。未入力の箇所は○のまま残ります。",
  alsoAmend: "ほかの文書も一括して改正する",
  alsoAmendHelp: "それぞれ、開いた（貼り付けた）時点と比較します。規則は条例とは別の改正案になります。",
  unchanged: (titles) => `変更がないため含めていません：${titles}`,
  method: "改正方式",
  methods: { instructions: "改め文方式", table: "新旧対照表方式" },
  fields: {
    number: "議案番号",
    submitted: "提出日",
    submitter: "提出者（次回も使用）",
    title: "題名（変える場合）",
    day: "年月日",
    months: "月数",
    subject: "適用区分の対象",
    reason: "提案理由",
    frame: "議案の書式（次回も使用）",
  },
  commencement: "施行期日",
  commencements: {
    day: "特定の日",
    promulgation: "公布の日",
    retroactive: "公布の日（遡及適用）",
    counted: "公布から一定の月数を経過した日",
    delegated: "一定の月数以内で規則等に委任",
  },
  transition: "経過措置等",
  transitions: {
    preparation: "準備行為",
    application: "適用区分（なお従前の例による）",
    forms: "旧様式の用紙の使用",
    penalties: "罰則に関する経過措置",
  },
  ownSupplement: "本文に書き加えた附則を使います。",
  more: "題名と議案の書式",
  frameHelp: "{ }の箇所に内容が入ります。全て消すと標準の書式に戻ります。",
};

const sk: typeof en = {
  bill: "Návrh",
  saveBill: "Návrh ako Word",
  saveBillOf: (kind) => `${kind} ako Word`,
  holds:
    "Súbor obsahuje tento text s úplnými novelizačnými bodmi a nič iné. Čo nie je vyplnené, zostane ako ○.",
  alsoAmend: "Novelizovať tým istým návrhom aj iné dokumenty",
  alsoAmendHelp:
    "Každý sa porovná so stavom pri otvorení alebo vložení. Vykonávacie predpisy dostanú vlastný návrh.",
  unchanged: (titles) => `Bez zmeny, preto vynechané: ${titles}`,
  method: "Spôsob novelizácie",
  methods: { instructions: "Novelizačné body (改め文)", table: "Tabuľka (新旧対照表方式)" },
  fields: {
    number: "Číslo návrhu",
    submitted: "Deň predloženia",
    submitter: "Predkladateľ (zapamätá sa)",
    title: "Iný názov",
    day: "Deň",
    months: "Počet mesiacov",
    subject: "O aké prípady ide",
    reason: "Odôvodnenie",
    frame: "Vzor úradu (zapamätá sa)",
  },
  commencement: "Účinnosť",
  commencements: {
    day: "V určený deň",
    promulgation: "Dňom vyhlásenia",
    retroactive: "Dňom vyhlásenia, so spätným použitím",
    counted: "Niekoľko mesiacov po vyhlásení",
    delegated: "V deň, ktorý sa určí do niekoľkých mesiacov",
  },
  transition: "Prechodné ustanovenia",
  transitions: {
    preparation: "Príprava sa môže začať skôr",
    application: "Skoršie prípady podľa doterajších predpisov",
    forms: "Staré tlačivá možno spotrebovať",
    penalties: "Skoršie skutky podľa doterajších sankcií",
  },
  ownSupplement: "Použije sa 附則, ktoré ste do predpisu doplnili.",
  more: "Názov a vzor úradu",
  frameHelp: "Slová v zložených zátvorkách sa doplnia. Po vymazaní poľa sa vráti obvyklé znenie.",
};

const WORDING: Localized<typeof en> = { en, ja, sk };

export const useBillWording = () => WORDING[useLocale()];
