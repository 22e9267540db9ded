import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import picomatch from 'picomatch';
import { removeTracking } from '../../../text/urls.js';
import { anyFormatOf } from '../../formats/file-name.js';

const MAX_URL_LENGTH = 2000;
const PAGE_FILE = /\/[^/]*\.(?:html?|php|aspx?|jsp)$/i;
/** Without `.js`, since pages have names such as `node.js`. */
const ASSET =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|map|woff2?|ttf|mp[34]|webm|mov|zip|t?gz|bz2|xz|whl|jar|exe|dmg|xml|rss|atom)$/i;
/** Sphinx's page sources, code listings and indexes, and the files that repeat a site for models. */
const GENERATED =
  /(?:^|\/)(?:_sources\/|_modules\/|(?:genindex(?:-\w+)?|py-modindex)(?:\.html|\/)?$|llms(?:-[\w-]+)?\.txt$)/;

/** Which addresses belong to a site, and what they are called in the index. */
export class Scope {
  /** The folder that holds every page. It ends in a slash. */
  readonly root: URL;
  readonly #excludes: (path: string) => boolean;

  constructor(url: string, exclude: string[]) {
    this.root = new URL(
      url.replace(PAGE_FILE.test(new URL(url).pathname) ? PAGE_FILE : /\/?$/, '/'),
    );
    const globs = exclude.map((glob) => glob.trim().replace(/^\.?\/|\/$/g, '')).filter(Boolean);
    this.#excludes = picomatch(
      globs.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );
  }

  /** The link's address in its normal form, if it is one to read. */
  resolve(link: string, base?: string): string | undefined {
    const href = this.resolveAny(link, base);
    return href && !this.excludes(href) ? href : undefined;
  }

  /** The same, whatever `exclude` says, which may differ at the next crawl. */
  resolveAny(link: string, base: string = this.root.href): string | undefined {
    const url = URL.parse(link, base);
    if (!url || !this.isOnOrigin(url)) return undefined;
    removeTracking(url);
    url.hash = '';
    if (url.href.length > MAX_URL_LENGTH) return undefined;
    const full = decodePath(url.pathname);
    // Some servers decode `..%2F`, or drop the `;` of `..;`, and so leave the folder.
    if (/[/\\]\.\.?(?:[/\\;]|$)|\p{Cc}/u.test(full)) return undefined;
    if (!`${full}/`.startsWith(decodePath(this.root.pathname))) return undefined;
    const path = this.#relative(url);
    return ASSET.test(path) || GENERATED.test(path) ? undefined : url.href;
  }

  /** A Markdown copy is excluded with its page. */
  excludes(href: string): boolean {
    const matches = (url?: string): boolean =>
      url !== undefined && this.#excludes(this.#relative(new URL(url)));
    return matches(href) || matches(pageOfTwin(href));
  }

  /** A file's address in the root and in each folder above it, since a site may begin in any. */
  above(name: string): string[] {
    const folders = this.root.pathname.split('/').slice(1);
    return folders.map((_, up) => new URL('../'.repeat(up) + name, this.root).href);
  }

  isOnOrigin(url: URL): boolean {
    return url.href.startsWith(`${this.root.origin}/`);
  }

  /** Such as `ops/index.html` for `ops/`. It ends in `extension`, which chooses the format. */
  pathOf(href: string, extension = anyFormatOf(href) ? posix.extname(href) : '.html'): string {
    const url = new URL(href);
    const path = this.#relative(url)
      .replace(/[/\\]+/g, '/')
      .replace(/^\//, '')
      .replace(/(?<=^|\/)$/, 'index');
    const named = url.search ? `${path}~${url.search.slice(1).replace(/[^\w=&.%-]/g, '_')}` : path;
    return anyFormatOf(named) === anyFormatOf(`page${extension}`) ? named : named + extension;
  }

  #relative({ pathname }: URL): string {
    return decodePath(pathname).slice(decodePath(this.root.pathname).length);
  }
}

/** The page of which a Markdown file may be the copy: `keys` for `keys.md`, `ops/` for `ops/index.html.md`. */
export function pageOfTwin(href: string): string | undefined {
  return href.endsWith('.md') ? href.replace(/(?:(?<=\/)index(?:\.html)?)?\.md$/, '') : undefined;
}

/** Each address that this page may have. */
export function pagesOfTwin(href: string): string[] {
  const page = pageOfTwin(href);
  if (!page) return [];
  const bare = withoutEnding(page);
  return page.endsWith('/') ? [page] : [...new Set([page, `${bare}.html`, `${bare}/`])];
}

/** The same for `ops`, `ops/`, `ops.html` and `ops/index.html`. */
export function withoutEnding(href: string): string {
  return href.replace(/(?:\/index)?\.html?$|\/$/, '');
}

/** For messages. A query may hold a token. */
export function withoutQuery(url: URL): string {
  return url.origin + url.pathname;
}
