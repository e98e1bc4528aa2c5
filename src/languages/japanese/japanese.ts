import type { Language } from "../language.ts";
import { japaneseUseOf } from "./bracket-use.ts";
import { DIGIT, NUMBER } from "./numerals.ts";

const COMMA = new RegExp(`(?<!${DIGIT})[、，､,]|[、，､,](?!${DIGIT})`, "g");

/** An article's label, a supplement's heading, or an instruction of an amending act. */
const PROVISION = new RegExp(
  [
    `^\\s*第${NUMBER}条(?:の${NUMBER})*[\\s(（]`,
    "^\\s*[附付]\\s*則(?:\\s|[(（]|$)",
    "(?:次のように(?:改正する|改める|加える)|」に改める|」を(?:加える|削る)|を加える)。\\s*$",
  ].join("|"),
);

export const japanese: Language = {
  code: "ja",
  sentenceEnd: /[。｡]+[ 　]*/g,
  comma: COMMA,
  commaOf(document) {
    const commas = document.match(COMMA) ?? [];
    return commas.filter((comma) => comma === "，").length * 2 > commas.length ? "，" : "、";
  },
  opensProvision: (paragraph) => PROVISION.test(paragraph),
  useOf: japaneseUseOf,
};
