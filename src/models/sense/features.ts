import {
  enclosing,
  type Law,
  type Line,
  type Provision,
  pathOf,
  type Reference,
  rankOf,
  targetsOf,
} from "../../law/index.ts";
import { type Alternative, isWeighable } from "./readings.ts";
import { type CitingWords, contextOf, skeletonOf, VIOLATES, wordingOfLine } from "./wording.ts";

/** A long provision is known by this many of its lines, and follows this many of its own references. */
const MOST_LINES = 30;
const MOST_FOLLOWED = 6;

/** What a provision may do, by the words that say it. */
const ACTS = [
  /なければならない/,
  /てはならない|することができない/,
  /命ずる|命じ|指示|勧告/,
  /ことができる/,
  /準用する/,
  /をいう|という/,
  /[令則例]で定める/,
  /適用しない|かかわらず/,
  /罰金|過料|拘禁刑|懲役/,
] as const;

/** Any way of laying down a duty, or of taking one over from another provision. */
const BINDS = /なければ|ならない|できない|ものとする|要する|べき|準用|同様|適用/;

/**
 * What plain rules say of a reference's target. It `fits` if it provides for what it is called by, as one with 届け出る
 * does for 届出. It is `impossible` if it is said to be violated, and binds nobody.
 */
export type Plausibility = "fits" | "unclear" | "impossible";

interface Text {
  readonly text: string;
  readonly skeleton: string;
  readonly verbs: string;
  readonly verbSkeleton: string;
  readonly caption: string;
  /** The skeleton of the provisions that it applies or builds on. */
  readonly borrowed: string;
  readonly cited: readonly Provision[];
  readonly acts: readonly number[];
}

const holds = (outer: Provision, { index }: Line) =>
  outer.firstLine.index <= index && index <= outer.lastLine.index;
const overlap = (a: Provision, b: Provision) => holds(a, b.line) || holds(b, a.line);

function prefixLength(phrase: string, text: string): number {
  let length = 0;
  while (length < Math.min(phrase.length, 16) && text.includes(phrase.slice(0, length + 1))) length += 1;
  return length;
}

function gramsOf(text: string, size: number): string[] {
  const grams = new Set<string>();
  for (let i = 0; i + size <= text.length; i++) grams.add(text.slice(i, i + size));
  return [...grams];
}

const wide = ({ skeleton, caption }: Text) => skeleton + caption;

/** Tells, for another text, how many of the pieces are in the words of `a` alone, in its own alone, and in both. */
function sharesOf(
  pieces: readonly string[],
  a: Text,
  wordsOf: (text: Text) => string,
): (b: Text) => number[] {
  const ofA = wordsOf(a);
  const isInA = pieces.map((piece) => ofA.includes(piece));
  const inA = isInA.filter(Boolean).length;
  return (b) => {
    const ofB = wordsOf(b);
    let [onlyB, both] = [0, 0];
    for (let i = 0; i < pieces.length; i++) {
      if (!ofB.includes(pieces[i] ?? "")) continue;
      if (isInA[i]) both += 1;
      else onlyB += 1;
    }
    const onlyA = inA - both;
    return [onlyA, onlyB, both, (onlyB - onlyA) / (onlyA + onlyB + 2)];
  };
}

const contextsOf = () => new Map<unknown, CitingWords>();

function contextAt({ line, citation }: Reference): CitingWords {
  const contexts = line.derive(contextsOf);
  const context = contexts.get(citation) ?? contextOf(line, citation);
  contexts.set(citation, context);
  return context;
}

/** Describes, for the trees, how well each reading of a reference fits the words around it. For one version of a law. */
export class Weigher {
  readonly #lines: readonly Line[];
  readonly #texts = new Map<Provision, Text>();
  /** The references that lead to each provision. */
  readonly #citing = new Map<Provision, Reference[]>();

