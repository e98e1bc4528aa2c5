import type { Localized } from "../../text/locale.ts";

export const TITLE: Localized = { en: "Commas", ja: "読点", sk: "Čiarky" };
export const MISSING_TITLE: Localized = { en: "Missing comma", ja: "読点の脱落", sk: "Chýbajúca čiarka" };
export const SURPLUS_TITLE: Localized = { en: "Needless comma", ja: "不要な読点", sk: "Nadbytočná čiarka" };

export const MISSING: Localized = {
  en: "Legal texts normally have a comma here.",
  ja: "法令や判決では、通常ここに読点を打ちます。",
  sk: "V právnych textoch sa tu spravidla píše čiarka.",
};

export const PERHAPS_MISSING: Localized = {
  en: "A comma may belong here.",
  ja: "ここに読点が入るかもしれません。",
  sk: "Možno sem patrí čiarka.",
};

export const SURPLUS: Localized = {
  en: "Legal texts normally have no comma here.",
  ja: "法令や判決では、通常ここに読点を打ちません。",
  sk: "V právnych textoch sa tu čiarka spravidla nepíše.",
};

export const WITH_COMMA: Localized = { en: "Comma", ja: "読点あり", sk: "S čiarkou" };
export const NO_COMMA: Localized = { en: "No comma", ja: "読点なし", sk: "Bez čiarky" };

export const PLACES = {
  both: (left: string, right: string): Localized => ({
    en: `Between “${left}” and “${right}”`,
    ja: `「${left}」と「${right}」の間`,
    sk: `Medzi „${left}“ a „${right}“`,
  }),
  left: (left: string): Localized => ({ en: `After “${left}”`, ja: `「${left}」の後`, sk: `Za „${left}“` }),
  right: (_: string, right: string): Localized => ({
    en: `Before “${right}”`,
    ja: `「${right}」の前`,
    sk: `Pred „${right}“`,
  }),
};

export const counted = (place: string, withComma: string, without: string): Localized => ({
  en: `${place} in the corpus: ${withComma} with a comma, ${without} without.`,
  ja: `${place}は、用例では読点あり${withComma}件、なし${without}件です。`,
  sk: `${place} v korpuse: ${withComma}× s čiarkou, ${without}× bez nej.`,
});

export const FROM_THE_SENTENCE: Localized = {
  en: "This follows from the whole sentence. Counts of the two words alone do not support it.",
  ja: "文全体から判断しました。前後の語の用例数だけでは、この判断は裏付けられません。",
  sk: "Vyplýva to z celej vety. Samotné výskyty týchto dvoch slov to nepotvrdzujú.",
};
