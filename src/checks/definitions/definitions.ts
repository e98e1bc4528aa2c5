import { type Law, placeOf } from "../../law/index.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import type { NamingFault } from "./finding.ts";
import { nearMisses } from "./near-misses.ts";
import { wrongOwnNames } from "./own-name.ts";
import { misnamedPapers } from "./papers.ts";
import { misnamedParent } from "./parent-title.ts";
import { misusedShortNames } from "./short-names.ts";
import { misnamedSpeaker } from "./speaker.ts";
import { undefinedNames } from "./undefined-names.ts";
import { type DefinitionDetails, explanationOf, RULES, TITLE } from "./wording.ts";

function suggestionFor(
  { from, to, source, fix, isHint, ...details }: NamingFault,
  law: Law,
): Suggestion<DefinitionDetails> {
  return {
    check: "definitions",
    rule: `definitions/${details.kind}`,
    severity: isHint ? "hint" : "warning",
    from,
    to,
    edits: fix === undefined ? [] : [{ from, to, insert: fix }],
    details: { ...details, definedAt: placeOf(source.holder, law.scheme) },
  };
}

/** The findings at places of which `earlier` says nothing. */
function apartFrom(earlier: readonly NamingFault[], findings: readonly NamingFault[]): NamingFault[] {
  const taken = new Set(earlier.map(({ from }) => from));
  return findings.filter(({ from }) => !taken.has(from));
}

export const definitions: Check<DefinitionDetails> = {
  name: "definitions",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { precedence: 1 },
    Object.entries(RULES).map(([kind, title]) => ({ id: `definitions/${kind}`, title })),
  ),
  explain: ({ details }, locale) => explanationOf(details, locale),
};

export const definitionsRunner: DocumentRunner<DefinitionDetails> = {
  scope: "document",
  async run(law, { models, optional, profile }) {
    const isNational = !!profile.background?.isNational;
    const [dictionary, drift] = await Promise.all([
      optional(models.japaneseDictionary()),
      optional(models.drift()),
    ]);
    const misused = [...misusedShortNames(law), ...misnamedSpeaker(law)];
    const misses = apartFrom(
      misused,
      dictionary && drift ? nearMisses(law, dictionary, drift, isNational) : [],
    );
    const findings = [
      ...misused,
      ...misses,
      ...apartFrom(misses, undefinedNames(law)),
      ...misnamedParent(law),
      ...wrongOwnNames(law),
      ...misnamedPapers(law),
    ];
    // National law draws fine distinctions on purpose, so only a defined term is defended there, and softly.
    const isFine = ({ kind }: NamingFault) =>
      isNational && ["nearMiss", "undefinedTerm", "fullName", "paper"].includes(kind);
    // An authority such as the 人事院 may define 法 once for all its rules.
    const isSoft = (finding: NamingFault) => isFine(finding) || (isNational && finding.kind === "undefined");
    return findings
      .filter((finding) => !isFine(finding) || finding.drift?.isDefined)
      .map((finding) => suggestionFor(isSoft(finding) ? { ...finding, isHint: true } : finding, law));
  },
};
