/** The languages of the interface, which need not be the language of the text. */
export const LOCALES = ["en", "ja", "sk"] as const;

export type Locale = (typeof LOCALES)[number];

export type Localized<T = string> = Readonly<Record<Locale, T>>;
