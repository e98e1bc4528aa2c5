const HARD_ADJECTIVE = "(?:ý|á|é|ého|ému|om|ým|ej|ú|ou|í|ých|ými|o)";
const SOFT_ADJECTIVE = "(?:i|a|e|eho|emu|om|im|ej|u|ou|ich|imi|o|í|ia|ie|ieho|iemu|ím|iu|ích|ími)";
const QUALITY = "os(?:ť|ti|ťou|tí|tiam|tiach|ťami)";

/** An ending that Slovak adds freely, and the endings that its base has in its place. */
const ENDINGS = (
  [
    [HARD_ADJECTIVE, ["ý", "á", "é", "ého", "ým", "ých"]],
    [`(?<=ú|ia)c${SOFT_ADJECTIVE}`, [""]], // zaručujú-ci
    [`(?<=a)c${SOFT_ADJECTIVE}`, ["ť"]], // poučova-cí
    [`(?<=a)n${HARD_ADJECTIVE}`, ["ť"]], // judikova-ný
    [`teľn(?:${HARD_ADJECTIVE}|${QUALITY})`, ["ť"]], // napravi-teľný
    ["ov(?:e|a|o|u|ho|mu|om|ej|ou|ých|ým|ými)", ["ovi"]], // žalobc-ove
    ["(?<=teľ|tor)k(?:a|y|e|u|ou|ám|ách|ami)", [""]], // odvolateľ-ka
    [QUALITY, ["ý", "y", "osť"]], // dovolen-osť
    ["(?<=[nt])(?:ie|ia|iu|í|ím|iam|iach|iami)", ["ý", "ie", "ia"]], // zosplatnen-ie
  ] as const
).map(([ending, bases]) => [new RegExp(`(?<=.{4})${ending}$`), bases] as const);

const PREFIX = /^(?:ne|pod|pred|nad|proti|mimo|medzi|seba|spolu|vnútro|euro)(?=.{6})/;
/** An adjective that begins a compound: trestno-procesný. */
const FIRST_HALF = /^.{3,}?(?:no|sko|ovo)(?=.{6})/;

const basesOf = (word: string) =>
  ENDINGS.flatMap(([ending, bases]) =>
    ending.test(word) ? bases.map((base) => word.replace(ending, base)) : [],
  );

/** True if a lower-case word is regularly formed from a known one. No dictionary lists all such words. */
export function isDerived(word: string, isKnown: (word: string) => boolean): boolean {
  if (basesOf(word).some(isKnown)) return true;
  const isSound = (part: string) => isKnown(part) || isDerived(part, isKnown);
  if (PREFIX.test(word) && isSound(word.replace(PREFIX, ""))) return true;
  const [half] = FIRST_HALF.exec(word) ?? [];
  return half !== undefined && isSound(half) && isSound(word.slice(half.length));
}
