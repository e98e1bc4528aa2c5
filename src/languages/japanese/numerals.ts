/** Pattern source for one digit, Arabic in either width or kanji. */
export const DIGIT = "[0-9０-９〇一二三四五六七八九]";

/** Pattern source for a number as provisions and dates write it: 12, １２, 十二. */
export const NUMBER = "(?:[0-9０-９]{1,5}|[〇一二三四五六七八九十百千]{1,8})";

export const ERA = "(?:明治|大正|昭和|平成|令和)";
