import type { Summary } from "../../storage/content.ts";
import type { Localized } from "../../text/locale.ts";
import { useLocale, useMessages } from "../hooks.ts";

const en = {
  writtenFor: (title: string) => `Citations of ${title} were written for`,
  earlierVersion: "An earlier version",
  presentVersion: "Its present version",
  explanation:
    "When a law's provisions move, every text that cites them must follow. Choose the law, then the texts to search. Files are only read, and are not stored.",
  changedLaw: "Changed law",
  openDocument: "The open document",
  before: "Before the change",
  asOpened: "As it was opened or pasted",
  searchFolder: "Search a folder",
  searchFiles: "Search files",
  searchStored: "Search the stored documents",
  progress: (done: number, all: number) => `Read ${done} of ${all}…`,
  unchanged: "These two versions are the same. Edit the law as it is to be, or choose another version.",
  untitled:
    "The changed law has no title, so its citations cannot be found. Put the title on its first line.",
  failed: "The search could not be made. Close this and try again.",
  summary: (read: number, citing: number, affected: number) =>
    `Documents read: ${read}. Citing this law: ${citing}. Affected: ${affected}.`,
  unreadable: "These files could not be read, and were not searched:",
  gone: "Taken out or rewritten. Mend this by hand.",
  unknown: "Moved, but its new wording is not known. Mend this by hand.",
  doubtful: "Check whether this is to change.",
  saveBill: "Bill as Word",
  saveTables: "Comparison tables as Word",
  billFor: (kind: string, count: number) => `Amended together as one ${kind}: ${count}`,
  unsaid: (places: string) => `No file was made. These changes could not be put into instructions: ${places}`,
};

const ja: typeof en = {
  writtenFor: (title) => `「${title}」の引用の基準`,
  earlierVersion: "改正前の版",
  presentVersion: "現在の版",
  explanation:
    "法令の条項がずれると、それを引用する例規も改める必要があります。改正する法令と検索する例規を選んでください。ファイルは読み取るだけで、保存しません。",
  changedLaw: "改正する法令",
  openDocument: "開いている文書",
  before: "改正前の版",
  asOpened: "開いた（貼り付けた）時点",
  searchFolder: "フォルダを検索",
  searchFiles: "ファイルを検索",
  searchStored: "保存した文書を検索",
  progress: (done, all) => `${all}件中${done}件を検索しました…`,
  unchanged: "二つの版に違いがありません。本文を改正後の形に直すか、別の版を選んでください。",
  untitled: "改正する法令に題名がないため、引用を探せません。1行目に題名を入れてください。",
  failed: "検索できませんでした。閉じてからもう一度お試しください。",
  summary: (read, citing, affected) => `検索 ${read}件　この法令を引用 ${citing}件　影響あり ${affected}件`,
  unreadable: "次のファイルは読み取れなかったため、検索していません。",
  gone: "引用先が削られたか、全部改められています。個別に検討してください。",
  unknown: "引用先は移動していますが、改め方を決められません。個別に検討してください。",
  doubtful: "改める必要があるか確認してください。",
  saveBill: "改正案をWordで保存",
  saveTables: "新旧対照表をWordで保存",
  billFor: (kind, count) => `${kind}の改正（${count}件）`,
  unsaid: (places) => `ファイルは作成していません。次の箇所の変更は改正規定にできませんでした：${places}`,
};

const sk: typeof en = {
  writtenFor: (title) => `Citácie predpisu ${title} vychádzajú zo znenia`,
  earlierVersion: "Staršie znenie",
  presentVersion: "Terajšie znenie",
  explanation:
    "Keď sa ustanovenia predpisu prečíslujú, musia sa upraviť všetky texty, ktoré ich citujú. Vyberte predpis a potom texty na prehľadanie. Súbory sa len čítajú a neukladajú sa.",
  changedLaw: "Menený predpis",
  openDocument: "Otvorený dokument",
  before: "Pred zmenou",
  asOpened: "Stav pri otvorení alebo vložení",
  searchFolder: "Prehľadať priečinok",
  searchFiles: "Prehľadať súbory",
  searchStored: "Prehľadať uložené dokumenty",
  progress: (done, all) => `Prečítané: ${done} z ${all}…`,
  unchanged: "Obe znenia sú rovnaké. Upravte predpis do nového znenia alebo vyberte iné.",
  untitled: "Menený predpis nemá názov, preto jeho citácie nemožno nájsť. Napíšte názov na prvý riadok.",
  failed: "Hľadanie sa nepodarilo. Zatvorte okno a skúste to znova.",
  summary: (read, citing, affected) =>
    `Prečítané dokumenty: ${read}. Citujú tento predpis: ${citing}. Dotknuté: ${affected}.`,
  unreadable: "Tieto súbory sa nedali prečítať a neprehľadali sa:",
  gone: "Vypustené alebo prepísané. Upravte ručne.",
  unknown: "Presunuté, ale nové znenie citácie nie je známe. Upravte ručne.",
  doubtful: "Overte, či sa to má zmeniť.",
  saveBill: "Návrh ako Word",
  saveTables: "Porovnávacie tabuľky ako Word",
  billFor: (kind, count) => `Menené spolu jedným predpisom druhu ${kind}: ${count}`,
  unsaid: (places) => `Súbor nevznikol. Tieto zmeny sa nedali vyjadriť novelizačnými bodmi: ${places}`,
};

const WORDING: Localized<typeof en> = { en, ja, sk };

export const useWording = () => WORDING[useLocale()];

/** Names a stored document so that two versions with one title can be told apart. */
export function useDocumentName(): (summary: Summary) => string {
  const { untitled } = useMessages();
  const time = new Intl.DateTimeFormat(useLocale(), { dateStyle: "short", timeStyle: "short" });
  return ({ title, savedAt }) => `${title || untitled} · ${time.format(savedAt)}`;
}
