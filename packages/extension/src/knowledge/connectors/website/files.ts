import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { ConnectorFile } from '../../connector.js';
import { fetchPage, type Page, type Site } from './fetch-page.js';
import { contentDigest } from './scan-html.js';
import { type IndexedPage, type PageState, versionOf } from './version.js';

/** What may wait in memory for `read()`, compressed. Anything older is downloaded again. */
const MAX_WAITING_BYTES = 128_000_000;

/** Turns one crawl's pages into a connector's files. */
export class Files {
  /** The links of the pages that are listed. */
  readonly links = new Set<string>();
  readonly #paths = new Set<string>();
  /** The page whose version records each link. */
  readonly #recordedBy = new Map<string, string>();
  readonly #waiting = new LRUCache<string, Uint8Array>({
    maxSize: MAX_WAITING_BYTES,
    sizeCalculation: (content) => content.length,
  });

  constructor(
    private readonly site: Site,
    private readonly indexed: ReadonlyMap<string, IndexedPage>,
  ) {
    for (const { url, path, links } of indexed.values()) {
      this.#paths.add(path);
      for (const link of links) this.#recordedBy.set(link, url);
    }
  }

  /** A page as it is in the index. */
  kept(page: IndexedPage): ConnectorFile {
    return this.#file(page.path, page.version, page);
  }

  /** `lastmod` is the sitemap's date for it: empty if it gives none, and undefined if it lacks the page. */
  async fetched(url: string, page: Page, lastmod?: string): Promise<ConnectorFile> {
    const previous = this.indexed.get(url);
    const { digest, etag, lastModified } = page;
    const own = [...page.links].filter(
      (link) => link !== url && (this.#recordedBy.get(link) ?? url) === url,
    );
    for (const link of own) this.#recordedBy.set(link, url);
    // Building a site again gives every page a new date, even if only the menu is new.
    const updatedAt =
      previous && contentDigest(previous.digest) === contentDigest(digest)
        ? previous.updatedAt
        : [lastmod, lastModified].map((date = '') => Date.parse(date)).find(Boolean);
    const isInSitemap = lastmod !== undefined || undefined;
    const state = { url, digest, etag, lastModified, updatedAt, isInSitemap, links: own };
    const version = versionOf(state, previous);
    if (version !== previous?.version) {
      // A copy, since zlib's result is a view of a larger buffer.
      this.#waiting.set(url, new Uint8Array(await promisify(deflate)(page.content)));
    }
    return this.#file(previous?.path ?? this.#newPath(url, page.extension), version, state);
  }

  #newPath(url: string, extension: string): string {
    const usual = this.site.scope.pathOf(url, extension);
    let path = usual;
    // `/keys` and `/keys.html` may be different pages.
    for (let count = 2; this.#paths.has(path); count++) {
      path = usual.replace(/\.\w+$/, `~${count}$&`);
    }
    this.#paths.add(path);
    return path;
  }

  #file(path: string, version: string, { url, updatedAt, links }: PageState): ConnectorFile {
    for (const link of links) this.links.add(link);
    return {
      path,
      version,
      url,
      updatedAt: updatedAt ? new Date(updatedAt) : undefined,
      read: () => this.#read(url),
    };
  }

  async #read(url: string): Promise<string | Uint8Array> {
    const content = this.#waiting.get(url);
    this.#waiting.delete(url);
    if (content) return promisify(inflate)(content);
    const outcome = await fetchPage(this.site, url);
    if (outcome.kind === 'page') return outcome.content;
    const reason = 'reason' in outcome ? outcome.reason : 'it has just moved. Update again';
    throw new Error(`Cannot read ${url}: ${reason}.`);
  }
}
