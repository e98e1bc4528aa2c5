import { applyEdits } from "../../text/edit.ts";
import { DIGIT } from "../../text/numerals.ts";
import { lastFrom, matchesAt, type Range } from "../../text/range.ts";
import type { Lexer, Word } from "../word.ts";
import { type Atom, atomsOf } from "./atoms.ts";
import { type Morpheme, morphemesOf } from "./morphemes.ts";
import { normalise } from "./normalise.ts";
import { kindOf } from "./predicates.ts";
import { TERMS } from "./term-sets.ts";
import type { KuromojiToken, Tokenizer } from "./tokenizer.ts";

/** What a word is wherever it stands. */
type Description = Pick<Word, "form" | "kind" | "traits" | "mayBeName" | "isNominal">;

const NO_TRAITS = ["", ""];

const isNumber = (token: KuromojiToken) => token.pos_detail_1 === "数";

function describeMorpheme(token: KuromojiToken, text: string): Description {
  const { pos, pos_detail_1, pos_detail_2, word_type } = token;
  const tag = isNumber(token) ? "<num>" : pos_detail_2 === "人名" ? "<name>" : undefined;
  return {
    form: tag ?? text,
    kind: kindOf(token),
    traits: tag ? NO_TRAITS : [text.charAt(0), text.slice(-1)],
    mayBeName: !tag && pos_detail_1 === "固有名詞" && word_type === "UNKNOWN",
    // 場合, ため, 以下 and the like are nouns to kuromoji, but close a phrase as a particle does.
    isNominal:
      (pos === "名詞" || pos === "接頭詞") && pos_detail_1 !== "副詞可能" && pos_detail_2 !== "副詞可能",
  };
}

/** The conjunctions that join the members of a list. */
const LIST_WORDS = ["<oyobi>", "<matawa>", "<sonota>"];

function describeAtom({ tag, term, standIn }: Atom): Description {
  const isPhrase = term !== undefined && TERMS[term]?.set.form === "phrase";
  const isLabel = standIn === "";
  const isNominal = LIST_WORDS.includes(tag) || (!isPhrase && !isLabel && tag !== "<baai>");
  return { form: tag, kind: "atom", traits: NO_TRAITS, mayBeName: false, isNominal };
}

/** A range of the normalised text: an atom, or a morpheme between atoms. */
interface Piece extends Range {
  readonly description: Description;
  /** Of an atom that is a term: its index, and whether the tokenizer saw a word begin and end with it. */
  readonly term: { readonly index: number; readonly isWhole: boolean } | undefined;
}

const described = new WeakMap<KuromojiToken, Description>();

/** An atom may cut a morpheme short, and the tokenizer sees a few characters otherwise than they are written. */
function describeAt(token: KuromojiToken, text: string, from: number, to: number): Description {
  const { surface_form, word_type } = token;
  if (word_type === "UNKNOWN" || to - from !== surface_form.length || !text.startsWith(surface_form, from))
    return describeMorpheme(token, text.slice(from, to));
  let description = described.get(token);
  if (!description) {
    description = describeMorpheme(token, surface_form);
    described.set(token, description);
  }
  return description;
}

/** Tokenises with the atoms' stand-ins in place, then puts the atoms back. */
function piecesOf(text: string, tokenizer: Tokenizer): Piece[] {
  const atoms = atomsOf(text);
  const edits = atoms.map(({ from, to, standIn }) => ({ from, to, insert: standIn }));
  const morphemes = morphemesOf(applyEdits(text, edits), tokenizer);
  const isBoundary = (at: number) => at === 0 || lastFrom(morphemes, at - 1)?.to === at;
  const pieces: Piece[] = [];
  let position = 0;
  let drift = 0;
  let next = 0;

  function addMorphemesUpTo(end: number): void {
    while (next < morphemes.length && position < end) {
      const morpheme = morphemes[next] as Morpheme;
      const to = Math.min(morpheme.to + drift, end);
      if (morpheme.to + drift <= end) next += 1;
      if (to <= position) continue;
      const joinsDigits = isNumber(morpheme.token) && pieces.at(-1)?.description.form === "<num>";
      const digits = joinsDigits ? pieces.pop() : undefined;
      const description = digits?.description ?? describeAt(morpheme.token, text, position, to);
      pieces.push({ from: digits?.from ?? position, to, description, term: undefined });
      position = to;
    }
  }

  for (const atom of atoms) {
    const { from, to, standIn, term: index } = atom;
    addMorphemesUpTo(from);
    const term =
      index === undefined
        ? undefined
        : { index, isWhole: isBoundary(from - drift) && isBoundary(from - drift + standIn.length) };
    pieces.push({ from, to, description: describeAtom(atom), term });
    position = to;
    drift += to - from - standIn.length;
  }
  addMorphemesUpTo(text.length);
  return pieces;
}

const KANJI_BEFORE = /\p{sc=Han}$/u;
const KANJI_AFTER = /^(?!又は|及び|若しくは|並びに|以外|等)\p{sc=Han}/u;

function isReplaceable(term: number, isWhole: boolean, paragraph: string, { from, to }: Range): boolean {
  // Normalising can join a term across a comma or a bracket, which a replacement would swallow.
  if (/[、，､,(（]/.test(paragraph.slice(from, to))) return false;
  const form = TERMS[term]?.set.form;
  if (form === "phrase" || (form === "homophone" && isWhole)) return true;
  const touchesKanji =
    KANJI_BEFORE.test(paragraph.slice(Math.max(0, from - 2), from)) ||
    KANJI_AFTER.test(paragraph.slice(to, to + 4));
  return !touchesKanji;
}

/** No comma stands inside a number or a Latin word, beside a space or a full stop, or just inside a quote. */
const NO_COMMA_BETWEEN = new RegExp(
  `${DIGIT}{2}|[Ａ-Ｚａ-ｚ]{2}|[　。「『（]|.[　。」』）\\uDC00-\\uDFFF]`,
  "sy",
);

export function japaneseLexer(tokenizer: Tokenizer): Lexer {
  return (outer, paragraph) => {
    const view = normalise(outer);
    return piecesOf(view.text, tokenizer).map((piece): Word => {
      const { description, term } = piece;
      const range = view.origin(piece);
      return {
        from: range.from,
        to: range.to,
        form: description.form,
        kind: description.kind,
        traits: description.traits,
        mayBeName: description.mayBeName,
        endsSentence: description.form === "。",
        mayTakeComma: !matchesAt(NO_COMMA_BETWEEN, view.text, piece.to - 1),
        isNominal: description.isNominal,
        term: term && {
          index: term.index,
          isOpen: isReplaceable(term.index, term.isWhole, paragraph, range),
        },
      };
    });
  };
}
