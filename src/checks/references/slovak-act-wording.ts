import type { Localized } from "../../text/locale.ts";

export type SlovakActProblem =
  /** `numbers` are those of the acts that do have the title. */
  | { readonly kind: "slovakTitle"; readonly title: string; readonly numbers: readonly string[] }
  | { readonly kind: "slovakKind"; readonly actual: string }
  | { readonly kind: "slovakTwin"; readonly usual: string }
  | { readonly kind: "slovakCode"; readonly code: string }
  | { readonly kind: "slovakAbsent"; readonly year: number; readonly last: number }
  | { readonly kind: "slovakCollection" };

export function describeSlovakActProblem(cited: string, problem: SlovakActProblem): Localized {
  switch (problem.kind) {
    case "slovakTitle": {
      const [title, numbers] = [problem.title, problem.numbers.join(", ")];
      return {
        en: `The number and the title disagree. In the Collection of Laws, “${title}” is ${numbers}`,
        ja: `番号と題名が合いません。法令集で「${title}」の番号は ${numbers} です。`,
        sk: `Číslo nezodpovedá názvu. V Zbierke zákonov má predpis „${title}“ číslo ${numbers}`,
      };
    }
    case "slovakKind":
      return {
        en: `In the Collection of Laws, ${cited} is of another kind: ${problem.actual}.`,
        ja: `法令集では、${cited} は別の種類の法令です（${problem.actual}）。`,
        sk: `V Zbierke zákonov je pod číslom ${cited} iný druh predpisu: ${problem.actual}.`,
      };
    case "slovakTwin":
      return {
        en: `The ruling keeps citing ${problem.usual}, and this number is one digit off it.`,
        ja: `ほかの箇所で繰り返し引用されている ${problem.usual} と、1桁だけ違います。`,
        sk: `Rozhodnutie opakovane cituje predpis č. ${problem.usual} a toto číslo sa od neho líši len jednou číslicou.`,
      };
    case "slovakCode":
      return {
        en: `This matter is governed by the other criminal code, ${problem.code}.`,
        ja: `この事項を定めているのは、${problem.code} です。`,
        sk: `Túto otázku upravuje ${problem.code}.`,
      };
    case "slovakAbsent":
      return {
        en: `The Collection of Laws for ${problem.year} ends at number ${problem.last}.`,
        ja: `${problem.year}年の法令集は、第${problem.last}号までです。`,
        sk: `Ročník ${problem.year} Zbierky zákonov sa končí číslom ${problem.last}.`,
      };
    case "slovakCollection":
      return {
        en: "The Collection of Laws is cited as Zb. up to 1992, and as Z. z. from 1993.",
        ja: "法令集の略称は、1992年までは Zb.、1993年からは Z. z. です。",
        sk: "Zbierka zákonov sa do roku 1992 cituje ako Zb., od roku 1993 ako Z. z.",
      };
  }
}
