import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import type { Party } from "../facts.ts";
import { latinPattern } from "./pattern.ts";
import { standingOf } from "./standing.ts";

const [HIS_ADJECTIVE, HER_ADJECTIVE] = ["(?:ý|ého|ému|om)", "(?:á|ej|ú|ou)"];
const [HIS_NOUN, HER_NOUN] = ["c(?:a|u|ovi|om)", "ky(?:ňa|ne|ni|ňu|ňou)"];

/** Each name of a party, its forms in the singular, and the names that it is mistyped for. */
const PARTIES: readonly (readonly [name: string, forms: string, ...rivals: string[]])[] = [
  ["žalobca", `žalob${HIS_NOUN}`, "žalobkyňa"],
  ["žalobkyňa", `žalob${HER_NOUN}`, "žalobca"],
  ["žalovaný", `žalovan${HIS_ADJECTIVE}`, "žalovaná", "obžalovaný"],
  ["žalovaná", `žalovan${HER_ADJECTIVE}`, "žalovaný", "obžalovaná"],
  ["navrhovateľ", "navrhovateľ(?:a|ovi|om)?", "navrhovateľka", "žalobca", "žalobkyňa"],
  ["navrhovateľka", "navrhovateľk(?:a|y|e|u|ou)", "navrhovateľ", "žalobkyňa"],
  ["odporca", `odpor${HIS_NOUN}`, "odporkyňa", "žalovaný", "žalovaná"],
  ["odporkyňa", `odpor${HER_NOUN}`, "odporca", "žalovaná"],
  ["obžalovaný", `obžalovan${HIS_ADJECTIVE}`, "obžalovaná"],
  ["obžalovaná", `obžalovan${HER_ADJECTIVE}`, "obžalovaný"],
  ["obvinený", `obvinen${HIS_ADJECTIVE}`, "obvinená"],
  // It also describes osoba, so it is never a stray.
  ["obvinená", `obvinen${HER_ADJECTIVE}`],
];

/** One person has these names before and after the indictment. The reasons may tell of both stages, but not the order. */
const OF_OTHER_STAGE: Readonly<Record<string, string>> = {
  obvinený: "obžalovaný",
  obžalovaný: "obvinený",
  obvinená: "obžalovaná",
  obžalovaná: "obvinená",
};

/** Žalovaný is also what is sued for or charged: žalovaná suma. */
const THINGS = {
  masculine: "(?:nárok|skut[ko]k?|obdobi?|trestn\\p{L}+ čin|prečin|zločin|konani?|úrok)",
  feminine:
    "(?:sum|istin|čiastk|pohľadávk|výšk|faktúr|náhrad|pokut|platb|škod|čas[tť]|stran|(?:spoloč|čin)nos[tť]|bank|poisťov[nň])",
};

/** Each ending of the adjective, with the nouns that agree with it. In žalovanému náhradu it is the party. */
const AGREEING = Object.entries({
  ý: THINGS.masculine,
  ého: `${THINGS.masculine}[au]`,
  ému: `${THINGS.masculine}u`,
  om: `${THINGS.masculine}[eíu]`,
  á: `${THINGS.feminine}a?`,
  ú: `${THINGS.feminine}u?`,
  ej: `${THINGS.feminine}[eiy]`,
  ou: `${THINGS.feminine}ou`,
}).map(([ending, noun]) => `${ending} (?:\\p{L}+${ending} )?${noun}`);

const THING_SUED_FOR = `žalovan(?:${AGREEING.join("|")})(?!\\p{L})`;

const PARTY = latinPattern(
  `(?<!\\p{L})(?:${PARTIES.map(([, forms]) => `(${forms})`).join("|")})(?!\\p{L})`,
  "giu",
);
const IS_ADJECTIVE = latinPattern(`^${THING_SUED_FOR}`, "iu");

/** A statute or a precedent speaks of parties in general. */
const QUOTES_LAW = /^.{0,8}(?:Podľa|V zmysle) (?:ust\S* )?(?:§|čl)|\(§[^)]*\)\.? *$/;

/** A name, a colon or a rank such as v 2. rade shows a party of its own. */
const INTRODUCES = /^(?::| \p{Lu}| (?:v |vo )?(?:\d[./)]|\p{L}+ rade))/u;

/** The law is stated in the present tense and the masculine, and what happened in a case in the past. */
const PAST_VERB = latinPattern(
  "(?<!\\p{L})(?!\\p{L}*(?:diel|ysel|titul))\\p{Ll}+(?:[aeiou]l[aio]?|[dh]l[aio])(?!\\p{L})",
  "u",
);

/** A provision has the past tense in its conditions: ak žalobca vzal žalobu späť. */
const SUPPOSES = latinPattern("(?<!\\p{L})(?:ak|keď|pokiaľ|ktor\\p{L}+) ", "iu");

/** In characters, on either side of a party. */
const REACH = 100;

