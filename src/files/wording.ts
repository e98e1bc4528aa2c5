import { MAX_BRACKET_DEPTH, MAX_CHARACTERS } from "../text/limits.ts";
import type { Locale, Localized } from "../text/locale.ts";
import type { Omission, SideEffect } from "./file.ts";
import { MAX_MEGABYTES } from "./limits.ts";
import type { EncodingSample, Problem } from "./problem.ts";

const PROBLEMS: Readonly<Record<Exclude<Problem["kind"], "wrongEncoding" | "ambiguousEncoding">, Localized>> =
  {
    doc: {
      en: "This is a Word 97–2003 file (.doc). Open it in Word and save it as .docx.",
      ja: "Word 97-2003 形式（.doc）のファイルです。Word で開き、.docx 形式で保存し直してください。",
      sk: "Toto je súbor programu Word 97–2003 (.doc). Otvorte ho vo Worde a uložte ako .docx.",
    },
    jtd: {
      en: "This is an Ichitaro file (.jtd). Open it in Ichitaro and save it as .docx or as text.",
      ja: "一太郎形式（.jtd）のファイルです。一太郎で開き、.docx 形式かテキスト形式で保存し直してください。",
      sk: "Toto je súbor programu Ichitaro (.jtd). Otvorte ho v ňom a uložte ako .docx alebo ako text.",
    },
    rtf: {
      en: "This is a Rich Text file (.rtf). Open it in Word and save it as .docx.",
      ja: "リッチテキスト形式（.rtf）のファイルです。Word で開き、.docx 形式で保存し直してください。",
      sk: "Toto je súbor vo formáte RTF (.rtf). Otvorte ho vo Worde a uložte ako .docx.",
    },
    pdf: {
      en: "This is a PDF. Copy its text into the editor and rejoin the wrapped lines, or use the file it was made from.",
      ja: "PDF ファイルです。本文をコピーしてエディターに貼り付け、折り返された行をつなぐか、元の文書を開いてください。",
      sk: "Toto je súbor PDF. Skopírujte jeho text do editora a spojte zalomené riadky, alebo použite pôvodný dokument.",
    },
    odt: {
      en: "This is an OpenDocument text (.odt). Open it in LibreOffice or Word and save it as .docx.",
      ja: "OpenDocument 形式（.odt）のファイルです。LibreOffice か Word で開き、.docx 形式で保存し直してください。",
      sk: "Toto je text vo formáte OpenDocument (.odt). Otvorte ho v LibreOffice alebo vo Worde a uložte ako .docx.",
    },
    spreadsheet: {
      en: "This is a spreadsheet (.xlsx, .xls or .ods). Copy its cells and paste them into the editor, or into a Word file.",
      ja: "表計算ソフトのファイル（.xlsx、.xls又は.ods）です。セルをコピーして、エディターか Word 文書に貼り付けてください。",
      sk: "Toto je zošit tabuľkového procesora (.xlsx, .xls alebo .ods). Skopírujte jeho bunky a vložte ich do editora alebo do dokumentu Wordu.",
    },
    emptyPage: {
      en: "This web page holds no text: it was in a frame, or drawn by a script. Copy the text in the browser, and paste it here.",
      ja: "この Web ページには本文がありません（フレームやスクリプトで表示されていたものです）。ブラウザーで本文をコピーして貼り付けてください。",
      sk: "Táto webová stránka neobsahuje text: bol v rámci, alebo ho vykreslil skript. Skopírujte ho v prehliadači a vložte sem.",
    },
    mht: {
      en: "This is a web archive (.mht). Open it in a browser, and copy its text or save it as HTML only.",
      ja: "Web アーカイブ形式（.mht）のファイルです。ブラウザーで開き、本文をコピーするか「HTML のみ」で保存し直してください。",
      sk: "Toto je webový archív (.mht). Otvorte ho v prehliadači a skopírujte text, alebo ho uložte iba ako HTML.",
    },
    encrypted: {
      en: "This file is encrypted. Open it in Word and save a copy without the password or protection.",
      ja: "暗号化されたファイルです。Word で開き、パスワードや保護を外したコピーを保存してください。",
      sk: "Tento súbor je zašifrovaný. Otvorte ho vo Worde a uložte kópiu bez hesla a ochrany.",
    },
    damaged: {
      en: "This file is damaged or incomplete. Get a new copy, or open it in the program that made it and save it again.",
      ja: "ファイルが壊れているか、途中で切れています。入手し直すか、作成したソフトで開いて保存し直してください。",
      sk: "Súbor je poškodený alebo neúplný. Zaobstarajte si novú kópiu alebo ho znova uložte v pôvodnom programe.",
    },
    unsupported: {
      en: "This is not a Word document (.docx), plain text, a web page or e-Gov law XML. Save it as .docx or as text.",
      ja: "Word 文書（.docx）、テキスト、ウェブページ、e-Gov 法令 XML のいずれでもありません。.docx 形式かテキスト形式で保存し直してください。",
      sk: "Toto nie je dokument Wordu (.docx), čistý text, webová stránka ani XML predpisu z e-Gov. Uložte ho ako .docx alebo ako text.",
    },
    tooLarge: {
      en: `This file is over ${MAX_MEGABYTES} MB unzipped. Remove its pictures, or split it.`,
      ja: `展開後の大きさが ${MAX_MEGABYTES} MB を超えています。画像を削除するか、ファイルを分けてください。`,
      sk: `Súbor má po rozbalení viac ako ${MAX_MEGABYTES} MB. Odstráňte z neho obrázky alebo ho rozdeľte.`,
    },
    tooLong: {
      en: `This text is over ${MAX_CHARACTERS / 1e6} million characters. Split it into several documents.`,
      ja: `本文が${MAX_CHARACTERS / 1e4}万字を超えています。複数の文書に分けてください。`,
      sk: `Text má viac ako ${MAX_CHARACTERS / 1e6} milióny znakov. Rozdeľte ho na viac dokumentov.`,
    },
    tooDeep: {
      en: `This text has brackets nested over ${MAX_BRACKET_DEPTH} deep. Remove the surplus brackets.`,
      ja: `括弧の入れ子が${MAX_BRACKET_DEPTH}重を超えています。余分な括弧を除いてください。`,
      sk: `Text má viac ako ${MAX_BRACKET_DEPTH} úrovní vnorených zátvoriek. Odstráňte nadbytočné zátvorky.`,
    },
    unknownEncoding: {
      en: "This file does not look like text in any known encoding. If it is text, choose its encoding; if not, save it as .docx or as text.",
      ja: "文字コードを判別できません。テキストであれば文字コードを指定し、そうでなければ .docx 形式かテキスト形式で保存し直してください。",
      sk: "Súbor nevyzerá ako text v známom kódovaní. Ak je to text, zvoľte kódovanie; ak nie, uložte ho ako .docx alebo ako text.",
    },
    refusedEdits: {
      en: "Nothing was saved, because some edits cannot be written into the file. Undo them, or download the text.",
      ja: "ファイルに書き込めない変更があるため、保存していません。その変更を元に戻すか、テキストとしてダウンロードしてください。",
      sk: "Nič sa neuložilo, pretože niektoré úpravy nemožno zapísať do súboru. Vráťte ich späť alebo si stiahnite text.",
    },
  };

