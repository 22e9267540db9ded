import type { HostOptions } from '../../config/options.js';
import type { ConnectorFile, ListContext } from '../connector.js';
import type { BuiltInConnector, TreeContext } from '../connectors/built-in.js';
import { formatOf, maxBytesOf } from '../formats/file-name.js';
import { DRAFT_REASON, isDraft } from '../status.js';
import { HiddenFolders } from './hidden-folders.js';
import { countIgnored, type DocFile, type Skip, Unusable } from './origin.js';
import { type Selection, type Selector, selectorOf, spaceOf } from './selection.js';

/** The folder of another source, which has an `allow` rule and lies within the listed one. */
export interface RestrictedFolder {
  source: { name: string };
  /** From the listed folder, with a slash at its end. */
  path: string;
  selection: Selection;
}

export class MissingRestrictedFolder extends Error {
  constructor({ source, path }: RestrictedFolder) {
    super(
      `The folder ${path} of the restricted source ${source.name} is missing or holds no documents, so the sources around it index nothing new. Restore the folder, or correct that source's "dir".`,
    );
  }
}

export type IndexState = Partial<Pick<ListContext, 'versions' | 'deadline' | 'cursor'>> & {
  /** Told how many files have been found so far, since a crawl takes a while. */
  onListed?(count: number): void;
};

interface ListOptions extends Selection, IndexState {
  hosts?: HostOptions;
  /** The listing fails unless each holds a document: its pages may be in it under another name. */
  restrictedIn(folder: string): RestrictedFolder[];
  owns(path: string): boolean;
}

/** The files that a source reads, in the order of their paths, and what its report needs. */
export interface SourceFiles {
  files: DocFile[];
  skipped: Skip[];
  ignored: Record<string, number>;
  notes: string[];
  dropped: string[];
  /** Where the listing goes on, if it paused. */
  cursor?: string;
}

/** Runs a connector's listing until it ends or pauses, and keeps the files that are the source's to read. */
export async function listFiles(
  connector: BuiltInConnector,
  options: ListOptions,
): Promise<SourceFiles> {
  const { hosts, versions = new Map(), deadline, cursor, restrictedIn, owns } = options;
  const selector = selectorOf(options);
  const watch = (folder: RestrictedFolder): Watched => ({
    ...folder,
    ...selectorOf(folder.selection),
  });
  const direct = restrictedIn('');
  const restricted = direct.map(watch);
  const files = new Map<string, DocFile>();
  const hidden = new HiddenFolders(selector);
  const report: Omit<SourceFiles, 'files'> = { skipped: [], ignored: {}, notes: [], dropped: [] };
  const context: TreeContext = {
    hosts,
    versions,
    deadline,
    cursor,
    pause(next) {
      report.cursor = next;
    },
    drop: (path) => void report.dropped.push(path),
    reads: selector.reads,
    // A restricted folder is looked for even if it is excluded.
    leavesOut: (path) =>
      selector.leavesOut(path) &&
      !restricted.some((each) => seeks(each, path)) &&
      !hidden.seeks(path),
    entersLink(link) {
      const linked = restrictedIn(link).filter((a) => !direct.some((b) => a.source === b.source));
      restricted.push(...linked.map(watch));
    },
    skip(path, reason) {
      if (selector.leavesOut(path) || !owns(path)) return;
      report.skipped.push({ path, reason: reason.replace(/\.$/, '') });
    },
    note: (text) => void report.notes.push(text),
  };

  for await (const file of connector.list(context)) {
    const { path } = checked(file, connector.id);
    for (const each of restricted) {
      each.isSeen ||= path.startsWith(each.path) && each.reads(path.slice(each.path.length));
    }
    // Git on macOS and Windows can leave one folder under two spellings.
    const twin = restricted.find((each) => differsInCase(path, each.path))?.path;
    if (twin) {
      context.skip(
        path,
        `its folder differs from the restricted ${twin} only in capitals. Move it`,
      );
    } else if (files.has(path) || NOT_TEXT.test(path) || path.length > MAX_PATH_LENGTH) {
      context.skip(path, 'its path is taken, too long or not valid text. Give it another');
    } else if (selector.reads(path) || selector.offers(path)) {
      if (isDraft(file.status) || DRAFTS_FOLDER.test(path)) context.skip(path, DRAFT_REASON);
      else if (owns(path))
        files.set(path, toDocFile(file, file.isLinked || selector.includes(path)));
    } else if (!selector.leavesOut(path)) countIgnored(report.ignored, path);
    else if (owns(path)) hidden.see(path);
    options.onListed?.(files.size);
  }
  report.notes.push(...hidden.notes());
  const missing = restricted.find(({ isSeen }) => !isSeen);
  if (missing) throw new MissingRestrictedFolder(missing);
  for (const file of files.values()) {
    const space = spaceOf(file.path);
    if (space === undefined || !restricted.some(({ path }) => path.startsWith(space))) continue;
    // Another version, since it may have been indexed before the folder was restricted.
    Object.assign(file, { mayBeRestricted: true, version: `${file.version} if linked` });
  }
  return { ...report, files: [...files.values()].sort((a, b) => (a.path < b.path ? -1 : 1)) };
}

type Watched = RestrictedFolder & Selector & { isSeen?: boolean };

/** At three bytes a character, a path still fits in a key of Postgres. */
const MAX_PATH_LENGTH = 850;
/** Postgres takes no NUL, and no half of a surrogate pair. */
const NOT_TEXT = /[\0\p{Cs}]/u;
/** Where Jekyll and Hexo keep them. */
const DRAFTS_FOLDER = /(?:^|\/)_drafts\//;

/** Whether a path may lead to the first document of a restricted folder. */
function seeks({ isSeen, path: folder, leavesOut }: Watched, path: string): boolean {
  if (isSeen) return false;
  return path.startsWith(folder)
    ? !leavesOut(path.slice(folder.length))
    : folder.startsWith(`${path}/`);
}

function differsInCase(path: string, folder: string): boolean {
  const fold = (text: string): string => text.normalize().toLowerCase();
  return !path.startsWith(folder) && fold(path).startsWith(fold(folder));
}

function checked(file: ConnectorFile, id: string): ConnectorFile {
  const { path, version } = file ?? {};
  if (typeof path === 'string' && typeof version === 'string' && !NOT_TEXT.test(version))
    return file;
  throw new TypeError(`The connector ${id} must give each file a "path" and a "version", as text.`);
}

function toDocFile(given: ConnectorFile, isIncluded: boolean): DocFile {
  const { path, version, url, updatedAt, status, owner, size = 0 } = given;
  const file = { path, version, url, updatedAt, status, owner, size, isIncluded, read };
  async function read(): Promise<Uint8Array> {
    const content = await given.read();
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    if (!ArrayBuffer.isView(bytes))
      throw new TypeError(
        `A connector's read() must give a string or a Uint8Array, and did not for ${path}.`,
      );
    const limit = maxBytesOf(formatOf(path) ?? 'text');
    file.size = bytes.length;
    if (bytes.length <= limit) return bytes;
    throw new Unusable(`it is over ${limit / 1e6} MB. Split it into smaller files`);
  }
  return file;
}
