import { fold } from "../../text/folded.ts";
import { countWhile } from "../../text/range.ts";
import type { AddressPart } from "../address.ts";
import { type Definition, glossaryOf } from "../glossary.ts";
import type { Law } from "../law.ts";
import { rankOf } from "../level.ts";
import type { Line } from "../line.ts";
import { compareOrdinals } from "../ordinal.ts";
import { pick } from "../references/follow.ts";
import type { Reference } from "../references/reference.ts";
import { BEFORE_QUOTED_WORDS, NAME_GOES_ON } from "../scan/citation.ts";
import type { Step } from "../scan/step.ts";
import { bareTitleOf } from "../title.ts";
import { bodyOf, type Holder, isProvision, type Provision } from "../tree/provision.ts";
import { Catalogue, type KnownArticle, type KnownLaw, knownLawOf, titleKey } from "./catalogue.ts";
import {
  isNamedAsUncheckable,
  lawTitled,
  type Naming,
  namingsIn,
  type Title,
  titleEndingAt,
} from "./namings.ts";

/** Where a citation leads in another law. */
export interface ForeignPlace {
  readonly law: KnownLaw;
  /** The steps that it takes over from earlier citations, and then its own. 同条 and its like are not among them. */
  readonly steps: readonly Step[];
  /** The citation that it takes steps from. */
  readonly leader: Reference | undefined;
  /** True if its words could be read as citing some other law, or this one. */
  readonly isGuessed: boolean;
}

/** A provision of another law. The path starts at an article, and may skip the paragraph. */
export interface ForeignAddress extends ForeignPlace {
  readonly path: readonly AddressPart[];
}

/** The words for "that act" and the like, each with how the titles that it may repeat end. */
const REPEATS = /同(法律?|令|[政省府]令|規則|条例|(?=施行))(施行(?:令|規則|細則))? ?$/;
const ENDINGS: Readonly<Record<string, RegExp>> = {
  法: /(?<![同方本手寸用工療適違司合立])法(?:律)?(?![人令務定律的制施])/g,
  令: /(?<![同命法指])令(?![和でのにを])/g,
  規則: /(?<!同|この)規則(?!で)/g,
  条例: /(?<!同|この)条例(?!で)/g,
};

/** 法施行令, the order under the act that the text calls 法. */
const ORDER_OF_THE_ACT = /(?<![一-鿿ァ-ヺー])法(施行(?:令|規則|細則))$/;

/** What stands between a term and the title in 「法」とは、道路法 and in an item such as 法　道路法. */
const LEADS_TO_MEANING = /^(?:」とは[、, ]*| +)$/;

const APPLIES = /^(?:[前後]段|本文|ただし書)?(?:の規定)?において(?:読み替えて)?準用する同法/;

export function articleAt({ law, path: [part] }: ForeignAddress): KnownArticle | undefined {
  const articles = law.articles() ?? [];
  const article =
    part && articles[countWhile(articles, ({ last }) => compareOrdinals(last, part.number) < 0)];
  return article && compareOrdinals(article.number, part.number) <= 0 ? article : undefined;
}

/** The provision of a law that some steps lead to from its main provisions, or else none. */
export function provisionReached({ bodies }: Law, steps: readonly Step[]): Provision | undefined {
  let holder: Holder | undefined = bodies.find(({ kind }) => kind === "main");
  for (const step of steps) holder = holder && pick(step, holder, "asItStands").targets[0];
  return holder && isProvision(holder) ? holder : undefined;
}

/** The provision itself, if the law is a document of the user's. */
export const provisionAt = ({ law: { source }, steps }: ForeignAddress) =>
  typeof source === "string" ? undefined : provisionReached(source, steps);

const ENACTS = /(?:制定する|全部を(?:次のように|次のとおり)?改正する|次のように定める)。 *$/;

/**
 * True if the line cites other laws as they are today. A supplement or an enacting clause cites them as they stood
 * on its day, and an amendment cites the law that it changes.
 */
export const citesPresentLaw = ({ isForeign, role, holder, scan }: Line) =>
  (isProvision(holder) || !ENACTS.test(scan.folded.slice(-20))) &&
  !isForeign &&
  role !== "note" &&
  role !== "contents" &&
  bodyOf(holder).kind !== "supplement";

/** The citation of the provision whose words a read-as clause changes where it quotes `reference`. */
export const hostOfQuotation = ({ line, citation: { start } }: Reference) =>
  line.references.findLast(
    ({ citation: { end, quote } }) =>
      !quote && end < start && BEFORE_QUOTED_WORDS.test(line.scan.folded.slice(end, end + 30)),
  );

/** True of a 同条 in a bracket if an earlier bracket, which it passes over, has cited an article too. */
const hasRivalAntecedent = ({ line, citation }: Reference, antecedent: Reference) =>
  citation.frameEnd !== antecedent.citation.frameEnd &&
  line.references.some(
    ({ citation: { start, steps } }) =>
      start > antecedent.citation.start &&
      start < citation.start &&
      steps.some(({ level, by }) => level === citation.steps[0].level && by !== "same"),
  );