function sentenceAround(text: string, { start, end }: FoldedRange): [before: string, after: string] {
  const before = text.slice(Math.max(0, start - REACH), start).split(/\. (?=\p{Lu}|$)/u);
  const after = text.slice(end, end + REACH).split(/\. \p{Lu}/u);
  return [before.at(-1) ?? "", after[0] ?? ""];
}

export function partiesIn(text: string): Party[] {
  const citesLaw = QUOTES_LAW.test(text);
  return [...text.matchAll(PARTY)].flatMap((match) => {
    const [name = "", , ...rivals] = PARTIES[match.slice(1).findIndex(Boolean)] ?? [];
    const { start, end } = foldedRangeOfMatch(match);
    if (IS_ADJECTIVE.test(text.slice(start, end + 40))) return [];
    const [before, after] = sentenceAround(text, { start, end });
    return [
      {
        start,
        end,
        name,
        rivals,
        ofOtherStage: OF_OTHER_STAGE[name],
        citesLaw,
        opponents: name.startsWith("navrhovateľ") ? ["odporca", "odporkyňa"] : [],
        isIntroduced: INTRODUCES.test(text.slice(end, end + 16)),
        mayBeGeneral:
          !/(?:yňa|á|ka)$/.test(name) &&
          (!PAST_VERB.test(`${before} ${after}`) || (citesLaw && SUPPOSES.test(before))),
        sues: /^(?:žalob|navrh)/.test(name),
        standing: standingOf(before, match[0], after),
      },
    ];
  });
}

const STEM = "žalob(?=c|ky)|žalovan|navrhovateľ|odpor(?=c|ky)";
const IN_ONE_CLAUSE =
  "(?: (?!(?:a|alebo|ale|ani|avšak|pričom|že|aby|keď|ak|ktor\\p{L}+|žalob[ck]\\p{L}+|žalovan\\p{L}+|odpor\\p{L}+|navrhovateľ\\p{L}*) )(?:\\p{L}+|\\d[\\d.]*)){0,6}";
const IN_DATIVE = "(?= \\p{L}+(?:ovi|ému|nej|yni|ľke)(?!\\p{L}))";

const AS_SUBJECT = "(?=\\p{L}+(?:ca|ňa|[ýáľ]|ľka)(?!\\p{L}))";

/**
 * The ways in which one party is set against the next: as its payer, its opponent or its partner in a contract. Of
 * itself, a subject would say sebe.
 */
const TIES = [
  `(?<=[aýáľ]|zaviazal \\p{L}+)${IN_ONE_CLAUSE}${IN_DATIVE}`,
  `(?<=[aýáľ])${IN_ONE_CLAUSE} (?:so?|od|u|k|pre|v prospech|na účet)`,
  `(?<=[aýáľ])${IN_ONE_CLAUSE} \\p{L}+[aeiou]la?(?= \\p{L}+(?:cu|ého|ňu|nú|ľa|ku)(?!\\p{L}))`,
  `(?<=[aýáľ]|ovi|ému|yni)${IN_ONE_CLAUSE} (?:voči|proti)`,
  " (?:voči|proti)",
  `(?<=[aýáľ])${IN_ONE_CLAUSE} (?:žiadal|navrhol|navrhl|domáhal)a?, aby súd (?:zaviazal|uložil)(?! \\p{L}+ (?:a|aj) )`,
  "(?<=medzi \\p{L}+)(?: ako \\p{L}+)? a",
  // Žalobca a žalobca uzavreli zmluvu, and žalobcovi zaslal žalobca výzvu.
  `(?<=ca|[ýľ]) a(?= \\p{L}+(?:ca|[ýľ])(?!\\p{L}))`,
  `(?<=ovi|ému|yni|ľke)(?: (?!a |ani |že )\\p{L}+){0,3}?(?= ${AS_SUBJECT})`,
  // The costs go to the lawyer of the other side.
  "(?<=[aýáľ]) (?:je|sú) povinn(?:(?!\\. \\p{Lu}|povinn).){0,200}? (?:k rukám|do rúk|na účet) (?:právn\\p{L}+ )?zástup\\p{L}+",
  // The heading names each side once.
  "(?<=(?:veci|spore) \\p{L}+) ?:(?:(?! proti ).){5,300} proti(?= \\p{L}+ ?:)",
];

/** Its last group is a party that pays, sues or contracts with itself. One with a rank is another person. */
export const PARTY_AGAINST_ITSELF = latinPattern(
  `(?<!\\p{L})(${STEM})\\p{L}*(?:${TIES.join("|")}) (?=${STEM})(?!${THING_SUED_FOR})(\\1\\p{L}*)(?!\\p{L}| (?:vo? )?(?:\\d[./)] |\\p{L}+ rade))`,
  "giu",
);

const SUBJECT = latinPattern(
  "(?<!\\p{L})(?:(?<sues>žalobca|žalobkyňa|navrhovateľ(?:ka)?)|žalovan[ýá]|odporca|odporkyňa)(?!\\p{L})",
  "giu",
);

