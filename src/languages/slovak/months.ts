/** Pattern source for the name of a month, in lower case and any grammatical case. */
export const MONTH_NAME =
  "(?:(?:január|február|apríl|máj|jún|júl|august)(?:a|i|e|u|om)?|mar(?:ec|ca|ci|cu|com)|(?:septem|októ|novem|decem)b(?:er|ra|ri|ru|rom))";

const MONTH_STARTS = ["jan", "feb", "mar", "apr", "máj", "jún", "júl", "aug", "sep", "okt", "nov", "dec"];

/** 1 to 12 for a `MONTH_NAME`. */
export const monthNumber = (name: string) => MONTH_STARTS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
