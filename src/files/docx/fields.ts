import type { Lock } from "./content.ts";

/** Fields whose result is typed text, which Word never computes again. */
const TYPED = /^\s*(?:HYPERLINK|FORMTEXT)\b/i;

/** Ruby as older versions of Word write it: `EQ \o\ad(\s\up 9(reading),base)`. */
const RUBY = /^\s*EQ\b[^(]*\(\\s\\(?:up|do) ?\d+\([^)]*\)[,;](.*)\)\s*$/i;

interface Field {
  readonly lock: Lock;
  instruction: string;
  /** Undefined while the instruction is being read. */
  result?: "typed" | "computed";
}

export const hasTypedResult = (instruction: string) => TYPED.test(instruction);

/** Follows the fields that are open at a point of the document. They nest, and may span paragraphs. */
export class Fields {
  readonly #open: Field[] = [];

  /** The lock on what is read now. */
  get lock(): Lock | undefined {
    return this.#open.find(({ result }) => result !== "typed")?.lock;
  }

  /** True in the result of a field that is itself part of an instruction, which Word does not show. */
  get isHidden(): boolean {
    return this.#open.slice(0, -1).some(({ result }) => !result);
  }

  instruct(text: string): void {
    const field = this.#open.at(-1);
    if (field) field.instruction += text;
  }

  /** Takes a `fldChar` of the given type, and gives the lock on it and the text that it stands for. */
  pass(type: string | undefined): { lock: Lock | undefined; text: string } {
    if (type === "begin") this.#open.push({ lock: { reason: "field", isRemovable: true }, instruction: "" });
    const field = this.#open.at(-1);
    const lock = this.lock ?? field?.lock;
    if (field && type === "separate") field.result = hasTypedResult(field.instruction) ? "typed" : "computed";
    if (!field || type !== "end") return { lock, text: "" };
    this.#open.pop();
    return { lock, text: field.result ? "" : (RUBY.exec(field.instruction)?.[1] ?? "") };
  }
}
