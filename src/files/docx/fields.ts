import { decode } from "iconv-lite/web";
import type { Omission } from "../file.ts";
import { childAt, childrenOf, type XmlElement } from "../xml.ts";
import type { CrossReference, Lock } from "./content.ts";
import { textOfEq } from "./eq-field.ts";
import { formatNumber } from "./number-formats.ts";
import { isOn, valueAt } from "./properties.ts";
import { isSymbolFont, symbolOf } from "./symbols.ts";

/** Fields whose result is typed text, which Word never computes again. */
const TYPED = /^\s*(?:HYPERLINK|FORMTEXT)\b/i;

/** Fields that only mark a place or set a value. */
const INVISIBLE = new Set([
  "",
  "XE",
  "TC",
  "TA",
  "RD",
  "SET",
  "ASK",
  "ADVANCE",
  "PRIVATE",
  "ADDIN",
  "IF",
  "NEXT",
]);

/** The formats that `\*` names, as `formatNumber` calls them. */
const NUMBER_FORMATS: Readonly<Record<string, string>> = {
  roman: "lowerRoman",
  ROMAN: "upperRoman",
  alphabetic: "lowerLetter",
  ALPHABETIC: "upperLetter",
  DBCHAR: "decimalFullWidth",
  DBNUM1: "ideographDigital",
  DBNUM3: "japaneseCounting",
  KANJINUM1: "ideographDigital",
  KANJINUM2: "japaneseCounting",
  CIRCLENUM: "decimalEnclosedCircle",
  AIUEO: "aiueoFullWidth",
  IROHA: "irohaFullWidth",
};

/** Body text counts as a level below all headings. */
const BODY_LEVEL = 10;

interface Field {
  readonly lock: { -readonly [Key in keyof Lock]: Lock[Key] };
  /** A form field's `ffData`. */
  readonly form: XmlElement | undefined;
  instruction: string;
  /** Undefined while the instruction is being read. */
  result?: "typed" | "computed";
  hasText?: boolean;
}

function crossReferenceOf(instruction: string): CrossReference | undefined {
  const bookmark = /^\s*REF\s+"?([^\s"]+)/i.exec(instruction)?.[1];
  return bookmark ? { bookmark, shows: /\\[nrw]\b/i.test(instruction) ? "label" : "text" } : undefined;
}

const asCountingInstruction = (instruction: string) =>
  /^\s*(?:SEQ|AUTONUM)\b/i.test(instruction) ? instruction : undefined;

/** The lock on the result of a `fldSimple`, unless that is typed text. */
export function lockOfSimpleField(simpleField: XmlElement): Lock | undefined {
  const { instr = "" } = simpleField.attributes;
  if (TYPED.test(instr)) return undefined;
  const [reference, counts] = [crossReferenceOf(instr), asCountingInstruction(instr)];
  return { reason: "field", isRemovable: true, simpleField, reference, counts };
}

function textOfSymbol(code: string): string | undefined {
  const number = Number(/^\s*(0x[\da-f]+|\d+)/i.exec(code)?.[1]);
  const [, quoted, bare] = /\\f\s*(?:"([^"]*)"|(\S+))/i.exec(code) ?? [];
  const font = quoted ?? bare;
  if (!(number >= 0x20 && number <= 0xffff)) return undefined;
  if (isSymbolFont(font) || /\\u\b/i.test(code)) return symbolOf(number, font);
  const isShiftJis = /\\j\b/i.test(code);
  if (number > 0xff)
    return isShiftJis ? decode(Uint8Array.of(number >> 8, number), "Shift_JIS") : symbolOf(number);
  return decode(Uint8Array.of(number), isShiftJis ? "Shift_JIS" : "windows-1252");
}

function chosenEntry(list: XmlElement | undefined): string | undefined {
  const index = Number(valueAt(list, "result") ?? valueAt(list, "default") ?? 0);
  return childrenOf(list, "listEntry")[index]?.attributes.val;
}

const isTicked = (box: XmlElement | undefined) => isOn(box, childAt(box, "checked") ? "checked" : "default");

