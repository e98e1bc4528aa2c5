// What the words around a party say of its place in a debt.
import type { Standing } from "../facts.ts";
import { latinPattern } from "./pattern.ts";

/** Up to five words of one clause, with no other party among them. */
const GAP =
  "(?:(?!(?:a|že|aby|ktor\\p{L}+) |žalob[ck]|žalovan|navrhovateľ|odpor[ck])(?:\\p{L}+|\\d[\\d.,-]*) ){0,5}";

const PAYS = "(?:za|s)?plat|uhr[aá]d|splác|vrát";
const LENDS = `(?:ne)?poskyt(?:ol|la) (?:\\p{L}+ ){0,3}(?:úver|pôžičk|finančn|peňažn|služb)`;
const BILLS = "(?:vy)?fakturoval|vyúčtoval|vystavil\\p{L}? (?:\\p{L}+ ){0,2}faktúr|zosplatnil";

/** Each is tried on the words before a party, its case in ⟦⟧, and the words after it. */
const SIGNS: readonly (readonly [Standing, RegExp])[] = (
  [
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
    ["debtor", "⟦dative⟧ (?:tak )?(?:vznikla|uložil) povinnosť"],
    ["creditor", `⟦subject⟧ ${GAP}(?:${LENDS}|${BILLS}|ako (?:veriteľ|dodávateľ|prenajímateľ))`],
    ["creditor", `(?<!\\p{L})(?:ne)?(?:${PAYS})\\p{L}*(?:ť|la?) ⟦dative⟧`],
    ["creditor", "pohľadávk\\p{L}+ ⟦other⟧"],
  ] as const
).map(([standing, source]) => [standing, latinPattern(source, "iu")]);

/** Either party may pay the costs of the case, or give back what it had no right to. */
const OTHER_PAYMENT = /trov|súdn\S+ poplat|preddav|obohat/i;

const caseOf = (name: string) =>
  /(?:ca|ňa|[ýáľ]|ka)$/.test(name) ? "subject" : /(?:ovi|ému|yni|nej|ľke)$/.test(name) ? "dative" : "other";

/** Undefined unless the words show it. */
export function standingOf(before: string, name: string, after: string): Standing | undefined {
  const words = `${before}⟦${caseOf(name)}⟧${after}`;
  return OTHER_PAYMENT.test(words) ? undefined : SIGNS.find(([, sign]) => sign.test(words))?.[0];
}
