import type { Locale } from "../../text/locale.ts";

const en = {
  groups: { order: "In the order", amount: "Amounts", date: "Dates", fileMark: "File marks" },
  order: "Order",
  head: "Heading",
  onlyInOrder: "not in the reasons",
  none: "This text has no amounts, dates or file marks in figures.",
  failed: "The list could not be made. Your text is not affected.",
};

export const WORDING: Readonly<Record<Locale, typeof en>> = {
  en,
  ja: {
    groups: { order: "主文", amount: "金額", date: "日付", fileMark: "事件番号" },
    order: "主文",
    head: "冒頭",
    onlyInOrder: "理由中に記載なし",
    none: "この文書には、金額・日付・事件番号がありません。",
    failed: "一覧を作れませんでした。本文に影響はありません。",
  },
  sk: {
    groups: { order: "Vo výroku", amount: "Sumy", date: "Dátumy", fileMark: "Spisové značky" },
    order: "Výrok",
    head: "Záhlavie",
    onlyInOrder: "nie je v odôvodnení",
    none: "V texte nie sú číslicami zapísané sumy, dátumy ani spisové značky.",
    failed: "Zoznam sa nepodarilo zostaviť. Na váš text to nemá vplyv.",
  },
};
