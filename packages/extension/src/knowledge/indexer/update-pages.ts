import { webURL } from '../../text/urls.js';
import { isRateLimit } from '../connectors/service.js';
import type { SourceFiles } from '../files/list-files.js';
import { countIgnored, type DocFile, Unusable } from '../files/origin.js';
import { spreadsheetFormatOf } from '../formats/file-name.js';
import { type Reading, readPages } from '../formats/read-pages.js';
import { NOT_A_PAGE } from '../formats/site/not-pages.js';
import type { BuildIndexOptions, DocsIndexSummary, IndexSetup } from '../index/index-store.js';
import type { FileDetails, Tables } from '../index/tables.js';
import { DRAFT_REASON } from '../status.js';
import { withLinked } from './attachments.js';
import { Dependencies } from './dependencies.js';
import { advance, listPart, readPass, writePass } from './listing-pass.js';
import { PageWriter, type StoredFile } from './page-writer.js';

const TOO_LATE = 'the time is up';
const MIN_LISTING_MS = 5000;
/** The report names the files that are skipped for these reasons, but they need no warning. */
const AS_INTENDED = [DRAFT_REASON, NOT_A_PAGE];

export type Report = Required<Omit<DocsIndexSummary, 'file' | 'hasPartlyFailed'>> &
  Pick<DocsIndexSummary, 'hasPartlyFailed'>;

/** Brings an index's pages in line with a listing, and reads only the files that have changed. */
export async function updatePages(
  tables: Tables,
  { connector, list, warn }: IndexSetup,
  { onProgress, deadline }: BuildIndexOptions = {},
): Promise<Report> {
  const writer = await PageWriter.open(tables);
  const settled = [...writer.files.values()].filter(({ details }) => !details.isTemporary);
  const versions = new Map(settled.map(({ path, version }) => [path, version]));
  // With no limit on its time, a listing starts afresh.
  const saved = deadline ? await readPass(tables) : undefined;
  const fresh = { startedAt: Date.now(), unseen: [...writer.files.keys()] };
  const state = { versions, deadline: deadline && halfway(deadline) };
  // Listed under the lock, so that an older listing can never overwrite a newer one.
  const { found, paused, failure } = await listPart({ connector, list }, state, saved);
  const pass = paused ?? fresh;
  const { gone, rest } = advance(pass, found);

  // Whatever the time, and with the pages that quote it: a file may have gone for being restricted.
  for (const { path, details } of writer.files.values()) {
    const quotesGone = details.uses?.some(([used, version]) => version && gone.has(used));
    if (quotesGone || gone.has(path)) await writer.remove(path);
  }
  const elsewhere = paused || rest ? unlisted(writer.files, found) : [];
  const dependencies = new Dependencies(found.files, elsewhere);
  const readAt = ({ path }: DocFile): number => writer.files.get(path)?.details.readAt ?? 0;
  const unread = new Set<string>();
  let done = 0;
  async function update(files: DocFile[]): Promise<void> {
    const changed: DocFile[] = [];
    for (const file of files) {
      const stored = writer.files.get(file.path);
      if (stored && isCurrent(stored, file) && dependencies.areCurrent(stored.details))
        await refresh(writer, stored, detailsOf(file));
      else changed.push(file);
    }
    for (const { path } of changed) unread.add(path);
    // So that files which change all the time cannot keep the others waiting.
    if (deadline) changed.sort((a, b) => readAt(a) - readAt(b));

    const readings = readPages(
      // The first is always read, so that every update makes progress.
      changed.map((file, at) =>
        deadline ? readableUntil(done + at > 0 ? deadline : Number.POSITIVE_INFINITY, file) : file,
      ),
      // A page with an address of its own is finished: no other includes it, or links to its path.
      found.files.filter(({ url }) => !url),
      elsewhere.flatMap(({ path, details }) => (details.url ? [] : path)),
    );
    for await (const reading of readings) {
      if (reading.skip?.reason === TOO_LATE) break;
      const last = reading.keepsPage && writer.files.get(reading.file.path);
      if (last) await writer.touch(toRetry(last, reading));
      else await writer.put(toStoredFile(reading, dependencies), reading.page);
      unread.delete(reading.file.path);
      done++;
      onProgress?.(done, done + unread.size, 'reading');
    }
  }
  const needsLink = ({ path, mayBeRestricted }: DocFile): boolean =>
    Boolean(mayBeRestricted || spreadsheetFormatOf(path));
  await update(found.files.filter((file) => !needsLink(file)));
  // Last, since the pages say which of them are read.
  await update(withLinked(found.files.filter(needsLink), writer.files.values()));
  const { pages, passages } = await writer.finish();
  // A part is listed again until each of its files has been read once.
  const isBehind = found.files.some(
    (file) => unread.has(file.path) && readAt(file) < pass.startedAt,
  );
  await writePass(tables, isBehind && (paused || rest) ? pass : rest);
  const pending = unread.size + (rest ? Math.max(rest.unseen.length, 1) : 0);

  const leftOut = leftOutOf(found, writer.files);
  const faulty = leftOut.skipped.filter(({ reason }) => !AS_INTENDED.includes(reason));
  const warnings = [
    ...(failure ? [failure] : []),
    ...faulty.map(({ path, reason }) => `Skipped ${connector.id}/${path}: ${reason}.`),
    ...found.notes,
    ...(pages + pending + faulty.length === 0 ? [`${connector.id} holds no documents.`] : []),
  ];
  for (const warning of warnings) warn(warning);
  // A listing that always fails at one place would otherwise start again for ever, and never fail.
  const hasPartlyFailed = failure !== undefined && rest !== undefined;
  return {
    pages,
    passages,
    pending,
    warnings,
    ...leftOut,
    ...(hasPartlyFailed && { hasPartlyFailed }),
  };
}