interface Kept {
  readonly catalogue: Catalogue;
  cited?: CitedLaws;
  version?: number;
}

/** The laws that a document may cite. The user's own documents are searched before the national list. */
const keptFor = (national: Catalogue | undefined, { others, changesElsewhere }: Law): Kept => {
  const earlierThan = (law: Law) => changesElsewhere.filter(({ now }) => now === law).map(({ was }) => was);
  const own = others.flatMap((other) => knownLawOf(other, earlierThan(other)) ?? []);
  return { catalogue: new Catalogue(own, national) };
};

/** 甲市公園条例施行規則 carries out 甲市公園条例, which it may call 条例 without saying so. */
const CARRIES_OUT = /^(.*(条例|法)律?)の?施行(?:令|規則|細則|規程|に関する規則)$/;

/** Tells which provision of which known law each foreign reference of one document cites. */
export class CitedLaws {
  readonly catalogue: Catalogue;
  /** Each short name, with the law that it stands for if that is known and always the same. */
  readonly #shortNames = new Map<string, KnownLaw | undefined>();
  readonly #places = new WeakMap<Reference, ForeignPlace | undefined>();

  constructor(law: Law, catalogue: Catalogue) {
    this.catalogue = catalogue;
    const [, parent = "", kind] = CARRIES_OUT.exec(titleKey(fold(bareTitleOf(law) ?? "").text)) ?? [];
    const own = catalogue.named(parent).find(({ source }) => typeof source !== "string");
    if (own && kind) this.#shortNames.set(kind, own);
    for (const [term, definitions] of glossaryOf(law).definitions) {
      if (!/(?:[法律令則例]|規程)$/.test(term)) continue;
      // A supplement may use the name for another law, which does not change what the rest means by it.
      const general = definitions.filter(({ line }) => bodyOf(line.holder).kind !== "supplement");
      const laws = (general.length > 0 ? general : definitions).map((definition) =>
        this.#lawDefinedBy(definition),
      );
      this.#shortNames.set(term, laws.every((one) => one === laws[0]) ? laws[0] : undefined);
    }
  }

  /** The instance for a law's current version. It is reused, with its cache, until a short name changes. */
  static of(law: Law, national: Catalogue | undefined): CitedLaws {
    const kept = law.keep(keptFor, national);
    if (kept.version !== law.version) {
      const fresh = new CitedLaws(law, kept.catalogue);
      const names = (cited: CitedLaws) =>
        [...cited.#shortNames].map(([name, known]) => `${name} ${known?.title}`).join();
      if (!kept.cited || names(kept.cited) !== names(fresh)) kept.cited = fresh;
      kept.version = law.version;
    }
    return kept.cited as CitedLaws;
  }

  namingsOf(line: Line): readonly Naming[] {
    return line.derive(namingsIn, this.catalogue);
  }

  #lawDefinedBy({ line, term, isShortName }: Definition): KnownLaw | undefined {
    const { folded, definedTerms } = line.scan;
    const termEnd = definedTerms.find((defined) => defined.term === term)?.end;
    const isMeaning = ({ title, end }: Naming) =>
      title && LEADS_TO_MEANING.test(folded.slice(termEnd, title.start)) && folded.startsWith("をい", end);
    return this.namingsOf(line).find((naming) =>
      isShortName ? naming.shortName === term : isMeaning(naming),
    )?.law;
  }

  /** The title that a citation follows directly, unless the text has made a short name of it. */
  titleBefore({ line, citation }: Reference): Title | undefined {
    if (citation.owner !== "other" || citation.quote || !citesPresentLaw(line)) return undefined;
    const title = titleEndingAt(line.scan.folded, citation.start, this.catalogue);
    return title && !this.#shortNames.has(title.name) && !isNamedAsUncheckable(line.scan.folded, title.start)
      ? title
      : undefined;
  }

  /** The article and what is under it that a reference cites, if it leaves no doubt and means the law of today. */
  addressOf(reference: Reference): ForeignAddress | undefined {
    const { isForeign, citation, line } = reference;
    const place = isForeign && !citation.quote && citesPresentLaw(line) ? this.locate(reference) : undefined;
    if (!place || place.isGuessed || place.steps[0]?.level !== "article") return undefined;
    // In 法第7条第1号被保険者, the item may be part of a name.
    const after = line.scan.folded.slice(citation.end);
    if (place.steps.at(-1)?.level === "item" && NAME_GOES_ON.test(after)) return undefined;
    const path = place.steps.flatMap((step) =>
      step.by === "number" ? [{ level: step.level, number: step.number }] : [],
    );
    return { ...place, path };
  }

