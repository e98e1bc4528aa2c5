import { type Range, rangeOfMatch } from "../../text/range.ts";
import { type Likelihood, type PairedSign, pairSigns, type Rewrite } from "../speech.ts";
import { isPreposition } from "./declension.ts";
import { cardinalsAt } from "./numerals.ts";
import type { GrammarOf } from "./parts-of-speech.ts";
import { LETTER_NAMES } from "./spelt-letters.ts";

type Command =
  { readonly kind: "pause" | "paragraph" | "sign"; readonly insert: string } | Omit<PairedSign, "at">;

const named = (names: string, command: Command) => names.split(", ").map((name) => [name, command] as const);

const COMMANDS = new Map<string, Command>([
  ...Object.entries({
    čiarka: ",",
    bodka: ".",
    dvojbodka: ":",
    bodkočiarka: ";",
    otáznik: "?",
    výkričník: "!",
  }).flatMap(([name, insert]) => named(name, { kind: "pause", insert })),
  ...named("nový odsek, nový odstavec, nový riadok", { kind: "paragraph", insert: "\n" }),
  ...named("pomlčka", { kind: "sign", insert: "–" }),
  ...named("spojovník", { kind: "sign", insert: "-" }),
  ...named("zátvorka", { pair: "()" }),
  ...named("začiatok zátvorky, otvoriť zátvorku, otvor zátvorku, ľavá zátvorka, otváracia zátvorka", {
    pair: "()",
    opens: true,
  }),
  ...named(
    "koniec zátvorky, zatvoriť zátvorku, zavrieť zátvorku, uzavrieť zátvorku, zatvor zátvorku, pravá zátvorka, zatváracia zátvorka",
    { pair: "()", opens: false },
  ),
  ...named("úvodzovky", { pair: "„“" }),
  ...named("začiatok úvodzoviek, otvoriť úvodzovky, úvodzovky dole, dolné úvodzovky", {
    pair: "„“",
    opens: true,
  }),
  ...named(
    "koniec úvodzoviek, zatvoriť úvodzovky, zavrieť úvodzovky, uzavrieť úvodzovky, úvodzovky hore, horné úvodzovky",
    { pair: "„“", opens: false },
  ),
]);

/** With composed or decomposed accents, and the longest first. */
const COMMAND = new RegExp(
  `(?<![\\p{L}\\p{M}])(?:${[...COMMANDS.keys()]
    .sort((a, b) => b.length - a.length)
    .flatMap((name) => [name, name.normalize("NFD")])
    .join("|")
    .replaceAll(" ", "\\s")})(?![\\p{L}\\p{M}])`,
  "giu",
);

const wordsIn = (list: string) => new Set(list.split(" "));

/** Conjunctions, particles, pronouns and prepositions that need the next word, so that no mark follows them. */
const NEEDS_NEXT = wordsIn(
  "a i ani alebo či iba len aj ako táto tento jedna jeden jediná každá každý žiadna žiadny nejaká nejaký akási o na za pre cez",
);

/** A comma may follow these conjunctions and relative pronouns, but they end no sentence or bracket. */
const LEADS_ON = wordsIn(
  "že keď keďže ak aby keby hoci kým pretože lebo ale avšak než ktorý ktorá ktoré kde pričom nakoľko",
);

/** These open a clause that has a subject and a verb of its own. */
const OPENS_BEFORE_SUBJECT = wordsIn("že keď keďže ak aby keby hoci kým pretože lebo kde pričom nakoľko");

/** Words that make the next one a name, or the mark a thing that is spoken of. */
const NAMES_NEXT =
  /^(?:pán|pani|slovo|znamienko|znak|desatinná|menom|priezviskom|názov|názvom|prezývk(?:a|u|ou)|značkou)$/;

/** The verbs of naming, which take the name as it stands in the dictionary: psa volali Bodka. */
const GIVES_NAME =
  /^(?:vol|nazv|nazýv|prezv|prezýv|(?:po|pre)?men)(?:á|(?<=v)a|ajú|uje|ujú|(?:ov)?a(?:l[aio]?|n[ýáé]))$/;

/** The names of the marks are feminine, or masculine with no ending. Only such a verb or adjective agrees with one. */
const AGREES = {
  feminine: { verb: /[aáeíú]$/, adjective: /[aá]$/ },
  masculine: { verb: /[aáeíl]$/, adjective: /[yýií]$/ },
};

