import {
  isHeading,
  isTablePart,
  labelsOf,
  nounOf,
  otherAppendixLabels,
  type Part,
  rankOf,
  readName,
  readPortion,
  runsIn,
  type Step,
  TABLE_NOUNS,
  type TablePart,
  UNITS,
} from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { KANJI_NUMERALS, NUMBER, NUMERAL, parseNumber } from "../text/numerals.ts";
import type { Cursor } from "./cursor.ts";
import { isInTable, isTable, type Place, sharedLength } from "./place.ts";
import { SHEET, splitSheet } from "./sheets.ts";

/** The words that follow a place in an instruction. A row's name ends before them. */
const GOES_ON = "中、?「|中 *$|の[次前]に|を(?:削|次|同|第)|に(?:次|改め)";
const NO_NAME = `(?!${GOES_ON}|(?<!から|及び|並びに|、)中|を|、|及び|並びに|から|まで|の規定|[にと]、?[し次]|備考(?!の?欄)|とする)`;

/** The characters after which 表, 部, 項 or 目 is only the beginning of a longer word. */
const TABLE = "表(?![示彰面記題])";
const NOUN = `${TABLE}|部(?![分品署門長数])|款|項(?!番号|目)|目(?![的標録次])`;
/** In 別表1の表 the figure may turn out to be the name of that table. */
const TABLE_OF_APPENDIX = new RegExp(`の表(?=[中をにの]|備考)|(?<=別表\\d+)の${TABLE}`, "y");
const NAMED_PART = new RegExp(`${NO_NAME}の?(「…+」|(?:(?!${GOES_ON})[^「」。]){1,100}?)の(${NOUN})`, "dy");
const COLUMN = new RegExp(`(?:の?(?=中欄)|${NO_NAME}の?)((?:(?!${GOES_ON})[^「」、]){1,20}?欄)`, "y");

const ENDS_PLACE = "[中をにと、及並]|の[次前]に|から|まで|$";
const NOTES = new RegExp(
  `の?(?:${TABLE_NOUNS.notes}|\\(注\\)|注(?=[\\d(第の中をにと及]))(?!以外|の?欄|の[部項])`,
  "y",
);
/** The bare number of a note or of a line in an appendix: 備考2, 別表の2. */
const FIGURE = new RegExp(`の?第?(${NUMBER})(?=${ENDS_PLACE}|[(第各本た]|[前後]段|の?[(ア-ン])`, "y");

const TABLE_LEVELS = Object.keys(TABLE_NOUNS) as TablePart["level"][];

/** An instruction of another amending law, named by what it changes. */
const ANOTHER_INSTRUCTION = /[^「]*改正規定/y;
const PARTS_NOT_FOUND = new RegExp(`前文|第[^中を「・表]+・(?:第|${NUMERAL})[^中を「]*`, "y");

const NUMBERED_APPENDIX = new RegExp(`^([^第]+)第${NUMBER}(号?)(?:の${NUMBER})*$`);
const BARE_NUMBER = new RegExp(`第${NUMBER}(号?)(?:の${NUMBER})*(?=${ENDS_PLACE}|の規定)`, "y");

const SHEET_OF_FORM = new RegExp(SHEET, "y");

/** A list under a name is cited straight after its provision: 第3条総務課の項. */
const HEADED_LIST = /(?![をのと、中]|に[次見後た第、]|及び|並びに|から|まで)[^、。「」を]{1,24}?の項/y;

const HEADING_OF_APPENDIX = /\([^()「」]+関係\)/y;

const BUT_TABLE = /の?表以外の部分|\(表を除く。?\)/y;

const tableOf = (place: Place): Place => ({
  ...place,
  path: [...place.path, { level: "table", number: [] }],
});

const SEPARATOR = /、?(?:及び|並びに)|、/y;

const isHeadingPart = (part: Part) => !isTablePart(part) && isHeading(part.level);

const stylesOf = (name = "") => labelsOf(unspaced(name)).map(({ style }) => style);

const AFTER_APPENDIX_NAME = new RegExp(
  `(?<=^(?:[附付]則別表|別記)(?:第[\\d${KANJI_NUMERALS}]+)?)(?!様式|[第号\\d${KANJI_NUMERALS}]).*`,
);

