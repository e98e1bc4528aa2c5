import { withStorage } from "../../storage/local.ts";
import { LOCALES, type Locale } from "../../text/locale.ts";
import { loadMessages } from "../messages/messages.ts";
import { Observable } from "./observable.ts";

const KEY = "yomiawase-locale";

/** The language of the interface: the one chosen before, else the browser's, else English. */
export function interfaceLocale(): Observable<Locale> {
  const wanted = [withStorage((storage) => storage.getItem(KEY)), ...navigator.languages];
  const known = wanted.map((tag) => LOCALES.find((locale) => locale === tag?.split("-")[0]));
  const locale = new Observable(known.find(Boolean) ?? "en");
  document.documentElement.lang = locale.value;
  locale.subscribe(() => {
    document.documentElement.lang = locale.value;
  });
  return locale;
}

/** Remembers the choice at once, and shows it when its messages have come. */
export async function chooseLocale(locale: Observable<Locale>, chosen: Locale): Promise<void> {
  withStorage((storage) => storage.setItem(KEY, chosen));
  await loadMessages(chosen);
  locale.value = chosen;
}
