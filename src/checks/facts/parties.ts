import type { LanguageCode } from "../../languages/language.ts";
import { groupBy } from "../../text/group-by.ts";
import { GRAMMARS, type Ruling, readStatement, type Statement } from "./ruling.ts";
import { type LineSlip, placeSlip, type Slip } from "./slip.ts";

/** A name is a stray if its rival stands at least this many times as often. */
const LEAD = 3;

/** Where it may be meant in general, it must be rarer still: at most this often, and behind by this lead. */
const GENERAL = { most: 3, lead: 5 };

/** A party that is here and there called by another gender or role than all through the rest: žalovaný for žalovaná. */
export function strayParties({ lines, outline, language }: Ruling): Slip[] {
  // The advice on appeal is standard wording.
  const named = lines.flatMap((line, i) =>
    /^poučenie/i.test(outline[i]?.part ?? "")
      ? []
      : line.derive(readStatement, language).parties.map((party) => ({ line, party })),
  );
  const byName = groupBy(named, ({ party }) => party.name);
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

/** 被告は、被告に対し…. The second name is underlined, though either may be the slip. */
export const partiesAgainstThemselves = ({ text }: Statement, language: LanguageCode): LineSlip[] =>
  Array.from(text.matchAll(GRAMMARS[language].partyAgainstItself), (match) => {
    const end = match.index + match[0].length;
    return { kind: "party", start: end - (match.at(-1)?.length ?? 0), end };
  });