const wrongEncoding = (encoding: string): Localized => ({
  en: `This file is not valid ${encoding} text. Choose another encoding; if none fits, the file is damaged.`,
  ja: `${encoding} のテキストとして読めません。別の文字コードを指定してください。どれでも読めなければ、ファイルが壊れています。`,
  sk: `Súbor nie je platný text v kódovaní ${encoding}. Zvoľte iné kódovanie; ak žiadne nevyhovuje, súbor je poškodený.`,
});

function ambiguousEncoding(readings: readonly EncodingSample[]): Localized {
  const list = readings.map(({ encoding, sample }) => `${encoding}: “${sample}”`).join("; ");
  return {
    en: `This file can be read in two encodings. Choose the one that reads right. ${list}`,
    ja: `このファイルは二通りの文字コードで読めます。正しく読める方を指定してください。${list}`,
    sk: `Súbor možno prečítať v dvoch kódovaniach. Zvoľte to, v ktorom je text správny. ${list}`,
  };
}

const OMISSIONS: Readonly<Record<Omission, Localized>> = {
  notes: { en: "footnotes and endnotes", ja: "脚注・文末脚注", sk: "poznámky pod čiarou a vysvetlivky" },
  comments: { en: "comments", ja: "コメント", sk: "komentáre" },
  headers: { en: "headers and footers", ja: "ヘッダー・フッター", sk: "hlavičky a päty" },
  pictures: { en: "pictures and charts", ja: "図・グラフ", sk: "obrázky a grafy" },
  hidden: { en: "hidden text", ja: "隠し文字", sk: "skrytý text" },
  fields: {
    en: "numbers and other fields that only Word can fill in",
    ja: "Word でしか表示できない番号などのフィールド",
    sk: "čísla a iné polia, ktoré vie vyplniť len Word",
  },
  symbols: {
    en: "some characters of symbol fonts",
    ja: "記号フォントの一部の文字",
    sk: "niektoré znaky symbolových písem",
  },
  formatting: {
    en: "which characters are raised, lowered or struck through",
    ja: "上付き・下付き・取り消し線の区別",
    sk: "horný index, dolný index a prečiarknutie",
  },
  macros: { en: "macros", ja: "マクロ", sk: "makrá" },
  other: { en: "text in other objects", ja: "その他のオブジェクト内の文字", sk: "text v iných objektoch" },
  textBoxes: { en: "text boxes", ja: "テキストボックス", sk: "textové polia" },
  equations: { en: "equations", ja: "数式", sk: "rovnice" },
  embedded: { en: "embedded documents", ja: "埋め込み文書", sk: "vložené dokumenty" },
};

