import { describe, expect, it } from "vitest";
import { loadAsset } from "../../../test/engine.ts";
import { loadTranslator } from "../translator.ts";

const translator = await loadTranslator(loadAsset);

describe("a draft that accounts for its source", () => {
  it.each([
    [
      "保証金の額は、50万円を下らないものとする。",
      /(?:not? less than|at least) 500,000 yen|500,000 yen or more/,
    ],
    ["補助率は、3分の2を下回らないものとする。", /(?:not? less than|at least) two-thirds|two-thirds or more/],
    ["貸付金の額は、300万円を上限とする。", /not more than 3 million yen|3 million yen or less/],
    ["委員の任期は、翌年の3月31日までとする。", /until March 31 of the following year/],
    ["自動車は、1世帯につき2台までとする。", /^(?=.*up to two units)(?=.*(?:per|each) one household)/],
    ["軽微な変更については、届出を不要とする。", /notification.* is not required/i],
    ["65歳に達した者は、対象外とする。", /65 years of age is excluded/],
    ["公園の使用は、禁止する。", /is prohibited/],
    ["学生の手数料は、半額とする。", /half the amount/],
    ["額は、最高10万円とする。", /a maximum of 100,000 yen/],
    [
      "速度は、時速30キロメートル以下とする。",
      /not more than 30 kilometers per hour|30 kilometers per hour or less/,
    ],
    [
      "30度以上の土地には、建築物を設置してはならない。",
      /30 degrees or more|(?:at least|not less than) 30 degrees/i,
    ],
    ["会員のみが施設を利用することができる。", /^Only members may/],
    [
      "丙は、乙の債務を甲に弁済しなければならない。",
      /^Party C (?:must|shall)(?=.* to Party A)(?=.*obligation of Party B)/,
    ],
    ["都道府県知事は、その旨を公示しなければならない。", /governor (?:must|shall) .*public/],
    ["係員は、報告しなければならない。", /officer must report/],
    ["甲は、乙から報告を求めることができる。", /^Party A may .* from Party B/],
    ["甲又は乙は、契約を解除することができる。", /^Party A or Party B may/],
    ["甲は、乙に報告させることができる。", /^Party A may have Party B report/],
    ["裁判所は、被告に答弁させなければならない。", /^The court must have the defendant answer/],
    ["委員の任期は、二年とし、再任を妨げない。", /is two years, .*not .*reappoint/],
    ["丙は、丁に対し、金百万円を支払う。", /^Party C pays (?:the )?1 million yen to Party D/],
    ["売主は、買主に目的物を引き渡さなければならない。", /seller (?:must|shall) deliver.* buyer/i],
  ])("says what %s does, with no mark", (source, pattern) => {
    const { english, doubts } = translator.draft(source);
    expect(english).toMatch(pattern);
    expect(doubts).toEqual([]);
  });

  it.each([
    ["犬を10頭以上飼う者", "number", "10頭"],
    ["苗木は、200本以上とする。", "number", "200本"],
    ["違反が2度に及んだときは、除名する。", "number", "2度"],
    ["残高が1万円を割り込んだ場合は、通知する。", "predicate", "1万円を割り込ん"],
    ["火気の使用は、厳禁とする。", "predicate", "厳禁"],
    ["賃料は、3年間据え置く。", "predicate", "据え置く"],
    ["賠償額は、代金の額にとどめる。", "predicate", "とどめる"],
    ["無断で立ち入った者", "negation", "無断"],
    ["駅員は、報告しなければならない。", "party", "駅員"],
  ])("marks %s, whose %s no rule and no established translation covers", (sentence, kind, source) => {
    expect(translator.draft(sentence).doubts).toContainEqual({ kind, source });
  });

  it.each([
    ["甲は、乙に損害を賠償させることができる。", /have Party B compensate/],
    ["甲は、乙より先に支払う。", /(?:than|before) Party B/],
    ["甲は、乙と協議する。", /with Party B/],
    ["甲は、乙のために保証する。", /(?:for|of) Party B/],
    ["委員は、市長が任命する。", /by (?:an?|the) [a-z ]*mayor|mayor appoints/],
    ["委員の定数は、十人とし、市長が任命する。", /by (?:an?|the) [a-z ]*mayor|mayor appoints/],
    ["利用者は、午後九時までに退館しなければならない。", /must leave/],
    ["甲は乙のみに対して請求することができる。", /to Party B only|only to Party B/],
    ["乙は、丙以外の者に譲渡してはならない。", /other than Party C/],
    ["乙は、甲以外の第三者に開示しない。", /other than Party A/],
    ["乙は、甲側の費用を負担する。", /of Party A|Party A's/],
    ["定員は、二十名程度とする。", /(?:about|approximately) 20/],
    ["所要時間は、三十日前後とする。", /(?:about|approximately) 30 days/],
    ["貸主は、借主に通知せずに立ち入ることができる。", /without noti/],
    ["委員は、後任者が就任するまでその職務を行う。", /until (?:an?|the|their) successor/],
    ["従業員は、退職を申し出ることができる。", /may (?:offer|request|apply|give notice)/],
    ["本規則は、会員に適用する。", /^(?:This|These) rules?/i],
  ])("gives %s rightly, or marks it", (source, pattern) => {
    const { english, doubts } = translator.draft(source);
    expect(doubts.length > 0 || pattern.test(english), english).toBe(true);
  });

  // The corpus has 隊員 only for members of the Self-Defense Forces, so that sense counts as established.
  it.fails("gives 隊員 as a member of any corps, or marks it", () => {
    const { english, doubts } = translator.draft("隊員は、報告しなければならない。");
    expect(/member/.test(english) || doubts.length > 0).toBe(true);
  });

  it.each(["装甲の車両", "甲種の免許", "一丁目の土地", "二期工事の費用"])(
    "sees no party and no term in %s",
    (source) => {
      expect(translator.draft(source).english).not.toMatch(/Party|two terms/);
    },
  );
});
