import type { LanguageCode } from "../../languages/language.ts";
import { groupBy } from "../../text/group-by.ts";
import { GRAMMARS, type Ruling, readStatement, type Statement } from "./ruling.ts";
import { type LineSlip, placeSlip, type Slip } from "./slip.ts";

/** A name is a stray if its rival stands at least this many times as often. */
const LEAD = 3;

/** Where it may be meant in general, it must be rarer still: at most this often, and behind by this lead. */
const GENERAL = { most: 3, lead: 5 };

/** The advice on appeal is left out, as it is standard wording. */
const partiesNamedIn = ({ lines, outline, language }: Ruling) =>
  lines.flatMap((line, i) =>
    /^poučenie/i.test(outline[i]?.part ?? "")
      ? []
      : line.derive(readStatement, language).parties.map((party) => ({ line, party })),
  );

/** A party that is here and there called by another gender or role than all through the rest: žalovaný for žalovaná. */
export function strayParties(ruling: Ruling): Slip[] {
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

/** At most this many places may be at odds with the rest, and the rest must be this many times as many. */
const AT_ODDS = { most: 2, lead: 4 };

/** A party that owes or pays where all through the rest it lends and is paid, or the other way round. */
export function partiesOutOfStanding(ruling: Ruling): Slip[] {
  const telling = partiesNamedIn(ruling).filter(({ party }) => party.standing);
  const byPlaintiff = groupBy(telling, ({ party }) => party.sues === (party.standing === "creditor"));
  const [few = [], many = []] = [...byPlaintiff.values()].sort((a, b) => a.length - b.length);
  if (few.length > AT_ODDS.most || many.length < AT_ODDS.lead * few.length) return [];
  return few.map(({ line, party: { start, end } }) => placeSlip(line, { kind: "role", start, end }));
}

/** 被告は、被告に対し…. The second name is underlined, though either may be the slip. */
export const partiesAgainstThemselves = ({ text }: Statement, language: LanguageCode): LineSlip[] =>
  Array.from(text.matchAll(GRAMMARS[language].partyAgainstItself), (match) => {
    const end = match.index + match[0].length;
    return { kind: "party", start: end - (match.at(-1)?.length ?? 0), end };
  });