  /** The likeliest place in a known law that a reference cites, wherever it stands. */
  locate(reference: Reference): ForeignPlace | undefined {
    if (!reference.isForeign && !reference.isDoubtful) return undefined;
    if (!this.#places.has(reference)) this.#places.set(reference, this.#findPlace(reference));
    return this.#places.get(reference);
  }

  #findPlace(reference: Reference): ForeignPlace | undefined {
    const { line, citation, leader, isForeign } = reference;
    const { steps, link, owner, start, before } = citation;
    const [first, ...deeper] = steps;
    const startsAtTop =
      first.by === "name" || (first.by === "number" && rankOf(first.level) <= rankOf("article"));
    const after = line.scan.folded.slice(citation.end, citation.end + 16);
    const isInName = steps.length === 1 && first.level === "item" && NAME_GOES_ON.test(after);
    if (/[附付]則 ?$/.test(before) || isInName || (first.by === "number" && first.lacks === "unit"))
      return undefined;
    if (owner === "other") {
      const law = startsAtTop ? this.#lawNamedBefore(line, start) : undefined;
      return law && { law, steps, leader: undefined, isGuessed: false };
    }
    const source = leader ?? (citation.quote && hostOfQuotation(reference));
    const led = source && this.locate(source);
    if (!led || owner === "main") return undefined;
    const { law } = led;
    const isGuessed = led.isGuessed || !isForeign || !leader;
    if (startsAtTop && (first.level === "article" || first.level === led.steps[0]?.level)) {
      // In a bracket, or before において準用する, an article may as well be this law's.
      const mayBeOwn = source.citation.frameEnd !== citation.frameEnd || APPLIES.test(after);
      return { law, steps, leader: undefined, isGuessed: isGuessed || mayBeOwn };
    }
    if (first.by === "same") {
      const repeated = led.steps.filter(({ level }) => rankOf(level) <= rankOf(first.level));
      const mayMeanAnother = source.line !== line || hasRivalAntecedent(reference, source);
      return { law, steps: [...repeated, ...deeper], leader: source, isGuessed: isGuessed || mayMeanAnother };
    }
    if (first.by !== "number" && first.by !== "sign") return undefined;
    const depth = led.steps.findLastIndex(({ level }) => level === first.level);
    const isChained = link !== "glosses" && (depth >= 0 || link === "narrows");
    const above = led.steps.filter(({ level }, i) => rankOf(level) < rankOf(first.level) || i < depth);
    if (above.length === 0) return undefined;
    return { law, steps: [...above, ...steps], leader: source, isGuessed: isGuessed || !isChained };
  }

  /** The law whose name ends at `end`. */
  #lawNamedBefore(line: Line, end: number): KnownLaw | undefined {
    const { folded } = line.scan;
    const before = folded.slice(0, end).trimEnd();
    const naming = this.namingsOf(line).find(
      (one) => one.end === before.length || one.start === before.length,
    );
    if (naming) return naming.law;
    if (REPEATS.test(before.slice(-10)) || ORDER_OF_THE_ACT.test(before.slice(-10)))
      return this.lawImpliedBefore(line, end);
    const title = titleEndingAt(folded, before.length, this.catalogue);
    for (
      let start = Math.max(0, before.length - 40);
      start < before.length && start <= (title?.start ?? end);
      start++
    ) {
      const name = before.slice(start);
      if (!this.#shortNames.has(name) || /[一-鿿ァ-ヺー]/.test(before.charAt(start - 1))) continue;
      return isNamedAsUncheckable(folded, start) ? undefined : this.#shortNames.get(name);
    }
    return title && !isNamedAsUncheckable(folded, title.start) ? lawTitled(title) : undefined;
  }

  /** The law that is meant by words such as 同法, 同法施行令 and 法施行令 which end at `end`. */
  lawImpliedBefore(line: Line, end: number): KnownLaw | undefined {
    const { folded } = line.scan;
    const before = folded.slice(Math.max(0, end - 12), end);
    const repeated = REPEATS.exec(before);
    const [words, suffix] = repeated
      ? [repeated[0], repeated[2]]
      : (ORDER_OF_THE_ACT.exec(before.trimEnd()) ?? []);
    if (!words || isNamedAsUncheckable(folded, end - words.length)) return undefined;
    if (this.#shortNames.has(words)) return this.#shortNames.get(words);
    const law = repeated
      ? this.#repeatedLaw(line, end - words.length, repeated[1] || "法")
      : this.#shortNames.get("法");
    if (!law || !suffix) return law;
    const name = titleKey(law.title + suffix);
    return lawTitled({ start: end, end, name, laws: this.catalogue.named(name) });
  }

  /** The law that 同法 or the like means: the last of that kind that the line named. */
  #repeatedLaw(line: Line, start: number, kind: string): KnownLaw | undefined {
    const { folded, lawNumbers } = line.scan;
    const ending = ENDINGS[kind] ?? ENDINGS[kind.startsWith("法") ? "法" : "令"];
    if (!ending) return undefined;
    const isName = ({ index }: RegExpExecArray) =>
      !lawNumbers.some((number) => number.start <= index && index < number.end) && !line.scan.quoteAt(index);
    const last = [...folded.slice(0, start).matchAll(ending)].findLast(isName);
    return last && this.#lawNamedBefore(line, last.index + last[0].length);
  }
}
