import type { DocumentContext } from "../checks/check.ts";
import type { CheckName } from "../checks/suggestion.ts";

/** A check that could not run, usually for want of its model. */
export interface Skipped {
  readonly check: CheckName;
  /** Plain data, because an `Error` loses its name when it is copied out of a worker. */
  readonly cause: Pick<Error, "name" | "message">;
}

/** What the checks found, and which of them could not run. */
export interface CheckOutcome<Found> {
  readonly found: Found;
  readonly skipped: readonly Skipped[];
}

/** Runs checks side by side, so that one that fails does not stop the others. `onFound` hears from each as it ends. */
export async function runEach<Check extends { readonly name: CheckName }, Found>(
  checks: readonly Check[],
  run: (check: Check, optional: DocumentContext["optional"]) => Promise<Found>,
  onFound?: (found: Found) => void,
): Promise<CheckOutcome<Found[]>> {
  const skipped: Skipped[] = [];
  const found = await Promise.all(
    checks.map(async (check) => {
      const optional = <T>(work: Promise<T>) =>
        work.catch(({ name, message }: Error) => {
          skipped.push({ check: check.name, cause: { name, message } });
          return undefined;
        });
      const result = await optional(run(check, optional));
      if (result !== undefined) onFound?.(result);
      return result;
    }),
  );
  return { found: found.filter((result) => result !== undefined), skipped };
}
