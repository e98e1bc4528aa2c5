import type { Edit } from "../../text/edit.ts";
import { shift } from "../../text/range.ts";
import { PARTICLE, PARTS } from "./lexicon.ts";
import { type CountedView, codesOf, type TypoTables, wordAt } from "./tables.ts";
import type { Trace } from "./trace.ts";
import { isHiragana, isKanji, isLetter } from "./view.ts";

/** An edit of a view, with the margin by which it passed the table that proposed it. */
interface Proposal extends Edit {
  readonly margin: number;
}

/** Where one table of n-grams looks for edits, and which it keeps. */
interface Search {
  /** A symbol is surprising if it costs this many nats more than `share` of its rarity. */
  readonly surprise: number;
  readonly share: number;
  /** In nats. An edit that gains less is not worth a closer look. */
  readonly leastGain: number;
}

const WORDS: Search = { surprise: 3, share: 0.6, leastGain: 4 };

const CHARACTERS: Search = { surprise: 4, share: 0.5, leastGain: 6.5 };

/** Any text gains by losing something rare, so an edit must make up for a share of the rarity that it removes. */
const RARITY = { share: 0.7, free: 3 };

/** How rare a word may be, in nats, to be tried in a gap or taken out, and to be tried for a homophone. */
const RAREST = { inGap: 8, homophone: 14 };

/** Of the edits that start at one character, only the best few are kept. */
const KEPT = 3;

const SIGN = PARTS.indexOf("sign");

const isAllLetters = (text: string) => [...text].every(isLetter);

/** An edit without the characters that it leaves as they were. Of two copies of some text, it takes the second. */
export function trimmed(view: string, { from, to, insert }: Edit): Edit {
  let [start, end] = [0, 0];
  const shorter = Math.min(to - from, insert.length);
  while (start < shorter && view[from + start] === insert[start]) start++;
  while (start + end < shorter && view[to - 1 - end] === insert.at(-1 - end)) end++;
  const edit = { from: from + start, to: to - end, insert: insert.slice(start, insert.length - end) };
  const moved = edit.insert || view.slice(edit.from, edit.to);
  const isBeforeCopy = (!edit.insert || edit.from === edit.to) && view.startsWith(moved, edit.to);
  return isBeforeCopy ? shift(edit, moved.length) : edit;
}

/** By how much the gain of an edit passes what it needs; negative if it falls short. */
function marginOf(
  trace: Trace,
  from: number,
  to: number,
  insert: readonly number[],
  { leastGain }: Search,
): number {
  let rarity = 0;
  for (let at = from; at < to; at++) rarity += trace.ngrams.rarity(trace.symbols[at] ?? 0);
  for (const symbol of insert) rarity -= trace.ngrams.rarity(symbol);
  const needed = leastGain + RARITY.share * Math.max(0, rarity - RARITY.free);
  return trace.gain(from, to, insert, needed) - needed;
}

/** The places at a surprising symbol or just before one, in order. */
function suspectsIn(trace: Trace, { surprise, share }: Search): number[] {
  const suspects: number[] = [];
  for (let at = 1; at < trace.symbols.length; at++) {
    if (trace.cost(at, at + 1) - share * trace.ngrams.rarity(trace.symbols[at] ?? 0) < surprise) continue;
    if (at > 1 && suspects.at(-1) !== at - 1) suspects.push(at - 1);
    suspects.push(at);
  }
  return suspects;
}

/** Collects the edits that make a view likelier. */
class Proposer {
  readonly proposals: Proposal[] = [];
  readonly #tables: TypoTables;
  readonly #reading: CountedView;

  constructor(tables: TypoTables, reading: CountedView) {
    this.#tables = tables;
    this.#reading = reading;
  }

