import { foldedRangeOfMatch } from "../../text/folded.ts";
import type { Party } from "../facts.ts";
import { latinPattern } from "./pattern.ts";

const [HIS_ADJECTIVE, HER_ADJECTIVE] = ["(?:ý|ého|ému|om)", "(?:á|ej|ú|ou)"];
const [HIS_NOUN, HER_NOUN] = ["c(?:a|u|ovi|om)", "ky(?:ňa|ne|ni|ňu|ňou)"];

/** Each name of a party, its forms in the singular, and the names that it is mistyped for. */
const PARTIES: readonly (readonly [name: string, forms: string, ...rivals: string[]])[] = [
  ["žalobca", `žalob${HIS_NOUN}`, "žalobkyňa"],
  ["žalobkyňa", `žalob${HER_NOUN}`, "žalobca"],
  ["žalovaný", `žalovan${HIS_ADJECTIVE}`, "žalovaná", "obžalovaný"],
  ["žalovaná", `žalovan${HER_ADJECTIVE}`, "žalovaný", "obžalovaná"],
  ["navrhovateľ", "navrhovateľ(?:a|ovi|om)?", "navrhovateľka"],
  ["navrhovateľka", "navrhovateľk(?:a|y|e|u|ou)", "navrhovateľ"],
  ["odporca", `odpor${HIS_NOUN}`, "odporkyňa"],
  ["odporkyňa", `odpor${HER_NOUN}`, "odporca"],
  ["obžalovaný", `obžalovan${HIS_ADJECTIVE}`, "obžalovaná"],
  ["obžalovaná", `obžalovan${HER_ADJECTIVE}`, "obžalovaný"],
];

/** Žalovaný is also what is sued for or charged. */
const THING_SUED_FOR =
  " (?:\\p{L}+ )?(?:sum|istin|čiastk|pohľadáv|nárok[uo]|skut[ko]|obdob|trestn|prečin|zločin|konani|výšk|úrok|faktúr|náhrad|škod|čas[tť]|stran|spoločnos|bank|poisťov)";

const PARTY = latinPattern(
  `(?<!\\p{L})(?:${PARTIES.map(([, forms]) => `(${forms})`).join("|")})(?!\\p{L})`,
  "giu",
);
const IS_ADJECTIVE = latinPattern(`^žalovan\\p{L}+${THING_SUED_FOR}`, "iu");

/** A statute or a precedent speaks of parties in general. */
const QUOTES_LAW = /^.{0,8}(?:Podľa|V zmysle) (?:ust\S* )?(?:§|čl)|\(§[^)]*\)\.? *$/;

/** A name, a colon or a rank such as v 2. rade shows a party of its own. */
const INTRODUCES = /^(?::| \p{Lu}| (?:v |vo )?(?:\d[./)]|\p{L}+ rade))/u;

export function partiesIn(text: string): Party[] {
  if (QUOTES_LAW.test(text)) return [];
  return [...text.matchAll(PARTY)].flatMap((match) => {
    const [name = "", , ...rivals] = PARTIES[match.slice(1).findIndex(Boolean)] ?? [];
    const { start, end } = foldedRangeOfMatch(match);
    if (IS_ADJECTIVE.test(text.slice(start, end + 30))) return [];
    return [
      {
        start,
        end,
        name,
        rivals,
        opponents: name.startsWith("navrhovateľ") ? ["odporca", "odporkyňa"] : [],
        isIntroduced: INTRODUCES.test(text.slice(end, end + 16)),
      },
    ];
  });
}

const STEM = "(žalob(?=c|ky)|žalovan|navrhovateľ|odpor(?=c|ky))";
const IN_ONE_CLAUSE =
  "(?: (?!(?:a|alebo|že|aby|keď|ktor\\p{L}+|žalob[ck]\\p{L}+|žalovan\\p{L}+|odpor\\p{L}+|navrhovateľ\\p{L}*) )\\p{L}+){0,4}";
const GIVES =
  "(?:(?:zaplat|nahrad|uhrad|vrát|doruč|oznám)i(?:ť|la?)|vyda(?:ť|la?)|poskyt(?:ol|la)|(?:zasl|požič)ala?)";

/** The ways in which one party is set against the next: as its payer, its opponent or its partner in a contract. */
const TIES = [
  `(?<=[aýáľ]|zaviazal \\p{L}+)${IN_ONE_CLAUSE} ${GIVES}(?= \\p{L}+(?:ovi|ému|ej|yni|ke)(?!\\p{L}))`,
  `(?<=[aýáľ]|ovi|ému|yni)${IN_ONE_CLAUSE} (?:voči|proti)`,
  " (?:voči|proti)",
  `(?<=[aýáľ])${IN_ONE_CLAUSE} (?:žiadal|navrhol|navrhl|domáhal)a?, aby súd (?:zaviazal|uložil)(?! \\p{L}+ (?:a|aj) )`,
  "(?<=medzi \\p{L}+)(?: ako \\p{L}+)? a",
];

/** Its last group is a party that pays, sues or contracts with itself. One with a rank is another person. */
export const PARTY_AGAINST_ITSELF = latinPattern(
  `(?<!\\p{L})${STEM}\\p{L}*(?:${TIES.join("|")}) (\\1\\p{L}*)(?!\\p{L}| (?:vo? )?(?:\\d[./)] |\\p{L}+ rade))`,
  "giu",
);

const [SUES, IS_SUED] = ["žalobca|žalobkyňa|navrhovateľ(?:ka)?", "žalovan[ýá]|odporca|odporkyňa"];

/** A party that does what only its opponent can: one brings the action, and the other answers it. */
export const PARTY_IN_WRONG_ROLE = latinPattern(
  [
    `(?:${IS_SUED})(?= (?:sa )?(?:(?:svoj|podan)\\p{L}+ )?žalobou[^.;]{0,80}?(?:domáhal|žiadal)| (?:vzal|zobral)a? žalobu)`,
    `(?:${SUES})(?= sa k (?:podanej |doručenej )?žalobe (?:písomne )?(?:ne)?vyjadril| (?:so žalobou nesúhlasil|(?:žiadal|navrhol|navrhl)a? žalobu (?:\\p{L}+ ){0,3}zamietnuť))`,
    `(?<=(?:platobnému rozkazu )(?:podal|podala) )(?:${SUES})(?=[^.]{0,60} odpor(?!\\p{L}))`,
  ]
    .map((source) => `(?<!\\p{L})${source}`)
    .join("|"),
  "giu",
);
