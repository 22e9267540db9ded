const SLOTS = 2 ** 18;
const MAX_ENTRIES = SLOTS / 2;
const ENTRIES_BYTES = 4_000_000;
/** One byte holds a length. Anything longer is a sentence without spaces, and will not come again. */
const MAX_LENGTH = 255;
/** Bytes are compared and copied this many at a time, so each buffer has as many to spare. */
const STEP = 4;
/** By byte of UTF-8, whether it can be part of a name. */
const IN_NAME = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\w./+#\x80-\xff-]/.test(String.fromCharCode(byte))),
);
const DOT = 0x2e;

/**
 * Cuts a text where no name can go on, and remembers the terms of each run between the cuts. It is
 * a hash table over bytes, since a string and a `Map` look-up for every word cost a sixth of a build.
 */
export class TermCache {
  /** Where each entry starts, or 0. A run whose slot is taken goes to the next. */
  readonly #slots = new Int32Array(SLOTS);
  /** Each is the length of a run, the length of its terms, and then the bytes of both. */
  readonly #entries = new Bytes(ENTRIES_BYTES);
  #count = 0;
  #end = 1;
  readonly #input = new Bytes(0);
  readonly #output = new Bytes(0);
  #written = 0;

  constructor(private readonly termsOfRun: (run: string) => string) {}

  /** What `termsOfRun` gives for each of the text's runs, joined. */
  termsIn(text: string): string {
    const length = this.#input.write(text, 0);
    const bytes = this.#input.buffer;
    // The last run then ends as any other does.
    bytes[length] = bytes[length + 1] = 0;
    this.#written = 0;
    let start = 0;
    let hash = 0;
    for (let at = 0; at <= length; at++) {
      const byte = bytes[at] as number;
      // What stands before a dot decides whether the dot starts a name, as in `.env`.
      if (IN_NAME[byte] || bytes[at + 1] === DOT) {
        hash = Math.imul(hash ^ byte, 0x01000193);
        continue;
      }
      if (at > start) this.#writeTerms(start, at - start, hash);
      start = at + 1;
      hash = 0;
    }
    return this.#output.buffer.toString('utf8', 0, this.#written);
  }

  #writeTerms(start: number, length: number, hash: number): void {
    const { buffer, view } = this.#entries;
    let slot = hash & (SLOTS - 1);
    for (let entry = this.#slots[slot]; entry; entry = this.#slots[slot]) {
      if (buffer[entry] === length && areSame(view, entry + 2, this.#input.view, start, length)) {
        this.#copy(entry + 2 + length, buffer[entry + 1] as number);
        return;
      }
      slot = (slot + 1) % SLOTS;
    }
    const run = this.#input.buffer.subarray(start, start + length);
    const terms = this.termsOfRun(run.toString());
    this.#remember(slot, run, Buffer.from(terms));
    this.#written += this.#output.write(terms, this.#written);
  }

  #remember(slot: number, run: Buffer, terms: Buffer): void {
    if (run.length > MAX_LENGTH || terms.length > MAX_LENGTH) return;
    const entry = Buffer.concat([Buffer.of(run.length, terms.length), run, terms]);
    // An LRU cache's bookkeeping for every word costs more than starting afresh now and then.
    if (++this.#count > MAX_ENTRIES || this.#end + entry.length > ENTRIES_BYTES) {
      this.#slots.fill(0);
      this.#count = 0;
      this.#end = 1;
      return;
    }
    this.#slots[slot] = this.#end;
    this.#end += entry.copy(this.#entries.buffer, this.#end);
  }

  #copy(start: number, length: number): void {
    const written = this.#written;
    this.#output.reserve(written + length);
    const from = this.#entries.view;
    const to = this.#output.view;
    for (let at = 0; at < length; at += STEP)
      to.setInt32(written + at, from.getInt32(start + at, true), true);
    this.#written = written + length;
  }
}

/** A buffer that grows. */
class Bytes {
  buffer: Buffer;
  view: DataView;

  constructor(length: number) {
    this.buffer = Buffer.alloc(length + STEP);
    this.view = new DataView(this.buffer.buffer);
  }

  reserve(length: number): void {
    if (length + STEP <= this.buffer.length) return;
    const old = this.buffer;
    this.buffer = Buffer.alloc(2 * length + STEP);
    this.view = new DataView(this.buffer.buffer);
    old.copy(this.buffer);
  }

  /** Gives the number of bytes. */
  write(text: string, at: number): number {
    this.reserve(at + 3 * text.length);
    return this.buffer.write(text, at);
  }
}

function areSame(a: DataView, inA: number, b: DataView, inB: number, length: number): boolean {
  for (let at = 0; at < length; at += STEP) {
    const difference = a.getInt32(inA + at, true) ^ b.getInt32(inB + at, true);
    // The shift drops the bytes that lie past the end.
    if (difference << (8 * Math.max(at + STEP - length, 0))) return false;
  }
  return true;
}
