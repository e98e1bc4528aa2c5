import type { Preferences } from "../src/engine/recognise.ts";
import type { LawOptions } from "../src/law/index.ts";

/** A text with a fault, and what else must be known to find it. It is a Japanese draft unless it says otherwise. */
export interface Faulty extends LawOptions {
  readonly text: string;
  readonly preferences?: Preferences;
}

const articles = (...texts: string[]) => texts.map((text, i) => `第${i + 1}条　${text}`).join("\n");
const law = (...texts: string[]): Faulty => ({ text: articles(...texts) });

/** Some sets of terms speak only at the highest sensitivity. */
const term = (text: string): Faulty => ({ text, preferences: { sensitivity: "all" } });
const said = (text: string): Faulty => ({ text, preferences: { language: "sk", mode: "transcript" } });
const ruling = (text: string): Faulty => ({ text, preferences: { language: "sk", mode: "judgment" } });

const PERMIT = "渡船業を営もうとする者は、市長の許可を受けなければならない。";
const REPORT = "市長は、渡船業者に対し、報告を求めることができる。";
const ROLL = "市長は、名簿を作成し、一般の閲覧に供するものとする。";
const FINE = "第1条の規定に違反した者は、過料に処する。";
const ITEMS = "\n(1)　戒告\n(2)　減給";
const parent = (...texts: string[]) => `甲市渡船条例\n${articles(...texts)}`;
const bill = (...lines: string[]) => ["甲市渡船条例の一部を次のように改正する。", ...lines].join("\n");
const PARENT = parent(`${PERMIT}\n2　手数料は、前納とする。`, REPORT, "第1条第2項の手数料は、還付しない。");
const REGULATION = law(
  "この規則は、甲市渡船条例（以下「条例」という。）の施行について定める。",
  "条例第1条の許可の申請は、書面でする。",
);
const COMPARED = [
  "改正後",
  "改正前",
  "第2条　市長は、渡船業者に対し、説明を求めることができる。",
  "第2条　市長は、渡船業者に対し、報道を求めることができる。",
];

export const HOUSE_WORDS = [{ wrong: "渡し船", right: "渡船" }];

