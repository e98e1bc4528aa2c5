import QuickLRU from "quick-lru";
import { DIGIT, KANJI_DIGITS } from "../../text/numerals.ts";
import { rangeOfMatch } from "../../text/range.ts";
import { type Likelihood, type PairedSign, pairSigns, type Rewrite } from "../speech.ts";
import { morphemesOf } from "./morphemes.ts";
import { finishesPredicate, kindOf } from "./predicates.ts";
import type { JapaneseDictionary } from "./tokenizer.ts";

const CLOSE = "(?:とじ|閉じ|トジ)る?";

/** A recogniser that punctuates may have put marks around a command too. */
const COMMAND = new RegExp(
  `[ 　]{0,9}(?:${[
    "[、。]?(?:(?<stop>まる|句点|(?<![ァ-ー])マル(?![ァ-ー]))|(?<comma>てん|読点|(?<![ァ-ー])テン(?![ァ-ー])))[、。]?",
    "(?<paragraph>改行|改段落|新しい段落)[、。]?(?:\\r?\\n)?",
    `(?<bracket>(?<closes>${CLOSE})?(?<double>二重)?(?<quote>かぎ|カギ|[鉤鍵])?丸?(?:かっこ|カッコ|括弧)(?:(?<closed>${CLOSE})|ひら[きく]|開[きく])?)`,
    "(?<sign>(?<![ァ-ー])ダッシュ(?![ァ-ー])|なかぐろ|中黒|疑問符|クエスチョンマーク)",
  ].join("|")})`,
  "g",
);

const SIGNS: Readonly<Record<string, string>> = {
  ダッシュ: "――",
  なかぐろ: "・",
  中黒: "・",
  疑問符: "？",
  クエスチョンマーク: "？",
};

/** No clause opens with a particle or a copula: these follow a word, as in まるを付ける or 困ってんです. */
const AFTER_WORD =
  /^(?:を|に(?:つ[いき]|おい|ある)|[はがのにでや][\p{sc=Han}\p{sc=Katakana}ー]|[はの」』）)]$|[」』]|の[かよ]|です(?!から)|でしょ|だ[よろと]|じゃ[なね])/u;

/** What follows a noun such as 改行 or ダッシュ, but not a command. */
const AFTER_NOUN = /^(?:[をがはのにで内]|書き?|も(?![っし])|する|され|して|せず|しな|した(?!が))/;

/** The kinds of word in kana that often open a clause. Most others are written in kanji. */
const OPENS_CLAUSE = /^(?:接続詞|連体詞|副詞|名詞,(?:代名詞|副詞可能))/;

/** The kinds of word that need the next one, as この, お and 言っ do. */
const NEEDS_NEXT = /^(?:連体詞|接頭詞|助詞,連体化|記号,括弧開)|,(?:連用タ接続|未然.*)$/;

/** The tokenizer likes まる before any number or 以下, though it is a word only before a length of time: まる一日. */
const OPENS_WITH_NUMBER = new RegExp(
  `^(?![\\p{Nd}${KANJI_DIGITS}十]+[日年晩週時かカヶ])(?:[\\p{Nd}${KANJI_DIGITS}十]|以[上下])`,
  "u",
);

/** Official writing spells these kanji in kana: てん補, 充てん, てん末. */
const KANJI_FOR_TEN = ["填", "顛"];

/** 点 makes a word with any noun of these kinds: 問題点, 改善点, 不明点, 第二点. Those that serve as adverbs take a comma. */
const MAY_TAKE_POINT = /^名詞,(?:一般|サ変接続|形容動詞語幹|ナイ形容詞語幹|数)/;

/** 点 counts things and scores, but not after the number of an exhibit or a provision: 指輪一点, 甲一、乙二. */
const COUNTED = new RegExp(
  `(?<![甲乙丙の表紙記.．\\p{Nd}${KANJI_DIGITS}十])[\\p{Nd}${KANJI_DIGITS}十百]{1,3}$`,
  "u",
);