  constructor({ lines }: Law) {
    this.#lines = lines;
    for (const line of lines) {
      for (const reference of line.references) {
        const target = reference.outcome === "found" ? reference.hops.at(-1)?.targets[0] : undefined;
        if (!target || !isWeighable(reference)) continue;
        const citing = this.#citing.get(target);
        if (citing) citing.push(reference);
        else this.#citing.set(target, [reference]);
      }
    }
  }

  /** How many references on other lines lead to a provision, and how many of those call it by the same word. */
  support(reference: Reference, target: Provision): [all: number, alike: number] {
    const { noun, use } = contextAt(reference);
    let [all, alike] = [0, 0];
    for (const other of this.#citing.get(target)?.slice(0, 40) ?? []) {
      if (other.line === reference.line) continue;
      const context = contextAt(other);
      all += 1;
      if (noun ? context.noun === noun : context.use === use) alike += 1;
    }
    return [Math.min(all, 8), Math.min(alike, 4)];
  }

  plausibility(reference: Reference, provision: Provision): Plausibility {
    const { noun, use } = contextAt(reference);
    const { verbSkeleton, text } = this.#textOf(provision, reference.line);
    if (use === VIOLATES && !BINDS.test(text)) return "impossible";
    return noun !== "" && verbSkeleton.includes(skeletonOf(noun)) ? "fits" : "unclear";
  }

  /** Gives the features of the claim that a rival is meant where `written` stands. */
  featuresAgainst(
    reference: Reference,
    written: Alternative,
    isRelative: boolean,
  ): (rival: Alternative) => number[] {
    const { line, citation } = reference;
    const context = contextAt(reference);
    const own = line.derive(wordingOfLine);
    const article = enclosing(line.holder, "article");
    const leadIn = enclosing(line.holder, "paragraph")?.line.derive(wordingOfLine).verbs ?? "";
    const a = this.#textOf(written.target, line);
    const fitA = this.#fit(reference, written, a);
    const phrase = gramsOf(skeletonOf(context.phrase).slice(0, 14), 2);
    const comparisons = [
      sharesOf(phrase, a, wide),
      sharesOf(phrase, a, (text) => wide(text) + text.borrowed),
      sharesOf(gramsOf(context.phrase.slice(0, 30), 5), a, ({ text }) => text),
      sharesOf(gramsOf(skeletonOf(context.before), 2), a, wide),
      sharesOf(gramsOf(own.skeleton.slice(0, 120), 3), a, wide),
      sharesOf(gramsOf(skeletonOf(article?.title ?? ""), 2), a, wide),
    ];
    const ofPlace = [
      context.use,
      context.part,
      Number(context.isFollowed),
      citation.link ? ["listed", "rangeEnd", "narrows", "glosses", "loose"].indexOf(citation.link) : -1,
      Number(citation.opensRange),
      context.noun.length,
      Number(context.term !== ""),
      Number(ACTS[8].test(leadIn)),
      Number(own.verbs.includes("準用")),
      Number(article !== undefined && holds(article, written.target.line)),
    ];
    return (rival) => {
      const b = this.#textOf(rival.target, line);
      const fitB = this.#fit(reference, rival, b);
      return [
        rankOf(written.picked.level),
        rankOf(written.target.level),
        Number(isRelative),
        Math.abs(rival.picked.index - written.picked.index),
      ].concat(
        ofPlace,
        fitA,
        fitB,
        fitB.slice(0, 14).map((value, i) => value - (fitA[i] ?? 0)),
        ...comparisons.map((shares) => shares(b)),
      );
    };
  }

