// A ruling that is being dictated is checked in two parts: its raw text as a dictation, and the rest as finished.
import type { DocumentRunner } from "../checks/check.ts";
import { ruleOf } from "../checks/checks.ts";
import { asDictated, asFinished, type Profile } from "../checks/profile.ts";
import { runnersFor } from "../checks/runners.ts";
import type { CheckName, Suggestion } from "../checks/suggestion.ts";
import { rangeAt, reachesInto } from "../text/range.ts";
import { changesOnly, onlyRaw, type Unsettled } from "../text/raw-text.ts";

type NamedRunner = Pick<DocumentRunner, "run"> & { readonly name: CheckName };

/** The runners of a profile, which keep to it whatever their context says. `keep` may drop or weaken a finding. */
function runnersUnder(
  profile: Profile,
  names: readonly CheckName[] | undefined,
  keep: (suggestion: Suggestion) => Suggestion[] = (suggestion) => [suggestion],
): NamedRunner[] {
  return runnersFor(profile, names)
    .filter((runner) => runner.scope === "document")
    .map(({ name, run }) => ({
      name,
      run: async (law, context) => (await run(law, { ...context, profile })).flatMap(keep),
    }));
}

/** The document checks of a text of this length. Without `unsettled`, all of it is what its profile says. */
export function documentRunners(
  profile: Profile,
  names: readonly CheckName[] | undefined,
  unsettled: readonly Unsettled[] | undefined,
  length: number,
): NamedRunner[] {
  if (!unsettled) return runnersUnder(profile, names);
  const raw = onlyRaw(unsettled);
  const isRaw = ({ from }: Suggestion) => !!rangeAt(raw, from);
  const ofDictation = (suggestion: Suggestion): Suggestion[] => {
    if (!ruleOf(suggestion)?.isRoutine) return isRaw(suggestion) ? [suggestion] : [];
    if (changesOnly(raw, suggestion)) return [suggestion];
    return reachesInto(unsettled, suggestion) ? [{ ...suggestion, severity: "hint" }] : [];
  };
  const isAllRaw = raw[0]?.from === 0 && raw[0].to === length;
  return [
    ...(unsettled.length > 0 ? runnersUnder(asDictated(profile), names, ofDictation) : []),
    ...(isAllRaw ? [] : runnersUnder(asFinished(profile), names, (found) => (isRaw(found) ? [] : [found]))),
  ];
}