/** A count or a position follows a point, and is no next item of a list: 注意点三つ, 着地点後方. */
const AFTER_POINT = new RegExp(
  `^(?:[\\p{Nd}${KANJI_DIGITS}][つ個]|[前後上下左右東西南北][方側]|付近|周辺|手前)`,
  "u",
);

const NAMES_THING = /^名詞,(?:一般|サ変接続|固有名詞)/;

/** Between figures and before a unit, てん may be a decimal point: 3てん5パーセント. */
const SPOKEN_DIGIT = `(?:${DIGIT}|[零十])`;
const WHOLE_PART = new RegExp(`${SPOKEN_DIGIT}$`);
const DECIMALS = new RegExp(
  `^${SPOKEN_DIGIT}{1,3}(?:[%％倍度]|パーセント|ミリ|センチ|キロ|メートル|グラム|リットル|トン|平方|時間)`,
);

/**
 * By how much the tokenizer's cost falls when kana are read as a mark. It falls by over 9,000 for nearly every
 * command, and by less than 6,000 inside a word such as うずくまる.
 */
const GAIN = { certain: 11_000, plain: 9000, least: 6000 };

/** In characters, on either side of a command. */
const REACH = 12;

/** More than the commands of a long ruling. */
const CACHED_PLACES = 20_000;

/** The comma that a document uses, and whether it names a stop after a predicate. */
interface Speaker {
  readonly comma: string;
  readonly saysStops: boolean;
}

/** Dashes set an aside off on both sides. One with no other in its sentence may be the noun: 猛ダッシュ. */
function withLoneDashesInDoubt(rewrites: readonly Rewrite[], text: string): Rewrite[] {
  const isDash = ({ insert, likelihood }: Rewrite) => insert === SIGNS.ダッシュ && likelihood !== "remote";
  const bounds = rewrites.filter((rewrite) => isDash(rewrite) || /[。\n]/.test(rewrite.insert));
  const arePair = (first?: Rewrite, second?: Rewrite) =>
    !!first &&
    !!second &&
    isDash(first) &&
    isDash(second) &&
    !text.slice(first.to, second.from).includes("。");
  const lone = new Set(
    bounds.filter(
      (dash, i) => isDash(dash) && !arePair(bounds[i - 1], dash) && !arePair(dash, bounds[i + 1]),
    ),
  );
  return rewrites.map((rewrite) => (lone.has(rewrite) ? { ...rewrite, likelihood: "remote" } : rewrite));
}

/** Finds the marks that a Japanese text names. It must have no spaces between its words. */
export class SpokenMarks {
  readonly #dictionary: JapaneseDictionary;
  readonly #known = new QuickLRU<string, Likelihood | undefined>({ maxSize: CACHED_PLACES });

  constructor(dictionary: JapaneseDictionary) {
    this.#dictionary = dictionary;
  }

  find(text: string, comma: string): Rewrite[] {
    const matches = [...text.matchAll(COMMAND)];
    const brackets = new Map(matches.map((match) => [match, bracketAt(match, text)]));
    const paired = pairSigns([...brackets.values()].filter((bracket) => bracket !== undefined));
    const rewrites: Rewrite[] = [];
    const saysStops = matches.some(
      ({ groups, index }) => groups?.stop && /[たるい]/.test(text.charAt(index - 1)),
    );
    for (const [i, match] of matches.entries()) {
      const { from, to } = rangeOfMatch(match);
      const last = rewrites.at(-1);
      const isNear = last && last.likelihood !== "remote" && last.to > from - REACH;
      const context = isNear
        ? last.insert + text.slice(last.to, from)
        : text.slice(Math.max(0, from - REACH), from);
      const before = context.slice(context.lastIndexOf("\n", context.length - 2) + 1);
      const next = matches[i + 1];
      const end = Math.min(to + REACH, (next && brackets.get(next)?.at) ?? Infinity);
      const [after = ""] = /[、。\n]$/.test(match[0]) ? [] : text.slice(to, end).split("\n");
      const bracket = brackets.get(match);
      const sign = bracket && paired.get(bracket);
      const read = sign
        ? { ...sign, kind: "sign" as const }
        : this.#read(match, before, after, { comma, saysStops });
      if (read) rewrites.push({ from, to, ...read });
    }
    return withLoneDashesInDoubt(rewrites, text);
  }

