import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { encodeParentheses } from '../../text/urls.js';
import { spaceOf } from '../files/selection.js';
import type { DocsOptions } from '../options.js';
import {
  formatOf,
  isFolderPage,
  pageKey,
  spreadsheetFormatOf,
  stemOf,
  tidy,
  withoutExtension,
} from './file-name.js';
import { outsideCode } from './markdown/outside-code.js';
import type { Page } from './page.js';

/** The end of a Markdown link, from `]` to `)`. */
export const LINK_TARGET = /\]\(([^\s()]*)\)/g;

/** A link to another host, or by another protocol. */
const ABSOLUTE = /^(?:[a-z][\w+.-]*:|\/\/)/i;
/** A path's steps up, and the rest of it. */
const UPWARDS = /^((?:\.\.(?:\/|$))*)(.*)/s;
const REPOSITORY_VIEW = /^(\/[^/]+\/)[^/]+\/blob\//;

/** The keys of the other pages that a page links to. */
export function linkedPages({ path, links }: Page): string[] {
  const keys = new Set<string>();
  for (const link of links) {
    const target = !ABSOLUTE.test(link) && partsOf(link).target.replace(/(?<=.)\/$/, '');
    if (target) keys.add(pageKey(target[0] === '/' ? target : `${path}/../${target}`));
  }
  keys.delete(pageKey(path));
  return [...keys];
}

/** A page's links to spreadsheets and to GitBook's attachments, which may be read only for those. */
export function linkedAttachments({ links }: Page): string[] {
  return [...links].filter(
    (link) =>
      // Most links have no dot, and need no closer look.
      link.includes('.') &&
      (spreadsheetFormatOf(partsOf(link).target) || spaceOf(link) !== undefined),
  );
}

/** Options that say where a source's pages are published. */
export interface Site extends Pick<DocsOptions, 'stripExtension' | 'pageURL'> {
  base?: URL;
  /** By path, where each page that has a `permalink` or a `slug` is published. */
  addresses?: ReadonlyMap<string, string>;
}

/** The address of a page, or of a heading in it. */
export function pageURL(site: Site, path: string, anchor = ''): string | undefined {
  const { base, stripExtension, addresses } = site;
  const url = base && new URL(base);
  if (url) {
    const page = stripExtension ? (addresses?.get(path) ?? publishedPath(path)) : path;
    const encoded = page.split('/').map(encodeURIComponent).join('/');
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${encoded}`;
  }
  const mapped = site.pageURL?.(path, url?.href);
  const final = mapped ? URL.parse(mapped, url?.href) : url;
  if (final && anchor) final.hash = anchor;
  return final?.href;
}

function publishedPath(path: string): string {
  const page = withoutUnderscores(withoutExtension(path));
  return isFolderPage(path) ? page.replace(/[^/]*$/, '') : page;
}

/** Makes the relative links in a passage of the page at `path` work wherever it is shown. */
export function resolveLinks(site: Site, path: string, text: string): string {
  const { base } = site;
  if (!(base || site.pageURL) || !text.includes('](') || formatOf(path) === 'text') return text;
  return outsideCode(text, (prose) =>
    prose.replace(LINK_TARGET, (whole, link: string) => {
      if (ABSOLUTE.test(link)) return whole;
      const { target, anchor } = partsOf(link);
      // Such a path is on the site that is made from a repository, and not on GitHub.
      const [, owner] = REPOSITORY_VIEW.exec(base?.pathname ?? '') ?? [];
      if (owner && link.startsWith('/') && !link.startsWith(owner)) return whole;
      const url = link.startsWith('/')
        ? URL.parse(link, base?.href)?.href
        : pageURL(site, target ? posix.join(path, '..', target) : path, anchor);
      return url ? `](${encodeParentheses(url)})` : whole;
    }),
  );
}

/**
 * Sites link to pages by their published names, as in `/ops/keys.html` for
 * `source/ops/keys.html.md.erb`. This points such a link at the file, if it is among `paths`,
 * and adds to `sought` the stem of each name that it looks for.
 */
export function linkLocator(
  paths: string[],
): (from: string, link: string, sought?: Set<string>) => string {
  // Jekyll publishes `_docs/` as `docs/`.
  const keyOf = (path: string): string => pageKey(withoutUnderscores(path));
  const files = new Map(paths.map((path) => [keyOf(path), path]));
  const exact = new Set(paths);
  return (from, link, sought) => {
    if (ABSOLUTE.test(link)) return link;
    const { target, anchor } = partsOf(link);
    const folder = posix.dirname(from);
    const isFromRoot = target.startsWith('/');
    if (!target) return link;
    if (!isFromRoot && exact.has(posix.join(folder, target))) {
      sought?.add(stemOf(target));
      return link;
    }
    const [, up = '', down = ''] = UPWARDS.exec(tidy(target.replace(/^\/+/, ''))) ?? [];
    const steps = Math.ceil(up.length / '../'.length);
    // The site's root may be any folder above the page, and the page may be published as a folder.
    const roots = foldersAbove(`/${from}`, steps);
    const starts = isFromRoot
      ? roots
      : [...roots.slice(-1), ...foldersAbove(`${pageKey(from)}/`, steps).slice(-1), ...roots];
    const key = keyOf(`/${down}`);
    for (const name of key ? [key] : starts) sought?.add(stemOf(name));
    const file = starts.map((start) => files.get(start + key)).find(Boolean);
    if (!file) return link;
    const relative = posix.relative(`/${folder}`, `/${file}`);
    return relative.split('/').map(encodeURIComponent).join('/') + (anchor && `#${anchor}`);
  };
}

/** The keys of the folders above an absolute path, from the root down, without the last `steps`. */
function foldersAbove(path: string, steps: number): string[] {
  const full = withoutUnderscores(path);
  const folders: string[] = [];
  for (let end = 0; end >= 0; end = full.indexOf('/', end + 1)) folders.push(full.slice(0, end));
  return folders.slice(0, Math.max(folders.length - steps, 0));
}

function withoutUnderscores(path: string): string {
  return path.replace(/(?<=^|\/)_(?=[^/]+\/)/g, '');
}

function partsOf(link: string): { target: string; anchor: string } {
  const [, target = '', anchor = ''] = /^([^?#]*)[^#]*#?(.*)/.exec(link) ?? [];
  return { target: target.includes('%') ? decodePath(target) : target, anchor };
}