/** The words of a step in the proceedings. They may stand in any order, and a verb in either gender. */
const step = (...parts: string[]) =>
  parts.map((part) => latinPattern(`(?<!\\p{L})(?:${part})a?(?!\\p{L})`, "iu"));

/** One party brings the action, and the other answers it. */
const STEPS = {
  ofPlaintiff: [
    step("domáhal?|žiadal|požadoval|uplatnil|uplatňoval", "žalobou(?! \\p{L}+n[ýáéú])"),
    step("odôvodnil|rozšíril|doplnil|zmenil|upravil", "žalobu|petit"),
    step(
      "navrho?l|navrhoval|žiadal",
      "vydať platobný rozkaz|vydanie platobného rozkazu|žalobe(?: \\p{L}+){0,3} vyhovieť",
    ),
    step("domáhal?|uplatnil", "návrhom na (?:začatie konania|vydanie platobného rozkazu)"),
    step("predložil|pripojil|priložil|doložil", "k žalobe|so žalobou"),
    step("(?:ne)?vyjadril", "(?<!vyjadreni.{1,20})k (?:podanému )?odporu"),
    step("vzal|zobral|berie", "žalobu", "späť"),
    step("(?:zo)?trval", "na (?:podanej |svojej )?žalobe"),
    step("uviedo?l|tvrdil|žiadal", "vo? (?:podanej |svojej )?žalobe(?! \\p{L}+n[ýáéú])"),
  ],
  ofDefendant: [
    step("(?:ne)?vyjadril", "(?<!vyjadreni.{1,20})k (?:podanej |doručenej )?žalobe"),
    step("(?:ne)?podal|odôvodnil", "odpor"),
    step("uviedo?l|namietal|tvrdil", "vo? (?:podanom |svojom |písomnom )?(?:odpore|vyjadrení k žalobe)"),
    step("žiadal|navrho?l|navrhoval", "žalobu", "zamietnuť"),
    step("nesúhlasil", "so žalobou"),
    step("(?:ne)?uznal|(?:ne)?uznáva", "(?:žalovaný|uplatnený|žalobou uplatnený) nárok|žalobu"),
  ],
};

/** A dot or a comma inside a date, a sum or a citation does not end a clause, nor does `a` before the verb. */
const CLAUSE_END = latinPattern("[,;:](?!\\d)|(?<=\\p{L}{4})\\.|(?<=[aeiou]l[aio]? .*) a ", "u");

/** Here the parties change places, or are those of another case. */
const OTHER_ACTION = latinPattern("vzájomn|protižalob|protinávrh|(?:in(?:om|ej)|veden\\p{L}+) ", "iu");

/** What only one side files or is sent, with the other side as its owner or addressee: odpor žalobcu. */
const OF_WRONG_SIDE = latinPattern(
  `(?:${[
    "(?<=(?<!\\p{L})(?:(?:vyhovel|zamietol|zamieta) žalob[eu]|späťvzat\\p{L}+(?: žaloby)?(?: zo strany)?) )(?:žalovan(?:ého|ej|ým|ou)|odpor(?:cu|com|kyne|kyňou))",
    "(?<=(?<!\\p{L})žalob[aue] )(?:žalovan(?:ého|ej)|odpor(?:cu|kyne))(?= (?:\\p{L}+ ){0,3}(?:dôvodná|vyhovel|zamietol|zamieta)(?!\\p{L}))",
    "(?<=(?<!\\p{L})(?:k odporu|v odpore|o odpore) )(?:žalob(?:cu|kyne)|navrhovateľ(?:a|ky))",
    "(?<=(?<!\\p{L})vyjadren\\p{L}+ )(?:žalob(?:cu|kyne))(?= k žalobe)",
    "(?<=(?<!\\p{L})žaloba (?:(?:spolu )?s prílohami )?(?:ne)?bola (?:riadne )?doručená )žalob(?:covi|kyni)",
  ].join("|")})(?!\\p{L})`,
  "giu",
);

/** The parties that take a step which only their opponent can. */
export function partiesInWrongRole(text: string): FoldedRange[] {
  const owners = Array.from(text.matchAll(OF_WRONG_SIDE), foldedRangeOfMatch).filter(
    ({ start, end }) =>
      !IS_ADJECTIVE.test(text.slice(start, end + 40)) &&
      !OTHER_ACTION.test(text.slice(Math.max(0, start - REACH), end + REACH)),
  );
  const subjects = [...text.matchAll(SUBJECT)].flatMap((match) => {
    const { start, end } = foldedRangeOfMatch(match);
    const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
    const clause = `${before.split(CLAUSE_END).at(-1)} ${after.split(CLAUSE_END)[0]}`;
    const steps = match.groups?.sues ? STEPS.ofDefendant : STEPS.ofPlaintiff;
    const isWrong =
      steps.some((parts) => parts.every((part) => part.test(clause))) &&
      clause.search(SUBJECT) < 0 &&
      !IS_ADJECTIVE.test(match[0] + after) &&
      !OTHER_ACTION.test(before + after);
    return isWrong ? [{ start, end }] : [];
  });
  return [...owners, ...subjects];
}
