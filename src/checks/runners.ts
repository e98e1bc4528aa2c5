import { amendmentRunner } from "./amendment/amendment.ts";
import { charactersRunner } from "./characters/characters.ts";
import type { Runner } from "./check.ts";
import { checksFor } from "./checks.ts";
import { commasRunner } from "./commas/commas.ts";
import { definitionsRunner } from "./definitions/definitions.ts";
import { factsRunner } from "./facts/facts.ts";
import { houseRunner } from "./house/house.ts";
import { mechanicsRunner } from "./mechanics/mechanics.ts";
import { numberingRunner } from "./numbering/numbering.ts";
import { numbersRunner } from "./numbers/numbers.ts";
import { orthographyRunner } from "./orthography/runner.ts";
import { parenthesesRunner } from "./parentheses/parentheses.ts";
import { phrasingRunner } from "./phrasing/phrasing.ts";
import type { Profile } from "./profile.ts";
import { referencesRunner } from "./references/references.ts";
import { sentencesRunner } from "./sentences/sentences.ts";
import { spellingRunner } from "./spelling/spelling.ts";
import { spokenRunner } from "./spoken/spoken.ts";
import type { CheckName } from "./suggestion.ts";
import { termsRunner } from "./terms/terms.ts";
import { typosRunner } from "./typos/typos.ts";

export const RUNNERS: Readonly<Record<CheckName, Runner>> = {
  amendment: amendmentRunner,
  characters: charactersRunner,
  commas: commasRunner,
  definitions: definitionsRunner,
  facts: factsRunner,
  house: houseRunner,
  mechanics: mechanicsRunner,
  numbering: numberingRunner,
  numbers: numbersRunner,
  orthography: orthographyRunner,
  parentheses: parenthesesRunner,
  phrasing: phrasingRunner,
  references: referencesRunner,
  sentences: sentencesRunner,
  spelling: spellingRunner,
  spoken: spokenRunner,
  terms: termsRunner,
  typos: typosRunner,
};

/** The runners of `checksFor`, each with the name of its check. */
export function runnersFor(profile: Profile, names?: readonly CheckName[]): (Runner & { name: CheckName })[] {
  return checksFor(profile, names).map(({ name }) => {
    const runner = RUNNERS[name];
    return profile.mode === "transcript" && runner.scope === "paragraph" && runner.runOnTranscript
      ? { name, scope: "document", run: runner.runOnTranscript }
      : { name, ...runner };
  });
}
