import { indexAt, type Range } from "../../../text/range.ts";
import { cachedByIdentity } from "../cached.ts";
import { inDocument, type PlacedLine, type Structure } from "../provisions/structure.ts";
import { type DefinedTerm, termsDefinedIn } from "./defined-terms.ts";
import { type Reference, referencesOf } from "./references.ts";
import { type Mention, termFinder } from "./term-finder.ts";

/** Its range is the term, in document offsets. */
export interface Definition extends Range, Pick<DefinedTerm, "term" | "isShortName"> {
  readonly line: PlacedLine;
  /** The provisions that it is limited to; `all` if it is not, `unknown` if the limit cannot be followed. */
  readonly scope: readonly Range[] | "all" | "unknown";
}

export interface Glossary {
  /** By term, in document order. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  mentionsIn(line: PlacedLine): readonly Mention[];
}

function scopeOf(limit: string, cited: readonly Reference[]): Definition["scope"] {
  const isFollowed = cited.length > 0 && cited.every(({ outcome }) => outcome === "found");
  if (!isFollowed || /除き|表|附則に|[ア-ン)]に/.test(limit)) return "unknown";
  const startOf = (reference: Reference) => reference.hops.at(-1)?.targets[0]?.from ?? 0;
  return cited.map((reference) => ({
    from: startOf((reference.citation.link === "rangeEnd" && reference.leader) || reference),
    to: reference.hops.at(-1)?.targets.at(-1)?.to ?? 0,
  }));
}

export const glossaryOf = cachedByIdentity((structure: Structure): Glossary => {
  const definitions = new Map<string, Definition[]>();
  structure.lines.forEach((line, i) => {
    const terms = termsDefinedIn(line.line);
    if (terms.length === 0) return;
    const references = referencesOf(structure)[i] ?? [];
    const citations = references.map(({ citation }) => citation);
    for (const defined of terms) {
      const { term, isShortName, limit } = defined;
      const within =
        limit && references.slice(indexAt(citations, limit.from - 1) + 1, indexAt(citations, limit.to) + 1);
      const scope = limit && within ? scopeOf(line.line.text.slice(limit.from, limit.to), within) : "all";
      const list = definitions.get(term) ?? [];
      definitions.set(term, list);
      list.push({ ...inDocument(line, defined), term, isShortName, line, scope });
    }
  });
  const find = termFinder([...definitions.keys()]);
  return { definitions, mentionsIn: ({ line }) => find(line) };
});

/** The definition that gives a term its meaning at an offset: one limited to that place, or else the last. */
export function definitionAt(definitions: readonly Definition[], offset: number): Definition | undefined {
  const covers = ({ from, to }: Range) => from <= offset && offset <= to;
  const general = definitions.filter(({ scope }) => typeof scope === "string");
  return (
    definitions.findLast(({ scope }) => typeof scope !== "string" && scope.some(covers)) ??
    general.findLast(({ from }) => from <= offset) ??
    general[0]
  );
}