/** The verbs of being, staying and lacking. */
const SAYS_WHERE =
  /^(?:ne)?(?:je$|bol|bude|chýba|absent|vis[ií]|visel|stoj|stál|z?ost[aá]|nasled|patr|pribud|vznik)/;

/** The verbs that tell of a paragraph or a line which is put into a text, with their participles. */
const SAYS_ADDED =
  /^(?:ne)?(?:vlož|vklad|dopln|dopĺň|pribud|prid[aá]|pripoj|pripáj|zaved|zavád|zavie|obsah|vytv[oá]r|dopí[sš])/;

/** A dot in an address ends no sentence: www bodka justice bodka sk, jan bodka novak zavináč. */
const AFTER_DOT_IN_ADDRESS = /^\s(?:sk|cz|eu|com|org|gov|\S+ zavináč)(?!\p{L})/iu;

/** No sentence opens with a clitic, which takes the second place, and hardly one with what describes a noun before it. */
const OPENS_NO_SENTENCE =
  /^ (?:sa|si|by|mu|ho|ju|im|som|sme|a nie|(?:\p{L}{1,4} )?ktor\p{L}+|\p{L}+(?:úca|iaca))(?!\p{L})/u;

/** A question opens with a word that asks, or speaks to someone: rozumiete obžalobe. */
const QUESTION =
  /(?:^|[.:\n]|bodka|otáznik|úvodzovky) ?(?:\p{L}{1,3} )?(?:kto|koho|komu|čo|či|kedy|kde|kam|odkiaľ|prečo|ako|koľko|ak[ýáéú]) [^.]*$|(?<!\p{L})(?:ste|\p{L}+(?:[áí]|ie|uje|[cž]e)te)(?!\p{L})(?!.*bodka)[^.]*$/iu;

/** In characters. */
const LONGEST_QUESTION = 150;

/** The first half of a compound adjective ends in -o: česko-slovenský. */
const JOINS_ADJECTIVES = /(?:[cs]k|n|ov)o - \p{L}+(?:[ýáéú]|ej|ou|ch|ho|[ýo]m)(?!\p{L})/u;

/** After these, nový odsek is one of a law. */
const AFTER_SUBSECTION = /^\s(?:\d+\p{Ll}?(?![.\d])|(?:ktorý|znie)(?!\p{L}))/iu;

/** The words that open a part of the ruling have a line of their own. */
const BEFORE_PART = /^\s(?:rozhodol|odôvodnenie|poučenie)(?: dvojbodka|:)/iu;

/** After a figure, a comma before these may be a decimal one: 5 čiarka 25 percenta. */
const DECIMALS =
  /^\s\d{1,3} ?(?:[%€‰]|(?:(?:eur|percent|promile|násob|(?:kilo)?(?:met|gram)|lit[er]|hektár)\p{L}*|[km]?[mgl]|sk)(?!\p{L}))/iu;

/** A figure, unless it is the year of a date. */
const WHOLE_PART = /\d\s$(?<!(?:\d\.? ?|(?:ára|rca|íla|ája|úna|úla|usta|bra|roku) )(?:19|20)\d\d\s)/;

/** In characters, on either side of a command. */
const REACH = 40;

/** The name of a mark with what surrounds it. All of it is composed. */
interface Place extends Range {
  readonly said: string;
  readonly command: Command;
  readonly before: string;
  readonly after: string;
}

function placesIn(text: string): Place[] {
  return [...text.matchAll(COMMAND)].flatMap((match) => {
    const { from, to } = rangeOfMatch(match);
    const said = match[0].normalize("NFC");
    const command = COMMANDS.get(said.toLowerCase().replace(/\s/, " "));
    const [before, after] = [text.slice(Math.max(0, from - REACH), from), text.slice(to, to + REACH)];
    return command
      ? [{ from, to, said, command, before: before.normalize("NFC"), after: after.normalize("NFC") }]
      : [];
  });
}

/**
 * The dictionary lists the forms of some verbs one by one, with no pattern to show what they are: ušiel, pohrýzla. In
 * the present, the infinitive gives them away: dopĺňa.
 */
function mayBeVerb(word: string, grammarOf: GrammarOf): boolean {
  const { isFiniteVerb, parts } = grammarOf(word);
  const hasInfinitive = () => word.length > 3 && grammarOf(`${word}ť`).lemma !== undefined;
  return isFiniteVerb || (parts === "listed" && (/l[aoi]?$/.test(word) || hasInfinitive()));
}

