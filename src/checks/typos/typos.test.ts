import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { typos } from "./typos.ts";

const CLEAN =
  "第一条　市長は、必要があると認めるときは、事業者に対し、報告を求め、又は職員に検査をさせることができる。";

describe("typos", () => {
  itAccepts(typos, {
    "a plain provision": CLEAN,
    "dictation with no punctuation":
      "被告は原告に対し金員を支払う義務があると主張するがこれを認めるに足りる証拠はないしたがって請求は理由がない",
    "kana that are rightly doubled":
      "第一条　届出は、書面によることとし、おおむね三十日以内に行うこととなる。",
    "the large つ of an old law":
      "第一条　組合員であつた者は、政令で定めるところによつて届け出なければならない。",
    "small kana that old laws wrote large": "第一条　船舶の停留又はびょう泊の用に供する水域とする。",
    "any letter as the name of a subitem": "第1条 法第15条第1項第2号クに規定する区域とする。",
    "the columns of a table written across":
      "第1条 次の表の左欄に掲げる字句は、それぞれ同表の右欄に掲げる字句とする。",
    "names of people and places":
      "上告代理人朴憲洙、同鷲尾嶺太の上告理由について。幌加内町朱鞠内の土地である。",
    "a defined term": "第一条　市は、緑地を守る団体（以下「地緑団体」という。）を助成する。",
    "a new word that the text keeps using":
      "第一条　認可地緑団体は、届け出る。\n第二条　認可地緑団体の代表者は、公告する。",
    "the mistake that an amendment mends": "第三条中「譲渡し、若ししくは貸し付け」を「譲渡し」に改める。",
    "fragments in an amendment": "第三条中「しなければな」の下に「らず、かつ、することがで」を加える。",
    "a later year in a law written before the era ended":
      "第一条　この法律は、昭和六十五年度の予算から適用する。",
    "the last year of an era":
      "渡船法（昭和六十四年法律第一号）及び港法（平成三十一年法律第二号）は、令和元年に廃止する。",
    "a blank law number": "渡船法（令和　　年法律第　　号）の規定による。",
  });

  itReports(typos, {
    "a doubled kana": [
      "財産を譲渡し、若⟦しし⟧くは貸し付けてはならない。",
      "typos/doubled",
      "warning",
      "財産を譲渡し、若しくは貸し付けてはならない。",
    ],
    "a doubled voiced kana": [
      "市長は、報告を求めること⟦がが⟧できる。",
      "typos/doubled",
      "warning",
      "市長は、報告を求めることができる。",
    ],
    "a doubled kanji": [
      "この法律の⟦施施⟧行の日から適用する。",
      "typos/doubled",
      "warning",
      "この法律の施行の日から適用する。",
    ],
    "a dropped kana": [
      "事業者は、市長に届け出な⟦けば⟧ならない。",
      "typos/dropped",
      "warning",
      "事業者は、市長に届け出なければならない。",
    ],
    "a dropped っ": [
      "組合員で⟦あた⟧者は、届け出なければならない。",
      "typos/dropped",
      "warning",
      "組合員であった者は、届け出なければならない。",
    ],
    "a dropped つ in an old law": [
      "組合員で⟦あた⟧者は、書面によつて届け出なければならない。",
      "typos/dropped",
      "warning",
      "組合員であつた者は、書面によつて届け出なければならない。",
    ],
    "okurigana that a dictionary allows, as a hint": [
      "会議の議長には、会長がこれに⟦当る⟧。",
      "typos/dropped",
      "hint",
      "会議の議長には、会長がこれに当たる。",
    ],
    "a が that literary style leaves out, as a hint": [
      "委員長に事⟦故あ⟧るときは、副委員長が代理する。",
      "typos/dropped",
      "hint",
      "委員長に事故があるときは、副委員長が代理する。",
    ],
    "a real word that is rare in its place, as a hint": [
      "処分に不服がある者は、異⟦義⟧の申出をすることができる。",
      "typos/mistaken",
      "hint",
      "処分に不服がある者は、異議の申出をすることができる。",
    ],
    "a real word that cannot be meant": [
      "渡船（市が運航する船をいう。以⟦上⟧同じ。）を置く。",
      "typos/mistaken",
      "warning",
      "渡船（市が運航する船をいう。以下同じ。）を置く。",
    ],
    "a stray kana": [
      "市長は、報告を求めるこ⟦を⟧とができる。",
      "typos/added",
      "warning",
      "市長は、報告を求めることができる。",
    ],
    "a kanji of like shape": [
      "市長は、認可地⟦緑⟧団体の代表者に通知する。",
      "typos/mistaken",
      "warning",
      "市長は、認可地縁団体の代表者に通知する。",
    ],
    "a kanji of like sound": [
      "損害を賠⟦証⟧する責任を負う。",
      "typos/mistaken",
      "warning",
      "損害を賠償する責任を負う。",
    ],
    "a slip in the new words of an amendment": [
      "第三条中「譲渡」を「譲渡し、若⟦しし⟧くは貸し付け」に改める。",
      "typos/doubled",
      "warning",
      "第三条中「譲渡」を「譲渡し、若しくは貸し付け」に改める。",
    ],
    "a law number that never was": ["渡船法（⟦昭和六十六年⟧法律第一号）による。", "typos/era", "error"],
    "an ordinance number that never was": [
      "公園条例（⟦平成32年⟧川崎市条例第1号）による。",
      "typos/era",
      "error",
    ],
    "a year past its era in a text that knows the next": [
      "令和二年から⟦平成三十五年⟧までとする。",
      "typos/era",
      "hint",
    ],
  });

  it("finds a doubled kana wherever it is in a sentence", async () => {
    for (const { 0: kana, index } of CLEAN.matchAll(/[ぁ-ん]/g)) {
      const found = await suggest(typos, CLEAN.slice(0, index) + kana + CLEAN.slice(index));
      expect(found, `${kana} at ${index}`).toHaveLength(1);
    }
  });
});
