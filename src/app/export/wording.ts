import type { Localized } from "../../text/locale.ts";

const en = {
  holds: {
    clean:
      "The file will hold the text as you see it, with no notes, comments, tracked changes, hidden text or properties.",
    review: "The file will hold the text as you see it, and what is switched on below.",
    text: "The file will hold the text as you see it, and nothing else.",
    findings:
      "The report lists each suggestion with its place, its words, its reason and your decision. It has none of your notes.",
    citations:
      "The table lists each citation in the text, with its place and where it leads. It has none of your notes.",
  },
  added: "Add",
  kept: "Keep from the original file",
  leftOut: "Left out",
  alwaysKept: "Stays in the file, though it is not shown here",
  items: {
    tracked: {
      label: "My edits as tracked changes",
      help: "The reader sees the words that you deleted. If this is off, your edits go in unmarked.",
    },
    substance: { label: "Open suggestions that may change the meaning" },
    style: { label: "Open suggestions on style and punctuation" },
    sentBefore: { label: "Suggestions already sent in an earlier round" },
    notes: { label: "My notes" },
    comments: { label: "Earlier comments, with their authors’ names" },
    changes: {
      label: "Earlier tracked changes, with their authors’ names and deleted words",
      help: "If this is off, they are accepted.",
    },
    hiddenText: { label: "Hidden text" },
    properties: { label: "Document properties and stored data" },
    past: {
      label: "Suggestions that were decided and are gone",
      help: "Each quotes the text as it was then, with words that you may have deleted since.",
    },
  },
  unprinted:
    "Ruby readings, link addresses, descriptions, field codes, and the names of bookmarks, styles and shapes",
  more: (count: number) => `${count} more`,
  name: "Your name",
  nameHelp: "It signs your changes and comments, with the date and time. It is remembered on this device.",
  unsigned: "Your name is not added.",
  headed: "It is headed with the document’s name and today’s date. Your name is not added.",
  save: "Save",
  print: "Print",
  graded: (severity: string, message: string) => `[${severity}] ${message}`,
  suggestion: (change: string) => `Suggestion: ${change}`,
  add: (words: string) => `add “${words}”`,
  replace: (words: string, by: string) => `“${words}” → “${by}”`,
  remove: (words: string) => `delete “${words}”`,
};

const ja: typeof en = {
  holds: {
    clean:
      "画面のとおりの本文を書き出します。メモ、コメント、変更履歴、隠し文字、文書のプロパティは入りません。",
    review: "画面のとおりの本文と、次のうち選んだものを書き出します。",
    text: "画面のとおりの本文だけを書き出します。",
    findings: "指摘ごとに、箇所、文言、理由と処理の結果を載せます。自分のメモは入りません。",
    citations: "本文中の引用ごとに、箇所と引用先を載せます。自分のメモは入りません。",
  },
  added: "加えるもの",
  kept: "元のファイルから残すもの",
  leftOut: "入らないもの",
  alwaysKept: "画面には出ていないが、ファイルに残るもの",
  items: {
    tracked: {
      label: "自分の修正の変更履歴",
      help: "削った文言も相手に見えます。選ばなければ、修正は履歴を残さずに反映されます。",
    },
    substance: { label: "未処理の指摘：意味に関わるもの" },
    style: { label: "未処理の指摘：表記・句読点" },
    sentBefore: { label: "前回までに送った指摘" },
    notes: { label: "自分のメモ" },
    comments: { label: "これまでのコメントと作成者名" },
    changes: {
      label: "これまでの変更履歴（作成者名と削られた文言）",
      help: "選ばなければ、全て承諾します。",
    },
    hiddenText: { label: "隠し文字" },
    properties: { label: "文書のプロパティと付属データ" },
    past: {
      label: "処理を終えて本文から消えた指摘",
      help: "当時の本文を引用するため、その後に削った文言を含むことがあります。",
    },
  },
  unprinted: "ルビ、リンク先、図などの説明文、フィールドコード、ブックマーク・スタイル・図形の名前",
  more: (count) => `ほか${count}件`,
  name: "氏名・所属",
  nameHelp: "日時とともに、変更履歴とコメントの作成者名になります。この端末に記憶されます。",
  unsigned: "自分の氏名は入りません。",
  headed: "見出しに文書名と今日の日付が入ります。自分の氏名は入りません。",
  save: "保存",
  print: "印刷",
  graded: (severity, message) => `【${severity}】${message}`,
  suggestion: (change) => `修正案：${change}`,
  add: (words) => `「${words}」を加える`,
  replace: (words, by) => `「${words}」→「${by}」`,
  remove: (words) => `「${words}」を削る`,
};

const sk: typeof en = {
  holds: {
    clean:
      "Súbor bude obsahovať text, ako ho vidíte, bez poznámok, komentárov, sledovaných zmien, skrytého textu a vlastností.",
    review: "Súbor bude obsahovať text, ako ho vidíte, a to, čo je nižšie zapnuté.",
    text: "Súbor bude obsahovať text, ako ho vidíte, a nič iné.",
    findings:
      "Protokol uvádza pri každom návrhu miesto, znenie, dôvod a vaše rozhodnutie. Vaše poznámky v ňom nie sú.",
    citations: "Prehľad uvádza každý odkaz v texte, jeho miesto a kam vedie. Vaše poznámky v ňom nie sú.",
  },
  added: "Pridať",
  kept: "Ponechať z pôvodného súboru",
  leftOut: "Vynechá sa",
  alwaysKept: "Zostane v súbore, hoci sa tu nezobrazuje",
  items: {
    tracked: {
      label: "Moje úpravy ako sledované zmeny",
      help: "Čitateľ uvidí aj slová, ktoré ste vypustili. Ak je voľba vypnutá, úpravy sa zapracujú bez vyznačenia.",
    },
    substance: { label: "Nevybavené návrhy, ktoré môžu zmeniť význam" },
    style: { label: "Nevybavené návrhy k štýlu a interpunkcii" },
    sentBefore: { label: "Návrhy poslané už v predchádzajúcom kole" },
    notes: { label: "Moje poznámky" },
    comments: { label: "Doterajšie komentáre s menami autorov" },
    changes: {
      label: "Doterajšie sledované zmeny s menami autorov a vypustenými slovami",
      help: "Ak je voľba vypnutá, zmeny sa prijmú.",
    },
    hiddenText: { label: "Skrytý text" },
    properties: { label: "Vlastnosti dokumentu a uložené údaje" },
    past: {
      label: "Vybavené návrhy, ktoré už v texte nie sú",
      help: "Každý cituje vtedajší text, aj so slovami, ktoré ste odvtedy možno vypustili.",
    },
  },
  unprinted: "Výslovnosť (ruby), adresy prepojení, popisy, kódy polí a názvy záložiek, štýlov a tvarov",
  more: (count) => `Ďalšie: ${count}`,
  name: "Vaše meno",
  nameHelp: "Podpíšu sa ním vaše zmeny a komentáre, spolu s dátumom a časom. Uloží sa v tomto zariadení.",
  unsigned: "Vaše meno sa nepridá.",
  headed: "V záhlaví bude názov dokumentu a dnešný dátum. Vaše meno sa nepridá.",
  save: "Uložiť",
  print: "Vytlačiť",
  graded: en.graded,
  suggestion: (change) => `Návrh: ${change}`,
  add: (words) => `doplniť „${words}“`,
  replace: (words, by) => `„${words}“ → „${by}“`,
  remove: (words) => `vypustiť „${words}“`,
};

export const WORDING: Localized<typeof en> = { en, ja, sk };