/** A listing gets half of the time, as its files have yet to be read. */
function halfway(deadline: number): number {
  return Date.now() + Math.max((deadline - Date.now()) / 2, MIN_LISTING_MS);
}

function unlisted(stored: Map<string, StoredFile>, { files }: SourceFiles): StoredFile[] {
  const listed = new Set(files.map(({ path }) => path));
  return [...stored.values()].filter(({ path }) => !listed.has(path));
}

function isCurrent({ version, details }: StoredFile, file: DocFile): boolean {
  // The same bytes give another page once they are included.
  return !details.isTemporary && version === file.version && details.isIncluded === file.isIncluded;
}

/** A page's address, date, status or owner can change or go while it keeps its version. */
async function refresh(writer: PageWriter, stored: StoredFile, given: FileDetails): Promise<void> {
  const isSame = (name: string): boolean => Object(given)[name] === Object(stored.details)[name];
  if (Object.keys(given).every(isSame)) return;
  await writer.touch({ ...stored, details: { ...stored.details, ...given } });
}

/** Files are downloaded a batch at a time, so the time has to be checked before each. */
function readableUntil(deadline: number, file: DocFile): DocFile {
  return {
    ...file,
    get size(): number {
      return file.size;
    },
    async read() {
      if (Date.now() >= deadline) throw new Unusable(TOO_LATE);
      // What was read before a long rate limit is kept.
      return file.read().catch((error) => {
        throw isRateLimit(error) ? new Unusable(TOO_LATE) : error;
      });
    },
  };
}

function toStoredFile(reading: Reading, dependencies: Dependencies): StoredFile {
  const { file, skip } = reading;
  const details: FileDetails = {
    ...detailsOf(file),
    readAt: Date.now(),
    isIncluded: file.isIncluded,
    reason: skip?.reason,
    isTemporary: skip?.isTemporary,
    ...reading.details,
    ...dependencies.of(reading),
  };
  return { path: file.path, version: file.version, details };
}

/** With no version, the next update reads it again. */
function toRetry(last: StoredFile, { skip }: Reading): StoredFile {
  const details = { ...last.details, readAt: Date.now(), reason: skip?.reason };
  return { ...last, version: '', details };
}

function detailsOf({ url, updatedAt, status, owner }: DocFile): FileDetails {
  // `toJSON` gives null for a date that is not valid.
  const date = (updatedAt && new Date(updatedAt).toJSON()) || undefined;
  return { url: webURL(url), updatedAt: date, status, owner };
}

/** From what is stored, so that a file which was not read again is still named. */
function leftOutOf(
  found: SourceFiles,
  stored: Map<string, StoredFile>,
): Pick<Report, 'skipped' | 'incomplete' | 'ignored' | 'notes'> {
  const [skipped, ignored] = [[...found.skipped], { ...found.ignored }];
  const incomplete: Report['incomplete'] = [];
  for (const { path, hash, details } of found.files.flatMap(({ path }) => stored.get(path) ?? [])) {
    if (details.reason) skipped.push({ path, reason: details.reason });
    else if (!hash) countIgnored(ignored, path);
    for (const [reason, count] of Object.entries(details.unread ?? {}))
      incomplete.push({ path, reason, count });
  }
  return { skipped, incomplete, ignored, notes: found.notes };
}