/** Says what is wrong and what to do. */
export function describeProblem(problem: Problem, locale: Locale): string {
  if (problem.kind === "ambiguousEncoding") return ambiguousEncoding(problem.readings)[locale];
  return (problem.kind === "wrongEncoding" ? wrongEncoding(problem.encoding) : PROBLEMS[problem.kind])[
    locale
  ];
}

export const listOmissions = (omissions: readonly Omission[], locale: Locale) =>
  [...new Set(omissions)].map((omission) => OMISSIONS[omission][locale]).join(locale === "ja" ? "、" : ", ");

const SAVED: Localized = { en: "Saved.", ja: "保存しました。", sk: "Uložené." };

const moved = (list: string): Localized => ({
  en: `A paragraph that you deleted held ${list}. They have moved to the paragraph beside it; delete them in Word if they should go too.`,
  ja: `削除した段落にあった${list}は、隣の段落に移っています。不要であれば Word で削除してください。`,
  sk: `Odstránený odsek obsahoval: ${list}. Tento obsah sa presunul do susedného odseku; ak tam nepatrí, odstráňte ho vo Worde.`,
});

const removed = (list: string): Localized => ({
  en: `Rows or lines that you deleted held ${list}, which have gone with them.`,
  ja: `削除した行にあった${list}は、その行とともに削除しました。`,
  sk: `Odstránené riadky obsahovali: ${list}. Tento obsah sa odstránil spolu s nimi.`,
});

const madePlain = (count: number): Localized => ({
  en: `Automatic numbers, cross-references or ruby that no longer fit your text are now plain text, which Word will not update (${count}).`,
  ja: `本文と合わなくなった自動番号、相互参照又はルビ（${count}か所）は、通常の文字にしました。Word では自動で更新されません。`,
  sk: `Automatické čísla, krížové odkazy alebo ruby, ktoré už nezodpovedajú vášmu textu, sú teraz obyčajným textom a Word ich nebude aktualizovať (${count}).`,
});

export function describeSideEffects(effects: readonly SideEffect[], locale: Locale): string {
  const [kept = [], gone = []] = [undefined, true].map((fate) =>
    effects.flatMap(({ kind, isRemoved }) => (kind !== "madePlain" && isRemoved === fate ? kind : [])),
  );
  const plain = effects.length - kept.length - gone.length;
  return [
    SAVED,
    ...(kept.length > 0 ? [moved(listOmissions(kept, locale))] : []),
    ...(gone.length > 0 ? [removed(listOmissions(gone, locale))] : []),
    ...(plain > 0 ? [madePlain(plain)] : []),
  ]
    .map((sentence) => sentence[locale])
    .join(locale === "ja" ? "" : " ");
}

export function describeOmissions(omitted: readonly Omission[], locale: Locale): string {
  const list = listOmissions(omitted, locale);
  return {
    en: `Kept in the file, but not shown or checked: ${list}.`,
    ja: `次の内容はファイルに残りますが、表示も点検もされません：${list}`,
    sk: `V súbore zostanú, ale nezobrazujú sa ani nekontrolujú: ${list}.`,
  }[locale];
}