  /** Undefined if the words cannot be a command. */
  #read(
    { groups = {} }: RegExpExecArray,
    before: string,
    after: string,
    { comma: ownComma, saysStops }: Speaker,
  ): Omit<Rewrite, "from" | "to"> | undefined {
    const { stop, comma, paragraph, sign } = groups;
    if (paragraph) {
      if (AFTER_NOUN.test(after) && !/[。\n]$/.test(before)) return undefined;
      return { insert: "\n", kind: "paragraph", likelihood: this.#weighParagraph(before, saysStops) };
    }
    if (sign) {
      const isNoun =
        /^(?:[をで]|する|し[たて])/.test(after) ||
        /^(?:助詞|連体詞|接頭詞|記号,[句読]点|$)/.test(this.#lastKind(before));
      return { insert: SIGNS[sign] ?? "", kind: "sign", likelihood: isNoun ? "remote" : "likely" };
    }
    const said = stop ?? comma;
    if (!said) return undefined;
    if (comma && WHOLE_PART.test(before) && DECIMALS.test(after))
      return { insert: /\p{Nd}$/u.test(before) ? "." : "・", kind: "sign", likelihood: "remote" };
    if (comma && /\p{Nd}$/u.test(before) && /^\p{Nd}/u.test(after))
      return { insert: ownComma, kind: "pause", likelihood: "certain" };
    const key = [before, said, after].join("\n");
    if (!this.#known.has(key)) this.#known.set(key, this.#weighPause(before.trimEnd(), said, !!stop, after));
    const likelihood = this.#known.get(key);
    return likelihood && { insert: stop ? "。" : ownComma, kind: "pause", likelihood };
  }

  #weighParagraph(before: string, saysStops: boolean): Likelihood {
    if (/[。\n]$/.test(before)) return "certain";
    const kind = this.#lastKind(before);
    if (/^(?:助詞|記号,読点)|,体言接続$/.test(kind) || NEEDS_NEXT.test(kind) || /[，,]$/.test(before))
      return "remote";
    // A heading may end in a noun. Inside a clause, that noun more likely begins a compound: 文書は自動改行機能で.
    if (kind.startsWith("名詞") && /[はをが、，][^。\n]*$/.test(before)) return "even";
    // Who says the stops would have said one, so the predicate may describe it: 入力した改行コード.
    return saysStops && finishesPredicate(kind) ? "unlikely" : "certain";
  }

  #weighPause(before: string, said: string, isStop: boolean, after: string): Likelihood | undefined {
    const kind = this.#lastKind(before);
    if (kind === "" || /[、，。]$/.test(before) || AFTER_WORD.test(after)) return undefined;
    if (/[）」』]$/.test(before)) return "certain";
    if (isStop && !finishesPredicate(kind) && this.#endsInVerbBeforeStop(before)) return "even";
    const mayClose = isStop
      ? finishesPredicate(kind) || /^(?:名詞|記号,(?!括弧開))/.test(kind)
      : !NEEDS_NEXT.test(kind);
    if (!/^(?:まる|てん)$/.test(said)) return mayClose && !AFTER_NOUN.test(after) ? "certain" : "unlikely";
    const [next] = morphemesOf(after, this.#dictionary);
    if (!isStop && this.#standsForKanji(before, next?.token.surface_form ?? "")) return undefined;
    if (this.#opensWord(said, next?.token.surface_form ?? "") && !finishesPredicate(kind)) return "remote";
    if (!isStop && !kind.includes("副詞可能") && this.#closesWord(before)) return "remote";
    const mark = isStop ? "。" : "、";
    const rest = OPENS_WITH_NUMBER.test(after) ? "" : after;
    const gain = this.#cost(before + said + rest) - this.#cost(before + mark + rest);
    if (gain < GAIN.least) return mayClose && gain > 0 ? "remote" : undefined;
    if (!mayClose) return "unlikely";
    const isPoint = COUNTED.test(before) || (MAY_TAKE_POINT.test(kind) && AFTER_POINT.test(after));
    if (!isStop && isPoint) return "remote";
    // Between two nouns, てん is more often the comma of a list.
    if (!isStop && MAY_TAKE_POINT.test(kind))
      return next && NAMES_THING.test(kindOf(next.token)) ? "even" : "unlikely";
    const goesOnInKana =
      next && /^(?!まる)\p{sc=Hiragana}/u.test(after) && !OPENS_CLAUSE.test(kindOf(next.token));
    // A stop after a noun is as rare as a comma after a finished predicate, where てん may be 点.
    const doubts = [gain < GAIN.plain, goesOnInKana, isStop !== finishesPredicate(kind)].filter(Boolean);
    if (doubts.length === 0 && gain >= GAIN.certain) return "certain";
    return (["likely", "even"] as const)[doubts.length] ?? "unlikely";
  }

  /** The tokenizer sees that 支払え is an order and による a verb only once their stop is there. */
  #endsInVerbBeforeStop(before: string): boolean {
    const last = morphemesOf(`${before}。`, this.#dictionary).at(-2)?.token;
    const isWhole = /\p{sc=Han}\p{sc=Hiragana}$/u.test(before) || this.#lastKind(before).includes("連語");
    return isWhole && last?.pos === "動詞" && finishesPredicate(kindOf(last));
  }

  #standsForKanji(before: string, next: string): boolean {
    const isWhole = /^\p{sc=Han}{2}/u.test(next);
    return KANJI_FOR_TEN.some(
      (kanji) =>
        this.#dictionary.has(before.slice(-1) + kanji) ||
        (next !== "" && !isWhole && this.#dictionary.has(kanji + next.charAt(0))),
    );
  }

  /** True if the kana, written in kanji, would make one word with the next: てん滴, まる投げ. */
  #opensWord(said: string, next: string): boolean {
    const kanji = said === "まる" ? ["丸"] : ["点", "転"];
    return /^\p{sc=Han}/u.test(next) && kanji.some((first) => this.#dictionary.has(first + next));
  }

  /** True if the dictionary has the last two kanji of a text, or its only one, with 点: 交差点, 争点. */
  #closesWord(before: string): boolean {
    const last = /\p{sc=Han}+$/u.exec(before)?.[0] ?? "";
    return last !== "" && this.#dictionary.has(`${last.slice(-2)}点`);
  }

  #cost(text: string): number {
    return this.#dictionary.cost(text.replace(/\p{Cs}|[^\0-\uFFFF]/gu, "〓"));
  }

  /** The kind of the last word of a text; empty if there is none. */
  #lastKind(text: string): string {
    const last = morphemesOf(text, this.#dictionary).at(-1);
    return last ? kindOf(last.token) : "";
  }
}

/** Undefined unless the match names a bracket, and is not part of a word such as かっこいい or 括弧内. */
function bracketAt(match: RegExpExecArray, text: string): PairedSign | undefined {
  const { bracket, closes, closed, double, quote } = match.groups ?? {};
  const { to } = rangeOfMatch(match);
  const opens = !(closes ?? closed);
  if (
    !bracket ||
    (opens && /^(?:[をがの内う]|書き?|いい|よ[くさ]|悪|わる|つけ|たる)/.test(text.slice(to, to + 2)))
  )
    return undefined;
  return { at: match.index, pair: double ? "『』" : quote ? "「」" : "（）", opens };
}
