import type { ConnectorFile, ListContext } from '../../connector.js';
import { spreadsheetFormatOf } from '../../formats/file-name.js';
import type { LinkedFile } from '../built-in.js';
import { Client } from './client.js';
import type { Outcome, Page, Site } from './fetch-page.js';
import { Fetcher } from './fetcher.js';
import { Files } from './files.js';
import { Frontier, type Result, type Visit } from './frontier.js';
import type { Settings } from './options.js';
import { reportCrawl } from './report.js';
import { pageOfTwin, Scope, withoutEnding } from './scope.js';
import { SiteFiles } from './site-files.js';
import { type IndexedPage, indexedPages } from './version.js';

const CONCURRENCY = 4;
/** Redirects, copies and broken links take addresses too. */
const ADDRESSES_PER_PAGE = 5;
const MIN_ADDRESSES = 200;

/** What a crawl that pauses leaves for the next update. */
interface Progress {
  results: [string, Result][];
  /** The addresses that it had no time for. */
  left: string[];
  sitemap?: [string, string][];
  /** What llms.txt lists. */
  forModels: string[];
}

/** One pass over a site. */
export class Crawl {
  readonly #site: Site;
  readonly #siteFiles: SiteFiles;
  readonly #indexed: Map<string, IndexedPage>;
  readonly #frontier: Frontier;
  readonly #fetcher: Fetcher;
  readonly #files: Files;
  /** The dates of the pages in the sitemaps, by {@link withoutEnding}, since hosts add a slash. */
  readonly #sitemap: Map<string, string>;
  /** The address of the page that has each content. */
  readonly #byDigest = new Map<string, string>();
  readonly #earlier?: Progress;
  #hasSitemap: boolean;
  /** How many more pages the index may take. */
  #room: number;
  #hasMetLimit = false;
  /** Indexed pages that show what another page shows. */
  #lookalikes = 0;

  constructor(
    private readonly settings: Settings,
    private readonly context: ListContext,
  ) {
    const client = new Client(settings);
    const scope = new Scope(settings.url, settings.exclude);
    this.#site = { client, scope };
    this.#siteFiles = new SiteFiles(client, scope, (text) => context.note(text));
    this.#indexed = indexedPages(context.versions);
    for (const { url, digest } of this.#indexed.values()) {
      if (scope.resolve(url)) this.#byDigest.set(digest, url);
      else this.#indexed.delete(url);
    }
    this.#room = settings.maxPages - this.#indexed.size;
    const maxNew = Math.max(settings.maxPages * ADDRESSES_PER_PAGE, MIN_ADDRESSES);
    this.#earlier = context.cursor ? JSON.parse(context.cursor) : undefined;
    this.#sitemap = new Map(this.#earlier?.sitemap);
    this.#hasSitemap = this.#earlier?.sitemap !== undefined;
    this.#frontier = new Frontier(
      this.#indexed,
      maxNew,
      settings.isPublic,
      this.#earlier?.results ?? [],
    );
    this.#fetcher = new Fetcher(this.#site, this.#siteFiles, this.#frontier, this.#indexed);
    for (const href of this.#earlier?.forModels ?? []) this.#fetcher.forModels.add(href);
    this.#files = new Files(this.#site, this.#indexed);
  }

  /** Spreadsheets come last, when it is known which of them a page links to. */
  async *run(): AsyncGenerator<LinkedFile> {
    const spreadsheets: ConnectorFile[] = [];
    for await (const file of this.#list()) {
      if (spreadsheetFormatOf(file.path)) spreadsheets.push(file);
      else yield file;
    }
    const linked = new Set<string>();
    for (const link of this.#files.links) {
      const end = this.#frontier.follow(link);
      // The indexer judges a link that names the file, and knows whether readers see it.
      if (end !== link || !spreadsheetFormatOf(new URL(link).pathname)) linked.add(end);
    }
    for (const file of spreadsheets) yield { ...file, isLinked: linked.has(file.url ?? '') };
  }

