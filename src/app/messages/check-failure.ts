import type { Messages } from "./en.ts";

export function describeCheckFailure({ name }: Error, { checkFailures }: Messages): string {
  return name === "DownloadFailed" || name === "DownloadDamaged" ? checkFailures[name] : checkFailures.other;
}
