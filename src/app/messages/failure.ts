import type { Messages } from "./en.ts";

/** Says so if it was a download that failed. */
export function describeFailure({ name }: Error, { downloadFailures }: Messages, otherwise: string): string {
  return name === "DownloadFailed" || name === "DownloadDamaged" ? downloadFailures[name] : otherwise;
}
