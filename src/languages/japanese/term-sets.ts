import { NOUN } from "../../text/scripts.ts";

/** Where a term stands, by the rest of its sentence: folded, and without spaces or inner expressions. */
export interface TermSurroundings {
  readonly after?: RegExp;
  readonly before?: RegExp;
}

/** What drafting practice says of one term, whatever the models have counted. */
export interface Usage {
  /** Places where it is right, however seldom statutes use it there. */
  readonly rightAt?: readonly TermSurroundings[];
  /** The same, but not in national statutes, which keep to one usage there. */
  readonly locallyRightAt?: readonly TermSurroundings[];
  /** Places where it is against the rules of drafting, so that a slight doubt of the models is enough. */
  readonly suspectAt?: readonly TermSurroundings[];
  /** Those of the suspect places where, outside national statutes, it is common enough to be only hinted at. */
  readonly locallyHintedAt?: readonly TermSurroundings[];
  /** Other places where, outside statutes, the models seldom doubt it rightly, and so only hint. */
  readonly locallyUnsureAt?: readonly TermSurroundings[];
  /** Log-odds on top of the usual threshold outside statutes, from where the training labels reach two in three. */
  readonly localMargin?: number;
  /** True if a town's rules write it for groups, so that in a text that addresses any it is only hinted at. */
  readonly standsForGroups?: boolean;
  /** If given, the only places where it can be wrong. */
  readonly doubtedAt?: readonly TermSurroundings[];
  /** A term of its set that must stand in the same sentence. */
  readonly partner?: string;
  /** Places where, if it is wrong, it has changed places with the partner before it. */
  readonly exchangedAt?: readonly TermSurroundings[];
  /** Places where, outside statutes, its list may have one level, and so want a comma and not the other term. */
  readonly mayBeCommaAt?: readonly TermSurroundings[];
  /** The one of its set's synonyms that it is a misspelling of. */
  readonly misspells?: string;
}

/** Terms that drafters confuse, and the places where any of them makes a grammatical sentence. */
export interface TermSet {
  readonly id: string;
  readonly terms: readonly string[];
  /** A `word` is no term when it touches other kanji (事業者, 評価額); a `homophone` is one in compounds too. */
  readonly form: "phrase" | "word" | "homophone";
  /** Pattern sources for what must precede and follow, in text without commas. */
  readonly after?: string;
  readonly before?: string;
  /** A choice of policy, which context rarely settles. It speaks only at the highest sensitivity. */
  readonly isPolicy?: boolean;
  /** Those of its terms that mean the same, so that choosing among them is policy too. */
  readonly synonyms?: readonly string[];
  /** Places where custom tells the synonyms apart, which is worth a hint. */
  readonly synonymsDifferAt?: readonly TermSurroundings[];
  /** True if its terms differ in what a provision does, not just in how it reads. */
  readonly changesEffect?: boolean;
  /** Outside national statutes the choice is the drafter's own, or a point of style that is worth a hint. */
  readonly outsideStatutes?: "free" | "style";
  /** By term. The models are trained without it. */
  readonly usage?: Readonly<Record<string, Usage>>;
}

/** True if it is no mistake to write one of these terms, given by their places in the set, for the other. */
export function isPolicyChoice({ isPolicy, synonyms, terms }: TermSet, ...choices: number[]): boolean {
  return !!isPolicy || choices.every((choice) => synonyms?.includes(terms[choice] ?? ""));
}

const MODIFIER = "[るたいのなだうくぐすつぶむ]|その他";
const SENTENCE_END = "。|$";

const ANYWHERE: TermSurroundings = {};

/** The last word of an item, which the sentence that leads into the list has chosen. */
const ITEM_END: TermSurroundings = { before: /^。?$/ };

/** The ending of one verb, 又は, and a second with nothing of its own before it: し、又は毀損した, い、又は壊す. */
const TWO_VERBS =
  "[いきぎしちびみりえけげせてねべめれ]、又は(?:\\p{sc=Han}{1,2}|き損)(?:(?![のにをがはとでも])[ぁ-ん]){1,4}";

