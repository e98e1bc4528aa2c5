import { labelsOf } from "../../law/index.ts";
import type { Signs } from "../language.ts";

const anyOf = (...sources: string[]) => new RegExp(sources.join("|"), "gmu");

/** What Markdown or a word processor puts before a label. */
const LINE_START = "^[ \\t#*>【\\[-]{0,9}";

const SENTENCE_END = "(?:。|$)";

/** A line with neither a comma nor a stop is an utterance, which may end as a rule does. */
const RULE_END = "(?:。|$(?<=[、,].*))";

/** A recogniser parts words by spaces, so these show that 第一条 is cited, and is no label. */
const SPACED_PARTICLE = /^ (?:[のにはをがでと]|から|及び|又は|第) /;

function opensArticle(line: string): boolean {
  const [label] = line.includes("条") ? labelsOf(line) : [];
  return (
    label?.style === "第1条" &&
    !label.isTight &&
    line[label.start] === "第" &&
    !SPACED_PARTICLE.test(line.slice(label.end))
  );
}

/** Stems that make a rule, not a narrative, when ます follows them. */
const POLITE_RULE = "とし|ことができ|[とを]いい|適用し|適用され|みなし|定め";

/** A first line that names a town's own rules, and not those of a firm or a society in it. */
const TOWN_TITLE =
  "^\\s*○?(?!.*(?:会社|法人|協議?会|自治会|町内会|組合|就業規則))[\\p{sc=Han}ぁ-ヶ]{1,6}[都府県市区町村](?!場|画|域|街).{0,60}(?:条例|規則|要綱|訓令|告示) *(?:\\n|$)";

export const JAPANESE_SIGNS: Signs = {
  opensProvision: opensArticle,
  rules: anyOf(
    `${LINE_START}[附付] {0,3}則(?:[\\s(】*]|$)`,
    `(?:ならない|することができる|ものとする|に処する|[準適]用する|施行する|制定する|をいう)${RULE_END}`,
    `(?:改正する|改める|加える|削る)${SENTENCE_END}`,
    // Rules may be no more than their title yet, or have no numbers.
    "(?<![^])[^\\s。]{2,80}(?:条例|規[則程約]|要綱|訓令|告示|会則|定款|約款|契約書)$",
    // A public notice often has no articles.
    `${LINE_START}\\p{sc=Han}{0,12}(?:告示|訓令)第.{1,5}号\\s*$`,
    `の規定に(?:より|基づき)[^。]{0,80}次の(?:ように|とおり)[^。]{0,30}(?:定める|指定する|告示する)${SENTENCE_END}`,
    `(?:ものとします|[とを]いいます|てはなりません)${SENTENCE_END}`,
  ),
  prose: anyOf(
    `(?:た|である|ている|ていない|[れえ]ない|られる|です|(?<!${POLITE_RULE})ます)${SENTENCE_END}`,
    "[原被]告|控訴人|上告人",
  ),
  ruling: /^\s{0,20}主\s{0,9}文\s{0,9}$/m,
  law: new RegExp(
    `${TOWN_TITLE}|この(?:法律|条例|政令|府令|省令|告示|訓令)|(?:法律?|条例|令)(?:\\([^()]{1,40}\\))?の一部を次のように改正`,
    "u",
  ),
  government: anyOf(
    "[市町村区]長|知事|大臣|長官|教育長|(?:教育|選挙管理|公安|人事|農業)委員会|人事院|裁判官",
    "条例|[政省府]令|公布の日|この要綱|地方公共団体|市町村|(?<![協審評])議会|[本当][市町村県]|(?<!\\p{sc=Han})[市町村県][は内]",
    "(?<!\\p{sc=Han})[法令]第|年法律第",
    // Universities and other public bodies draft as governments do.
    "[国公]立大学法人|独立行政法人|国立研究開発法人|学則|教授会|(?<!\\p{sc=Han})(?:本学|学長|機構長)",
  ),
  parties: anyOf(
    "(?:契約書|規約|約款|定款|会則|社則|就業規則|覚書|合意書|誓約書|ポリシー)[ *]{0,3}$",
    "(?<!\\p{sc=Han})(?:本|この)(?:契約|利用規約|規約|約款|定款|会則|就業規則|覚書|合意|ポリシー)",
    "(?<!\\p{sc=Han})本(?:規[程則]|サービス|サイト|アプリ|ソフトウェア)",
    "(?<!\\p{sc=Han})(?:[当本](?:会社|法人|協会|組合|学会|財団|会)|この(?:法人|会社|会)|[当弊]社|[甲乙])[はがのにを、]",
    "(?<![\\p{sc=Han}の])会社[はがに]",
    "甲(?:及び|および|又は|または|と)?乙|従業員|(?<!\\p{sc=Han})(?:正?社員|社長)|お客様|ユーザー",
  ),
};
