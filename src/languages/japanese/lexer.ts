import { applyEdits } from "../../text/edit.ts";
import { DIGIT } from "../../text/numerals.ts";
import type { Range } from "../../text/range.ts";
import type { Lexer, Word } from "../word.ts";
import { type Atom, atomsOf } from "./atoms.ts";
import { morphemesOf } from "./morphemes.ts";
import { normalise } from "./normalise.ts";
import { kindOf } from "./predicates.ts";
import { TERMS } from "./term-sets.ts";
import type { Token, Tokenizer } from "./tokenizer.ts";

/** A range of the normalised text: an atom, or a morpheme between atoms. */
type Piece = Range & ({ atom: Atom; isWhole: boolean } | { token: Token });

const isNumber = (piece: Piece | undefined) =>
  !!piece && "token" in piece && piece.token.pos_detail_1 === "数";

/** Tokenises with the atoms' stand-ins in place, then puts the atoms back. */
function piecesOf(text: string, tokenizer: Tokenizer): Piece[] {
  const atoms = atomsOf(text);
  const edits = atoms.map(({ from, to, standIn }) => ({ from, to, insert: standIn }));
  const morphemes = morphemesOf(applyEdits(text, edits), tokenizer);
  const boundaries = new Set([0, ...morphemes.map(({ to }) => to)]);
  const pieces: Piece[] = [];
  let position = 0;
  let drift = 0;
  let next = 0;

  function addMorphemesUpTo(end: number): void {
    for (let morpheme = morphemes[next]; morpheme && position < end; morpheme = morphemes[next]) {
      const to = Math.min(morpheme.to + drift, end);
      if (morpheme.to + drift <= end) next += 1;
      if (to <= position) continue;
      const piece = { from: position, to, token: morpheme.token };
      const leadingDigits = isNumber(piece) && isNumber(pieces.at(-1)) ? pieces.pop() : undefined;
      pieces.push(leadingDigits ? { ...leadingDigits, to } : piece);
      position = to;
    }
  }

  for (const atom of atoms) {
    addMorphemesUpTo(atom.from);
    const start = atom.from - drift;
    const isWhole = boundaries.has(start) && boundaries.has(start + atom.standIn.length);
    pieces.push({ from: atom.from, to: atom.to, atom, isWhole });
    position = atom.to;
    drift += atom.to - atom.from - atom.standIn.length;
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

function describe(piece: Piece, text: string): Pick<Word, "form" | "kind" | "traits"> {
  if ("atom" in piece) return { form: piece.atom.tag, kind: "atom", traits: ["", ""] };
  const kind = kindOf(piece.token);
  if (isNumber(piece)) return { form: "<num>", kind, traits: ["", ""] };
  if (piece.token.pos_detail_2 === "人名") return { form: "<name>", kind, traits: ["", ""] };
  const form = text.slice(piece.from, piece.to);
  return { form, kind, traits: [form.charAt(0), form.slice(-1)] };
}

/** The conjunctions that join the members of a list. */
const LIST_WORDS = ["<oyobi>", "<matawa>", "<sonota>"];

/** 場合, ため, 以下 and the like are nouns to kuromoji, but close a phrase as a particle does. */
function isNominal(piece: Piece): boolean {
  if ("atom" in piece) {
    const { tag, term, standIn } = piece.atom;
    const isLabel = standIn === "";
    return (
      LIST_WORDS.includes(tag) || (TERMS[term ?? -1]?.set.form !== "phrase" && !isLabel && tag !== "<baai>")
    );
  }
  const { pos, pos_detail_1, pos_detail_2 } = piece.token;
  return (pos === "名詞" || pos === "接頭詞") && pos_detail_1 !== "副詞可能" && pos_detail_2 !== "副詞可能";
}

/** No comma stands inside a number or a Latin word, beside a space or a full stop, or just inside a quote. */
const NO_COMMA_BETWEEN = new RegExp(
  `^(?:${DIGIT}{2}|[Ａ-Ｚａ-ｚ]{2}|[　。「『（].|.[　。」』）\\uDC00-\\uDFFF])`,
  "s",
);

export function japaneseLexer(tokenizer: Tokenizer): Lexer {
  return (outer, paragraph) => {
    const view = normalise(outer);
    return piecesOf(view.text, tokenizer).map((piece) => {
      const range = view.origin(piece);
      const { form, kind, traits } = describe(piece, view.text);
      const term =
        "atom" in piece && piece.atom.term !== undefined
          ? {
              index: piece.atom.term,
              isOpen: isReplaceable(piece.atom.term, piece.isWhole, paragraph, range),
            }
          : undefined;
      return {
        from: range.from,
        to: range.to,
        form,
        kind,
        traits,
        mayBeName:
          "token" in piece &&
          piece.token.pos_detail_1 === "固有名詞" &&
          form !== "<name>" &&
          piece.token.word_type === "UNKNOWN",
        endsSentence: form === "。",
        mayTakeComma: !NO_COMMA_BETWEEN.test(view.text.slice(piece.to - 1, piece.to + 1).padEnd(2)),
        isNominal: isNominal(piece),
        term,
      };
    });
  };
}