/** A stop, said or written, unless it may be the dot of a number or an abbreviation. */
const STOP = /(?<=\p{L}{4})(?:[.?!]| bodka| otáznik)/u;
const SENTENCE_END = new RegExp(`${STOP.source}|nový (?:ods|riad)\\p{L}+`, "u");

/** Clitics, and the adverbs that are mere particles, may stand between a subject and its verb. */
const WORD_AFTER_CLITICS =
  /^(?: (?:sa|si|by|m[ua]|ho|ju|jej|im|ich|to|však|už|ešte|tiež|potom|vtedy|nikdy|vždy|tam))* (\p{Ll}+)/u;

/**
 * True if a name stands in a clause that has had no mark and no verb, right before its verb. No mark parts the two, so
 * it is what the noun before it is called: pes Bodka ušiel, v časopise Otáznik vyšiel článok.
 */
function standsBeforeOwnVerb({ from, before, after }: Place, grammarOf: GrammarOf): boolean {
  const next = WORD_AFTER_CLITICS.exec(after)?.[1];
  if (!next || !mayBeVerb(next, grammarOf)) return false;
  const sentences = before.toLowerCase().split(SENTENCE_END);
  const words = sentences.at(-1)?.match(/\p{L}+|\S/gu) ?? [];
  const opening = words.findLastIndex((word) => OPENS_BEFORE_SUBJECT.has(word));
  const isWhole = opening >= 0 || sentences.length > 1 || from <= REACH;
  const clause = words.slice(opening + 1);
  return (
    isWhole &&
    clause.length > 0 &&
    clause.every((word) => /^\p{L}/u.test(word) && !COMMANDS.has(word) && !mayBeVerb(word, grammarOf))
  );
}

/** True after a word that can be a noun, as any can for which the dictionary has no pattern. */
function followsNoun({ before }: Place, grammarOf: GrammarOf): boolean {
  const last = /\p{L}+(?= $)/u.exec(before)?.[0].toLowerCase();
  return !!last && /masculine|feminine|neuter|person|plural|listed|^$/.test(grammarOf(last).parts);
}

/** In characters. A longer stretch is a sentence, verb or not. */
const LONGEST_FRAGMENT = 80;

/** The words back to the last stop and on to the next. A side is undefined if it is longer than a fragment. */
function fragmentsBeside({ from, to }: Range, text: string) {
  const sentences = (start: number, end: number) =>
    text.slice(Math.max(0, start), end).normalize("NFC").toLowerCase().split(STOP);
  const [before, after] = [sentences(from - LONGEST_FRAGMENT, from), sentences(to, to + LONGEST_FRAGMENT)];
  return [
    before.length > 1 || from <= LONGEST_FRAGMENT ? before.at(-1) : undefined,
    after.length > 1 || to + LONGEST_FRAGMENT >= text.length ? after[0] : undefined,
  ].map((side) => side?.match(/\p{L}+|\d+/gu) ?? undefined);
}

/** True of a few words that make no sentence: v bare Bodka ako čašníčka. With a figure, they may be a label or a citation. */
const lackVerb = (words: readonly string[] | undefined, grammarOf: GrammarOf) =>
  !!words?.every((word) => /^\p{L}/u.test(word) && !mayBeVerb(word, grammarOf));

/** True if they open with a preposition and end in a feminine form that only a mark's name can agree with: z čísla vypadla. */
function lackSubject(words: readonly string[] = [], grammarOf: GrammarOf): boolean {
  const verb = words.findLast((word) => mayBeVerb(word, grammarOf));
  const last = words.at(-1) ?? "";
  const mayBeSubject = (word: string) =>
    word !== verb &&
    word !== last &&
    (/á$/.test(word) || (/(?:..a|[ťňľďcčsšzž]|áto)$/.test(word) && (grammarOf(word).lemma ?? word) === word));
  return (
    isPreposition(words[0] ?? "") &&
    !!verb &&
    last.endsWith(last === verb ? "la" : "á") &&
    !words.slice(1).some(mayBeSubject)
  );
}