/** For each rule that can offer a fix, a text for which it does. */
export const FAULTS: Readonly<Record<string, Faulty>> = {
  "terms/mono": term("灯台を設置しようとする物は、市長の許可を受けなければならない。"),
  "terms/ni-kakaru": term("この法律の施行に係る経過措置は、政令で定める。"),
  "terms/tadachini": term("市長は、許可をしたときは、直ちに、その旨を公示しなければならない。"),
  "terms/dekiru": term("市長は、必要があると認めるときは、職員に関係者に質問しなければならない。"),
  "terms/matawa": term(
    "市長は、灯台の使用を停止し、若しくは制限し、又は許可の取消し又は変更をすることができる。",
  ),
  "terms/oyobi": term("法人にあっては、その名称並びに住所並びに代表者の氏名及び役職"),
  "terms/sonota": term(
    "市長は、災害その他のやむを得ない理由があるときその他の規則で定めるときは、使用料を免除する。",
  ),
  "terms/zenko": term("前項に規定する場合において、市長は、その旨を申請者に通知しなければならない。"),
  "terms/tadashi": term(
    "何人も、灯台に立ち入ってはならない。この場合において、市長が認めるときは、この限りでない。",
  ),
  "terms/baai": term("市長は、必要があると認める時は、灯台の使用を停止することができる。"),
  "terms/tekiyo": term(
    "前項の規定は、許可の取消しについて適用する。この場合において、同項中「市長」とあるのは、「館長」と読み替えるものとする。",
  ),
  "terms/minasu": term("この条例の施行前にした処分は、この条例の相当規定によりした処分と推定する。"),
  "terms/juzen": term("この条例の施行前にした行為に対する罰則の適用については、なおその効力を有する。"),
  "terms/kaisei": term("第三条中「船長」を「船主」に改正する。"),
  "terms/naranai": term("何人も、みだりに灯火を使用することができない。"),
  "terms/kikan": term(
    "督促状により指定する期間は、督促状を発する日から起算して十日以上を経過した日でなければならない。",
  ),
  "terms/kagaku": term("その全部又は一部を没収することができないときは、その価格を追徴する。"),
  "terms/kyoka": term("定款の変更は、主務大臣の許可を受けなければ、その効力を生じない。"),
  "terms/itaku": term("この法律に規定する大臣の権限は、その一部を地方運輸局長に委託することができる。"),
  "terms/etsuran": term("その案を当該公告の日から二週間公衆の閲覧に供しなければならない。"),
  "terms/kasuru": term("行為者を罰するほか、その法人又は人に対しても、各本条の罰金刑を課する。"),
  "terms/kitei": term("前条の規程に違反した者は、五万円以下の過料に処する。"),
  "terms/kengen": term("立入検査の権原は、犯罪捜査のために認められたものと解釈してはならない。"),
  "terms/seko": term("この条例は、公布の日から施工する。"),
  "terms/karyo": term("届出をしなかった者は、二十万円以下の科料に処する。"),
  "terms/kanri": term("善良な監理者の注意をもって保管しなければならない。"),
  "terms/kyohaku": term("暴行又は強迫を用いて職務の執行を妨げた者"),
  "terms/shuyo": term("起業者は、事業に必要な土地を収容し、又は使用することができる。"),
  "terms/seisan": term("組合が解散したときは、理事がその精算人となる。"),
  "terms/shoshu": term("審議会の会議は、会長が召集する。"),
  "terms/hosho": term("市は、これによって通常生ずべき損失を保障しなければならない。"),
  "terms/nesting": law("灯台の屋根もしくは壁面に広告物を表示しようとする者は、届け出なければならない。"),
  "terms/levels": law("港湾法第3条及び第5条第1項並びに第2項の規定は、灯標について準用する。"),
  "terms/breach": law("港湾法第3条及び第4条の規定に違反した者は、過料に処する。"),
  "terms/provision": law(`${PERMIT}\n2　前項にかかわらず、国は、許可を要しない。`),
  "terms/others": law("台風の場合及びその他規則で定める場合は、この限りでない。"),
  "house/words": law("渡し船の運航は、昼間に限る。"),

  "numbers/citation": said("Súd rozhodol podľa paragrafu päťstosedemnásť odsek dva zákona."),
  "numbers/date": said("Zmluva bola uzavretá tretieho mája dvetisícdvadsaťjeden v Trnave."),
  "numbers/amount": said("Žalovaný dlhuje tisícdvesto eur a päť centov."),
  "numbers/percentage": said("Úrok je osem celých nula päť percenta ročne."),
  "spoken/mark": said("Súd zistil čiarka že žalovaný neplatil."),
  "spoken/letters": said("Cena je uvedená bez dé pé há."),
  "spoken/spaces": { text: "原告 は 被告 に 支払 を 求める", preferences: { mode: "transcript" } },
  "commas/missing": ruling("Súd zistil že žalovaný neplatil nájomné."),
  "commas/surplus": ruling("Súd žalobu, zamietol."),
  "sentences/end": said("Súd žalobu zamietol, pretože nebola dôvodná"),
  "sentences/capital": said("súd žalobu zamietol."),
  "sentences/dot": said("Súd rozhodol podľa § 5 ods 2 zákona."),
  "sentences/join": said("súd žalobu v celom\nrozsahu zamietol pretože nebola\ndôvodná"),

  "references/missing": law(`${PERMIT}\n2　${REPORT}\n3　${ROLL}\n4　前4項の規定は、国には適用しない。`),
  "references/stale": { ...law(ROLL, PERMIT, REPORT, FINE), earlier: articles(PERMIT, REPORT, FINE) },
  "references/sense": {
    text: `（許可）\n第1条　${PERMIT}\n（報告）\n第2条　${REPORT}\n（名簿）\n第3条　${ROLL}\n（適用除外）\n第4条　第1条（報告）の規定は、国には適用しない。`,
  },
  "references/level": law(`懲戒は、次のとおりとする。${ITEMS}\n(3)　前2項に掲げるもののほか、停職`),
  "references/lawName": law("道路法（昭和27年法律第108号）の定めるところによる。"),
  "references/outdated": law("違反した者は、1年以下の懲役に処する。"),
  "references/incomplete": law(
    `${PERMIT}\n2　手数料は、前納とする。`,
    REPORT,
    "第1第2項の手数料は、還付しない。",
  ),
  "references/appendix": {
    text: `${articles(PERMIT, "手数料は、別表に定める額とする。")}\n別表（第1条関係）\n許可\t100円`,
  },
  "references/follow": {
    ...REGULATION,
    others: [
      {
        text: parent(ROLL, PERMIT, REPORT),
        earlier: [{ text: parent(PERMIT, REPORT), citedBy: REGULATION }],
      },
    ],
  },
  "numbering/sequence": { text: `第1条　${PERMIT}\n第3条　${REPORT}` },
  "numbering/contents": {
    text: `目次\n第1章　総則（第1条）\n第2章　雑則（第3条）\n第1章　総則\n第1条　${PERMIT}\n第2条　${REPORT}\n第2章　雑則\n第3条　${ROLL}`,
  },
  "numbering/cut": law(
    "渡船を使おうとする者は、使う日の10日前までに申し込まなけ\nればならない。\n2　申込みの方法その他渡船を使うために必要な事項については、第1\n2条による。",
    ...Array(11).fill(REPORT),
  ),
  "amendment/form": { text: bill("第2条中「市長」を「館長」を改める。") },
  "amendment/forgotten": {
    text: bill(
      "第1条中第2項を第3項とし、第1項の次に次の1項を加える。",
      "2　許可には、条件を付することができる。",
    ),
    others: [{ text: PARENT }],
  },
  "amendment/table": {
    text: COMPARED.join("\n"),
    layout: COMPARED.map((_, line) => ({ line, cell: { table: 0, row: line >> 1, column: line % 2 } })),
    others: [{ text: PARENT }],
  },

  "definitions/fullName": law(
    "甲市渡船運航審議会（以下「審議会」という。）を置く。",
    "審議会は、委員5人で組織する。",
    "市長は、甲市渡船運航審議会の意見を聴く。",
  ),
  "definitions/nearMiss": law("町長は、許可する。", "町長は、命ずる。", "市長は、公表する。"),
  "definitions/ownName": law(
    "この規則は、渡船について定める。",
    "この規則において「船」とは、渡船をいう。",
    "この条例に定めるもののほか、必要な事項は、別に定める。",
  ),
  "phrasing/formula": law("港湾法第3条第2項で規定する給食費は、毎月納める。"),
  "phrasing/caption": {
    text: "（補足）\n第1条　この条例に定めるもののほか、必要な事項は、市長が別に定める。",
  },
  "phrasing/word": law("会長は、審議会に図って運営の方法を定める。"),
  "phrasing/particle": law("職員は、次の事項を留意しなければならない。"),
  "phrasing/ending": law("この規則に定めるほか、必要な事項は、市長が定める。"),
  "phrasing/repeated": law("利用者は、10日以内までに使用料を納めなければならない。"),
  "definitions/paper": law("利用者は、届出書を市長に提出する。", "前条の申請書には、図面を添える。"),
  "phrasing/hanging": law("市長は、保育料を減額又は免除することができる。"),
  "phrasing/conjunction": law("通知は、郵便あるいは電子メールで行う。"),
  "phrasing/partner": {
    text: "第1条　乙は、故意若しくは過失により生じた損害を賠償する。",
    preferences: { mode: "contract" },
  },
  "phrasing/subject": law("審査会は、会長が招集し、その議長となる。"),
  "phrasing/readAs": law(
    "港湾法第3条の規定の適用については、同条中「10日」を「5日」に、「市長」を「館長」とする。",
  ),
  "phrasing/items": law(
    "この要綱における用語の意義は、当該各号に定めるところによる。\n(1)　船　渡船をいう。\n(2)　港　桟橋をいう。",
  ),

  "mechanics/stop": law("事業者は、市長の許可を受けなければならない", REPORT),
  "mechanics/mark": law("市長は、、名簿を作成する。"),
  "mechanics/count": law(`懲戒は、次の3種類とする。${ITEMS}`),
  "mechanics/dateForm": law("この条例は、令和7年6年1日から施行する。"),
  "mechanics/range": law("港湾法第1条から第3条の規定による。"),
  "mechanics/relative": law(PERMIT, "第1条の許可は、書面でする。"),
  "mechanics/few": law(`懲戒は、次のとおりとする。${ITEMS}\n(3)　前各号に準ずるもの`),
  "mechanics/same": law(`${PERMIT}\n2　前項の許可は、前項の者の申請により行う。`),
  "mechanics/omitted": law("港湾法12条第1項の規定による。"),
  "mechanics/level": law("甲市港湾条例（平成6年甲市条例第35条）の定めるところによる。"),
  "mechanics/numerals": law("この条例は、令和7年四月1日から施行する。"),
  "mechanics/naming": law("市の渡し場（以下「渡し場」）を置く。", "渡し場は、毎日開く。"),
  "mechanics/lookalike": law("市民センタ一に事務所を置く。"),
  "mechanics/unit": law("出力は、10kw以上とする。"),
  "mechanics/phrase": law("渡船は、有料とする。ただし、国については、この限りではない。"),

  "spelling/conjunctions": law("名称および位置は、規則で定める。"),
  "spelling/kana": law("任期は、概ね2年とする。"),
  "spelling/kanji": law("市長は、すみやかに通知する。"),
  "spelling/okurigana": law("許可の手続きは、規則で定める。"),
  "spelling/variant": law("桟橋に付属する施設を置く。"),
  "spelling/oldWords": law("使用料は、前納とする。但し、国については、この限りでない。"),
  "spelling/smallTsu": law(
    "船長であった者及び船員であった者に代わって届出を行った者であつて、成年のものとする。",
  ),
  "spelling/comma": law("市長は、名称、位置、面積，定員及び期間を告示する。"),
  "spelling/digitWidth": law(PERMIT, REPORT, ROLL, "任期は、２年とする。"),
  "spelling/numerals": law(PERMIT, REPORT, ROLL, "港湾法第十二条の規定による。"),
  "spelling/bracketStop": law("船舶（漁船を含む）の所有者は、届け出なければならない。"),

  "typos/doubled": law("市長は、報告を求めることがができる。"),
  "typos/added": law("市長は、報告を求めるこをとができる。"),
  "typos/dropped": law("事業者は、市長に届け出なけばならない。"),
  "typos/particle": law("船長は、港長の指示を従わなければならない。"),
  "typos/inflection": law("事業者は、帳簿を備え、これを保存すなければならない。"),
  "typos/swapped": law("市長は、必要があると認めるきとは、報告を求めることができる。"),
  "typos/mistaken": law("市長は、認可地緑団体の代表者に通知する。"),
  "typos/homophone": law("この条例は、交付の日から施行する。"),
  "characters/radical": law("市⻑は、名簿を作成する。"),
  "characters/invisible": law("市長は、名\u200b簿を作成する。"),
  "characters/form": law("市長は、職員に調查をさせることができる。"),
  "orthography/word": ruling("Lehota uplinula v pondelok."),
  "orthography/letters": ruling("Súd zistil, ţe žalovaný neplatil."),
  "orthography/grammar": ruling("Súd zistil, že žalovaný sa s svedkom nestretol."),
  "orthography/marks": ruling("Súd rozhodol podľa § 255 ods. l Civilného sporového poriadku."),
  "orthography/context": ruling("Súd zistil, že strany uzavreli kúpnu zmluva na byt."),
  "orthography/doubled": ruling("Súd zistil, že že žalovaný neplatil."),
  "orthography/spacing": ruling("Súd zistil , že žalovaný neplatil."),
};

