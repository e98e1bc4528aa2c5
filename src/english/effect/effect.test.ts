import { describe, expect, it } from "vitest";
import { loadAsset } from "../../../test/engine.ts";
import { loadTokenizer } from "../../languages/japanese/tokenizer.ts";
import { loadTranslator } from "../translator.ts";
import { readSourceWords } from "../words.ts";
import { Clause } from "./clause.ts";
import { operatorsIn } from "./operators.ts";
import { clashes, englishText, isFaithful, isInPlace, isSound } from "./verification.ts";

const tokenizer = await loadTokenizer(loadAsset);
const translator = await loadTranslator(loadAsset);

/** Reads a translation written as `japanese=english|…`, in the order of the English, one source word each. */
function parsed(source, translation) {
  const words = readSourceWords(source, tokenizer);
  const phrases = translation.split("|").map((phrase) => {
    const [japanese, english] = phrase.split("=");
    const origin = words.find(({ from, to }) => source.slice(from, to) === japanese);
    expect(origin, japanese).toBeDefined();
    return { source: [origin], english: (english.match(/\S+/g) ?? []).map((text) => ({ text, origin })) };
  });
  return { operators: operatorsIn(new Clause(words)), phrases };
}

describe("verification", () => {
  it.each([
    ["店は傘を売ってはならない", "店=shops|てはならない=must not|売っ=sell|傘=umbrellas", []],
    ["店は傘を売ってはならない", "店=shops|てはならない=must|売っ=sell|傘=umbrellas", ["てはならない"]],
    ["店は傘を売ってはならない", "店=shops|売っ=sell|傘=umbrellas|てはならない=must not", ["てはならない"]],
    ["店は傘を売ってはならない", "てはならない=must not|売っ=sell|店=shops|傘=umbrellas", ["てはならない"]],
    ["店は傘を売ってはならない", "店=shops|傘=umbrellas|てはならない=must not|売っ=sell", ["てはならない"]],
    ["売り、又は貸してはならない", "てはならない=must not|売り=sell|又は=or|貸し=lend", []],
    ["売り、又は貸してはならない", "売り=sell|又は=or|てはならない=must not|貸し=lend", ["てはならない"]],
    [
      "貸し、若しくは売ってはならない",
      "貸し=lend|若しくは=or|てはならない=must not|売っ=sell",
      ["てはならない"],
    ],
    ["三年超の期間", "期間=a period|超=of|三年=3", ["超"]],
    ["三年を上回る", "上回る=at least|三年=3", ["超える"]],
    ["三年を下回る", "下回る=not more than|三年=3", ["下回る"]],
    ["借りて返さない者", "者=one who|借り=borrows and|ない=does not|返さ=return", []],
    ["借りて返さない者", "者=one who|ない=does not|借り=borrow and|返さ=returns", ["ない"]],
    [
      "返さない者を訴えることができる",
      "ことができる=may|ない=not|訴える=sue|返さ=return",
      ["ない", "ことができる"],
    ],
    ["三年以上五年未満", "以上=at least|三年=3|未満=less than|五年=5", []],
    ["三年以上五年未満", "三年=3|以上=or more|未満=under|五年=5", []],
    ["三年以上五年未満", "未満=less than|三年=3|以上=at least|五年=5", ["以上", "未満"]],
    ["十八歳未満", "未満=not less than|十八歳=18", ["未満"]],
    ["十八歳以下", "以下=less than|十八歳=18", ["以下"]],
    ["三年を超える", "超える=not less than|三年=3", ["超える"]],
    ["いずれにも該当する", "該当=meets|いずれにも=any of", ["いずれにも"]],
    ["いずれにも該当しない", "ない=does not|該当=meet|いずれにも=any of", []],
    ["いずれにも該当しない", "ない=does not|該当=meet|いずれにも=all of", ["いずれにも"]],
    ["何人も傘を売ってはならない", "傘=umbrellas|てはならない=must not|売っ=sell", ["てはならない"]],
    [
      "市は貸すことができ、店は返さなければならない",
      "市=the city|なければならない=must|返さ=return, and|ことができ=may|貸す=lend|店=shops",
      ["なければならない"],
    ],
    ["第二種の傘", "種=type|二=II|傘=umbrella", []],
    ["第二種の傘", "種=type|二=of|傘=umbrella", ["二"]],
  ])("%s as %s misplaces %j", (source, translation, expected) => {
    const { operators, phrases } = parsed(source, translation);
    const misplaced = operators.filter((operator) => !isInPlace(operator, phrases));
    expect(misplaced.map(({ word }) => word.form)).toEqual(expected);
  });

  it.each([
    ["傘を売る", "売る=sells", true],
    ["傘を売る", "売る=may sell", false],
    ["傘を売る", "売る=must sell", false],
    ["傘を売る", "傘=at least one umbrella", false],
    ["市は売る", "は=shall", true],
    ["市は売ることができる", "は=shall", false],
    ["傘を売ってはならない", "売っ=", false],
  ])("in %s, %s is allowed: %s", (source, translation, expected) => {
    const { operators, phrases } = parsed(source, translation);
    const [phrase] = phrases;
    const fits = !clashes(englishText(phrase.english), phrase.source, operators);
    expect(fits && isSound(phrase) && isFaithful(phrase, operators)).toBe(expected);
  });

  it.each(["以下同じ", "以下この条において同じ", "できる限り早く", "都市の超高層建築物"])(
    "finds nothing to verify in %s",
    (source) => {
      expect(operatorsIn(new Clause(readSourceWords(source, tokenizer)))).toEqual([]);
    },
  );
});

