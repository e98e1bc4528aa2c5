// What the words around a party say of its side in the debt, the appeal or the costs.
import type { Standing } from "../facts.ts";
import { latinPattern } from "./pattern.ts";

/** Up to five words of one clause, with no other party among them. */
const GAP =
  "(?:(?!(?:a|že|aby|ktor\\p{L}+) |žalob[ck]|žalovan|navrhovateľ|odpor[ck])(?:\\p{L}+|\\d[\\d.,-]*) ){0,5}";

const PAYS = "(?:za|s)?plat|uhr[aá]d|splác|vrát";
const LENDS = `(?:ne)?poskyt(?:ol|la) (?:\\p{L}+ ){0,3}(?:úver|pôžičk|finančn|peňažn|služb)`;
const BILLS = "(?:vy)?fakturoval|vyúčtoval|vystavil\\p{L}? (?:\\p{L}+ ){0,2}faktúr|zosplatnil";
const FOR_LOAN = "o (?:poskytnut\\p{L}+ )?(?:\\p{L}+ho |\\p{L}+ej )?(?:úver|pôžičk)\\p{L}*";
const TO_PAY = "(?:na|k) (?:zaplaten|úhrad|uhraden|splaten)";
const CLAIM = "(?:aj )?(?:právo|nárok) (?:aj )?na (?:zaplatenie|úrok|zmluvnú pokutu)";

/** Each is tried on the words before a party, its case in ⟦⟧, and the words after it. */
const signs = (...rows: (readonly [Standing, string])[]) =>
  rows.map(([standing, source]) => [standing, latinPattern(source, "iu")] as const);

const OF_DEBT = signs(
  [
    "debtor",
    `⟦subject⟧ ${GAP}(?:ne)?(?:zaplatil|uhradil|splatil|splácal|uhrádzal|neplatil|čerpal)a?(?!\\p{L})`,
  ],
  ["debtor", `⟦subject⟧ ${GAP}(?:zaviazal|zaväzuje|povinn)\\p{L}* ${GAP}(?:${PAYS})\\p{L}*ť(?!\\p{L})`],
  ["debtor", `⟦subject⟧ ${GAP}(?:(?:do|v) omeškan|ako (?:dlžní|spotrebiteľ|nájom))`],
  ["debtor", "(?:omeškan\\p{L}+|dlhu?|zaviazal) ⟦other⟧"],
  [
    "debtor",
    "(?:fakturoval|vyúčtoval)a? ⟦dative⟧|poskyt(?:ol|la) ⟦dative⟧ (?:\\p{L}+ )?(?:úver|pôžičk|služb)",
  ],
  [
    "debtor",
    "⟦dative⟧ (?:tak )?(?:vznikla|uložil|stanovil) povinnosť|(?:uložil|stanovil) ⟦dative⟧ povinnosť",
  ],
  [
    "debtor",
    `⟦subject⟧ ${GAP}(?:dlhuje|dlží|nevrátila?|uznala? (?:svoj )?dlh|(?:po)?žiadala? ${FOR_LOAN})(?!\\p{L})`,
  ],
  [
    "debtor",
    `žiados\\p{L}+ ⟦other⟧ ${FOR_LOAN}|(?:záväz\\p{L}+|povinnos\\p{L}+) ⟦other⟧ (?:${PAYS})\\p{L}*ť`,
  ],
  ["debtor", `(?:vyzval|vyzýval)a? ⟦other⟧ ${GAP}${TO_PAY}|⟦subject⟧ ${GAP}vyzvan[ýá] ${GAP}${TO_PAY}`],
  ["debtor", "zaviazať ⟦other⟧|(?:požadovať|požadovala?|vymáhať) od ⟦other⟧ (?:aj )?(?:úrok|zaplaten)"],
  ["creditor", `⟦subject⟧ ${GAP}(?:vyzval|vyzýval)a? (?:\\p{L}+ ){0,3}${TO_PAY}`],
  [
    "creditor",
    `(?:vznik\\p{L}+ ⟦dative⟧|⟦dative⟧ (?:\\p{L}+ )?vznik\\p{L}+|⟦subject⟧ má|má ⟦subject⟧) ${CLAIM}`,
  ],
  [
    "creditor",
    "(?:úver|pôžičk)\\p{L}* poskytnut\\p{L}+ ⟦instrumental⟧|⟦instrumental⟧ (?:vystaven\\p{L}+ faktúr|poskytnut\\p{L}+ (?:úver|pôžičk))",
  ],
  ["creditor", `⟦subject⟧ ${GAP}(?:${LENDS}|${BILLS}|ako (?:veriteľ|dodávateľ|prenajímateľ))`],
  ["creditor", `(?<!\\p{L})(?:ne)?(?:${PAYS})\\p{L}*(?:ť|la?) ⟦dative⟧`],
  ["creditor", "pohľadávk\\p{L}+ ⟦other⟧"],
);

