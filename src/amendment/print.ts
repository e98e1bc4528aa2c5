import { listed, nounOf, type Part, printPart, type Scheme, UNITS } from "../law/index.ts";
import { type Insertion, type Operation, placesOf, type Substitution, takesLines } from "./operation.ts";
import { isInTable, isSamePlace, type Place, parentOf } from "./place.ts";
import { PlacePrinter } from "./print-places.ts";
import { INDENT } from "./print-units.ts";

/** A verb as it goes on to another clause, and as it ends the sentence. */
type Verb = readonly [goesOn: string, ends: string];

const CHANGE: Verb = ["改め", "改める"];
const ADD: Verb = ["加え", "加える"];
const REMOVE: Verb = ["削り", "削る"];
const ATTACH: Verb = ["付し", "付する"];
const MAKE: Verb = ["とし", "とする"];

interface Clause {
  readonly words: string;
  readonly verb: Verb;
}

const ADDED_PORTIONS: Partial<Record<NonNullable<Place["portion"]>, string>> = {
  proviso: "次のただし書を",
  lastSentence: "後段として次のように",
  items: "次の各号を",
};

const firstPlaceOf = (operation: Operation) => placesOf(operation)[0] as Place;

/** The article, or whatever else stands directly in a body, that a place lies in. */
const outermostPlace = ({ body, path }: Place): Place => ({ body, path: path.slice(0, 1) });

/** The list that an operation takes provisions out of, moves them in or puts them into, if it is an article's. */
function changedList(operation: Operation | undefined): Place | undefined {
  if (!operation || operation.kind === "reword" || operation.kind === "replace") return undefined;
  const place = firstPlaceOf(operation);
  if (operation.kind === "move" && isSamePlace(parentOf(place), operation.to)) return undefined;
  const isNumbered = (place.path.at(-1)?.number.length ?? 0) > 0 && !place.column;
  const isWhole = isNumbered && !place.portion && !(operation.kind === "insert" && operation.side === "into");
  return isWhole && place.path.length > 1 ? parentOf(place) : undefined;
}

/** Writes the clauses of one sentence. */
class SentencePrinter {
  readonly #scheme: Scheme;
  readonly #places: PlacePrinter;
  /** The place named before the last 中. */
  #scope: Place | undefined;

  constructor(scheme: Scheme) {
    this.#scheme = scheme;
    this.#places = new PlacePrinter(scheme);
  }

  print(operations: readonly Operation[]): string {
    const clauses = operations.flatMap((operation, i) =>
      this.#clausesOf(operation, operations[i + 1], operations[i + 2]),
    );
    return `${clauses.map(({ words, verb }, i) => words + verb[i === clauses.length - 1 ? 1 : 0]).join("、")}。`;
  }

  #clausesOf(operation: Operation, next: Operation | undefined, third: Operation | undefined): Clause[] {
    if (operation.kind === "reword") return this.#rewording(operation.places, operation.substitutions);
    const list = changedList(operation);
    const isInList = (other: Operation | undefined) =>
      list !== undefined && isSamePlace(list, changedList(other));
    // Several changes to one list name it once: 第三条中第四項を第五項とし、第二項の次に….
    const wasNamed = this.#places.isLast(firstPlaceOf(operation));
    const opens =
      list &&
      !isSamePlace(list, this.#scope) &&
      !wasNamed &&
      isInList(next) &&
      (isInList(third) || !this.#leadsOn(operation, next));
    const scope = opens ? `${this.#places.list([list])}中` : "";
    this.#scope = list && (opens || isSamePlace(list, this.#scope)) ? list : undefined;
    const isBare = this.#scope !== undefined && !wasNamed;
    const { words, verb } = this.#restructuring(operation, isBare);
    return [{ words: scope + words, verb }];
  }

  /** True if the next operation acts on the provision that this one has moved, and so calls it 同項. */
  #leadsOn(operation: Operation, next: Operation | undefined): boolean {
    return operation.kind === "move" && next !== undefined && isSamePlace(operation.to, firstPlaceOf(next));
  }

