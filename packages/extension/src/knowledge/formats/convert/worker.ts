import { posix } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { TOO_COMPLEX, Unusable } from '../../files/origin.js';
import { packPage, termsOfPage } from '../../index/indexed-page.js';
import { DRAFT_REASON } from '../../status.js';
import { cachingTermReaders } from '../../words/terms.js';
import type { Batch, Job, Outcome } from '../converter.js';
import type { Document } from '../document.js';
import { isUnpublished } from '../facts.js';
import { formatOf, pathsBy, stemOf } from '../file-name.js';
import { linkedAttachments, linkedPages, linkLocator } from '../links.js';
import { fromMarkdown } from '../markdown/read-markdown.js';
import { toPage } from '../page.js';
import { statedAddress } from '../site/address.js';
import { isTableOfContents, NOT_A_PAGE } from '../site/not-pages.js';
import { type Neighbours, SiteFiles } from '../site/site-files.js';
import { decode } from './decode.js';
import { fromText } from './plain-text.js';

const LFS_POINTER = 'version https://git-lfs.';
const OPENAPI_VERSION =
  /^["']?(?:openapi|swagger)["']? *: *["']?[23]|"(?:openapi|swagger)"\s*:\s*"[23]/m;
/** The serving thread stores a page's terms in one go. Headings and titles can multiply them. */
const MAX_TERMS_LENGTH = 10_000_000;

/** The work on one file, which yields between its stages. */
type Stages = AsyncGenerator<void, Outcome>;

let locate = linkLocator([]);
let byPlace = new Map<string, string[]>();
let readerFor = cachingTermReaders();

/** With the folder, since a site may have thousands of files called `index`. */
function placeOf(path: string): string {
  return `${posix.dirname(path)}/${stemOf(path)}`;
}

/** Each library is loaded with the first file that needs it. */
async function convert(job: Job, neighbours: Neighbours): Promise<Document | undefined> {
  const { path, format, bytes, isIncluded, isRendered } = job;
  if (format === 'PDF') return (await import('./pdf.js')).fromPDF(bytes);
  if (format === 'Word') return (await import('./office/word.js')).fromWord(bytes);
  if (format === 'PowerPoint')
    return (await import('./office/powerpoint.js')).fromPowerPoint(bytes);
  if (format === 'Excel') return (await import('./office/excel.js')).fromExcel(bytes);
  const text = await decode(bytes, format);
  const files = isRendered ? undefined : new SiteFiles(path, neighbours);
  if (format === 'Markdown' || format === 'MDX') return fromMarkdown(text, format === 'MDX', files);
  if (format === 'HTML') return (await import('./html.js')).fromHTML(text, files);
  if (format === 'AsciiDoc') return (await import('./asciidoc.js')).fromAsciiDoc(text, files);
  if (format === 'reStructuredText') return (await import('./rst.js')).fromRST(text, files);
  if (format === 'CSV' || format === 'TSV') return (await import('./csv.js')).fromCSV(text);
  if (format === 'text') return fromText(text, formatOf(path) !== 'text');
  const api =
    OPENAPI_VERSION.test(text) &&
    (await import('./openapi.js')).fromOpenAPI(path, text, neighbours.read);
  return api || (isIncluded ? fromText(text, true) : undefined);
}

async function* read(job: Job): Stages {
  const { bytes, others = new Map() } = job;
  if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER) {
    throw new Unusable('it is a Git LFS pointer. Index a checkout that has the file itself');
  }
  const [uses, sought] = [new Set<string>(), new Set<string>()];
  const document = await convert(job, {
    named(other) {
      sought.add(stemOf(other));
      return byPlace.get(placeOf(other)) ?? [];
    },
    read(other) {
      uses.add(other);
      return others.get(other);
    },
  });
  const needs = [...uses].filter((other) => !others.has(other));
  if (needs.length > 0) return { needs };
  yield;
  return {
    ...(document && (yield* pageOf(job, document, sought))),
    ...(uses.size > 0 && { uses: [...uses] }),
    ...(sought.size > 0 && { sought: [...sought] }),
  };
}

async function* pageOf(
  { path, isIncluded, isRendered }: Job,
  document: Document,
  sought: Set<string>,
): Stages {
  if (document.fields && isUnpublished(document.fields)) return { reason: DRAFT_REASON };
  // The links of a rendered page are resolved against its address, and not as paths.
  const page = toPage(
    path,
    document,
    isRendered ? undefined : (link) => locate(path, link, sought),
  );
  if (page.passages.length === 0) return {};
  if (!isIncluded && !isRendered && isTableOfContents(page)) return { reason: NOT_A_PAGE };
  yield;
  const terms = await termsOfPage(page, readerFor);
  const length = terms.windows.reduce((sum, { terms }) => sum + terms.length, 0);
  if (length > MAX_TERMS_LENGTH) return { reason: TOO_COMPLEX };
  yield;
  const [links, attachments] = [linkedPages(page), linkedAttachments(page)];
  const details = {
    address: statedAddress(path, document.fields),
    ...(Object.keys(page.unread).length > 0 && { unread: page.unread }),
    ...(attachments.length > 0 && { attachments }),
  };
  yield;
  return { page: packPage(page, terms, links), details };
}

async function* run(job: Job): Stages {
  try {
    return yield* read(job);
  } catch (error) {
    if (error instanceof Unusable) return { reason: error.message };
    const cause = String((error as Error).message)
      .trim()
      .split('\n')[0]
      ?.slice(0, 120);
    return { reason: `it cannot be read as ${job.format} (${cause}). Repair it, or exclude it` };
  }
}

/** Takes all jobs through a stage before the next, whose code then stays in the CPU's caches. */
async function inStages(jobs: Stages[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const unfinished = new Map(jobs.entries());
  while (unfinished.size > 0) {
    for (const [at, stages] of unfinished) {
      const { done, value } = await stages.next();
      if (!done) continue;
      outcomes[at] = value;
      unfinished.delete(at);
    }
  }
  return outcomes;
}

parentPort?.on('message', async ({ jobs, paths }: Batch) => {
  if (paths) {
    locate = linkLocator(paths);
    byPlace = pathsBy(placeOf, paths);
    readerFor = cachingTermReaders();
  }
  parentPort?.postMessage(await inStages(jobs.map(run)));
});
