import {
  type AddressPart,
  isHeading,
  type Level,
  labelsOf,
  rankOf,
  readPortion,
  runsIn,
  type Step,
} from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { NUMBER, parseNumber } from "../text/numerals.ts";
import type { Cursor } from "./cursor.ts";
import { isTable, NOTES, type Place } from "./place.ts";

/** What the instruction goes on with after a place, which no name of a row runs over. */
const GOES_ON = "中、?「|中 *$|の[次前]に|を(?:削|次|同|第)|に(?:次|改め)";
const NO_NAME = `(?!${GOES_ON}|中|を|、|及び|並びに|から|まで|の規定)`;

const ROW = new RegExp(`${NO_NAME}の?((?:(?!${GOES_ON})[^「」]){1,100}?)の項(?!番号)`, "dy");
const COLUMN = new RegExp(`${NO_NAME}の?((?:(?!${GOES_ON})[^「」、]){1,20}?欄)`, "y");

const NOTE = new RegExp(`の?${NOTES}(?:の?第? ?(${NUMBER})[項号]?)?(?=[中をにと、及並]|の[次前]に)`, "y");

/** An instruction of another amending law, named by what it changes. */
const ANOTHER_INSTRUCTION = /[^「]*改正規定/y;
const PARTS_NOT_FOUND =
  /前文|[附付]則(?:別表|様式)[^中をの]*|の?備考[^中を、及のに]*|の?\([表裏]面\)|第[^中を「・]+・[^中を「]+/y;

const SEPARATOR = /、?(?:及び|並びに)|、/y;

const stylesOf = (name = "") => labelsOf(unspaced(name)).map(({ style }) => style);

