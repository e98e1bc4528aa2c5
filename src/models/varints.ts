/** Whole numbers below 2³², seven bits to a byte. Arrays of them would take most of a model's loading time. */
export function packVarints(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let rest of numbers) {
    for (; rest >= 0x80; rest >>>= 7) bytes.push(0x80 | (rest & 0x7f));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

/** Reads packed numbers one after another, from the byte `at`. */
export class VarintReader {
  at = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get hasMore(): boolean {
    return this.at < this.#bytes.length;
  }

  next(): number {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.at++] ?? 0;
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number >>> 0;
    }
  }

  skip(count: number): void {
    const bytes = this.#bytes;
    let { at } = this;
    for (let left = count; left > 0; ) left -= 1 - ((bytes[at++] ?? 0) >> 7);
    this.at = at;
  }
}

export function unpackVarints(bytes: Uint8Array): Uint32Array {
  const reader = new VarintReader(bytes);
  const numbers = new Uint32Array(bytes.length);
  let count = 0;
  while (reader.hasMore) numbers[count++] = reader.next();
  return numbers.subarray(0, count);
}
