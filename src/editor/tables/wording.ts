import type { Localized } from "../../text/locale.ts";

const en = {
  table: "Table",
  rowAbove: "Insert row above",
  rowBelow: "Insert row below",
  deleteRows: "Delete row",
  lineBelow: "Write below the table",
  notChanged: "Nothing was changed.",
  tooWide: "These rows have more columns than the table. Paste them below it, as a table of their own.",
};

export const TABLE_WORDING: Localized<typeof en> = {
  en,
  ja: {
    table: "表",
    rowAbove: "上に行を挿入",
    rowBelow: "下に行を挿入",
    deleteRows: "行を削除",
    lineBelow: "表の下に書く",
    notChanged: "変更していません。",
    tooWide: "貼り付ける行の列数が、この表より多くなっています。表の下に、別の表として貼り付けてください。",
  },
  sk: {
    table: "Tabuľka",
    rowAbove: "Vložiť riadok nad",
    rowBelow: "Vložiť riadok pod",
    deleteRows: "Odstrániť riadok",
    lineBelow: "Písať pod tabuľku",
    notChanged: "Nič sa nezmenilo.",
    tooWide: "Tieto riadky majú viac stĺpcov ako tabuľka. Vložte ich pod ňu ako samostatnú tabuľku.",
  },
};
