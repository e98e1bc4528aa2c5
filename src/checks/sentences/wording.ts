import type { Localized } from "../../text/locale.ts";
import type { SentenceReason } from "./punctuator.ts";

export const TITLE: Localized = { en: "Sentences", ja: "文の区切り", sk: "Vety" };
export const END_TITLE: Localized = { en: "Sentence end", ja: "句点", sk: "Koniec vety" };
export const CAPITAL_TITLE: Localized = { en: "Capital letter", ja: "大文字", sk: "Veľké písmeno" };
export const DOT_TITLE: Localized = {
  en: "Dot of an abbreviation",
  ja: "略語のピリオド",
  sk: "Bodka za skratkou",
};
export const JOIN_TITLE: Localized = {
  en: "Line break at a pause",
  ja: "発話の切れ目の改行",
  sk: "Zalomenie v prestávke",
};

const OPENING: Localized = {
  en: "A sentence starts with a capital.",
  ja: "文頭は大文字で書きます。",
  sk: "Veta sa začína veľkým písmenom.",
};

const PAUSE: Localized = {
  en: "This line break is only a pause, and no paragraph was dictated here. The fix joins the lines.",
  ja: "この改行は発話の切れ目で、段落の指示はありません。修正案では２行をつなぎます。",
  sk: "Toto zalomenie je len prestávka v reči, odsek tu nebol nadiktovaný. Opravou sa riadky spoja.",
};

export const MESSAGES: Readonly<Record<SentenceReason, Record<"sure" | "unsure", Localized>>> = {
  stop: {
    sure: { en: "The sentence ends here.", ja: "ここで文が終わります。", sk: "Tu sa končí veta." },
    unsure: {
      en: "The sentence may end here.",
      ja: "ここで文が終わるかもしれません。",
      sk: "Možno sa tu končí veta.",
    },
  },
  mark: {
    sure: {
      en: "Legal texts normally have this mark here.",
      ja: "法令や判決では、通常ここにこの記号を打ちます。",
      sk: "V právnych textoch sa tu spravidla píše toto znamienko.",
    },
    unsure: {
      en: "This mark may belong here.",
      ja: "ここにこの記号が入るかもしれません。",
      sk: "Možno sem patrí toto znamienko.",
    },
  },
  opening: { sure: OPENING, unsure: OPENING },
  pause: { sure: PAUSE, unsure: PAUSE },
  name: {
    sure: {
      en: "This reads as a name or an acronym.",
      ja: "固有名詞か略称とみられます。",
      sk: "Ide o vlastné meno alebo skratku.",
    },
    unsure: {
      en: "This may be a name or an acronym.",
      ja: "固有名詞か略称かもしれません。",
      sk: "Možno ide o vlastné meno alebo skratku.",
    },
  },
  dot: {
    sure: {
      en: "An abbreviation or an ordinal number takes a dot.",
      ja: "略語や序数にはピリオドを付けます。",
      sk: "Za skratkou a radovou číslovkou sa píše bodka.",
    },
    unsure: {
      en: "This may be an abbreviation or an ordinal number, which takes a dot.",
      ja: "略語か序数であれば、ピリオドを付けます。",
      sk: "Ak ide o skratku alebo radovú číslovku, píše sa za ňou bodka.",
    },
  },
  join: {
    sure: {
      en: "The sentence goes on in the next line. The fix joins the two.",
      ja: "文が次の行に続いています。修正案では２行をつなぎます。",
      sk: "Veta pokračuje na ďalšom riadku. Opravou sa riadky spoja.",
    },
    unsure: {
      en: "The sentence may go on in the next line. The fix joins the two.",
      ja: "文が次の行に続くかもしれません。修正案では２行をつなぎます。",
      sk: "Veta možno pokračuje na ďalšom riadku. Opravou sa riadky spoja.",
    },
  },
};
