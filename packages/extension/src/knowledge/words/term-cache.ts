const SLOTS = 2 ** 18;
const MAX_ENTRIES = SLOTS / 2;
const ENTRIES_BYTES = 4_000_000;
/** One byte holds a length. Anything longer is a sentence without spaces, and will not come again. */
const MAX_LENGTH = 255;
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
  readonly #entries = Buffer.alloc(ENTRIES_BYTES);
  #count = 0;
  #end = 1;
  #output = Buffer.alloc(0);
  #written = 0;

  constructor(private readonly termsOfRun: (run: string) => string) {}

  /** What `termsOfRun` gives for each of the text's runs, joined. */
  termsIn(text: string): string {
    const bytes = Buffer.from(text);
    this.#written = 0;
    let start = 0;
    let hash = 0;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      // What stands before a dot decides whether the dot starts a name, as in `.env`.
      if (IN_NAME[byte] || (at + 1 < bytes.length && bytes[at + 1] === DOT)) {
        hash = Math.imul(hash ^ byte, 0x01000193);
        continue;
      }
      if (at > start) this.#writeTerms(bytes, start, at, hash);
      start = at + 1;
      hash = 0;
    }
    if (bytes.length > start) this.#writeTerms(bytes, start, bytes.length, hash);
    return this.#output.toString('utf8', 0, this.#written);
  }

  #writeTerms(text: Buffer, start: number, end: number, hash: number): void {
    const entries = this.#entries;
    let slot = hash & (SLOTS - 1);
    for (let entry = this.#slots[slot]; entry; entry = this.#slots[slot]) {
      if (isRunAt(entries, entry, text, start, end)) {
        const terms = entry + 2 + end - start;
        this.#write(entries, terms, terms + (entries[entry + 1] as number));
        return;
      }
      slot = (slot + 1) % SLOTS;
    }
    const terms = Buffer.from(this.termsOfRun(text.toString('utf8', start, end)));
    this.#remember(slot, text.subarray(start, end), terms);
    this.#write(terms, 0, terms.length);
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
    this.#end += entry.copy(this.#entries, this.#end);
  }

  #write(bytes: Buffer, start: number, end: number): void {
    let written = this.#written;
    const needed = written + end - start;
    if (needed > this.#output.length) this.#output = Buffer.concat([this.#output], 2 * needed);
    const output = this.#output;
    // For a few bytes, this is several times as fast as `copy`.
    for (let at = start; at < end; at++) output[written++] = bytes[at] as number;
    this.#written = written;
  }
}

function isRunAt(
  entries: Buffer,
  entry: number,
  text: Buffer,
  start: number,
  end: number,
): boolean {
  if (entries[entry] !== end - start) return false;
  for (let at = start; at < end; at++)
    if (text[at] !== entries[entry + 2 + at - start]) return false;
  return true;
}
