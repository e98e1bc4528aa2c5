import { hasProvisions, type Profile } from "../checks/profile.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { leadInAt } from "../law/index.ts";

/** The words of a line that the items under it are read with; empty if there are none. */
export const announcementIn = (line: string, { language, mode }: Profile) =>
  hasProvisions(mode) ? LANGUAGES[language].announcementIn(line) : "";

/** The words that line `index` is read with, if it is an item. */
export const leadInFor = (lineAt: (index: number) => string, index: number, profile: Profile) =>
  hasProvisions(profile.mode) ? announcementIn(leadInAt(lineAt, index) ?? "", profile) : "";
