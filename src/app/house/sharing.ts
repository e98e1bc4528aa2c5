import { switchRules } from "../../editor/commands.ts";
import { disabledRules } from "../../editor/decisions.ts";
import { problemWithSize } from "../../files/limits.ts";
import { type HouseStyle, readHouseFile, writeHouseFile } from "../../storage/house-file.ts";
import { MAX_WORDS } from "../../storage/house-words.ts";
import type { NoticeText } from "../workspace/notices.ts";
import { offerFile } from "../workspace/transfer.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { IMPORT_WORDING } from "./wording.ts";

export interface ImportOutcome {
  readonly ok: boolean;
  readonly wording: NoticeText;
}

const refused = (wording: NoticeText): ImportOutcome => ({ ok: false, wording });

/** Hands the user one file with the sets, the word list and the rule switches, once they know what the sets give away. */
export function exportHouseStyle({ houseSets, houseWords, editor, notices }: Workspace): void {
  const sets = houseSets.entries.value.map(({ set }) => set);
  const phrases = sets.flatMap((set) => set.phrases.flat()).length;
  if (phrases > 0 && !notices.confirm(({ house }) => house.confirmExport(phrases))) return;
  const words = houseWords.entries.value;
  const file = writeHouseFile({ sets, words, disabledRules: editor.view.state.field(disabledRules.field) });
  offerFile(file, undefined, "-house-style.json");
}

/** Adds to what the user has: it changes no entry of theirs, and turns no rule back on. */
async function adopt(
  { houseSets, houseWords, editor }: Workspace,
  style: HouseStyle,
): Promise<ImportOutcome> {
  const words = houseWords.newAmong(style.words);
  if (houseWords.entries.value.length + words.length > MAX_WORDS)
    return refused(({ house }) => house.words.tooMany(MAX_WORDS));
  await houseSets.add(style.sets);
  await houseWords.put(words);
  const off = editor.view.state.field(disabledRules.field);
  const rules = new Set(style.disabledRules.filter((rule) => !off.includes(rule)));
  if (rules.size > 0) editor.apply(() => switchRules([...off, ...rules]));
  return { ok: true, wording: ({ house }) => house.imported(style.sets.length, words.length, rules.size) };
}

/** Takes in a colleague's file of house terms, and tells how that went. */
export async function importHouseStyle(workspace: Workspace, file: File): Promise<ImportOutcome> {
  if (/\.(?:xls[xm]?|ods)$/i.test(file.name)) return refused((_, locale) => IMPORT_WORDING[locale].saveAsCsv);
  const style = problemWithSize(file.size)
    ? "notHouseStyle"
    : readHouseFile(await file.text().catch(() => ""));
  if (typeof style === "string") return refused(({ house }) => house.fileProblems[style]);
  return adopt(workspace, style).catch(() => refused(({ house }) => house.notStored));
}