/** Follows the fields that are open at a point of the document. They nest, and may span paragraphs. */
export class Fields {
  /** The heading level of the paragraph that is being read. */
  heading: number | undefined;
  readonly #open: Field[] = [];
  readonly #omitted: Set<Omission>;
  /** The last number of `AUTONUM` at each level. */
  readonly #numbers: number[] = [];

  /** Adds to `omitted` when a field's text cannot be shown. */
  constructor(omitted: Set<Omission>) {
    this.#omitted = omitted;
  }

  /** The lock on what is read now. */
  get lock(): Lock | undefined {
    return this.#open.find(({ result }) => result !== "typed")?.lock;
  }

  /** True in the result of a field that is itself part of an instruction, which Word does not show. */
  get isHidden(): boolean {
    return this.#open.length > 1 && this.#open.slice(0, -1).some(({ result }) => !result);
  }

  instruct(text: string): void {
    const field = this.#open.at(-1);
    if (field) field.instruction += text;
  }

  /** Notes that the open fields have a result in the file. */
  noteText(): void {
    for (const field of this.#open) field.hasText ||= field.result !== undefined;
  }

  /** Takes a `fldChar`, and gives the lock on it and the text that it stands for. */
  pass(mark: XmlElement): { lock: Lock | undefined; text: string } {
    const type = mark.attributes.fldCharType;
    if (type === "begin") {
      this.#open.push({
        lock: { reason: "field", isRemovable: true },
        form: childAt(mark, "ffData"),
        instruction: "",
      });
    }
    const field = this.#open.at(-1);
    const lock = this.lock ?? field?.lock;
    if (field && type === "separate") {
      field.result = TYPED.test(field.instruction) ? "typed" : "computed";
      field.lock.reference = crossReferenceOf(field.instruction);
    }
    if (!field || type !== "end") return { lock, text: "" };
    const isShown = !field.hasText && !this.isHidden && field.result !== "typed";
    field.lock.counts = asCountingInstruction(field.instruction);
    this.#open.pop();
    return { lock, text: isShown ? this.textWithoutResult(field.instruction, field.form) : "" };
  }

  /** What Word draws for a field whose result is not in the file. */
  textWithoutResult(instruction: string, form?: XmlElement): string {
    const [, word = "", code = ""] =
      /^\s*([a-z]*|=)(.*)$/is.exec(instruction.replace(/\s*\n\s*/g, " ")) ?? [];
    const name = word.toUpperCase();
    const text = this.#compute(name, code, form);
    if (text === undefined) this.#omitted.add(name === "EQ" ? "equations" : "fields");
    return text ?? "";
  }

  #compute(name: string, code: string, form: XmlElement | undefined): string | undefined {
    switch (name) {
      case "EQ":
        return textOfEq(code);
      case "SYMBOL":
        return textOfSymbol(code);
      case "AUTONUM":
        return this.#nextNumber(code);
      case "MACROBUTTON":
      case "GOTOBUTTON":
        return code.replace(/^\s*\S+/, "").trim();
      case "FORMCHECKBOX":
        return isTicked(childAt(form, "checkBox")) ? "☒" : "☐";
      case "FORMDROPDOWN":
        return chosenEntry(childAt(form, "ddList"));
      default:
        return INVISIBLE.has(name) ? "" : undefined;
    }
  }

  /** Each level of headings counts for itself, and restarts the levels below it. */
  #nextNumber(code: string): string {
    const level = this.heading ?? BODY_LEVEL;
    const number = (this.#numbers[level] ?? 0) + 1;
    this.#numbers.length = level;
    this.#numbers[level] = number;
    const format = /\\\*\s*(?!MERGEFORMAT)(\w+)/.exec(code)?.[1] ?? "";
    const separator = /\\s\s*"?([^\s"])/.exec(code)?.[1] ?? "";
    return (
      formatNumber(number, NUMBER_FORMATS[format] ?? NUMBER_FORMATS[format.toUpperCase()] ?? "decimal") +
      separator
    );
  }
}