describe("a draft", () => {
  const LIMITS = [
    ["十八歳未満の", /(?<!not )(?:under|less than|below) (?:the age of )?18/],
    ["十八歳に満たない", /(?<!not )(?:under|less than|below) (?:the age of )?18/],
    ["十八歳以下の", /(?:not more than|not exceeding) 18|18 years of age or (?:less|under|younger)/],
    ["十八歳以上の", /(?:not less than|at least) 18|18 years of age or (?:more|over|older|above)/],
    ["十八歳を超える", /(?<!not )(?:exceed\w*|more than|over|in excess of) (?:the )?18/],
  ];
  const MODALS = [
    ["行ってはならない", /(?:must|shall|may) not/],
    ["行ってはいけません", /(?:must|shall|may) not/],
    ["行わなければならない", /(?:must|shall)(?! not)/],
    ["行うことができる", /\b(?:may|can)(?! not)/],
    ["行うことはできない", /(?:may|must|shall) not|cannot/],
    ["行わないことができる", /may choose not to|need not/],
  ];

  it.each(LIMITS.flatMap((limit) => MODALS.map((modal) => [limit[0], modal[0], limit[1], modal[1]])))(
    "keeps the limit and then the modal of %s者は、この事業を%s。",
    (limit, modal, ...patterns) => {
      const { english, doubts } = translator.draft(`${limit}者は、この事業を${modal}。`);
      expect(english).toMatch(new RegExp(patterns.map(({ source }) => `(?:${source})`).join(".*"), "i"));
      expect(doubts).toEqual([]);
    },
  );

  it.each([
    ["総会は、毎年1回、7月に行う。", /July/],
    ["事業者は、周辺の環境に十分配慮しなければならない。", /^(?!.*\b(?:ten|10)\b).*(?:must|shall)/],
    [
      "市長は、申請が次の各号のいずれにも該当するときは、許可をしなければならない。",
      /^(?!.*\bany\b).*all of/,
    ],
    ["市長は、申請が次の各号のいずれにも該当しないときは、許可をする。", /not .*any of/],
    [
      "委員会は、委員五人以上十人以下で組織する。",
      /^(?=.*(?:(?:at least|not less than) five|five (?:\w+ )?or more))(?=.*(?:not more than ten|ten or less))/,
    ],
    ["期間は、三年を超えることができない。", /(?:may|shall|must) not exceed three years/],
    ["面積が百平方メートル超の施設は、届け出なければならない。", /(?:exceed\w*|more than|over) (?:the )?100/],
    ["利用者は、傘を売り、若しくは貸してはならない。", /(?:must|shall|may) not .* or /],
    ["事業者は、これを販売することを得ず。", /(?:must|shall|may) not|cannot/],
    ["広告は、虚偽のものであってはならない。", /(?:must|shall|may) not/],
    ["申請者は、手数料を納付しなくてもよい。", /may choose not to|need not/],
    ["公布の日又は四月一日のいずれか遅い日", /whichever is later/i],
    ["令和七年四月一日以後に生まれた者", /on (?:or|and) after April 1, 2025/],
  ])("says what %s does", (source, pattern) => {
    expect(translator.draft(source).english).toMatch(pattern);
  });
});
