import { hasProvisions, type Profile } from "../checks/profile.ts";
import { placesInProse } from "../files/report/prose-places.ts";
import { lineNumber } from "../files/report/wording.ts";
import type { LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { splitSentences } from "../languages/sentences.ts";
import {
  type Law,
  placeOfLine,
  type Scan,
  type Setting,
  settingOf,
  type TableRow,
  tableRowsOf,
} from "../law/index.ts";
import type { Locale } from "../text/locale.ts";

export interface LineAppearance {
  readonly from: number;
  /** What a card calls it: 第12条第2項, "Paragraph 7". */
  readonly place: string;
  /** Where in the line its sentences start, if they are counted to name a place more closely. */
  readonly sentences?: readonly number[] | undefined;
  /** Undefined for a paragraph of prose. */
  readonly setting: Setting | undefined;
}

/** What the editor needs to draw a document as what it is, and to name its places. */
export interface Appearance {
  readonly lines: readonly LineAppearance[];
  readonly rows: readonly TableRow[];
}

const HEADING: Setting = { style: "heading", first: 0, rest: 0, labelEnd: 0 };

function linesOfLaw({ lines, scheme }: Law, locale: Locale): LineAppearance[] {
  return lines.map((line) => ({
    from: line.from,
    place: placeOfLine(line, scheme) || lineNumber(line.index + 1)[locale],
    setting: settingOf(line),
  }));
}

const sentenceStarts = ({ text }: Scan, language: LanguageCode) =>
  splitSentences(text, LANGUAGES[language]).map(({ from }) => from);

function linesOfProse({ lines }: Law, { language }: Profile, locale: Locale): LineAppearance[] {
  const places = placesInProse(lines, language, locale);
  return lines.map((line, i) => {
    const { name = "", opensPlace, isHeading } = places[i] ?? {};
    return {
      from: line.from,
      place: name,
      sentences: opensPlace ? line.derive(sentenceStarts, language) : undefined,
      setting: isHeading ? HEADING : undefined,
    };
  });
}

export function appearanceOf(law: Law, profile: Profile, locale: Locale): Appearance {
  const isLaw = profile.language === "ja" && hasProvisions(profile.mode);
  return {
    lines: isLaw ? linesOfLaw(law, locale) : linesOfProse(law, profile, locale),
    rows: tableRowsOf(law.lines),
  };
}