/** How likely a name is to be a command, from whether it could be a noun or a surname after the words before it. */
function likelihoodAfter({ said, before, after }: Place, grammarOf: GrammarOf): Likelihood {
  const typed = before.match(/[\p{L}\d]+|[^\s]/gu) ?? [];
  const words = typed.map((word) => word.toLowerCase());
  const last = words.at(-1) ?? "";
  // A lone letter is a word, unless it is part of a citation, of initials or of a court's name: písm. a, Košice I.
  const previous = words.at(-2) ?? "";
  const isInSpelling =
    LETTER_NAMES.has(previous) || /^(?:\p{L}|[.\d]+|písm.*|košice|bratislava)$/u.test(previous);
  if (/^\p{L}$/u.test(last) && isInSpelling) return "even";
  if (last === "" || NEEDS_NEXT.has(last) || NAMES_NEXT.test(last) || /[„(]/.test(last)) return "remote";
  if (GIVES_NAME.test(last)) return "remote";
  if (LEADS_ON.has(last) && said.toLowerCase() !== "čiarka") return "remote";
  if (last === "nie" && previous === "a") return "remote";
  if (/^\p{Lu}/u.test(said) && /^\p{Lu}\p{Ll}/u.test(typed.at(-1) ?? "")) return "remote";
  const agrees = AGREES[said.endsWith("a") ? "feminine" : "masculine"];
  const isWord = /^\p{L}+$/u.test(last) && cardinalsAt([last], 0).length === 0;
  const { lemma = last, parts } = isWord ? grammarOf(last) : { parts: "sign" };
  // A surname follows a first name, or a word for a person such as svedok or obžalovaný.
  const isName = lemma === last && /proper|person|adjective|participle|^$/.test(parts);
  const next = /^ (\p{L}+)/u.exec(after)?.[1] ?? "";
  // A written mark explains why the network expects one, so it cannot speak for the command.
  if (SAYS_WHERE.test(last) && /^[,.]/.test(after)) return "remote";
  if (isName && /proper/.test(parts) && next && grammarOf(next).isFiniteVerb) return "remote";
  if (isName || (/adjective|participle/.test(parts) && agrees.adjective.test(last))) return "unlikely";
  // The name of a mark is in the nominative, so as a noun it is the subject of a verb nearby, which says where it
  // is, or in the reflexive what is done to it.
  const isReflexive = words.includes("sa");
  const mayBeItsVerb = (word: string) =>
    agrees.verb.test(word) && (SAYS_WHERE.test(word) || (isReflexive && grammarOf(word).isFiniteVerb));
  const precedesVerb = agrees.verb.test(next) && grammarOf(next).isFiniteVerb;
  return precedesVerb || words.some(mayBeItsVerb) ? "unlikely" : "likely";
}

/** The words of a place's sentence that come before it, in lower case, as far as they are in reach. */
const wordsOfSentence = ({ before }: Place) =>
  before
    .toLowerCase()
    .split(/[.:]|bodka|nový (?:ods|riad)\p{L}+/u)
    .at(-1)
    ?.match(/\p{L}+/gu) ?? [];

/** How likely nový odsek is to be a command where no mark comes before it. One of a law stands inside a sentence. */
function likelihoodOfParagraph(place: Place, saysStops: boolean, grammarOf: GrammarOf): Likelihood {
  const words = wordsOfSentence(place);
  const last = words.at(-1);
  if (!last) return "certain";
  if (NEEDS_NEXT.has(last) || LEADS_ON.has(last) || last === "sa") return "remote";
  const isVerb = (word: string) => grammarOf(word).isFiniteVerb;
  // Who says the stops leaves them out only after a heading, which has no verb.
  if (saysStops && words.some(isVerb)) return "unlikely";
  if (words.some((word) => SAYS_ADDED.test(word))) return saysStops ? "unlikely" : "likely";
  return isVerb(last) || last.endsWith("ý") ? "likely" : "certain";
}

/**
 * A ruling seldom needs these marks, and speaks of them about as often: vzniká tu otáznik, za sumou je pomlčka. The
 * network hardly knows them, so they must have the place that is theirs.
 */
function lacksItsPlace(place: Place, insert: string, text: string, grammarOf: GrammarOf): boolean {
  const closesQuotation = /^\s(?:koniec úvodzoviek|(?:\p{L}+ť )?úvodzovky|“)/u.test(place.after);
  if (insert === "!") return !closesQuotation;
  if (insert === "?")
    return (
      !closesQuotation &&
      !QUESTION.test(text.slice(Math.max(0, place.from - LONGEST_QUESTION), place.from).normalize("NFC"))
    );
  if (insert !== "–" && insert !== "-") return false;
  const last = wordsOfSentence(place).at(-1) ?? "";
  return (
    /\p{L} $/u.test(place.before) &&
    (mayBeVerb(last, grammarOf) || (insert === "–" && likelihoodAfter(place, grammarOf) === "unlikely"))
  );
}

/** True if zátvorka or úvodzovky, with no word for opening or closing, may be the noun of its sentence. */
function mayNameSign(place: Place, opens: boolean, grammarOf: GrammarOf): boolean {
  const last = /\p{L}+(?=\s$)/u.exec(place.before)?.[0].toLowerCase() ?? "";
  if (!opens) return NEEDS_NEXT.has(last) || LEADS_ON.has(last);
  const next = /^\s(\p{L}+)/u.exec(place.after)?.[1] ?? "";
  // What is quoted is often the subject or object of such a verb, but hardly an aside.
  if (!place.said.endsWith("a")) return /^(?:ne)?(?:chýba|sú$)/.test(last) || LEADS_ON.has(next);
  const { parts } = grammarOf(last);
  const isDescribed = AGREES.feminine.adjective.test(last) && parts.includes("adjective");
  const precedesVerb = AGREES.feminine.verb.test(next) && grammarOf(next).parts === "verb";
  // An aside is not empty, and does not stand before a mark.
  const endsClause = /^(?:[,.]|\s(?:bodka|čiarka))/.test(place.after);
  return isDescribed || precedesVerb || endsClause || NEEDS_NEXT.has(last) || SAYS_WHERE.test(last);
}

/** What each bracket and quotation mark would write. A pair of bare names is in doubt if either may be a noun. */
function signsAt(places: readonly Place[], grammarOf: GrammarOf) {
  const signs = places.flatMap((place) =>
    "pair" in place.command ? [{ ...place.command, at: place.from, place }] : [],
  );
  const paired = pairSigns(signs, ({ place }, opens) => mayNameSign(place, opens, grammarOf));
  return new Map([...paired].map(([{ place }, written]) => [place, written]));
}

/** The stretch that a command replaces: a mark takes the space on the side that it clings to. */
function extent(
  { from, to }: Range,
  { kind, insert }: Pick<Rewrite, "kind" | "insert">,
  text: string,
): Range {
  const opens = /[(„]/.test(insert);
  // A recogniser that punctuates may have put marks around a command too.
  const [left, right] =
    kind === "pause"
      ? [/[,.]?\s*$/, /^[,.]?/]
      : kind === "paragraph"
        ? [/\s*$/, /^[,.]? *(?:\r?\n)?/]
        : opens
          ? [/$/, /^[,.]?\s*/]
          : insert === "–"
            ? [/$/, /^,?/]
            : [/,?\s*$/, insert === "-" ? /^\s*(?!\s|bodka|čiarka)/ : /^/];
  const taken = (pattern: RegExp, beside: string) => pattern.exec(beside)?.[0].length ?? 0;
  return {
    from: from - taken(left, text.slice(Math.max(0, from - 10), from)),
    to: to + taken(right, text.slice(to, to + 10)),
  };
}

/** A comma or a dot inside a number or an address, which takes the spaces on both sides. */
function innerMark({ from, to, before, after }: Place, insert: string): Rewrite | undefined {
  const isDecimal = insert === "," && WHOLE_PART.test(before) && DECIMALS.test(after);
  const isInAddress =
    insert === "." && (/www\s$/i.test(before) || (/\s$/.test(before) && AFTER_DOT_IN_ADDRESS.test(after)));
  if (!isDecimal && !isInAddress) return undefined;
  // No number of its own starts with a nought.
  const likelihood = isDecimal && /^\s0\d/.test(after) ? "certain" : "remote";
  return { from: from - 1, to: to + Number(/^\s/.test(after)), insert, kind: "sign", likelihood };
}

/** The marks and paragraphs that a text names. Every such name is among them, however unlikely a command it is. */
export function spokenMarksIn(text: string, grammarOf: GrammarOf): Rewrite[] {
  const places = placesIn(text);
  const signs = signsAt(places, grammarOf);
  const saysStops =
    places.filter(({ said }) => said.toLowerCase() === "bodka").length * 2 >
    places.filter(({ said }) => /^nový/i.test(said)).length;
  const withCapital = new Set(
    places.filter(({ said, before }) => /^\p{Lu}/u.test(said) && /\p{L} $/u.test(before)),
  );
  const rewrites: Rewrite[] = [];

  function weigh(i: number, place: Place, kind: Rewrite["kind"], insert: string): Likelihood {
    const [earlier, next] = [places[i - 1], places[i + 1]];
    const { from, to, before, after } = place;
    const previous = rewrites.at(-1);
    const followsCommand =
      !!previous && previous.likelihood !== "remote" && /^\s*$/.test(text.slice(previous.to, from));
    const followsMark = followsCommand || /[,.]\s*$/.test(before);
    if (kind === "paragraph") {
      if (AFTER_SUBSECTION.test(after) && !followsMark) return "remote";
      return followsMark || BEFORE_PART.test(after)
        ? "certain"
        : likelihoodOfParagraph(place, saysStops, grammarOf);
    }
    // Of two marks in a row, the first is the word that the second closes.
    const nextKind = next?.from === to + 1 && "kind" in next.command && next.command.kind;
    if (nextKind === "pause" || (followsCommand && previous.kind === "paragraph")) return "remote";
    if (!followsCommand && followsMark && /^(?:[,.]|\s*$)/.test(after)) return "certain";
    if (lacksItsPlace(place, insert, text, grammarOf)) return "remote";
    if (followsCommand) return "certain";
    // Or the first is a stop, and the second opens a sentence: zaplatil bodka čiarka znamená jedno pivo.
    if (earlier && previous?.kind === "pause" && from - previous.to === 1)
      return previous.insert === "." && likelihoodAfter({ ...earlier, after: "" }, grammarOf) === "likely"
        ? "remote"
        : "certain";
    // A recogniser that writes the commands in lower case has taken this one for a name.
    if (withCapital.has(place) && withCapital.size * 2 <= places.length) return "remote";
    if (insert === "?" && likelihoodAfter(place, grammarOf) !== "remote") return "certain";
    const closes = insert === "." || insert === ";";
    if (closes && OPENS_NO_SENTENCE.test(after)) return "remote";
    // A second verb for the same subject opens no sentence: vošiel do baru Bodka a objednal si.
    const joined = /^ a (\p{Ll}+)/u.exec(after)?.[1];
    const isJoined = !!joined && mayBeVerb(joined, grammarOf);
    if (closes && isJoined) return "remote";
    // No noun that names a mark is followed by a clause with že.
    if (insert === "," && /^,?\sže\s/.test(after)) return "certain";
    const likelihood = likelihoodAfter(place, grammarOf);
    // A heading or a speaker's name may have its colon there.
    if (standsBeforeOwnVerb(place, grammarOf))
      return insert === ":" && likelihood !== "remote" ? "unlikely" : "remote";
    if (insert === "-" && JOINS_ADJECTIVES.test(`${before}-${after}`)) return "likely";
    if (nextKind !== "paragraph" && /^ \p{L}/u.test(after)) {
      const [opening, rest] = fragmentsBeside(place, text);
      // After a name that is a word, the sentence began earlier.
      const sides = previous?.likelihood === "remote" ? [rest] : [opening, rest];
      if (closes && followsNoun(place, grammarOf) && sides.some((side) => lackVerb(side, grammarOf)))
        return "remote";
      if (place.said.endsWith("a") && lackSubject(opening, grammarOf)) return "remote";
    }
    if (likelihood !== "remote" && (nextKind === "paragraph" || (/\d $/.test(before) && /^ \d/.test(after))))
      return "certain";
    if (likelihood !== "likely") return likelihood;
    // A comma seldom parts two verbs with a, and a word that closes a punctuated sentence may well be part of it.
    return isJoined ? "unlikely" : /^[,.]/.test(after) ? "even" : "likely";
  }

  for (const [i, place] of places.entries()) {
    const { command } = place;
    const written =
      "kind" in command
        ? (innerMark(place, command.insert) ?? {
            ...command,
            likelihood: weigh(i, place, command.kind, command.insert),
          })
        : { kind: "sign" as const, insert: "", likelihood: "remote" as const, ...signs.get(place) };
    const { from, to } = "from" in written ? written : extent(place, written, text);
    rewrites.push({ ...written, from: Math.max(from, rewrites.at(-1)?.to ?? 0), to });
  }
  return rewrites;
}