const APPEALS = "(?<!\\p{L})(?:podal|napado?l|zahlásil|odvolal)a?";
const IN_APPEAL = "(?<!\\p{L})vo? (?:\\p{L}+om ){0,2}odvolaní";
const GENITIVE = "⟦(?:other|dative)⟧";

const OF_APPEAL = signs(
  [
    "lodges",
    `${APPEALS} .{0,60}odvolan\\p{L}+ (?:\\p{L}+ )?⟦subject⟧|${APPEALS} (?:\\p{L}+ ){0,5}⟦subject⟧.{0,70}odvolan`,
  ],
  ["lodges", `⟦subject⟧ ${GAP}${APPEALS} .{0,70}odvolan|odvolala? (?:\\p{L}+ )?⟦subject⟧`],
  [
    "lodges",
    `(?:na odvolani[ea]|o odvolaniach|odvolan\\p{L}+ \\p{L}+(?: \\S+){0,3} (?:a|aj|i)) ${GENITIVE}|odvolan\\p{L}+ ${GENITIVE} (?:a|aj|i) (?:žalo|navrh|odpor)`,
  ],
  [
    "respondent",
    `⟦subject⟧ ${GAP}k (?:podanému )?odvolaniu|k odvolaniu (?:\\p{L}+ ){0,3}(?:ne)?vyjadrila? ⟦subject⟧`,
  ],
  ["appellant", `⟦subject⟧ (?:\\p{L}+ )?${IN_APPEAL}|${IN_APPEAL} (?:ďalej )?⟦subject⟧`],
  ["appellant", `(?<!(?:doruč|zasl)\\p{L}+ |v )odvolan\\p{L}+ ${GENITIVE}(?! (?:doruč|zasl))`],
);

const COSTS = "(?:(?:nárok|právo) na )?(?:plnú )?náhradu (?:\\p{L}+ )?trov";
const AGAINST = "(?:(?:voči|proti|oproti) \\p{L}+ )?";
const AWARDS = "(?<!\\p{L}|aby .{0,80})prizn(?:al|áva)";
const WHOLLY = "(?:plne|v (?:celom|plnom) rozsahu)";

const OF_COSTS = signs(
  ["loser", `(?<!aby .{0,80})(?:(?:voči|proti) ⟦dative⟧ (?:${AWARDS} )?${COSTS}|neúspešn\\p{L}+ ⟦)`],
  ["loser", `⟦subject⟧ je povinn. (?:nahradiť|zaplatiť) \\p{L}+ (?:náhradu )?trov`],
  ["winner", `⟦subject⟧ má ${AGAINST}${COSTS}|(?<!\\p{L})úspešn(?:ému|ej|ý|á) ⟦`],
  [
    "winner",
    `${AWARDS} ⟦dative⟧ ${AGAINST}${COSTS}|(?<!(?:voči|proti) )⟦dative⟧ (?:súd |sa )?${AGAINST}${AWARDS} ${AGAINST}${COSTS}`,
  ],
  [
    "winner",
    `⟦subject⟧ (?:bol|mal)a? ${GAP}(?:${WHOLLY} úspešn|ú?plný (?:procesný )?úspech|úspe\\p{L}+ ${WHOLLY})`,
  ],
);

/** Either party may pay the costs of the case, or give back what it had no right to. */
const OTHER_PAYMENT = /trov|súdn\S+ poplat|preddav|obohat/i;

const CASES = Object.entries({
  subject: /(?:ca|ňa|[ýáľ]|ka)$/,
  dative: /(?:ovi|ému|yni|nej|ľke)$/,
  instrumental: /(?:om|ým|ou)$/,
});

const caseOf = (name: string) => CASES.find(([, ending]) => ending.test(name))?.[0] ?? "other";

/** Undefined unless the words show it. */
export function standingOf(before: string, name: string, after: string): Standing | undefined {
  const words = `${before}⟦${caseOf(name)}⟧${after}`;
  const possible = [
    ...(/odvol/i.test(words) ? OF_APPEAL : []),
    ...(/trov|úspe/i.test(words) ? OF_COSTS : []),
    ...(OTHER_PAYMENT.test(words) ? [] : OF_DEBT),
  ];
  return possible.find(([, sign]) => sign.test(words))?.[0];
}
