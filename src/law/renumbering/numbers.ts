import type { Edit } from "../../text/edit.ts";
import { toFullWidth } from "../../text/numerals.ts";
import { type AddressPart, partOf } from "../address.ts";
import { compareOrdinals, numeralsIn, type Ordinal, replaceNumerals, successor } from "../ordinal.ts";
import type { ProvisionList } from "../tree/list.ts";
import type { Provision } from "../tree/provision.ts";
import type { Scheme } from "../tree/scheme.ts";

/** The first and last numbers of a provision, which differ in 第三条から第五条まで　削除. */
export type NumberSpan = Pick<Provision, "number" | "last">;

/** New numbers for some provisions. Any other keeps its own. */
export type Moves = ReadonlyMap<Provision, NumberSpan>;

/** `number` shifted by the same distance as there is from `from` to `to`. */
export function moved(number: Ordinal, from: Ordinal, to: Ordinal): Ordinal {
  return number.map((part, i) => {
    const sharesStem = from.slice(0, i).every((stem, j) => stem === number[j]);
    return sharesStem ? part + (to[i] ?? 0) - (from[i] ?? 0) : part;
  });
}

/** The numbers that a list takes when it is counted afresh. 第三条の二 stays a branch as long as 第三条 is there. */
export function recount(list: ProvisionList): Moves {
  let previous = list.start;
  let former = list.start;
  return new Map(
    list.members.map((provision) => {
      const { number, last } = provision;
      // Once 第三条 is gone, 第三条の二 takes its place rather than becoming a branch of 第二条.
      const hasLostStem = number.length === 2 && (former[0] ?? 0) < (number[0] ?? 0);
      const next = successor(previous, hasLostStem ? 1 : number.length);
      former = last;
      previous = compareOrdinals(number, last) === 0 ? next : moved(last, number, next);
      return [provision, { number: next, last: previous }];
    }),
  );
}

/** A label or a step, as typed, with other numbers. `alphabet` is given if it counts in signs such as イロハ. */
export function withNumbers(
  typed: string,
  numbers: Ordinal,
  alphabet: readonly string[] | undefined,
  scheme: Scheme,
): string {
  const sign = alphabet?.[(numbers[0] ?? 0) - 1];
  if (sign)
    return typed.replace(/[^()（）.．\s]+/, (old) => (/[ａ-ｚ]/.test(old) ? toFullWidth(sign) : sign));
  const write = (old: string, value: number) => scheme.numeral(value, old);
  const numerals = numeralsIn(typed);
  const kept =
    numerals.length > numbers.length
      ? typed.replace(new RegExp(`(?:[のノ][^のノ]+){${numerals.length - numbers.length}}$`), "")
      : typed;
  const added = numbers.slice(numerals.length).map((value) => `の${write(numerals[0] ?? "", value)}`);
  return replaceNumerals(kept, numbers, write) + added.join("");
}

/** A provision's label with these numbers. */
export function labelWith(provision: Provision, { number, last }: NumberSpan, scheme: Scheme): string {
  const { label, labelText } = provision;
  const numbers = compareOrdinals(provision.number, provision.last) === 0 ? number : [...number, ...last];
  const stem = label?.style === "1.1" ? (provision.parent?.number ?? []) : [];
  return withNumbers(labelText, [...stem, ...numbers], label?.alphabet, scheme);
}

/** The edits that give a provision's label these numbers, and those of its paragraphs if they repeat it, as 3.1 does. */
export function relabel(provision: Provision, span: NumberSpan, scheme: Scheme): Edit[] {
  if (!provision.label || compareOrdinals(span.number, provision.number) === 0) return [];
  const decimals = provision.lists.paragraph?.members.filter(({ label }) => label?.style === "1.1") ?? [];
  const labels = [
    [provision, labelWith(provision, span, scheme)] as const,
    ...decimals.map(
      (one) => [one, withNumbers(one.labelText, [...span.number, ...one.number], undefined, scheme)] as const,
    ),
  ];
  return labels.flatMap(([{ line, label, labelText }, insert]) =>
    label && insert !== labelText ? [{ ...line.rangeOf(label), insert }] : [],
  );
}

/** How a provision is cited once it has moved. */
export function movedPartOf(provision: Provision, moves: Moves, scheme: Scheme): AddressPart {
  const part = partOf(provision);
  const span = moves.get(provision);
  return span
    ? { level: part.level, number: span.number, name: part.name && labelWith(provision, span, scheme) }
    : part;
}
