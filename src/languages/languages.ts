import { japanese } from "./japanese/japanese.ts";
import type { Language, LanguageCode } from "./language.ts";
import { slovak } from "./slovak/slovak.ts";

export const LANGUAGES: Readonly<Record<LanguageCode, Language>> = { ja: japanese, sk: slovak };
