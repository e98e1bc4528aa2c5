import { describe } from "vitest";
import { itAccepts, itReports } from "../../../test/check-tables.ts";
import { definitions } from "./definitions.ts";

const NAMES = "渡船を営む者（以下「事業者」という。）は、届け出る。";
const USES = "事業者は、名簿を備える。";

const law = (...articles: string[]) => articles.map((text, i) => `第${i + 1}条　${text}`).join("\n");

describe("definitions", () => {
  itAccepts(definitions, {
    "a name that is defined, then used": law(NAMES, USES),
    "a name in the statement of purpose": law(
      "この条例は、事業者の責務を明らかにすることを目的とする。",
      NAMES,
      USES,
    ),
    "a name in a caption": `（事業者の届出）\n${law(NAMES, USES)}`,
    "an earlier use that points to the definition": law("次条に規定する事業者は、協力する。", NAMES, USES),
    "an earlier, longer word": law("運送事業者は、協力する。", NAMES, USES),
    "a name limited to each of two articles": law(
      "甲（以下この条において「対象者」という。）は、対象者の名を示す。",
      "乙（以下この条において「対象者」という。）は、対象者の名を示す。",
    ),
    "a name defined again in a supplement": `${law(NAMES, USES)}\n附　則\n${NAMES}${USES}`,
    "a name for use in a table that is not here": law("酒類（別表において「特産酒類」という。）を造る。"),
    "a name for use in a formula that is not here": law(
      "物価の指数（付録において「基準値」という。）を用いる。",
    ),
    "a name that その他 only seems to hold": law(
      "桟橋その他の船舶の用地を置く。",
      "隣の船（以下「他の船舶」という。）とする。",
      "他の船舶は、待つ。",
    ),
    "a name that an excerpt does not get to use": `第七条　${NAMES}`,
    "names in an amending act": `渡船法の一部を次のように改正する。
第二条中「者」の下に「（以下「船主」という。）」を加え、同条の次に次の一条を加える。
第二条の二　${NAMES}`,
  });

  itReports(definitions, {
    "a use before the definition": [
      law("⟦事業者⟧は、協力する。", NAMES, USES),
      "definitions/early",
      "warning",
    ],
    "a law cited before it is named": [
      law("⟦法⟧第二条の額は、千円とする。", "渡船法（以下「法」という。）による。", "法第三条による。"),
      "definitions/early",
      "warning",
    ],
    "a second definition": [
      law(NAMES, "船を貸す者（以下「⟦事業者⟧」という。）も同じ。", USES),
      "definitions/twice",
      "warning",
    ],
    "a name that is never used": [
      law("渡船を営む者（以下「⟦届出をする者⟧」という。）は、届け出る。", USES),
      "definitions/unused",
      "hint",
    ],
    "a name that is not used where it holds": [
      law("甲（以下この条において「⟦事業者⟧」という。）は、届け出る。", USES),
      "definitions/unused",
      "hint",
    ],
  });
});
