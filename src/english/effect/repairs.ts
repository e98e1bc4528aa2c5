import type { SourceWord } from "../words.ts";
import { type Clause, isModal } from "./clause.ts";
import type { Essential, PartyRole } from "./essentials.ts";
import { hasFixedPlace, NO_SCOPE, type Operator } from "./operators.ts";
import { CAUSING, COPULA, PREPOSITIONS, type Sense } from "./senses.ts";

/** An order in which to translate the words of a clause, with what the decoder may not change. */
export interface Arrangement {
  readonly order: readonly SourceWord[];
  /** These are worded by rule. */
  readonly held: readonly Operator[];
  /** Each of these directly follows the word before it. */
  readonly tied: ReadonlySet<SourceWord>;
  /** The English of these may have no "be", which could make their verb passive. */
  readonly active?: readonly SourceWord[];
}

/** What directly follows the operator: a figure with its unit, or the verb that English says first. */
function wordsAfterOperator(
  { sense, operand, alternatives }: Operator,
  order: readonly SourceWord[],
): SourceWord[] {
  if (sense.kind === "limit") return [...operand];
  const first = order.find(
    (word) => alternatives.includes(word) || (operand.includes(word) && !word.isGrammar),
  );
  return first && alternatives.includes(first) ? [first] : order.filter((word) => operand.includes(word));
}

/** The topic first, then its operator with the verb, and then the rest. */
function withTopicFirst(start: Arrangement, held: readonly Operator[], main: Operator): Arrangement {
  const { order } = start;
  const followsClause = order.some(({ form, from }) => isModal(form) && from < (main.topic[0]?.from ?? 0));
  // An earlier clause with a topic of its own stays in front.
  const isEarlier = (word: SourceWord) => followsClause && word.from < (main.topic[0]?.from ?? 0);
  const earlier = order.filter(isEarlier);
  const opening = [...earlier, ...order.filter((word) => main.topic.includes(word)), main.word];
  const rest = order.filter((word) => !opening.includes(word));
  const arrangement = gathered({ ...start, order: [...opening, ...rest] }, held, "operator");
  const end = arrangement.order.indexOf(main.word) + 1;
  return {
    ...arrangement,
    tied: new Set([...arrangement.tied, ...arrangement.order.slice(earlier.length + 1, end)]),
  };
}

function gathered(
  start: Arrangement,
  held: readonly Operator[],
  staysPut: "operator" | "operand",
): Arrangement {
  let arrangement: Arrangement = { ...start, held: [...start.held, ...held] };
  const placed = new Set<SourceWord>();
  // An outer operator goes first, so that "not" takes its place before "exceed" has its figure.
  for (const operator of held.toReversed()) {
    const followers = wordsAfterOperator(operator, arrangement.order);
    const stays = staysPut === "operator" || placed.has(operator.word);
    const anchor = stays ? operator.word : (followers.find((word) => !word.isGrammar) ?? operator.word);
    arrangement = joinedAt(anchor, [operator.word, ...followers], arrangement);
    for (const word of followers) placed.add(word);
  }
  return arrangement;
}

/** Puts a group of words together, in its own order, where `anchor` stands. */
function joinedAt(anchor: SourceWord, group: readonly SourceWord[], start: Arrangement): Arrangement {
  return {
    ...start,
    order: start.order.flatMap((word) => (word === anchor ? group : group.includes(word) ? [] : word)),
    tied: new Set([...start.tied, ...group.slice(1)]),
  };
}

const holding = (arrangement: Arrangement, word: SourceWord, sense: Sense): Arrangement => ({
  ...arrangement,
  held: [...arrangement.held, { ...NO_SCOPE, word, sense }],
});

/** Opens the clause with its topic, or puts another subject directly before its verb and that verb's modal. */
function withSubjectPlaced(start: Arrangement, role: PartyRole, clause: Clause): Arrangement {
  const { predicate, part, phrase, particle, isTransitive } = role;
  const subject = [...start.order.filter((word) => phrase.includes(word)), particle];
  const inflected = clause.inflected(predicate);
  const rest = start.order.filter((word) => !subject.includes(word));
  const at = part === "topic" ? 0 : rest.findIndex((word) => inflected.includes(word));
  const placed = joinedAt(particle, subject, { ...start, order: rest.toSpliced(at, 0, particle) });
  return isTransitive ? { ...placed, active: inflected } : placed;
}