/** Reads the places of one instruction. Each may lean on those before it, as 同条 and a bare 第二項 do. */
export class PlaceReader {
  readonly #cursor: Cursor;
  /** Asked once, since a sentence may name thousands of places. */
  readonly #citesInstructions: boolean;
  #last: Place = { body: "main", path: [] };
  /** The place before the last 中. It holds while the places that follow lie within it. */
  #scope: Place | undefined;
  #column: string | undefined;
  /** The last place that was called by each noun: 条, 項, 表. */
  readonly #named = new Map<string, Place>();

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
    this.#citesInstructions = cursor.sees(/.*改正規定/sy);
  }

  /** Takes note that the last place is followed by 中, so that a bare row is one of its own. */
  enterLast(): void {
    this.#scope = this.#last;
  }

  /** One or more places joined by 及び. Empty if none stands here. */
  list(): Place[] {
    const cursor = this.#cursor;
    const places: Place[] = [];
    let end = cursor.position;
    do {
      const place = this.one(places.at(-1));
      if (!place) break;
      places.push(place);
      end = cursor.position;
    } while (cursor.eat(SEPARATOR));
    cursor.position = end;
    return places;
  }

  /** A place or a range of them. `leader` is the one that it is listed after. */
  one(leader?: Place): Place | undefined {
    const cursor = this.#cursor;
    const start = cursor.position;
    let place = this.#single(leader);
    if (!place) return undefined;
    if (cursor.eat(/から/y)) {
      const end = this.#single(place) ?? cursor.giveUp();
      cursor.expect(/まで/y);
      place = this.#withPortion({ ...place, through: end.path });
    }
    const at = cursor.rangeFrom(start);
    cursor.eat(/の(?:規定|様式)/y);
    return { ...place, at, except: this.#exceptions() ?? place.except };
  }

  #exceptions(): Place[] | undefined {
    const cursor = this.#cursor;
    if (!cursor.eat(/\((?=[^「]*を除く)/y)) return undefined;
    const last = this.#last;
    const places = this.list();
    cursor.expect(/を除く。?\)/y);
    this.#last = last;
    return places;
  }

  #single(leader: Place | undefined): Place | undefined {
    const cursor = this.#cursor;
    const start = cursor.position;
    const whole =
      (this.#citesInstructions ? cursor.eat(ANOTHER_INSTRUCTION) : undefined) ?? cursor.eat(PARTS_NOT_FOUND);
    const named = whole ? undefined : this.#cited(leader);
    // Within a list, the 中 of 及び同表中学校の項 can only belong to the name.
    if (leader && named && isTable(named) && named.path.length <= leader.path.length)
      cursor.eat(/中(?=[^、「 ])/y);
    let place = named && this.#withPortion(named);
    if (cursor.position === start) return undefined;
    // In 目次及び章名 no chapter is named.
    const isLoose = place?.portion === "heading" && !place.path.some(isHeadingPart);
    if (!place || isLoose || cursor.eat(PARTS_NOT_FOUND)) {
      while (this.#steps().length > 0);
      place = { ...this.#last, unsupported: cursor.typedFrom(start) };
    }
    this.#last = place;
    if (this.#scope && sharedLength(place, this.#scope) < this.#scope.path.length) this.#scope = undefined;
    for (const [i, part] of place.within?.entries() ?? [])
      this.#named.set(nounOf(part), { body: place.body, path: place.within?.slice(0, i + 1) ?? [] });
    for (const [i, part] of place.path.entries())
      this.#named.set(nounOf(part), { body: place.body, path: place.path.slice(0, i + 1) });
    return place;
  }

  /** A place as far as its citation goes. With none it is the last one named, as in 第三条ただし書及び各号. */
  #cited(leader: Place | undefined): Place {
    const cursor = this.#cursor;
    if (cursor.eat(/題名/y)) return { body: "title", path: [] };
    if (cursor.eat(/目次/y)) return { body: "contents", path: [] };
    const [same = "", noun = ""] = /^同([表部款項目]|様式)/.exec(cursor.ahead) ?? [];
    const named = this.#named.get(noun);
    if (same && named && (isTable(named) || noun === "目")) {
      cursor.skip(same.length);
      return named;
    }
    const [appendix] = otherAppendixLabels(cursor.ahead.replace(AFTER_APPENDIX_NAME, ""), 0);
    if (appendix) {
      const name = cursor.typedFrom(cursor.position, cursor.position + appendix.end);
      cursor.skip(appendix.end);
      return { body: "main", path: [{ level: "appendix", number: appendix.number, name }] };
    }
    const sibling = leader && this.#siblingOfAppendix(leader);
    if (sibling) return sibling;
    const last = leader ?? (this.#scope && isTable(this.#scope) ? this.#scope : this.#last);
    const holder = isTable(last) ? this.#holderOfBarePart(last) : undefined;
    if (holder) return holder;
    const body = cursor.eat(/本則/y) ? "main" : cursor.eat(/[附付]則/y) ? "supplement" : undefined;
    let place: Place = body ? { body, path: [] } : { body: last.body, path: last.path };
    for (const [i, [step, typed]] of this.#steps().entries()) {
      // 第二章中第五条 says where the article stands.
      const entersArticle = i > 0 && step.level === "article" && place.path.some(isHeadingPart);
      const within = entersArticle ? place.path : place.within;
      place = { ...this.#follow(place, step, typed, i === 0), within };
    }
    return place;
  }

  /** A list may leave out the name after its first appendix: 様式第1号及び第2号, 別表第1から第3まで. */
  #siblingOfAppendix({ path: [appendix, inner], portion, column }: Place): Place | undefined {
    const [, stem, unit] =
      (!inner && !portion && !column && NUMBERED_APPENDIX.exec(appendix?.name ?? "")) || [];
    const [typed, ownUnit] = (stem && this.#cursor.peek(BARE_NUMBER)) || [];
    if (!appendix || !typed || unit !== ownUnit) return undefined;
    this.#cursor.skip(typed.length);
    const name = stem + typed;
    return {
      body: "main",
      path: [{ level: "appendix", number: labelsOf(unspaced(name))[0]?.number ?? [], name }],
    };
  }

  /** In 別表甲の項及び乙の項 the second row is the same table's. In 別表甲の項及び別表第二乙の項 it is not. */
  #holderOfBarePart({ body, path }: Place): Place | undefined {
    const cursor = this.#cursor;
    if (/^(?:別[表記]|様式|[附付本]則|同|第[^の]*条[^の]*(?:の[^の]*)?の表)/.test(cursor.ahead))
      return undefined;
    const noun =
      cursor.sees(/の?備考以外/y) || cursor.sees(NOTES) ? TABLE_NOUNS.notes : cursor.peek(NAMED_PART)?.[2];
    const rank = TABLE_LEVELS.findIndex((level) => TABLE_NOUNS[level] === noun);
    if (rank < 0 && cursor.sees(FIGURE) && !cursor.sees(/第/y))
      return {
        body,
        path: path.slice(0, path.findLastIndex((part) => part.level === "appendix" || isTablePart(part)) + 1),
      };
    if (rank < 0) return cursor.sees(COLUMN) ? { body, path } : undefined;
    const isBeside = (part: Part) =>
      isTablePart(part) &&
      (part.level === "notes" || (part.name !== undefined && TABLE_LEVELS.indexOf(part.level) >= rank));
    const end = path.findIndex(isBeside);
    return { body, path: end < 0 ? path : path.slice(0, end) };
  }

  /** The steps of the citation that stands here, each with its words as typed. */
  #steps(): (readonly [Step, string])[] {
    const cursor = this.#cursor;
    const { ahead, position } = cursor;
    // A sub-item's letter is only read as a citation after its item, so one is put before it.
    const prefix = /^[ア-ン(①-⒇]/.test(ahead) ? "同号" : "";
    const [run] = runsIn(prefix + ahead.replace(/列記.*/, ""), (at) => at + position - prefix.length);
    const found = run?.start === 0 ? run.steps.slice(prefix ? 1 : 0) : [];
    const steps = found[0]?.level === "appendix" ? found.slice(0, 1) : found;
    const typed = steps.map((step) => [step, cursor.typedFrom(step.start, step.end)] as const);
    cursor.skip((steps.at(-1)?.end ?? position) - position);
    return typed;
  }

  #follow(from: Place, step: Step, typed: string, isFirst: boolean): Place {
    const { level } = step;
    const body = from.body === "supplement" && level !== "appendix" ? "supplement" : "main";
    if (step.by === "same") return this.#named.get(UNITS[level]) ?? this.#giveUpAt(step);
    if (step.by === "sign") {
      const styles = stylesOf(typed);
      const sibling = from.path.findLastIndex(({ name }) =>
        stylesOf(name).some((one) => styles.includes(one)),
      );
      const above = isFirst && sibling >= 0 ? from.path.slice(0, sibling) : from.path;
      return { ...from, path: [...above, { level, number: step.readings[0]?.number ?? [], name: typed }] };
    }
    if (step.by !== "number" && step.by !== "name") return this.#giveUpAt(step);
    // The notes and the lines of an appendix have paragraphs and items of their own.
    const inner = from.path.findLastIndex((part) => part.level === "appendix" || isTablePart(part));
    const isItemOfList = level === "item" && !from.path.some((part) => part.level === "table");
    const staysInside =
      inner >= 0 &&
      rankOf(level) > rankOf("article") &&
      (!isFirst || from.path[inner]?.level === "notes" || from.path[0]?.level === "appendix" || isItemOfList);
    const holds = (part: Part, i: number) => {
      if (i <= inner && staysInside) return true;
      if (isTablePart(part) || part.level === "appendix" || (i > inner && inner >= 0 && !staysInside))
        return false;
      return rankOf(part.level) < rankOf(level) && isHeading(part.level) === isHeading(level);
    };
    const name = step.by === "name" ? typed : undefined;
    return { body, path: [...from.path.filter(holds), { level, number: step.number, name }] };
  }

  #giveUpAt({ start }: Step): never {
    this.#cursor.position = start;
    return this.#cursor.giveUp();
  }

  #withPortion(named: Place): Place {
    const cursor = this.#cursor;
    const cited = this.#withHeading(this.#withSheet(named));
    if (!isTable(cited) && cursor.eat(BUT_TABLE)) return { ...cited, except: [tableOf(cited)] };
    const hasTable = !isInTable(cited) && cursor.eat(isTable(cited) ? TABLE_OF_APPENDIX : /の表/y);
    let place = hasTable ? tableOf(cited) : cited;
    for (let deeper = this.#deeper(place); deeper; deeper = this.#deeper(place)) place = deeper;
    const { portion = place.portion, end = 0 } = readPortion(cursor.ahead, 0) ?? {};
    cursor.skip(end);
    const written = isTable(place) && end === 0 ? cursor.eat(COLUMN)?.[1] : undefined;
    const column = written === "同欄" ? (this.#column ?? written) : written;
    this.#column = column ?? this.#column;
    const inCell = column ? this.#numberedParts() : [];
    return { ...place, portion, column, inCell: inCell.length > 0 ? inCell : undefined };
  }

  /** A sheet becomes part of its form's name, in place of the one that was named before. */
  #withSheet(place: Place): Place {
    const [part, inner] = place.path;
    const start = this.#cursor.position;
    if (part?.level !== "appendix" || inner || place.through || !this.#cursor.eat(SHEET_OF_FORM))
      return place;
    const form = part.name?.slice(0, splitSheet(part.name).form.length);
    return { ...place, path: [{ ...part, name: form + this.#cursor.typedFrom(start) }] };
  }

  #withHeading(place: Place): Place {
    const isAppendix = place.path.at(-1)?.level === "appendix" && !place.through;
    return { ...place, headed: isAppendix ? this.#cursor.eat(HEADING_OF_APPENDIX)?.[0] : place.headed };
  }

  /** A place in a table with its next step, if one follows. */
  #deeper(place: Place): Place | undefined {
    const cursor = this.#cursor;
    const mayGoOn =
      isTable(place) ||
      (/article|paragraph/.test(place.path.at(-1)?.level ?? "") && cursor.sees(HEADED_LIST));
    if (!mayGoOn || place.through || cursor.sees(PARTS_NOT_FOUND) || readPortion(cursor.ahead, 0))
      return undefined;
    const step = (part: Part) => ({ ...place, path: [...place.path, part] });
    if (cursor.eat(NOTES)) return step({ level: "notes", number: [] });
    const match = cursor.eat(NAMED_PART);
    const [from = 0, end] = match?.indices?.[1] ?? [];
    const level = TABLE_LEVELS.find((one) => TABLE_NOUNS[one] === match?.[2]);
    if (level) {
      const name = cursor.typedFrom(from, end).replace(/^「(.*)」$/s, "$1");
      const number = readName(name).label?.number ?? [];
      // A name may open with the 中 that was taken for the instruction's, as in 別表中学校の項.
      const mayOpenEarlier = number.length === 0 && cursor.typedFrom(from - 1, from) === "中";
      return step({ level, number, name: mayOpenEarlier ? `中${name}` : name });
    }
    if (cursor.sees(COLUMN) && !cursor.sees(/の?第[^の欄]*[項号]/y)) return undefined;
    const figure = cursor.eat(FIGURE)?.[1];
    if (figure) return step({ level: "paragraph", number: [parseNumber(figure)] });
    const parts = this.#numberedParts();
    return parts.length > 0 ? { ...place, path: [...place.path, ...parts] } : undefined;
  }

  /** The paragraphs and items that are named here, within a table. */
  #numberedParts(): Part[] {
    const cursor = this.#cursor;
    const start = cursor.position;
    cursor.eat(/の(?=[第(ア-ン])/y);
    const steps = this.#steps();
    if (steps.length === 0) cursor.position = start;
    return steps.map(
      ([one, typed]): Part =>
        one.by === "number" && rankOf(one.level) > rankOf("article")
          ? { level: one.level, number: one.number }
          : one.by === "sign"
            ? { level: one.level, number: one.readings[0]?.number ?? [], name: typed }
            : this.#giveUpAt(one),
    );
  }
}
