import type { KuromojiToken } from "./tokenizer.ts";

/** A part of speech as the lexer's `Word.kind` gives it. */
export const kindOf = ({ pos, pos_detail_1, pos_detail_2, conjugated_form }: KuromojiToken) =>
  `${pos},${pos_detail_1},${pos_detail_2},${conjugated_form}`;

/** True of the kinds of word that can finish a sentence: 認める, ない, 支払え, か. Most can also stand before a noun. */
export const finishesPredicate = (kind: string) =>
  /^(?:動詞|形容詞|助動詞),.*,(?:基本形|命令.*)$|^助詞,[^,]*終助詞/.test(kind);

/** At the start of a line the tokenizer takes these particles and formal nouns for words that can open one. Tags are terms. */
const DEPENDENT_FORM =
  /^(?:[がとかしのならも]|から|なら|ので|のに|こと|もの|ため|とき|ところ|場合|旨|等|など|ほか|<(?!num|name)\w+>)$/;

/** True of a word that leans on the one before it, so that no sentence starts with it. */
export const isDependent = (form: string, kind: string) =>
  /^(?:助詞|助動詞|名詞,(?:非自立|接尾))/.test(kind) || DEPENDENT_FORM.test(form);