  #restructuring(operation: Exclude<Operation, { kind: "reword" }>, isBare: boolean): Clause {
    if (operation.kind === "insert") return this.#insertion(operation, isBare);
    const named = this.#places.list(placesOf(operation), isBare);
    switch (operation.kind) {
      case "remove":
        return { words: `${named}を`, verb: REMOVE };
      case "replace":
        return {
          words: `${named}を${takesLines(operation) ? "次のように" : `「${operation.lines[0]}」に`}`,
          verb: CHANGE,
        };
      case "move":
        return { words: `${named}を${this.#places.list([operation.to], isBare)}`, verb: MAKE };
      case "shift": {
        const { by, place } = operation;
        const steps = this.#scheme.numeral(Math.abs(by)) + nounOf(place.path.at(-1) as Part);
        const verb = by > 0 ? "繰り下げ" : "繰り上げ";
        return { words: `${named}を${steps}ずつ`, verb: [verb, `${verb}る`] };
      }
    }
  }

  #insertion(
    { place, side, announced, as, headings, appendices, lines }: Insertion,
    isBare: boolean,
  ): Clause {
    const portion = side === "into" ? place.portion : undefined;
    const named = this.#places.list([portion ? { ...place, portion: undefined } : place], isBare);
    if (portion === "caption") return { words: `${named}に見出しとして「${lines[0]}」を`, verb: ATTACH };
    if (place.body === "title") return { words: `${named}の次に次の目次を`, verb: ATTACH };
    if (headings) {
      const names = headings.map((level) => `${UNITS[level]}名`);
      return { words: `${named}の前に次の${listed(names)}を`, verb: ATTACH };
    }
    const counted = announced
      ? `次の${this.#scheme.numeral(announced.count)}${UNITS[announced.level]}を`
      : (this.#appendices(appendices, place) ?? "次のように");
    const where = { into: "に", after: "の次に", before: "の前に" }[side];
    if (as?.level === "table") return { words: `${named}に次の表を`, verb: ADD };
    const role = as ? `${printPart(as, this.#scheme)}として` : "";
    return {
      words: named + where + role + ((portion && ADDED_PORTIONS[portion]) || counted),
      verb: ADD,
    };
  }

  #appendices(labels: readonly string[] | undefined, { body }: Place): string | undefined {
    const noun = ["表", "様式"].find((one) => labels?.every((label) => label.includes(one)));
    if (!labels || !noun) return undefined;
    const isFirstTable = body === "supplement" && noun === "表" && labels.length === 1;
    return `次の${isFirstTable ? "別" : this.#scheme.numeral(labels.length)}${noun}を`;
  }

  /** Neighbouring substitutions of one kind share their verb. */
  #rewording(places: readonly Place[], substitutions: readonly Substitution[]): Clause[] {
    const named = this.#places.list(places);
    this.#scope = places.length === 1 && !places[0]?.portion ? places[0] : undefined;
    // Vertical text says "below" where horizontal text says "next".
    const beside = this.#scheme.numeral(1) === "一" ? "の下に" : "の次に";
    const groups: { verb: Verb; phrases: string[] }[] = [];
    for (const { words, replacement, side } of substitutions) {
      const verb = side ? ADD : replacement ? CHANGE : REMOVE;
      const rest = side ? `${beside}「${replacement}」を` : replacement && `を「${replacement}」に`;
      if (groups.at(-1)?.verb !== verb) groups.push({ verb, phrases: [] });
      groups.at(-1)?.phrases.push(`「${words}」${rest}`);
    }
    const scope = `${named}${named.endsWith("まで") ? "の規定" : ""}中`;
    return groups.map(({ verb, phrases }, i) => {
      const struck = `${listed(phrases)}を`;
      return { words: (i === 0 ? scope : "") + (verb === REMOVE ? struck : phrases.join("、")), verb };
    });
  }
}

/** One operation for two that make the same substitutions. */
function joined(first: Operation | undefined, second: Operation | undefined): Operation | undefined {
  if (first?.kind !== "reword" || second?.kind !== "reword") return undefined;
  if (first.substitutions[0]?.words !== second.substitutions[0]?.words) return undefined;
  const places = [...first.places, ...second.places];
  const arePlain = places.every(
    (place) => place.body === places[0]?.body && place.path.length > 0 && !isInTable(place),
  );
  const areAlike = JSON.stringify(first.substitutions) === JSON.stringify(second.substitutions);
  return arePlain && areAlike ? { ...first, places } : undefined;
}

/**
 * True if an operation joins the sentence so far. One covers one article, or a run that only moves, and ends at
 * new text.
 */
function goesOn(sentence: readonly Operation[], next: Operation): boolean {
  const last = sentence.at(-1);
  if (!last || takesLines(last)) return false;
  const subject = outermostPlace(last.kind === "move" ? last.to : firstPlaceOf(last));
  const place = firstPlaceOf(next);
  if (placesOf(next).at(-1)?.portion === "label")
    return last.kind === "remove" && subject.body === place.body;
  if (
    isSamePlace(subject, outermostPlace(place)) &&
    last.kind !== "shift" &&
    (last.kind !== "remove" ||
      changedList(last) ||
      isInTable(firstPlaceOf(last)) ||
      firstPlaceOf(last).portion)
  )
    return true;
  const isOutermost = (operation: Operation) =>
    operation.kind !== "reword" &&
    operation.kind !== "replace" &&
    placesOf(operation).every(({ path, portion }) => path.length === 1 && !portion);
  const isMove = ({ kind }: Operation) => kind === "move" || kind === "shift";
  const isBeside = next.kind === "insert" && next.side !== "into";
  if (last.kind === "shift" && changedList(last)) return isSamePlace(subject, outermostPlace(place));
  return (
    subject.body === place.body &&
    sentence.every(isOutermost) &&
    isOutermost(next) &&
    (isMove(next) || (isMove(last) && isBeside))
  );
}

function groupIntoSentences(operations: readonly Operation[]): Operation[][] {
  const sentences: Operation[][] = [];
  for (const operation of operations) {
    const sentence = sentences.at(-1);
    if (!sentence || !goesOn(sentence, operation)) sentences.push([operation]);
    else {
      const both = joined(sentence.at(-1), operation);
      if (both) sentence.pop();
      sentence.push(both ?? operation);
    }
  }
  // Articles in a row that need nothing but the same change share a sentence.
  return sentences.reduce<Operation[][]>((done, sentence) => {
    const both =
      sentence.length === 1 && done.at(-1)?.length === 1 ? joined(done.at(-1)?.[0], sentence[0]) : undefined;
    if (both) done.pop();
    done.push(both ? [both] : sentence);
    return done;
  }, []);
}

/** Operations as the lines of an amendment (改め文), in the style of the law that `scheme` describes. */
export function printOperations(operations: readonly Operation[], scheme: Scheme): string[] {
  return groupIntoSentences(operations).flatMap((sentence) => {
    const last = sentence.at(-1);
    const newText = last && takesLines(last) && "lines" in last ? last.lines : [];
    // Quoted lines stand by themselves, between their marks.
    const words = new SentencePrinter(scheme)
      .print(sentence)
      .replaceAll("「\n", "\n「\n")
      .replaceAll("\n」", "\n」\n");
    return [...(INDENT + words).split("\n").filter(Boolean), ...newText];
  });
}