  async *#list(): AsyncGenerator<ConnectorFile> {
    const { client, scope } = this.#site;
    const { context } = this;
    const frontier = this.#frontier;
    await this.#siteFiles.readRobots();
    if (!this.#earlier) await this.#seed();
    const recorded = [...this.#indexed.values()].flatMap(({ links }) => links);
    this.#follow(
      [...(this.#earlier?.left ?? []), ...recorded].filter((to) => scope.resolveAny(to)),
    );
    yield* this.#pages();
    await this.#confirmForbidden();
    for (const page of this.#indexed.values()) {
      if (frontier.keeps(page.url)) yield this.#files.kept(page);
    }
    // Even a crawl that pauses has listed every page that stays.
    for (const path of context.versions.keys()) context.drop(path);
    if (context.deadline && client.isOutOfTime) context.pause(JSON.stringify(this.#progress()));
    else {
      const limit = this.#hasMetLimit || frontier.isFull ? this.settings.maxPages : undefined;
      const [indexed, sitemap] = [this.#indexed, this.#sitemap];
      reportCrawl(context, {
        url: this.settings.url,
        frontier,
        scope,
        indexed,
        sitemap,
        stopped: client.stopped,
        limit,
      });
    }
    // For the files that `read()` has to download again.
    client.restart();
  }

  /** Lists the pages that were read before a pause, and then the others as they arrive. */
  async *#pages(): AsyncGenerator<ConnectorFile> {
    const earlier = [...this.#indexed.values()].filter(
      ({ url }) => this.#frontier.results.get(url)?.kind === 'listed',
    );
    for (const page of earlier) yield this.#files.kept(page);
    // The first waits for a second. A site that shows one notice at every address gives no more.
    let first: { href: string; file: ConnectorFile } | undefined;
    let count = 0;
    for await (const [visit, outcome] of this.#visits()) {
      const file = await this.#settle(visit, outcome);
      if (!file) continue;
      if (++count === 1) first = { href: visit.href, file };
      if (count === 2 && first) yield first.file;
      if (count >= 2) yield file;
    }
    if (!first) throw this.#unreadable();
    if (count === 1) {
      const isChanged = first.file.version !== this.#indexed.get(first.href)?.version;
      if (isChanged && this.#lookalikes > 0) {
        throw this.#unreadable('every address shows the same page. Check that the site is up');
      }
      yield first.file;
    }
  }

  /** Bot protection answers 403 to every address. If another page is served, the 403 is the page's own. */
  async #confirmForbidden(): Promise<void> {
    const { results } = this.#frontier;
    const [served = ''] = [...results].find(([, { kind }]) => kind === 'listed') ?? [];
    for (const [href, result] of results) {
      if (!('isForbidden' in result && result.isForbidden && this.#indexed.has(href))) continue;
      const again = await this.#fetcher.fetch(href);
      if (again.kind !== 'failed' || !again.isForbidden) continue;
      if ((await this.#fetcher.fetch(served)).kind === 'failed') return;
      results.set(href, { kind: 'gone', reason: again.reason });
    }
  }

  #progress(): Progress {
    const progress: Progress = { results: [], left: [], forModels: [...this.#fetcher.forModels] };
    for (const [href, result] of this.#frontier.results) {
      const isLeft = result.kind === 'failed' && result.reason === this.#site.client.stopped;
      if (isLeft) progress.left.push(href);
      else progress.results.push([href, result]);
    }
    if (this.#hasSitemap) progress.sitemap = [...this.#sitemap];
    return progress;
  }

  async #seed(): Promise<void> {
    const { scope } = this.#site;
    this.#follow([this.settings.url, scope.root.href]);
    this.#hasSitemap = await this.#siteFiles.readSitemaps((href, lastmod = '') => {
      this.#frontier.add(href);
      const isKnown = this.#indexed.has(href) || this.#indexed.has(`${href}/`);
      if (!this.#frontier.isFull || isKnown) this.#sitemap.set(withoutEnding(href), lastmod);
    });
    await this.#siteFiles.readLLMsText((href) => {
      this.#fetcher.forModels.add(href);
      this.#follow([scope.resolve(pageOfTwin(href) ?? href) ?? href, href]);
    });
  }

  /** Several downloads run at once, but come out in order, so that the earlier of two copies wins. */
  async *#visits(): AsyncGenerator<[Visit, Outcome]> {
    const running: [Visit, Promise<Outcome>][] = [];
    for (;;) {
      const areOriginalsRead = running.every(([{ isOriginal }]) => isOriginal);
      const visit =
        running.length < CONCURRENCY &&
        (this.#frontier.next() ?? (areOriginalsRead && this.#frontier.nextCopy()));
      if (!visit) {
        const oldest = running.shift();
        if (!oldest) return;
        yield [oldest[0], await oldest[1]];
      } else if (this.#hasRoomFor(visit.href)) {
        const outcome = this.#fetcher.fetch(visit.href);
        // It is awaited later, or never if the listing is abandoned.
        outcome.catch(() => {});
        running.push([visit, outcome]);
      }
    }
  }

  /** Records an outcome, and gives the file to list for it, if any. */
  async #settle(
    visit: Visit,
    { links = [], ...outcome }: Outcome,
  ): Promise<ConnectorFile | undefined> {
    const { href } = visit;
    const previous = this.#indexed.get(href);
    if (outcome.kind === 'page') return this.#settlePage(visit, { ...outcome, links });
    this.#follow(links);
    if (outcome.kind === 'unchanged') {
      this.#frontier.markListed(href);
      return previous && this.#files.kept(previous);
    }
    if (outcome.kind === 'moved') this.#frontier.add(outcome.to);
    this.#frontier.results.set(href, outcome);
    return undefined;
  }

  async #settlePage({ href, isOriginal }: Visit, page: Page): Promise<ConnectorFile | undefined> {
    const frontier = this.#frontier;
    const previous = this.#indexed.get(href);
    const { digest } = page;
    const twin = this.#byDigest.get(digest);
    const lastmod = this.#sitemap.get(withoutEnding(href));
    const canonical = this.#canonicalOf(href, page);
    if (!isOriginal && canonical) {
      frontier.add(canonical);
      frontier.defer(href, () => frontier.holds(canonical));
      this.#follow(page.links);
      return undefined;
    }
    // A copy's links are not followed: where every address shows one page, they never end.
    if (twin && twin !== href && frontier.follow(twin) !== href) {
      // Some hosts show the home page for a deleted page, and some show a notice during an outage.
      const isDropped = previous?.isInSitemap && this.#hasSitemap && lastmod === undefined;
      if (previous && !isDropped) {
        this.#lookalikes++;
        const reason = `it shows the same as ${twin}. If it is gone, make it answer 404`;
        frontier.results.set(href, { kind: 'failed', reason });
        return undefined;
      }
      if (!isOriginal || frontier.holds(twin)) {
        const original = (): string => this.#byDigest.get(digest) ?? href;
        frontier.defer(href, () => frontier.holds(original()));
        return undefined;
      }
    }
    if (!this.#hasRoomFor(href)) return undefined;
    if (previous) this.#byDigest.delete(previous.digest);
    else this.#room--;
    this.#byDigest.set(digest, href);
    frontier.markListed(href);
    this.#follow(page.links);
    return this.#files.fetched(href, page, lastmod);
  }

  /** The other address under which a page asks to be indexed. */
  #canonicalOf(href: string, { canonical }: Page): string | undefined {
    if (!canonical || this.#frontier.follow(canonical) === href) return undefined;
    // A common mistake is a template that names the home page on every page.
    const home = withoutEnding(this.#site.scope.root.href);
    const isHome = (url: string): boolean => withoutEnding(url.split('?')[0] ?? '') === home;
    return isHome(canonical) && !isHome(href) ? undefined : canonical;
  }

  /** Even with a sitemap, since few list documents, and some list only the top of each version. */
  #follow(links: Iterable<string>): void {
    for (const link of links) if (!this.#site.scope.excludes(link)) this.#frontier.add(link);
  }

  #hasRoomFor(href: string): boolean {
    const hasRoom = this.#room > 0 || this.#indexed.has(href);
    this.#hasMetLimit ||= !hasRoom;
    return hasRoom;
  }

  #unreadable(cause?: string): Error {
    const { url } = this.settings;
    const result = this.#frontier.results.get(this.#frontier.follow(url));
    const reason = result && 'reason' in result ? result.reason : this.#frontier.failureOf(url);
    return new Error(`Cannot read ${url}: ${cause ?? reason ?? 'it has no page. Check "url"'}.`);
  }
}