  /** Puts a word before the one at `at`, removes one or two, or replaces it by one that it is easily taken for. */
  editWord(at: number): void {
    const { lexicon, wordFillers, words, particles } = this.#tables;
    const { symbols } = this.#reading.words;
    const before = symbols[at - 1] ?? 0;
    const written = symbols[at] ?? 0;
    const after = symbols[at + 1] ?? 0;
    for (const id of particles) this.#tryWords(at, at, [id]);
    for (const id of wordFillers.between(before, written))
      if (this.#isCommon(id) && lexicon.parts[id] !== SIGN && !particles.includes(id))
        this.#tryWords(at, at, [id]);
    if (lexicon.parts[written] === SIGN) return;

    if (this.#mayBeLeftOver(written) || written === before) this.#tryWords(at, at + 1, []);
    const isPairDoubled = written === symbols[at - 2] && after === before;
    if (isPairDoubled || (this.#mayBeLeftOver(written) && this.#mayBeLeftOver(after)))
      this.#tryWords(at, at + 2, []);

    this.replaceParticle(at);
    const isParticle = lexicon.parts[written] === PARTICLE;
    if (!isParticle)
      for (const id of lexicon.homophonesOf(written))
        if (words.rarity(id) < RAREST.homophone) this.#tryWords(at, at + 1, [id]);
    for (const id of wordFillers.between(before, after)) {
      const isConfusable = isParticle
        ? lexicon.parts[id] === PARTICLE && !particles.includes(id)
        : lexicon.stems[id] === lexicon.stems[written] || lexicon.differInOneKanji(id, written);
      if (isConfusable && id !== written) this.#tryWords(at, at + 1, [id]);
    }
  }

  replaceParticle(at: number): void {
    const { lexicon, particles } = this.#tables;
    const written = this.#reading.words.symbols[at] ?? 0;
    if (lexicon.parts[written] !== PARTICLE) return;
    for (const id of particles) if (id !== written) this.#tryWords(at, at + 1, [id]);
  }

  /** Puts a character before the one at `at`, removes it, replaces it, or swaps it with the next. */
  editCharacter(at: number): void {
    const { characterFillers, likeness } = this.#tables;
    const { view } = this.#reading;
    const before = view.charCodeAt(at - 1);
    for (const code of characterFillers.between(before, view.charCodeAt(at)))
      this.#tryCharacters(at, at, [code]);
    const written = view.charAt(at);
    if (!isLetter(written)) return;
    this.#tryCharacters(at, at + 1, []);
    if (isLetter(view.charAt(at + 1)))
      this.#tryCharacters(at, at + 2, codesOf(view.slice(at, at + 2)).reverse());
    const fillers = characterFillers.between(before, view.charCodeAt(at + 1));
    const proposed = this.proposals.length;
    for (const code of fillers) {
      const filler = String.fromCharCode(code);
      if (isHiragana(written) ? isHiragana(filler) : likeness(written, filler) > 0)
        this.#tryCharacters(at, at + 1, [code]);
    }
    if (this.proposals.length === proposed && this.#isStrayKanji(at))
      for (const code of fillers) this.#tryCharacters(at, at + 1, [code]);
  }

  /** True of a kanji that is no part of a word and never follows its neighbour, as 飾 in 出飾. It may stand for anything. */
  #isStrayKanji(at: number): boolean {
    const { view, starts, characters } = this.#reading;
    const word = wordAt(this.#reading, at);
    const isAlone = starts[word] === at && starts[word + 1] === at + 1;
    return (
      isAlone &&
      isKanji(view.charAt(at)) &&
      !(characters.level(at - 1, at + 1) && characters.level(at, at + 2))
    );
  }

  #isCommon(id: number): boolean {
    return this.#tables.words.rarity(id) < RAREST.inGap;
  }

  /** A noun can often be taken out of sound text, so only small words of grammar are tried. */
  #mayBeLeftOver(id: number): boolean {
    return this.#isCommon(id) && isHiragana(this.#tables.lexicon.words[id] ?? "");
  }

  #tryWords(from: number, to: number, ids: readonly number[]): void {
    const { lexicon } = this.#tables;
    const { words, starts } = this.#reading;
    const margin = marginOf(words, from, to, ids, WORDS);
    if (margin >= 0 && ids.every((id) => lexicon.isLiteral(id)))
      this.#add(starts[from] ?? 0, starts[to] ?? 0, ids.map((id) => lexicon.words[id]).join(""), margin);
  }

  #tryCharacters(from: number, to: number, codes: readonly number[]): void {
    const margin = marginOf(this.#reading.characters, from, to, codes, CHARACTERS);
    if (margin >= 0) this.#add(from, to, String.fromCharCode(...codes), margin);
  }

  #add(from: number, to: number, insert: string, margin: number): void {
    const { view } = this.#reading;
    if (isAllLetters(insert + view.slice(from, to)))
      this.proposals.push({ ...trimmed(view, { from, to, insert }), margin });
  }
}

/** The small edits that the counts prefer to a view as it stands, each once, in order. */
export function proposalsFor(tables: TypoTables, reading: CountedView): Edit[] {
  const proposer = new Proposer(tables, reading);
  const suspects = suspectsIn(reading.words, WORDS);
  for (const [i, at] of suspects.entries()) {
    // A wrong particle may show only two words on: 第二項に規定による.
    if (suspects[i - 1] !== at - 1 && at > 1) proposer.replaceParticle(at - 1);
    proposer.editWord(at);
  }
  for (const at of suspectsIn(reading.characters, CHARACTERS)) proposer.editCharacter(at);
  const kept: Edit[] = [];
  for (const { from, to, insert } of proposer.proposals.sort(
    (a, b) => a.from - b.from || b.margin - a.margin,
  )) {
    const rivals = kept.slice(-KEPT).filter((other) => other.from === from);
    if (rivals.length < KEPT && !rivals.some((other) => other.to === to && other.insert === insert))
      kept.push({ from, to, insert });
  }
  return kept;
}
