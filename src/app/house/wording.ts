import type { Localized } from "../../text/locale.ts";

const en = {
  intro: (name: string) => `This is how “${name}” was read. Nothing is stored until you import it.`,
  firstRow: "First row of words",
  columns: "Columns",
  unused: "Not used",
  swap: "Swap wrong and right",
  deletes: "(delete)",
  more: (count: number) => `And ${count} more.`,
  skipped: (count: number) => `Rows or rules that cannot be used: ${count}`,
  noneFound: "This file has no rows of wrong and right words, and no usable prh rules.",
  counts: (added: number, changed: number, same: number) =>
    `New: ${added}. Corrected: ${changed}. Already listed: ${same}.`,
  import: (count: number): string => `Import ${count} ${count === 1 ? "word" : "words"}`,
  imported: "Imported.",
  saveAsCsv: "Save this sheet as CSV in your spreadsheet program, and import that file.",
};

export const IMPORT_WORDING: Localized<typeof en> = {
  en,
  ja: {
    intro: (name) => `「${name}」を次のように読み取りました。取り込むまでは保存されません。`,
    firstRow: "語が始まる行",
    columns: "列",
    unused: "使わない",
    swap: "正と誤を入れ替える",
    deletes: "（削る）",
    more: (count) => `ほか${count}語`,
    skipped: (count) => `使えない行・ルール：${count}件`,
    noneFound: "このファイルには、正誤の行も、使えるprhのルールもありません。",
    counts: (added, changed, same) => `新規${added}語、訂正${changed}語、登録済み${same}語`,
    import: (count) => `${count}語を取り込む`,
    imported: "取り込みました。",
    saveAsCsv: "表計算ソフトでCSV形式に保存し直してから、取り込んでください。",
  },
  sk: {
    intro: (name) => `Súbor „${name}“ sa prečítal takto. Kým ho neimportujete, nič sa neuloží.`,
    firstRow: "Prvý riadok so slovami",
    columns: "Stĺpce",
    unused: "Nepoužiť",
    swap: "Vymeniť nesprávne a správne",
    deletes: "(vypustiť)",
    more: (count) => `Ďalšie: ${count}.`,
    skipped: (count) => `Nepoužiteľné riadky či pravidlá: ${count}`,
    noneFound: "Súbor nemá riadky so slovami ani použiteľné pravidlá prh.",
    counts: (added, changed, same) => `Nové: ${added}. Opravené: ${changed}. Už v zozname: ${same}.`,
    import: (count) => `Importovať slová (${count})`,
    imported: "Importované.",
    saveAsCsv: "Uložte hárok v tabuľkovom programe ako CSV a importujte ten súbor.",
  },
};
