/** The kana of each consonant-stem conjugation: its a, i, u, e and o forms, then the form before て and た. */
const ROWS = [
  "わいうえおっ",
  "かきくけこい",
  "がぎぐげごい",
  "さしすせそし",
  "たちつてとっ",
  "ばびぶべぼん",
  "まみむめもん",
  "らりるれろっ",
];

/** Pattern source for what follows the stem of a vowel-stem verb, such as 届け出 or 定め. */
export const VOWEL_STEM_ENDINGS = "[るて]|た(?![るち])|ず(?!み)|れば|られ|よう|な[いかけ]|ねば";

/** The row of a verb, given its last kana in the continuing form (取消し) or the dictionary form (取り消す). */
export const rowOf = (kana: string) => ROWS.find((row) => row[1] === kana || row[2] === kana);

/** Pattern source for the endings that only a verb has. The continuing form is left out, since it is a noun too. */
export function endingsOf([a, , u, e, o, beforeTe]: string): string {
  const te = beforeTe === "ん" || u === "ぐ" ? "[でだ]" : "[てた]";
  return `${a}(?:な[いかくけ]|[れせずね])|${u}(?![るぎ])|${e}(?:[ばる]|ない)|${o}う|${beforeTe}${te}`;
}

/** For each form of する: that form, the same of the verb with this continuing form, and pattern source for what follows. */
export function formsForSuru(continuing: string): [suru: string, verb: string, next: string][] {
  const row = rowOf(continuing.slice(-1));
  const stem = row ? continuing.slice(0, -1) : continuing;
  const [a = "", , u = "る", , o, beforeTe = ""] = row ?? "";
  const [te, ta] = beforeTe === "ん" || u === "ぐ" ? "でだ" : "てた";
  return [
    ["する", stem + u, ""],
    ["して", stem + beforeTe + te, ""],
    ["した", stem + beforeTe + ta, ""],
    ["しよう", o ? `${stem}${o}う` : `${stem}よう`, ""],
    ["され", row ? `${stem}${a}れ` : `${stem}られ`, ""],
    ["し", stem + a, "(?=な[いかけ])"],
    ["し", continuing, "(?=、)"],
  ];
}
