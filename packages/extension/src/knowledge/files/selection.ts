import picomatch from 'picomatch';
import { formatOf, isProse, spreadsheetFormatOf } from '../formats/file-name.js';
import { isPartial } from '../formats/site/not-pages.js';

/** Dot-files, packages, and the lock that Word leaves beside an open document. */
const HIDDEN = /(?<=^|\/)(?:(?:\.|~\$)[^/]*|node_modules(?=\/|$))/g;
/** Where GitBook keeps a space's attachments, and the content that its pages share. */
const GITBOOK = /(?<=^|\/)\.gitbook(?=$|\/(?:assets|includes)(?:$|\/))/;
const HUGO_CONFIGURATION = /(?:^|\/)(?:hugo|config)\.toml$/;

/** Which of a source's files are read. */
export interface Selection {
  /**
   * Globs, relative to `dir` or the connector's root, of further files
   * to read as text, such as `config/*.yaml`. Documents and OpenAPI descriptions are read without it.
   */
  include?: string[];
  /** Globs of files and folders to leave out, such as `drafts/**`. */
  exclude?: string[];
}

export interface Selector {
  /** Whether a file or a whole folder is passed over. `include` may spell out a hidden name. */
  leavesOut(path: string): boolean;
  includes(path: string): boolean;
  reads(path: string): boolean;
  /** Whether a file that is not read for itself may be read for a page that refers to it. */
  offers(path: string): boolean;
  /** The hidden folder for which alone a path is left out, if it could hold a team's documents. */
  hiddenFolderOf(path: string): string | undefined;
}

export function selectorOf({ include = [], exclude = [] }: Selection): Selector {
  const included = picomatch(globsOf(include), { nocase: true });
  const globs = globsOf(exclude).flatMap((glob) => [glob, `${glob}/**`]);
  const excluded = picomatch(globs, { nocase: true, dot: true });
  const named = new Set(globsOf(include).flatMap((glob) => glob.split('/')));
  const includes: Selector['includes'] = (path) => included(path.normalize());
  const leavesOut: Selector['leavesOut'] = (path) =>
    hiddenIn(path).some((name) => !named.has(name)) || excluded(path.normalize());
  const reads: Selector['reads'] = (path) =>
    !leavesOut(path) && ((formatOf(path) && !isHidden(path)) || includes(path));
  const offers: Selector['offers'] = (path) =>
    (Boolean(spreadsheetFormatOf(path)) ||
      HUGO_CONFIGURATION.test(path) ||
      (isProse(path) && isPartial(path))) &&
    !isHidden(path) &&
    !leavesOut(path);
  const hiddenFolderOf: Selector['hiddenFolderOf'] = (path) => {
    const [name, ...inner] = hiddenIn(path);
    const isOwn = name?.startsWith('.') && !named.has(name) && !/^\.(?:git|index)$/.test(name);
    if (!isOwn || inner.length > 0 || excluded(path.normalize())) return undefined;
    const names = path.split('/');
    return names.slice(0, names.indexOf(name ?? '') + 1).join('/');
  };
  return { leavesOut, includes, reads, offers, hiddenFolderOf };
}

/** For one of GitBook's attachments, the folder of the space whose pages share them. */
export function spaceOf(path: string): string | undefined {
  return /^(.*\/|)\.gitbook\/assets\//.exec(path)?.[1];
}

export function isHidden(path: string): boolean {
  return hiddenIn(path).length > 0;
}

function hiddenIn(path: string): string[] {
  return path.replace(GITBOOK, '').match(HIDDEN) ?? [];
}

/** As people type them: `./drafts/`, `/drafts` or `drafts\old`. */
function globsOf(patterns: string[]): string[] {
  return [patterns]
    .flat()
    .map((pattern) =>
      pattern
        .trim()
        .normalize()
        .replaceAll('\\', '/')
        .replace(/^\.?\/|\/$/g, ''),
    )
    .filter(Boolean);
}
