/** Pattern source for the name of a month, in lower case and any grammatical case. */
export const MONTH_NAME =
  "(?:(?:január|február|apríl|máj|jún|júl|august)(?:a|i|e|u|om)?|mar(?:ec|ca|ci|cu|com)|(?:septem|októ|novem|decem)b(?:er|ra|ri|ru|rom))";
