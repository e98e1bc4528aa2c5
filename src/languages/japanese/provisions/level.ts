/** The levels of a law from the top down, named as in the official translations. */
export const UNITS = {
  part: "編",
  chapter: "章",
  section: "節",
  subsection: "款",
  division: "目",
  article: "条",
  paragraph: "項",
  item: "号",
  subitem: "",
} as const;

export type Level = keyof typeof UNITS;

const LEVELS = Object.keys(UNITS) as readonly Level[];

/** Smaller for a higher level. */
export const rankOf = (level: Level) => LEVELS.indexOf(level);

export const levelOfUnit = (unit: string): Level =>
  LEVELS.find((level) => UNITS[level] === unit) ?? "subitem";

/** True of the levels that group articles. */
export const isHeading = (level: Level) => rankOf(level) < rankOf("article");
