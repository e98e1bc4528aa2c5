import type { Localized } from "../../text/locale.ts";
import { en, type Messages } from "./en.ts";
import { ja } from "./ja.ts";
import { sk } from "./sk.ts";

export const MESSAGES: Localized<Messages> = { en, ja, sk };

/** Each in itself, so that it can be found from any other. */
export const LOCALE_NAMES: Localized = { en: "English", ja: "日本語", sk: "Slovenčina" };