/** Reads the places of one instruction. Each may lean on those before it, as 同条 and a bare 第二項 do. */
export class PlaceReader {
  readonly #cursor: Cursor;
  #last: Place = { body: "main", path: [] };
  /** The last provision of each level that was named, and the last table. */
  readonly #named = new Map<Level | "table", Place>();

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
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
      if (end.row) place = { ...place, unsupported: cursor.typedFrom(start) };
    }
    const at = cursor.rangeFrom(start);
    cursor.eat(/の(?:規定|様式)/y);
    return { ...place, at, except: this.#exceptions() };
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
    const isOfLastTable = isTable(this.#last) && cursor.sees(NOTE);
    const whole =
      cursor.eat(ANOTHER_INSTRUCTION) ?? (isOfLastTable ? undefined : cursor.eat(PARTS_NOT_FOUND));
    const named = whole ? undefined : this.#cited(leader);
    let place = named && this.#withPortion(named);
    if (cursor.position === start) return undefined;
    // In 目次及び章名 no chapter is named.
    const isLoose = place?.portion === "heading" && !place.path.some(({ level }) => isHeading(level));
    if (!place || isLoose || cursor.eat(PARTS_NOT_FOUND)) {
      while (this.#steps().length > 0);
      place = { ...this.#last, unsupported: cursor.typedFrom(start) };
    }
    this.#last = place;
    for (const [i, { level }] of place.path.entries())
      this.#named.set(level, { body: place.body, path: place.path.slice(0, i + 1) });
    if (isTable(place))
      this.#named.set("table", { body: place.body, path: place.path, portion: place.portion });
    // A row is called 同項, or 同号 where the table numbers its rows so.
    if (place.row)
      this.#named.set(place.row.endsWith("号") ? "item" : "paragraph", { ...place, column: undefined });
    return place;
  }

  /** A place as far as its citation goes. With none it is the last one named, as in 第三条ただし書及び各号. */
  #cited(leader: Place | undefined): Place {
    const cursor = this.#cursor;
    if (cursor.eat(/題名/y)) return { body: "title", path: [] };
    if (cursor.eat(/目次/y)) return { body: "contents", path: [] };
    if (cursor.sees(/同表/y)) {
      const table = this.#named.get("table") ?? cursor.giveUp();
      cursor.skip("同表".length);
      return table;
    }
    const last = leader ?? this.#last;
    const table = this.#named.get("table");
    if (table && isTable(last) && this.#seesRowOfSameTable(leader)) return table;
    const body = cursor.eat(/本則/y) ? "main" : cursor.eat(/[附付]則/y) ? "supplement" : undefined;
    let place: Place = body ? { body, path: [] } : { body: last.body, path: last.path };
    for (const [i, [step, typed]] of this.#steps().entries()) {
      // 第二章中第五条 says where the article stands.
      const entersArticle =
        i > 0 && step.level === "article" && place.path.some(({ level }) => isHeading(level));
      const within = entersArticle ? place.path : place.within;
      place = { ...this.#follow(place, step, typed, i === 0), within };
    }
    return place;
  }

  /** In 別表甲の項及び乙の項 the second row is the same table's. In 別表甲の項及び別表第二乙の項 it is not. */
  #seesRowOfSameTable(leader: Place | undefined): boolean {
    const cursor = this.#cursor;
    if (cursor.sees(NOTE)) return true;
    const isRow = cursor.sees(ROW) && !/^(?:別表|同)|^[^項]*(?:項[^の]*)?の表/.test(cursor.ahead);
    return isRow && (leader === undefined || leader.row !== undefined);
  }

  /** The steps of the citation that stands here, each with its words as typed. */
  #steps(): (readonly [Step, string])[] {
    const cursor = this.#cursor;
    const { ahead, position } = cursor;
    // A sub-item's letter is only read as a citation after its item, so one is put before it.
    const prefix = /^[ア-ン(①-⒇]/.test(ahead) ? "同号" : "";
    const [run] = runsIn(prefix + ahead, (at) => at + position - prefix.length);
    const found = run?.start === 0 ? run.steps.slice(prefix ? 1 : 0) : [];
    const steps = found[0]?.level === "appendix" ? found.slice(0, 1) : found;
    const typed = steps.map((step) => [step, cursor.typedFrom(step.start, step.end)] as const);
    cursor.skip((steps.at(-1)?.end ?? position) - position);
    return typed;
  }

  #follow(from: Place, step: Step, typed: string, isFirst: boolean): Place {
    const { level } = step;
    const body = from.body === "supplement" && level !== "appendix" ? "supplement" : "main";
    if (step.by === "same") return this.#named.get(level) ?? this.#giveUpAt(step);
    if (step.by === "sign") {
      const styles = stylesOf(typed);
      const sibling = from.path.findLastIndex(({ name }) =>
        stylesOf(name).some((one) => styles.includes(one)),
      );
      const above = isFirst && sibling >= 0 ? from.path.slice(0, sibling) : from.path;
      return { ...from, path: [...above, { level, number: step.readings[0]?.number ?? [], name: typed }] };
    }
    if (step.by !== "number" && step.by !== "name") return this.#giveUpAt(step);
    if (from.row) return { ...from, unsupported: typed };
    const holds = (part: AddressPart) =>
      rankOf(part.level) < rankOf(level) &&
      isHeading(part.level) === isHeading(level) &&
      part.level !== "appendix";
    const name = step.by === "name" ? typed : undefined;
    return { body, path: [...from.path.filter(holds), { level, number: step.number, name }] };
  }

  #giveUpAt({ start }: Step): never {
    this.#cursor.position = start;
    return this.#cursor.giveUp();
  }

  #withPortion(place: Place): Place {
    const cursor = this.#cursor;
    const { portion = place.portion, end = 0 } = readPortion(cursor.ahead, 0) ?? {};
    cursor.skip(end);
    const narrowed = { ...place, portion };
    const note = isTable(narrowed) && cursor.eat(NOTE);
    if (note) return { ...narrowed, row: NOTES, note: note[1] ? parseNumber(note[1]) : undefined };
    return isTable(narrowed) && !cursor.sees(PARTS_NOT_FOUND) ? this.#withCell(narrowed) : narrowed;
  }

  #withCell(table: Place): Place {
    const cursor = this.#cursor;
    const [start, end] = cursor.eat(ROW)?.indices?.[1] ?? [];
    const cited = () => {
      if (start === undefined) cursor.eat(/の(?=第)/y);
      return this.#steps().reduce((words, [, typed]) => words + typed, "") || undefined;
    };
    // A name may open with the 中 that was taken for the instruction's, as in 別表中学校の項.
    const named = (from: number) =>
      cursor.typedFrom(cursor.typedFrom(from - 1, from) === "中" ? from - 1 : from, end);
    const row = start === undefined ? (cited() ?? table.row) : named(start);
    const column = cursor.eat(COLUMN)?.[1];
    // An item inside a cell is no provision of the tree.
    return { ...table, row, column, unsupported: (row && cited()) ?? table.unsupported };
  }
}
