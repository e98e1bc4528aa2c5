import { describe, expect, it } from "vitest";
import { engine } from "../../test/engine.ts";
import { recognise } from "../engine/recognise.ts";
import { Law } from "../law/index.ts";
import { checksFor } from "./checks.ts";

const SLIP_CHECKS = [
  "parentheses",
  "references",
  "numbering",
  "definitions",
  "phrasing",
  "mechanics",
  "spelling",
  "typos",
];

async function findings(text) {
  const found = await engine.check(new Law(text), recognise(text), SLIP_CHECKS);
  return found.map(({ rule, from, to }) => `${rule} ${text.slice(from, to)}`);
}

const AMENDING_ACT = `渡船法等の一部を改正する法律
（渡船法の一部改正）
第一条　渡船法（昭和二十六年法律第九百号）の一部を次のように改正する。
目次中「第二十条」を「第二十条の二」に、「第五章　罰則（第三十条」を「第五章　罰則（第二十九条の二」に改める。
第二条第一項中「者をいう。）」を「者（国を除く。）をいう。）」に改め、同条第三項中「且つ、」及び「その虞があるとき」を削る。
第七条の見出しを「（運航の休止）」に改め、同条ただし書を次のように改める。
ただし、災害その他やむを得ない事由があるときは、この限りでない。
第九条第二項各号を次のように改める。
一　船長であつた者
二　前号に掲げる者の使用人
第十二条中第四項を第五項とし、第三項の次に次の一項を加える。
４　前三項の規定は、第八条第二項の許可を受けた者であつて休業中のものについて準用する。
第十四条及び第十五条を次のように改める。
第十四条及び第十五条　削除
第四章中第二十条の次に次の一条を加える。
（報告の徴収）
第二十条の二　国土交通大臣は、第三条の許可を受けた者（以下「許可事業者」という。）に対し、報告を求めることができる。
２　前項の報告は、書面によつてしなければならない。
第二十五条の前に次の章名を付する。
第四章の二　雑則
附則第三項中「昭和六十五年度」を「令和十二年度」に改める。
別表第一を次のように改める。
別表第一（第六条関係）
一　旅客船　五千円
二　貨物船　三千円
（桟橋法の一部改正）
第二条　桟橋法（平成八年法律第九百号）の一部を次のように改正する。
第五条に次のただし書を加える。
ただし、渡船法第二十条の二第一項の報告をした者については、この限りでない。
第六条第一項に次の二号を加える。
八　浮桟橋
九　前各号に掲げるもののほか、政令で定めるもの
附　則
（施行期日）
第一条　この法律は、公布の日から起算して六月を超えない範囲内において政令で定める日から施行する。ただし、第一条中渡船法第十二条の改正規定及び附則第三条の規定は、公布の日から施行する。
（経過措置）
第二条　この法律の施行の際現に第一条の規定による改正前の渡船法（以下「旧法」という。）第十四条の届出をしている者は、旧法第十五条の規定にかかわらず、なお従前の例による。
（港湾整備法の一部改正）
第三条　港湾整備法（令和　　年法律第　　号）の一部を次のように改正する。
附則第九条中「第十二条第四項」を「第十二条第五項」に改める。
（政令への委任）
第四条　前二条に定めるもののほか、この法律の施行に関し必要な経過措置は、政令で定める。`;

const AMENDING_ORDINANCE = `みなと市渡船条例の一部を改正する条例
みなと市渡船条例(平成12年みなと市条例第9号)の一部を次のように改正する。
第4条第1項第2号中「および」を「及び」に改め、同項に次の1号を加える。
(5) 前各号に掲げるもののほか、市長が必要と認める事項
第9条を第10条とし、第8条の次に次の1条を加える。
(使用料の減免)
第9条 市長は、次の各号のいずれかに該当するときは、前条の使用料を減額し、又は免除することができる。
(1) 災害により被害を受けたとき。
(2) 第5条第2項に規定する者が使用するとき。
2 前項の規定による減免の手続は、規則で定める。
様式第3号を次のように改める。
附 則
(施行期日)
1 この条例は、令和9年4月1日から施行する。
(経過措置)
2 改正後の第9条の規定は、この条例の施行の日以後の使用について適用する。
3 この条例による改正後のみなと市渡船条例第4条第1項の規定は、前項の使用について適用する。`;

const OLD_LAW = `渡船取締法
第一条　渡船を営もうとする者は、都道府県知事の許可を受けなければならない。但し、国が行う場合は、この限りでない。
第二条　前条の許可を受けた者であつて、危害を生ずる虞があり、且つ、その改善をしないものは、運航してはならない。
第三条　商法第五百八十九条の規定の適用については、同条中「旅客（手荷物」とあるのは「乗客（携帯品」と、「第五百七十条および前二項」とあるのは「第二条」とする。
附　則
この法律は、公布の日から施行し、昭和六十五年三月三十一日限り、その効力を失う。
附　則　（令和二年六月五日法律第九百号）　抄
第七条　この法律の施行前に第十二条の規定によってした処分は、なおその効力を有する。ただし、前条に規定するものを除く。`;

const EXCERPT = `（許可の取消し）
第十八条　知事は、事業者が第六条第二項又は前条の規定に違反したときは、第四条の許可を取り消すことができる。
２　第十条の規定は、前項の場合について準用する。
第十九条　前条及び第二十五条の規定による処分は、書面でしなければならない。`;

describe("all the checks for slips together", () => {
  it.each(Object.entries({ AMENDING_ACT, AMENDING_ORDINANCE, OLD_LAW }))(
    "find nothing in %s",
    async (_, text) => expect(await findings(text)).toEqual([]),
  );

  it("give an excerpt one notice", async () => {
    expect(await findings(EXCERPT)).toEqual(["references/excerpt 第十八条"]);
  });

  it.each([
    ["前二条に定める", "前四条に定める", "references/missing 前四条"],
    ["２　前項の報告", "２　前二項の報告", "references/missing 前二項"],
    ["第四条　前二条", "第五条　前二条", "numbering/sequence 第五条"],
    ["第四条　前二条", "第三条　前二条", "numbering/sequence 第三条"],
    ["改正規定及び", "改正規定および", "spelling/conjunctions および"],
    ["求めることが", "求めることがが", "typos/doubled がが"],
  ])("still find a slip in an amending act: %s as %s", async (right, wrong, finding) => {
    expect(await findings(AMENDING_ACT.replace(right, wrong))).toEqual([finding]);
  });
});

it.each([
  [
    "ja",
    "draft",
    "amendment characters commas definitions house mechanics numbering parentheses phrasing references spelling terms typos",
  ],
  [
    "ja",
    "contract",
    "amendment characters definitions house mechanics numbering parentheses phrasing references typos",
  ],
  ["sk", "contract", "characters commas house orthography parentheses references"],
  ["ja", "judgment", "characters commas facts house mechanics parentheses references typos"],
  ["ja", "transcript", "characters commas facts house numbers parentheses sentences spoken typos"],
  ["sk", "transcript", "characters commas facts house numbers orthography parentheses sentences spoken"],
  ["sk", "draft", "characters commas house orthography parentheses references"],
])("chooses the checks for %s in %s mode", (language, mode, names) => {
  const chosen = checksFor({ language, mode }).map(({ name }) => name);
  expect(chosen.sort().join(" ")).toBe(names);
});
