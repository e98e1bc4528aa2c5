import type { Localized } from "../../text/locale.ts";

export type AppendixProblem =
  | { readonly kind: "misheaded"; readonly citing: string }
  | { readonly kind: "neverCited" }
  /** `other` is the one form that does have that title. */
  | {
      readonly kind: "mistitled";
      readonly name: string;
      readonly title: string;
      readonly other: string | undefined;
    }
  | { readonly kind: "absentRow"; readonly name: string };

export function describeAppendixProblem(cited: string, problem: AppendixProblem): Localized {
  switch (problem.kind) {
    case "misheaded":
      return {
        en: `The heading names ${cited}, which does not cite this table or form. It is cited in ${problem.citing}.`,
        ja: `「${cited}」はこの別表・様式を引用していません。引用しているのは${problem.citing}です。`,
        sk: `Nadpis uvádza ${cited}, ktorý túto prílohu necituje. Cituje ju ${problem.citing}.`,
      };
    case "neverCited":
      return {
        en: `Nothing cites ${cited}. Cite it where it is used, or take it out.`,
        ja: `「${cited}」は、どの規定からも引用されていません。使う規定で引用するか、削ってください。`,
        sk: `Na ${cited} nič neodkazuje. Citujte túto prílohu tam, kde sa používa, alebo ju vypustite.`,
      };
    case "mistitled": {
      const { name, title, other } = problem;
      return {
        en: `This form is titled ${title}, not ${name}.${other ? ` ${name} is ${other}.` : ""}`,
        ja: `この様式の題名は「${title}」で、「${name}」と一致しません。${other ? `「${name}」は${other}です。` : ""}`,
        sk: `Tento formulár má názov ${title}, nie ${name}.${other ? ` ${name} je ${other}.` : ""}`,
      };
    }
    case "absentRow":
      return {
        en: `${cited} points at nothing: the table has no row ${problem.name}.`,
        ja: `「${cited}」とありますが、表に「${problem.name}」の項がありません。`,
        sk: `${cited} nikam nevedie: tabuľka nemá riadok ${problem.name}.`,
      };
  }
}
