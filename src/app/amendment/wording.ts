import type { Localized } from "../../text/locale.ts";
import { useLocale } from "../hooks.ts";

const en = {
  compareWith: "Changes since",
  opening: "This document was opened or pasted",
  keepCopy: "Keep a copy of this version",
  copyKept: "A copy is kept under Documents.",
  working: "Comparing…",
  failed: "The comparison could not be made. Close this and try again.",
  noChanges:
    "There are no changes yet. Edit the law as it is to be, or choose another document to compare with.",
  amendmentText: "Amendment text",
  copy: "Copy",
  saveText: "Amendment text as Word",
  verified: "Applied to the earlier version, this text gives the open one.",
  unsaid: (places: string) =>
    `This text is incomplete. These changes could not be put into instructions: ${places}`,
  table: "Comparison table",
  leftColumn: "Left column",
  saveTable: "Table as Word",
  print: "Print the table",
  chooseLaw: "This is an amendment. Tick the law that it amends, which must have the title that it names.",
  withSupplement: "With this amendment's 附則",
  openAmended: "Open the law as amended",
  failures: (count: number) =>
    `Instructions that cannot be carried out: ${count}. They are marked in the text, and the law is left as it is.`,
};

const ja: typeof en = {
  compareWith: "比較の基準",
  opening: "この文書を開いた（貼り付けた）時点",
  keepCopy: "この版の写しを保存",
  copyKept: "文書一覧に写しを保存しました。",
  working: "比較しています…",
  failed: "比較できませんでした。閉じてからもう一度お試しください。",
  noChanges: "まだ変更はありません。本文を改正後の形に直すか、比較する文書を選んでください。",
  amendmentText: "改め文",
  copy: "コピー",
  saveText: "改め文をWordで保存",
  verified: "この改め文を改正前の版に反映すると、開いている版になることを確認しました。",
  unsaid: (places) => `この改め文は不完全です。次の箇所の変更は改正規定にできませんでした：${places}`,
  table: "新旧対照表",
  leftColumn: "左の欄",
  saveTable: "表をWordで保存",
  print: "表を印刷",
  chooseLaw: "この文書は改め文です。改正の対象となる法令（題名が一致するもの）を選んでください。",
  withSupplement: "改正附則を付ける",
  openAmended: "改正後の法令を開く",
  failures: (count) =>
    `反映できない箇所が${count}件あります。本文に印を付けました。法令には何も反映していません。`,
};

const sk: typeof en = {
  compareWith: "Zmeny oproti",
  opening: "Stavu pri otvorení alebo vložení",
  keepCopy: "Uchovať kópiu tohto znenia",
  copyKept: "Kópia je uložená medzi dokumentmi.",
  working: "Porovnáva sa…",
  failed: "Porovnanie sa nepodarilo. Zatvorte okno a skúste to znova.",
  noChanges:
    "Zatiaľ tu nie sú zmeny. Upravte predpis do nového znenia alebo vyberte iný dokument na porovnanie.",
  amendmentText: "Text novely",
  copy: "Kopírovať",
  saveText: "Text novely ako Word",
  verified: "Po zapracovaní do staršieho znenia dáva tento text otvorené znenie.",
  unsaid: (places) => `Text nie je úplný. Tieto zmeny sa nedali vyjadriť novelizačnými bodmi: ${places}`,
  table: "Porovnávacia tabuľka",
  leftColumn: "Ľavý stĺpec",
  saveTable: "Tabuľka ako Word",
  print: "Vytlačiť tabuľku",
  chooseLaw: "Toto je novela. Označte predpis, ktorý mení; musí mať názov, ktorý novela uvádza.",
  withSupplement: "Aj s 附則 tejto novely",
  openAmended: "Otvoriť znenie po novele",
  failures: (count) =>
    `Body, ktoré sa nedajú vykonať: ${count}. Sú označené v texte a predpis zostáva nezmenený.`,
};

const WORDING: Localized<typeof en> = { en, ja, sk };

/** These load with the dialog, and so stand apart from the page's messages. */
export const useWording = () => WORDING[useLocale()];
