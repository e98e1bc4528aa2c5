import type { Locale, Localized } from "../../text/locale.ts";
import { en, type Messages } from "./en.ts";

const LOADERS: Readonly<Record<Locale, () => Promise<Messages>>> = {
  en: async () => en,
  ja: async () => (await import("./ja.ts")).ja,
  sk: async () => (await import("./sk.ts")).sk,
};

const loaded = new Map<Locale, Messages>();

/** Fetches a language of the interface, so that nobody's first screen waits for all three. */
export async function loadMessages(locale: Locale): Promise<Messages> {
  const messages = await LOADERS[locale]();
  loaded.set(locale, messages);
  return messages;
}

/** English, until the language has been loaded. */
export const messagesIn = (locale: Locale): Messages => loaded.get(locale) ?? en;

/** Each in itself, so that it can be found from any other. */
export const LOCALE_NAMES: Localized = { en: "English", ja: "日本語", sk: "Slovenčina" };
