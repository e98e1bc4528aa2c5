import type { Remark } from "../storage/content.ts";
import type { Locale, Localized } from "../text/locale.ts";

const en = {
  addNote: "Add a note",
  note: "Your note",
  comment: "Comment",
  edit: "Edit",
  delete: "Delete",
  save: "Save",
  noteHelp: "It stays on this device, unless you add it to a Word file when you export.",
  discardNote: "Close without saving what you wrote?",
  resolved: "Resolved",
  inserted: "Inserted",
  deleted: "Deleted",
};

/** What the editor calls the things that stand beside the text. */
export const REMARK_WORDING: Localized<typeof en> = {
  en,
  ja: {
    addNote: "メモを追加",
    note: "自分のメモ",
    comment: "コメント",
    edit: "編集",
    delete: "削除",
    save: "保存",
    noteHelp: "Wordファイルに書き出すときに選ばない限り、この端末の外には出ません。",
    discardNote: "入力した内容を保存せずに閉じますか？",
    resolved: "解決済み",
    inserted: "挿入",
    deleted: "削除",
  },
  sk: {
    addNote: "Pridať poznámku",
    note: "Vaša poznámka",
    comment: "Komentár",
    edit: "Upraviť",
    delete: "Odstrániť",
    save: "Uložiť",
    noteHelp: "Zostane v tomto zariadení, ak ju pri exporte nepridáte do dokumentu Wordu.",
    discardNote: "Zavrieť bez uloženia toho, čo ste napísali?",
    resolved: "Vyriešené",
    inserted: "Vložené",
    deleted: "Vypustené",
  },
};

/** Whose a remark is, and whether it is a change or has been resolved. */
export function headingFor(
  { author, change, isResolved }: Omit<Remark, "from" | "to">,
  locale: Locale,
): string {
  const wording = REMARK_WORDING[locale];
  if (author === undefined) return wording.note;
  const state = change ? wording[change] : isResolved && wording.resolved;
  return [author, state].filter(Boolean).join(" · ") || wording.comment;
}