/** One noun, in kanji or katakana. */
const BARE_NOUN = `${NOUN}+`;

const HAS_NO_OR = /^(?!.*(?:又|また)は)/;

/** Follows one of `nouns` and a で that adds to its description: 者で、満65歳以上の. */
const describedFurther = (nouns: string) =>
  new RegExp(`(?:${nouns})で(?!あ[るりつっ]た?(?!て)|[なはも])(?:(?!もの|とき|場合|及び|又は)[^。]){4,}$`);

/** Follows `words` in a sentence that has not begun to describe anyone. */
const undescribed = (words: string) => new RegExp(`^(?!.*(?:者で|であ[っつ]て|のうち|団体|法人)).*${words}$`);

const homophones = (id: string, ...terms: string[]): TermSet => ({ id, terms, form: "homophone" });

/** The first nine are those that Yamakoshi et al. print. The models number terms in this order. */
export const TERM_SETS: readonly TermSet[] = [
  {
    id: "mono",
    terms: ["者", "物", "もの"],
    form: "word",
    after: MODIFIER,
    before: "(?![件品質資価理的権体流納])",
    usage: {
      者: {
        // A person who is described further becomes もの: 法人であって、…に該当するもの.
        suspectAt: [{ after: describedFurther("者|法人|個人|団体"), before: /^(?:をいう|とする)?。?$/ }],
        // A list that is led into by 次に掲げる者 may end each item so.
        locallyHintedAt: [{ after: describedFurther("者|個人"), before: /^$/ }],
        locallyRightAt: [ITEM_END, { before: /^(?:であること|とする)。?$|^のほか|^とみな/ }],
        // A person is rightly 者 however described. A bracket that narrows a noun may be about a thing.
        locallyUnsureAt: [{ before: /^(?!を除く|を含む|に限る)/ }],
      },
      // A thing that can be touched is rightly 物, unless it acts.
      物: { locallyUnsureAt: [{ before: /^(?:[ので]|を(?!除く|含む))/ }] },
      もの: {
        // Only a person can be meant, and nothing has been said of one that もの would narrow.
        suspectAt: [
          {
            after: undescribed("(?:提出|届出|申請|申出|請求|発行)(?:を)?(?:した|する)"),
            before: /^に(?:対し|提出|通知)/,
          },
          { after: undescribed("掲げる"), before: /^(?:につき|のうちから|から)[^。を]{0,12}(?:委嘱|任命)/ },
        ],
        locallyRightAt: [ITEM_END, { before: /^の(?:ほか|いずれ)/ }],
        standsForGroups: true,
      },
    },
  },
  { id: "ni-kakaru", terms: ["に係る", "に関する", "に関係する"], form: "phrase", outsideStatutes: "free" },
  { id: "tadachini", terms: ["直ちに", "速やかに", "遅滞なく"], form: "phrase", isPolicy: true },
  {
    id: "dekiru",
    terms: ["することができる", "しなければならない", "するものとする"],
    form: "phrase",
    before: SENTENCE_END,
    isPolicy: true,
  },
  {
    id: "matawa",
    terms: ["又は", "若しくは"],
    form: "phrase",
    usage: {
      若しくは: {
        partner: "又は",
        localMargin: -0.4,
        // The sentence's 又は joins only verbs, or only nouns in an earlier phrase, and so is no level above this one.
        suspectAt: [
          // 所有し、又は管理する土地若しくは施設
          { after: new RegExp(`${TWO_VERBS}[^、ぁ-ん]+$`, "u"), before: HAS_NO_OR },
          // Not of a lasting state, as in 所有し、又は使用する者, where towns rank the nouns under the verbs.
          // 全部若しくは一部が滅失し、又は毀損した; 故意若しくは過失により損傷し、又は滅失した
          {
            after: /^(?!.*(?:又|また)は)|[のを][^、ぁ-ん]+$/,
            before: new RegExp(
              `^[^、ぁ-ん]+(?:[がを]|によ(?:り|[っつ]て))[^、がをに]{1,5}(?!.、又は..する)${TWO_VERBS}`,
              "u",
            ),
          },
          // 標旗又は腕章を紛失し、若しくは汚損した
          { after: /^(?!.*、(?:又|また)は).*又は[^、]{1,14}[をに][^、を]{1,6}、$/, before: HAS_NO_OR },
        ],
        // A 又は later in the same noun phrase may be the level above: 車道若しくは車道に接続する路肩又は自転車道.
        // One that joins two citations or two verbs is not.
        locallyRightAt: [
          {
            before:
              /^(?:[^、。で]|(?<=[ぁ-ん])で|(?<=\p{sc=Han})、)*(?<!、|第.{1,3}[条項号])又は(?!\p{sc=Han}{2}[しすさ])/u,
          },
        ],
        // Between two clauses, of which the first has a list for its object: 報告又は資料を求め、若しくは検査を….
        exchangedAt: [
          { after: /(?<![、条項号])又は[^、]{1,12}を[^、を]{1,6}、$/, before: /^[^、。しす]{2,25}を/ },
        ],
      },
    },
  },
  {
    id: "oyobi",
    terms: ["及び", "並びに"],
    form: "phrase",
    usage: {
      // The 及び inside a cited title is no part of the list that the title stands in.
      及び: {
        localMargin: 1.2,
        mayBeCommaAt: [
          { after: new RegExp(`及び${BARE_NOUN}$`) },
          { before: new RegExp(`^${BARE_NOUN}及び`) },
        ],
        locallyRightAt: [
          {
            before: /^(?:(?!及び|[ぁ-ん]、)[^。]){0,60}及び[^、。]{1,20}に関する(?:基準|法律|省令|条例|規則)/,
          },
          { before: /^[^、。]{0,30}(?<![条項号法令則例])及び\p{sc=Han}{4,20}(?:法|令|規則|条例)第/u },
        ],
      },
      並びに: {
        partner: "及び",
        localMargin: 1.2,
        rightAt: [
          // It may always follow a pair of nouns: A及びBのC並びにD.
          { after: /(?:及び|および)[\p{sc=Han}\p{sc=Katakana}ーの]+$/u },
          // The noun 並び: 歯並びに, 横並びに.
          { after: /(?<!\p{sc=Han})[歯横縦]$/u },
        ],
        // A title is cited as it was enacted.
        locallyRightAt: [
          { before: /^[^、。]{1,20}に関する(?:条例|規則|規程)/ },
          // An enacting clause joins its grounds so.
          { after: /(?:実施するため|に基づき|に伴い)、$/, before: /(?:次のように定める|制定する)。$/ },
          // It closes a list that has a 及び within it: A、B及びC、D並びにE. A comma after kana ends a clause instead.
          { after: /(?:及び|および)(?:(?![ぁ-ん]、)[^。]){1,80}、[^、。]+$/ },
        ],
      },
    },
  },
  { id: "sonota", terms: ["その他", "その他の"], form: "phrase", outsideStatutes: "style" },
  {
    id: "zenko",
    terms: ["前項の場合において", "前項に規定する場合において"],
    form: "phrase",
    changesEffect: true,
  },
  {
    id: "tadashi",
    terms: ["ただし", "この場合において"],
    form: "phrase",
    after: "。",
    before: "(?![書はも])",
    changesEffect: true,
  },
  {
    id: "baai",
    terms: ["場合", "とき", "時"],
    form: "word",
    after: MODIFIER,
    before: "(?![間期点効価刻限代])",
    synonyms: ["場合", "とき"],
    // Of two conditions, the larger takes 場合 and the smaller とき.
    synonymsDifferAt: [{ after: /(?<!この)場合において/, before: /^は/ }, { before: /^において.*とき/ }],
    usage: {
      時: {
        misspells: "とき",
        // These nouns only end as an adjective does.
        rightAt: [{ after: /(?:漏えい|支払い|取扱い)$/ }],
        locallyRightAt: [{ before: /^において/ }],
      },
    },
  },
  {
    id: "tekiyo",
    terms: ["適用", "準用"],
    form: "word",
    changesEffect: true,
    // A scope clause: この条例の規定は、…について適用する.
    usage: { 適用: { locallyRightAt: [{ after: /この(?:条例|規則|規程|要綱)(?:の規定)?は/ }] } },
  },
  { id: "minasu", terms: ["みなす", "推定する"], form: "phrase", after: "と", isPolicy: true },
  { id: "juzen", terms: ["なお従前の例による", "なおその効力を有する"], form: "phrase", isPolicy: true },
  {
    id: "kaisei",
    terms: ["改正する", "改める"],
    form: "phrase",
    after: "[をに]",
    // One ministerial order in thirty opens its amendment so.
    usage: { 改める: { rightAt: [{ after: /[令則]の一部を次のように$/ }] } },
  },
  {
    id: "naranai",
    terms: ["してはならない", "することができない"],
    form: "phrase",
    before: SENTENCE_END,
    isPolicy: true,
  },
  { id: "kikan", terms: ["期間", "期限", "期日"], form: "word", changesEffect: true },
  { id: "kagaku", terms: ["価格", "価額"], form: "word", changesEffect: true },
  { id: "kyoka", terms: ["許可", "認可", "承認"], form: "word", isPolicy: true },
  {
    id: "itaku",
    terms: ["委託", "委任", "委嘱"],
    form: "word",
    changesEffect: true,
    // These are the narrower words, which a drafter chooses on purpose.
    usage: { 委任: { locallyUnsureAt: [ANYWHERE] }, 委嘱: { locallyUnsureAt: [ANYWHERE] } },
  },
  { id: "etsuran", terms: ["閲覧", "縦覧"], form: "word", changesEffect: true },
  { id: "kasuru", terms: ["科する", "課する"], form: "phrase", after: "[ぁ-ん]" },
  {
    ...homophones("kitei", "規定", "規程"),
    usage: { 規程: { locallyRightAt: [{ after: /(?:この|[本同])$/ }, { before: /^[のにで]定め/ }] } },
  },
  homophones("kengen", "権限", "権原"),
  {
    ...homophones("seko", "施行", "施工"),
    // Building work may be called either, so 施工 is wrong only where it is said of a law.
    usage: {
      施工: {
        doubtedAt: [
          { after: /(?:法律?|令|条例|規[則定程]|要綱|告示)[のをが]?$|から、?(?:これを)?$/ },
          { before: /^(?:令|[規細]則|期日|日|の日)/ },
        ],
      },
    },
  },
  homophones("karyo", "過料", "科料"),
  homophones("kanri", "管理", "監理"),
  homophones("kyohaku", "脅迫", "強迫"),
  homophones("shuyo", "収用", "収容"),
  {
    ...homophones("seisan", "清算", "精算"),
    // Statutes mostly wind bodies up, where a town mostly settles advances.
    usage: {
      精算: {
        locallyRightAt: [{ after: /^(?!.*(?:解散|破産|換地))/, before: /^(?!人|法人|結了|.*残余財産)/ }],
      },
    },
  },
  homophones("shoshu", "招集", "召集"),
  {
    ...homophones("hosho", "保証", "保障", "補償"),
    // Statutes speak of few of the things that can be secured, and 補償 for it would make a right a payment.
    usage: { 保障: { localMargin: 2.75 } },
  },
];

/** Spellings that some offices use by house rule. They are read as the term itself. */
export const KANA_SPELLINGS: Readonly<Record<string, string>> = {
  又は: "または",
  若しくは: "もしくは",
  及び: "および",
  並びに: "ならびに",
};

export interface Term {
  readonly text: string;
  readonly set: TermSet;
  /** Its place within its set. */
  readonly choice: number;
}

export const TERMS: readonly Term[] = TERM_SETS.flatMap((set) =>
  set.terms.map((text, choice) => ({ text, set, choice })),
);
