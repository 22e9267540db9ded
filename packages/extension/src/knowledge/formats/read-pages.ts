import { isUtf8 } from 'node:buffer';
import {
  type DocFile,
  type Skip,
  TOO_COMPLEX,
  Unusable,
  type UnusableDetails,
} from '../files/origin.js';
import { isHidden } from '../files/selection.js';
import { Converter, type Job, type Outcome } from './converter.js';
import { anyFormatOf, formatOf, isProse, maxBytesOf, spreadsheetFormatOf } from './file-name.js';
import { isPartial, NOT_A_PAGE } from './site/not-pages.js';

/**
 * Waking the thread for each small file would cost a fifth more CPU. A much larger batch gains
 * nothing, and is more often interrupted by a collection that has all its trees to copy.
 */
const BATCH_BYTES = 100_000;
/** How far a file may refer to files that refer to others, and how much they may hold together. */
const MAX_REFERENCE_DEPTH = 20;
const MAX_REFERENCED_BYTES = 25_000_000;
/** So much of what pages have referred to goes with each batch, since most share a few partials. */
const MAX_SHARED_LENGTH = 2_000_000;

/** What became of a file. With neither a page nor a skip, it was empty or held no document. */
export interface Reading
  extends Pick<Outcome, 'page' | 'details' | 'uses' | 'sought'>,
    Pick<UnusableDetails, 'keepsPage'> {
  file: DocFile;
  skip?: Skip;
}

type Loaded = Map<DocFile, Job | Outcome>;

/**
 * Gives one reading for each file, in order, and holds only a few batches in memory at a time. It
 * rejects if a download fails. `listed` is all the files to which links and references may lead.
 * Links may also lead to the paths `elsewhere`, which cannot be read.
 */
export async function* readPages(
  files: DocFile[],
  listed = files,
  elsewhere: string[] = [],
): AsyncGenerator<Reading> {
  const paths = [...listed.map(({ path }) => path), ...elsewhere];
  // Where two files have one published name, their order decides which a link leads to.
  const converter = new Converter(elsewhere.length > 0 ? paths.sort() : paths);
  const references = new Referenced(listed);
  let converting: Promise<Reading[]> = Promise.resolve([]);
  try {
    for await (const batch of batchesOf(files)) {
      const before = await converting;
      // The thread works on this batch while the one before is stored, and the next is loaded.
      converting = readBatch(batch, converter, references);
      // It is awaited later, and must not count as unhandled until then.
      converting.catch(() => {});
      yield* before;
    }
    yield* await converting;
  } finally {
    // The next build may take the thread over.
    await Promise.allSettled([converting]);
    converter.close();
  }
}

async function* batchesOf(files: DocFile[]): AsyncGenerator<Loaded> {
  let batch: Loaded = new Map();
  let bytes = 0;
  for (const file of files) {
    batch.set(file, await jobOf(file).catch(reasonOf));
    bytes += file.size;
    if (bytes < BATCH_BYTES && file !== files.at(-1)) continue;
    yield batch;
    batch = new Map();
    bytes = 0;
  }
}

async function readBatch(
  batch: Loaded,
  converter: Converter,
  references: Referenced,
): Promise<Reading[]> {
  const jobs = [...batch.values()].filter((each) => 'bytes' in each);
  for (const job of jobs) job.others = references.shared;
  const length = jobs.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const outcomes = await converter.toPages(jobs, timeFor(length));
  const readings: Reading[] = [];
  for (const [file, loaded] of batch) {
    const { reason, isTemporary, ...read } =
      'bytes' in loaded ? await complete(loaded, outcomes.shift(), converter, references) : loaded;
    const skip = reason && { path: file.path, reason, ...(isTemporary && { isTemporary }) };
    readings.push({ file, ...read, ...(skip && { skip }) });
  }
  return readings;
}

/** The files that pages refer to. Only a listed file is ever read, and no hidden one. */
class Referenced {
  readonly shared: NonNullable<Job['others']> = new Map();
  readonly #listed: Map<string, DocFile>;
  #room = MAX_SHARED_LENGTH;

  constructor(listed: DocFile[]) {
    this.#listed = new Map(listed.map((file) => [file.path, file]));
  }

  async read(path: string): Promise<string | undefined> {
    if (this.shared.has(path)) return this.shared.get(path);
    const file = isHidden(path) ? undefined : this.#listed.get(path);
    const job = file && (await load(file).catch(reasonOf));
    // In another encoding it would be garbled, so the page gets a mark in its place.
    const isText = job && 'bytes' in job && isUtf8(job.bytes);
    const text = isText ? new TextDecoder().decode(job.bytes) : undefined;
    const length = path.length + (text?.length ?? 0);
    if (length <= this.#room) {
      this.shared.set(path, text);
      this.#room -= length;
    }
    return text;
  }
}

/** Sends a job again with the files that it refers to. */
async function complete(
  job: Job,
  first: Outcome | undefined,
  converter: Converter,
  references: Referenced,
): Promise<Outcome> {
  let outcome = first ?? {};
  let length = 0;
  let { others } = job;
  for (let depth = 0; outcome.needs; depth++) {
    others = new Map(others);
    for (const path of outcome.needs) {
      const text = await references.read(path);
      length += text?.length ?? 0;
      if (depth > MAX_REFERENCE_DEPTH || length > MAX_REFERENCED_BYTES)
        return { reason: TOO_COMPLEX };
      others.set(path, text);
    }
    const timeoutMs = timeFor(job.bytes.length + length);
    [outcome = {}] = await converter.toPages([{ ...job, others }], timeoutMs);
  }
  return outcome;
}

function timeFor(bytes: number): number {
  return 15_000 + bytes / 1000;
}

/** An outcome at once, for a file that is listed only because a page may refer to it. */
async function jobOf(file: DocFile): Promise<Job | Outcome> {
  const { path, url, isIncluded } = file;
  if (isIncluded) return load(file);
  if (spreadsheetFormatOf(path)) {
    throw new Unusable(
      'a spreadsheet may hold personal data. To read it, link to it from a page, or name it in "include"',
    );
  }
  if (file.mayBeRestricted) {
    throw new Unusable(
      'it may be attached to a page in a restricted folder. To read it, link to it from another page, or name it in "include"',
    );
  }
  if (!url && isProse(path) && isPartial(path)) throw new Unusable(NOT_A_PAGE);
  return formatOf(path) ? load(file) : {};
}

async function load(file: DocFile): Promise<Job> {
  const { path, url, size, isIncluded } = file;
  const format = anyFormatOf(path) ?? 'text';
  const limit = maxBytesOf(format);
  if (size > limit) throw new Unusable(`it is over ${limit / 1e6} MB. Split it into smaller files`);
  // A copy, since a view would take all of its buffer to the thread.
  const bytes = new Uint8Array(await file.read());
  return { path, format, isIncluded, isRendered: Boolean(url), bytes };
}

function reasonOf(error: unknown): Outcome & UnusableDetails {
  if (error instanceof Unusable) return { reason: error.message, ...error.details };
  throw error;
}
