import type { Locale, Localized } from "../text/locale.ts";
import type { Obstacle } from "./problem.ts";

const OBSTACLES: Readonly<Record<Obstacle, Localized>> = {
  field: {
    en: "This text is a field, such as a cross-reference, which Word would overwrite. Change it in Word.",
    ja: "この部分は相互参照などのフィールドで、Word が上書きしてしまいます。Word で変更してください。",
    sk: "Tento text je pole, napríklad krížový odkaz, ktoré by Word prepísal. Zmeňte ho vo Worde.",
  },
  ruby: {
    en: "This text carries ruby, which would no longer match. Change it in Word.",
    ja: "この部分にはルビがあり、読みが合わなくなります。Word で変更してください。",
    sk: "Nad týmto textom je výslovnosť (ruby), ktorá by už nesedela. Zmeňte ho vo Worde.",
  },
  control: {
    en: "This edit splits a content control or changes one that Word fills in. Make it in Word.",
    ja: "コンテンツコントロールを分割するか、Word が管理する内容を変える変更です。Word で行ってください。",
    sk: "Táto úprava rozdeľuje ovládací prvok obsahu alebo mení prvok, ktorý vypĺňa Word. Urobte ju vo Worde.",
  },
  alternate: {
    en: "The file holds this text twice, for newer and older programs. Change it in Word.",
    ja: "この部分は、新旧のソフト向けに二重に保存されています。Word で変更してください。",
    sk: "Tento text je v súbore dvakrát, pre novšie a staršie programy. Zmeňte ho vo Worde.",
  },
  table: {
    en: "This edit removes the edge of a table cell. Delete whole rows instead, or change the columns in Word.",
    ja: "表のセルの境界をなくす変更です。行ごと削除するか、列の変更は Word で行ってください。",
    sk: "Táto úprava odstraňuje hranicu bunky tabuľky. Odstráňte radšej celé riadky, alebo stĺpce zmeňte vo Worde.",
  },
  merged: {
    en: "This cell is merged, and Word would hide its text. Type in the first of the merged cells.",
    ja: "結合されたセルで、Word では文字が隠れます。結合の先頭のセルに入力してください。",
    sk: "Táto bunka je zlúčená a Word by jej text skryl. Píšte do prvej zo zlúčených buniek.",
  },
  section: {
    en: "This edit removes a section break. Keep the line end, or make it in Word.",
    ja: "セクション区切りをなくす変更です。改行を残すか、Word で行ってください。",
    sk: "Táto úprava odstraňuje zlom sekcie. Ponechajte koniec riadka alebo ju urobte vo Worde.",
  },
  aside: {
    en: "This edit removes the edge of a footnote or text box. Keep a line for each, or make it in Word.",
    ja: "脚注やテキストボックスの境界をなくす変更です。それぞれの行を残すか、Word で行ってください。",
    sk: "Táto úprava odstraňuje hranicu poznámky pod čiarou alebo textového poľa. Ponechajte riadok pre každú z nich alebo ju urobte vo Worde.",
  },
  character: {
    en: "This is a control character or half of a character, which the file cannot hold. Delete it.",
    ja: "制御文字か不完全な文字で、ファイルに保存できません。削除してください。",
    sk: "Toto je riadiaci alebo neúplný znak, ktorý nemožno uložiť do súboru. Odstráňte ho.",
  },
  structure: {
    en: "The saved file would not read as the editor does here. Make this edit in Word.",
    ja: "保存すると、この部分がエディターの表示と異なってしまいます。Word で変更してください。",
    sk: "Uložený súbor by sa na tomto mieste líšil od textu v editore. Urobte túto úpravu vo Worde.",
  },
};

export const describeObstacle = (obstacle: Obstacle, locale: Locale) => OBSTACLES[obstacle][locale];
