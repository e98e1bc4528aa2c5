import fc from "fast-check";

const PIECES = [
  ...["（", "）", "(", ")", "「", "」", "、", "，", ",", "。", ". ", " ", "　", "(1)", "（ア）", "a)"],
  ...[
    "市長は",
    "する者",
    "又は",
    "若しくは",
    "その他の",
    "ただし",
    "第三条",
    "令和五年",
    "を除く",
    "あつて",
    "ｶﾞｽ",
  ],
  ...["か\u3099", "𠮷", "\uD800", "\0", "\uFFFC", "一", "1", "Súd", "že", "ktory\u0301", "č.", "1,5", ",,"],
];

/** One line made of the things that trip parsers and offsets. */
export const awkwardParagraph = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 30 })
  .map((pieces) => pieces.join(""));