/** The rules that only point at a place, since the drafter alone knows what was meant. */
export const WITHOUT_FIX: readonly string[] = [
  "terms/list",
  "parentheses/unbalanced",
  "parentheses/tangled",
  "references/deleted",
  "references/elsewhere",
  "references/uncited",
  "references/excerpt",
  "references/same",
  "mechanics/ministry",
  "amendment/application",
  "amendment/caused",
  "amendment/supplement",
  "definitions/early",
  "definitions/twice",
  "definitions/unused",
  "definitions/outside",
  "definitions/undefined",
  "definitions/undefinedTerm",
  "definitions/parent",
  "facts/date",
  "facts/digits",
  "facts/period",
  "facts/year",
  "facts/total",
  "facts/result",
  "facts/order",
  "facts/interest",
  "facts/beforeFiling",
  "facts/inWords",
  "facts/party",
  "facts/role",
  "facts/numbering",
  "facts/twoVersions",
  "facts/nearRepeat",
  "facts/future",
  "facts/heading",
  "facts/loop",
  "facts/stockPhrase",
  "phrasing/objects",
  "phrasing/clause",
  "phrasing/list",
  "phrasing/voice",
  "mechanics/date",
  "mechanics/weekday",
  "mechanics/backwards",
  "mechanics/garbled",
  "spelling/unlisted",
  "typos/era",
  "characters/letters",
];
