import { EditorState, type Extension, Facet } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import type { Locale, Localized } from "../text/locale.ts";

const en = {
  label: "Text to check",
  placeholder: "Paste or type a bill or a ruling here.",
  accept: "Accept",
  reject: "Reject",
  closeSplit: "Close the split view",
  provision: "Provision",
  definition: "Definition",
  instruction: "What this instruction does",
  sentenceOf: (place: string, nth: number) => `${place}, sentence ${nth}`,
  goTo: "Go there",
  nothingToLookUp: "There is no reference or defined term at the cursor.",
};

export const EDITOR_WORDING: Localized<typeof en> = {
  en,
  ja: {
    label: "点検する本文",
    placeholder: "ここに法令案や判決文を貼り付けるか、入力してください。",
    accept: "採用",
    reject: "却下",
    closeSplit: "分割表示を閉じる",
    provision: "引用先",
    definition: "定義",
    instruction: "この改正規定による変更",
    sentenceOf: (place, nth) => `${place} 第${nth}文`,
    goTo: "移動",
    nothingToLookUp: "カーソルの位置に引用や定義語はありません。",
  },
  sk: {
    label: "Kontrolovaný text",
    placeholder: "Sem vložte alebo napíšte rozhodnutie či návrh predpisu.",
    accept: "Prijať",
    reject: "Odmietnuť",
    closeSplit: "Zavrieť rozložené zobrazenie",
    provision: "Ustanovenie",
    definition: "Definícia",
    instruction: "Čo tento bod mení",
    sentenceOf: (place, nth) => `${place}, ${nth}. veta`,
    goTo: "Prejsť",
    nothingToLookUp: "Na mieste kurzora nie je odkaz ani vymedzený pojem.",
  },
};

/** CodeMirror's own words, by their English. */
const PHRASES: Localized<Record<string, string>> = {
  en: {},
  ja: {
    Find: "検索",
    Replace: "置換",
    next: "次へ",
    previous: "前へ",
    all: "全て",
    "match case": "大文字と小文字を区別",
    regexp: "正規表現",
    "by word": "単語単位",
    replace: "置換",
    "replace all": "全て置換",
    close: "閉じる",
    "Control character": "制御文字",
  },
  sk: {
    Find: "Hľadať",
    Replace: "Nahradiť",
    next: "ďalej",
    previous: "späť",
    all: "všetko",
    "match case": "rozlišovať veľkosť písmen",
    regexp: "regulárny výraz",
    "by word": "celé slová",
    replace: "nahradiť",
    "replace all": "nahradiť všetko",
    close: "zavrieť",
    "Control character": "Riadiaci znak",
  },
};

export const editorLocale = Facet.define<Locale, Locale>({ combine: ([locale]) => locale ?? "en" });

/** Everything in the editor that depends on the language of the interface. */
export function localised(locale: Locale): Extension {
  return [
    editorLocale.of(locale),
    EditorState.phrases.of(PHRASES[locale]),
    EditorView.contentAttributes.of({ "aria-label": EDITOR_WORDING[locale].label }),
    placeholder(EDITOR_WORDING[locale].placeholder),
  ];
}
