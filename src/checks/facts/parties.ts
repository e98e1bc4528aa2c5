import type { Party, Standing } from "../../languages/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { groupBy } from "../../text/group-by.ts";
import { GRAMMARS, type Ruling, readStatement, type Statement } from "./ruling.ts";
import { type FactSlip, type LineFactSlip, placeSlip, quote } from "./slip.ts";

/** A name is a stray if its rival stands at least this many times as often. */
const LEAD = 3;

/** Where it may be meant in general, it must be rarer still: at most this often, and behind by this lead. */
const GENERAL = { most: 3, lead: 5 };

/** Left out are the advice on appeal, which is standard wording, and the provisions that the reasons quote. */
const partiesNamedIn = ({ lines, outline, sections, language }: Ruling) =>
  lines.flatMap((line, i) => {
    if (/^poučenie/i.test(outline[i]?.part ?? "")) return [];
    const isInReasons = sections[i] === "reasons";
    return line
      .derive(readStatement, language)
      .parties.filter(({ citesLaw, mayBeGeneral }) => !(isInReasons && citesLaw && mayBeGeneral))
      .map((party) => ({ line, party, isInReasons }));
  });

/** An order that calls the accused by the name of another stage of the case than it mostly does. */
export function partiesOfOtherStage(ruling: Ruling): FactSlip[] {
  const inOrder = partiesNamedIn(ruling).filter(({ isInReasons }) => !isInReasons);
  const byName = groupBy(inOrder, ({ party }) => party.name);
  return [...byName.values()].flatMap(([{ line, party }, ...more]) => {
    const { start, end, ofOtherStage: other = "" } = party;
    const isStray = more.length === 0 && (byName.get(other)?.length ?? 0) > 1;
    return isStray ? placeSlip(line, { kind: "party", start, end, other }) : [];
  });
}

/** A party that is here and there called by another gender or role than all through the rest: žalovaný for žalovaná. */
export function strayParties(ruling: Ruling): FactSlip[] {
  const byName = groupBy(partiesNamedIn(ruling), ({ party }) => party.name);
  const count = (name: string) => byName.get(name)?.length ?? 0;
  return [...byName.values()].flatMap((mentions) => {
    const [{ party }] = mentions;
    const other = party.rivals.find((rival) => count(rival) >= LEAD * mentions.length);
    const isOpposed = party.opponents.length === 0 || party.opponents.some(count);
    if (!other || !isOpposed || mentions.some((one) => one.party.isIntroduced)) return [];
    const isRare = mentions.length <= GENERAL.most && count(other) >= GENERAL.lead * mentions.length;
    return mentions
      .filter((one) => isRare || !one.party.mayBeGeneral)
      .map(({ line, party: { start, end } }) => placeSlip(line, { kind: "party", start, end, other }));
  });
}

/** A matter with two sides. At `most` so many places may be at odds with the rest, which must have this `lead`. */
interface Matter {
  readonly sides: readonly [readonly Standing[], readonly Standing[]];
  readonly most: number;
  readonly lead: number;
}

const DEBT: Matter = { sides: [["creditor"], ["debtor"]], most: 2, lead: 4 };
const APPEAL: Matter = { sides: [["lodges", "appellant"], ["respondent"]], most: 2, lead: 3 };
const COSTS: Matter = { sides: [["winner"], ["loser"]], most: 1, lead: 2 };

/** A party that owes, appeals or wins where all through the rest its opponent does. */
export function partiesOutOfStanding(ruling: Ruling): FactSlip[] {
  const named = partiesNamedIn(ruling);
  const isOnAppeal = named.some(({ party }) => APPEAL.sides.flat().some((one) => one === party.standing));
  // Each instance has its own winner.
  return [DEBT, isOnAppeal ? APPEAL : COSTS].flatMap(({ sides, most, lead }) => {
    const sideOf = ({ standing }: Party) => sides.findIndex((side) => side.some((one) => one === standing));
    const telling = named.filter(({ party }) => sideOf(party) >= 0);
    const byPlaintiff = groupBy(telling, ({ party }) => party.sues === (sideOf(party) === 0));
    const [few = [], many = []] = [...byPlaintiff.values()].sort((a, b) => a.length - b.length);
    if (few.length > most || many.length < lead * few.length) return [];
    // Both parties may appeal.
    if (few.some(({ party }) => party.standing === "lodges")) return [];
    return few.flatMap(({ line, party }) => {
      const twin = many.find((other) => sideOf(other.party) === sideOf(party)) ?? many[0];
      const evidence = twin && { quote: quote({ line: twin.line, fact: twin.party }) };
      return placeSlip(line, { kind: "role", start: party.start, end: party.end, ...evidence });
    });
  });
}

/** 被告は、被告に対し…. The second name is underlined, though either may be the slip. */
export const partiesAgainstThemselves = ({ text }: Statement, language: LanguageCode): LineFactSlip[] =>
  Array.from(text.matchAll(GRAMMARS[language].partyAgainstItself), (match) => {
    const end = match.index + match[0].length;
    return { kind: "party", start: end - (match.at(-1)?.length ?? 0), end };
  });