/** Puts a party after the word that governs it, with its preposition written by rule. */
function withObjectPlaced(start: Arrangement, { predicate, part, phrase, particle }: PartyRole): Arrangement {
  const party = start.order.filter((word) => phrase.includes(word));
  const preposition = PREPOSITIONS.get(part);
  const held = preposition ? holding(start, particle, preposition) : start;
  const isAfter = start.order.indexOf(particle) > start.order.indexOf(predicate);
  return isAfter && part !== "owner"
    ? joinedAt(particle, [particle, ...party], held)
    : joinedAt(predicate, [predicate, particle, ...party], held);
}

/** "Have", the party, and then what it is made to do. */
function withCauseePlaced(
  start: Arrangement,
  { predicate, phrase, particle }: PartyRole,
  clause: Clause,
): Arrangement {
  const causative = clause.causativeOf(predicate);
  if (!causative) return start;
  const order = start.order.filter((word) => word !== particle);
  const group = [causative, ...order.filter((word) => phrase.includes(word)), predicate];
  return joinedAt(predicate, group, holding({ ...start, order }, causative, CAUSING));
}

/** The topic, "is", and then what is said of it. */
function withCopula(start: Arrangement, complement: SourceWord, clause: Clause): Arrangement {
  const topic = clause.topic(clause.words.length);
  const at = clause.words.indexOf(complement);
  const isFirst = clause.isFirstComplement(at);
  const [particle, copula] = clause.words.slice(isFirst ? at + 1 : -2);
  if (!particle || !copula) return start;
  const silent = topic.slice(-2).filter(({ form }) => /^[は、]$/.test(form));
  const own = topic.filter((word) => !silent.includes(word));
  const opening = [...start.order.filter((word) => own.includes(word)), copula];
  if (isFirst) opening.push(complement, ...clause.words.slice(at + 3, at + 4));
  const rest = start.order.filter(
    (word) => !opening.includes(word) && !silent.includes(word) && word !== particle,
  );
  const tied = new Set([...start.tied, ...opening.slice(1), ...rest.slice(0, 1)]);
  return holding({ ...start, order: [...opening, ...rest], tied }, copula, COPULA);
}

function withEssentialPlaced(start: Arrangement, essential: Essential, clause: Clause): Arrangement {
  const { kind, word, beside, role, subject } = essential;
  if (role?.part === "topic" || role?.part === "subject") return withSubjectPlaced(start, role, clause);
  if (role?.part === "causee") return withCauseePlaced(start, role, clause);
  if (role) return withObjectPlaced(start, role);
  if (subject) return withCopula(start, word, clause);
  if (!beside) return start;
  return kind === "number" || kind === "limit"
    ? joinedAt(beside, [beside, word], start)
    : joinedAt(kind === "predicate" ? word : beside, [word, beside], start);
}

/** What a translation has left out or put in the wrong place. */
export interface Faults {
  readonly operators: readonly Operator[];
  readonly essentials: readonly Essential[];
}

/** Arrangements that put each essential in its place, and then each operator directly before its operand. */
export function proposeRepairs(clause: Clause, order: readonly SourceWord[], faults: Faults): Arrangement[] {
  const held = faults.operators.filter(hasFixedPlace);
  const free: Arrangement = { order, held: [], tied: new Set() };
  const placed = faults.essentials.reduce(
    (start, essential) => withEssentialPlaced(start, essential, clause),
    free,
  );
  if (held.length === 0) return placed === free ? [] : [placed];
  const main = held.findLast(({ topic }) => topic.length > 0);
  const repairs = [gathered(placed, held, "operand"), gathered(placed, held, "operator")];
  return main ? [...repairs, withTopicFirst(placed, held, main)] : repairs;
}