  #fit(reference: Reference, { hop, picked, target }: Alternative, text: Text): number[] {
    const { line, citation, leader } = reference;
    const { phrase, noun, part, term } = contextAt(reference);
    const [stem, skeleton] = [skeletonOf(noun), skeletonOf(phrase)];
    const has = (words: string, piece: string) => Number(piece !== "" && words.includes(piece));
    const first = target.lists.paragraph?.members[0] ?? target;
    const { sentences, text: firstText } = first.line.derive(wordingOfLine);
    const hasPart = [
      firstText.includes("ただし"),
      firstText.includes("ただし"),
      sentences > 1,
      sentences > 1,
      first.lists.item !== undefined,
    ][part];
    const led = citation.link && targetsOf(leader)[0];
    const next = targetsOf(
      line.references.find(
        (other) =>
          other.leader === reference &&
          other.citation.link !== "glosses" &&
          other.citation.link !== "narrows" &&
          other.citation.link,
      ),
    )[0];
    const order = (earlier: Provision | undefined, later: Provision | undefined) =>
      earlier && later
        ? Math.max(-1, Math.min(later.line.index - earlier.line.index, 1)) +
          (overlap(earlier, later) ? 0 : 1) * Math.sign(later.line.index - earlier.line.index)
        : 3;
    const paragraphs =
      pathOf(target).find(({ level }) => level === "article")?.lists.paragraph?.members.length ?? 0;
    return [
      prefixLength(phrase, text.text),
      prefixLength(skeleton, text.skeleton),
      prefixLength(skeleton, text.borrowed),
      has(text.skeleton, stem),
      has(text.caption, stem),
      has(text.verbSkeleton, stem),
      has(text.verbSkeleton, stem.slice(0, 1)),
      // A provision that cites another for the word is not the one that provides for it.
      Number(
        noun !== "" &&
          [`§の${noun}`, `規定による${noun}`, `規定する${noun}`].some((words) => text.text.includes(words)),
      ),
      has(text.text, noun && `「${noun}`),
      has(text.text, term),
      Number(led !== undefined && text.cited.some((cited) => overlap(cited, led))),
      Number(text.cited.some((cited) => holds(cited, line))),
      ...this.support(reference, target),
      hasPart === undefined ? -1 : Number(hasPart),
      Number(holds(picked, line)),
      order(led, target),
      order(target, next),
      Math.min(paragraphs, 4),
      Number(
        hop === reference.hops.at(-1) ? target.lists.item !== undefined : target.list.members.length === 1,
      ),
      Math.min(target.index, 3),
      Math.round(Math.log2(text.text.length + 1)),
      ...text.acts,
    ];
  }

  #linesOf({ line, lastLine }: Provision): readonly Line[] {
    return this.#lines.slice(line.index, Math.min(lastLine.index + 1, line.index + MOST_LINES));
  }

  /** The citing line is left out, or a provision that holds it would fit it perfectly. */
  #textOf(provision: Provision, citing: Line): Text {
    const isInside = holds(provision, citing);
    const known = isInside ? undefined : this.#texts.get(provision);
    if (known) return known;
    const lines = this.#linesOf(provision).filter((line) => line !== citing);
    const wordings = lines.map((line) => line.derive(wordingOfLine));
    const cited = lines.flatMap(({ references }) => references.flatMap(targetsOf));
    // An item means little without the sentence that it completes.
    const leadIn = provision.level === "item" ? provision.parent?.line.derive(wordingOfLine) : undefined;
    const verbs = [leadIn, ...wordings.slice(0, 4)].map((wording) => wording?.verbs).join("。");
    const borrowed = cited
      .slice(0, MOST_FOLLOWED)
      .map(({ line }) => (line === citing ? "" : line.derive(wordingOfLine).skeleton));
    const text = {
      text: wordings.map((wording) => wording.text).join("\n"),
      skeleton: wordings.map((wording) => wording.skeleton).join(" "),
      verbs,
      verbSkeleton: skeletonOf(verbs),
      caption: skeletonOf(enclosing(provision, "article")?.title ?? ""),
      borrowed: borrowed.join(" "),
      cited,
      acts: ACTS.map((act, i) => Number(act.test(i < 5 ? verbs : (wordings[0]?.text ?? "")))),
    };
    if (!isInside && !cited.some(({ line }) => line === citing)) this.#texts.set(provision, text);
    return text;
  }
}
