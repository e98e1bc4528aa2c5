// A law's tables and forms against the provisions that cite them.
import {
  type Body,
  bodyOf,
  enclosing,
  type Law,
  listed,
  type Provision,
  placeOf,
  type Reference,
  targetsOf,
} from "../../law/index.ts";
import type { Suggestion } from "../suggestion.ts";
import { mistitledForm } from "./form-titles.ts";
import { type ReferenceDetails, suggestAt, suggestAtReference } from "./problem.ts";

/** What a reference leads to, with all that lies between the two ends of a range. */
function reachOf(reference: Reference, level: "article" | "appendix"): readonly Provision[] {
  const at = (one: Reference | undefined) =>
    enclosing(one?.hops.findLast(({ targets }) => targets[0])?.targets[0], level);
  const [start, end] = [
    reference.citation.link === "rangeEnd" ? at(reference.leader) : undefined,
    at(reference),
  ];
  if (!end) return [];
  return start?.list === end.list ? end.list.members.slice(start.index, end.index + 1) : [end];
}

/** The appendices of a law by each name that may mean them: 様式第1号 covers 様式第1号の2, and 別記様式 covers all forms. */
function byName({ appendices }: Body): Map<string, Provision[]> {
  const named = new Map<string, Provision[]>();
  for (const [style, { members }] of appendices)
    for (const member of members)
      for (let depth = 0; depth <= member.number.length; depth++) {
        const name = style + member.number.slice(0, depth).join();
        if (!named.get(name)?.push(member)) named.set(name, [member]);
      }
  return named;
}

/** For each appendix, the references from outside it that may mean it. One that seems to be another law's counts: it often only follows one. */
function citersByAppendix(law: Law, mains: readonly Body[]): Map<Provision, Reference[]> {
  const names = new Map(mains.map((main) => [main, byName(main)]));
  const citers = new Map<Provision, Reference[]>();
  for (const { references, holder, role } of law.lines) {
    const { main } = bodyOf(holder).cites;
    for (const reference of main && role !== "contents" ? references : []) {
      const [step] = reference.citation.steps;
      if (!main || step.by !== "name") continue;
      for (const appendix of new Set([
        ...(names.get(main)?.get(step.style + step.number.join()) ?? []),
        ...reachOf(reference, "appendix"),
      ]))
        if (appendix !== holder && !citers.get(appendix)?.push(reference)) citers.set(appendix, [reference]);
    }
  }
  return citers;
}

/** The （第○条関係） of a heading may name more articles than cite it, but not others in their place. */
function misheaded(
  { scheme }: Law,
  appendix: Provision,
  citers: readonly Reference[],
): Suggestion<ReferenceDetails>[] {
  const { line } = appendix;
  const named = line.references.filter(({ citation }) => citation.start >= (line.label?.end ?? 0));
  const isPlain = ({ outcome, hops, citation }: Reference) =>
    outcome === "found" && citation.steps[0].level === "article" && !hops.some(({ isStale }) => isStale);
  if (!line.scan.folded.includes("関係") || !named.every(isPlain)) return [];
  const articlesOf = (some: readonly Reference[]) =>
    new Set(
      some.flatMap(
        ({ line: { holder } }) => (bodyOf(holder).kind === "main" && enclosing(holder, "article")) || [],
      ),
    );
  const mentioning = articlesOf(citers);
  const citing = articlesOf(citers.filter((citer) => reachOf(citer, "appendix").includes(appendix)));
  const reached = new Set(named.flatMap((reference) => reachOf(reference, "article")));
  const unnamed = [...citing].filter((article) => !reached.has(article));
  const [idle, another] = named.filter(
    (one) => !reachOf(one, "article").some((article) => mentioning.has(article)),
  );
  const isSwap = !another && unnamed.length === 1 && !idle?.citation.opensRange;
  if (!idle || unnamed.length === 0 || !(isSwap || [...reached].every((article) => !mentioning.has(article))))
    return [];
  const places = unnamed.map((article) => placeOf(article, scheme));
  const edits = isSwap ? [{ ...line.rangeOf(idle.citation), insert: places[0] ?? "" }] : [];
  return [
    suggestAtReference(idle, "appendix", "warning", { kind: "misheaded", citing: listed(places) }, edits),
  ];
}

/** Appendices that nothing cites, in a whole law that cites most of their kind. */
function neverCited(main: Body, members: readonly Provision[], citers: ReadonlyMap<Provision, unknown>) {
  // If the article that a heading names is gone, that is reported, and explains this too.
  const present = members.filter(
    ({ line }) =>
      !line.scan.folded.includes("削除") && !line.references.some(({ outcome }) => outcome === "gone"),
  );
  const idle = present.filter((appendix) => !citers.has(appendix) && appendix.number.length > 0);
  if (main.lists.article?.isExcerpt || 2 * idle.length > present.length) return [];
  return idle.flatMap(({ line, label }) =>
    label ? suggestAt(line, label, "appendix", "warning", { kind: "neverCited" }) : [],
  );
}

export function checkAppendices(law: Law): Suggestion<ReferenceDetails>[] {
  const mains = law.bodies.filter(({ kind, appendices }) => kind === "main" && appendices.size > 0);
  const citers = mains.length > 0 ? citersByAppendix(law, mains) : new Map<Provision, Reference[]>();
  return mains.flatMap((main) =>
    [...main.appendices.values()].flatMap(({ members }) => [
      ...neverCited(main, members, citers),
      ...members.flatMap((appendix) => {
        const own = citers.get(appendix) ?? [];
        const exact = own.filter((citer) => targetsOf(citer)[0] === appendix);
        return [
          ...misheaded(law, appendix, own),
          ...exact.flatMap((citer) => mistitledForm(law, citer, appendix) ?? []),
        ];
      }),
    ]),
  );
}
