import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import robotsParser from 'robots-parser';
import { type Client, Unavailable, USER_AGENT } from './client.js';
import { MARKDOWN_LINK, matchesOf, parseMarkup } from './markup.js';
import { type Scope, withoutQuery } from './scope.js';

/** RFC 9309 asks for 500 KiB, and for five redirects. */
const MAX_ROBOTS_LENGTH = 512_000;
const MAX_REDIRECTS = 5;
/** The most that the sitemap protocol allows. */
const MAX_FILE_BYTES = 52_428_800;
const MAX_SITEMAPS = 200;

/** Is told of each page that a site lists, and of the date that a sitemap gives it. */
type OnPage = (href: string, lastmod?: string) => void;

/** Reads what a site says of itself: robots.txt, its sitemaps and llms.txt. */
export class SiteFiles {
  #robots?: ReturnType<typeof robotsParser.default>;

  constructor(
    private readonly client: Client,
    private readonly scope: Scope,
    private readonly note: (text: string) => void,
  ) {}

  /** Rejects if the server fails, since the rules are unknown then. A 4xx means that there are none. */
  async readRobots(): Promise<void> {
    const url = new URL('/robots.txt', this.scope.root);
    const text = await this.#download(url).catch((error: Error) => {
      throw new Error(`Cannot read ${url}, so no page was asked for: ${error.message}.`);
    });
    // Its types describe a default export, but the module is the function itself.
    const parse = robotsParser as unknown as typeof robotsParser.default;
    this.#robots = parse(url.href, text.slice(0, MAX_ROBOTS_LENGTH));
    this.client.slowTo((this.#robots.getCrawlDelay(USER_AGENT) ?? 0) * 1000);
  }

  allows(href: string): boolean {
    return this.#robots?.isAllowed(href, USER_AGENT) ?? true;
  }

  /** Whether the sitemaps list pages in scope, and could all be read. */
  async readSitemaps(onPage: OnPage): Promise<boolean> {
    const queue = new Set<string>();
    let hasPages = false;
    let isComplete = true;
    const addSitemap = (link: string): void => {
      const url = URL.parse(link, this.scope.root.href);
      if (url && this.scope.isOnOrigin(url) && queue.size <= MAX_SITEMAPS) queue.add(url.href);
    };
    const addPage: OnPage = (link, lastmod) => {
      const href = this.scope.resolve(link);
      hasPages ||= Boolean(href);
      if (href) onPage(href, lastmod);
    };
    [...(this.#robots?.getSitemaps() ?? []), ...this.scope.above('sitemap.xml')].forEach(
      addSitemap,
    );
    for (const href of queue) {
      const isRead = await this.#read(href, (text) => parseSitemap(text, addPage, addSitemap));
      isComplete &&= isRead;
    }
    if (queue.size <= MAX_SITEMAPS) return hasPages && isComplete;
    this.note(`The site has over ${MAX_SITEMAPS} sitemaps, and the rest were not read.`);
    return false;
  }

  async readLLMsText(onPage: OnPage): Promise<void> {
    for (const url of this.scope.above('llms.txt')) {
      await this.#read(url, async (text) => {
        const base = /^Base URL: *(\S+)/m.exec(text)?.[1]?.replace(/\/?$/, '/') ?? url;
        for await (const link of matchesOf(text, MARKDOWN_LINK)) {
          const href = this.scope.resolve(link, URL.parse(base, url)?.href);
          if (href) onPage(href);
        }
      });
    }
  }

  /** False if it failed. The crawl goes on, since links lead to the pages too. */
  async #read(href: string, parse: (text: string) => Promise<void>): Promise<boolean> {
    try {
      await parse(await this.#download(new URL(href)));
      return true;
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      this.note(`Cannot read ${withoutQuery(new URL(href))}: ${error.message}.`);
      return false;
    }
  }

  /** Empty if the site has no such file. */
  async #download(first: URL): Promise<string> {
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS && this.allows(url.href); redirects++) {
      const { location, body } = await this.client.get(url.href, {
        maxBytes: () => MAX_FILE_BYTES,
      });
      if (!location) return body ? new TextDecoder().decode(await unzipped(body)) : '';
      if (!this.scope.isOnOrigin(location)) {
        this.note(`${withoutQuery(first)} redirects to another origin, so it was not read.`);
        break;
      }
      url = location;
    }
    return '';
  }
}

async function unzipped(bytes: Buffer): Promise<Buffer> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return promisify(gunzip)(bytes, { maxOutputLength: MAX_FILE_BYTES }).catch(() => {
    throw new Unavailable('it is damaged, or unpacks to over 50 MB. Build it again, or split it');
  });
}

/** A sitemap is a `<urlset>`, a `<sitemapindex>` or one address on each line. */
async function parseSitemap(
  text: string,
  onPage: OnPage,
  onSitemap: (link: string) => void,
): Promise<void> {
  if (!text.trimStart().startsWith('<')) {
    for await (const link of matchesOf(text, /^[ \t]*(https?:\S+)/gm)) onPage(link);
    return;
  }
  let fields = new Map<string, string>();
  let value = '';
  await parseMarkup(
    text,
    {
      open() {
        value = '';
      },
      ontext(part) {
        value += part;
      },
      close(tag, depth) {
        const name = tag.slice(tag.indexOf(':') + 1);
        // An image's `loc` lies deeper.
        if (depth === 3) fields.set(name, value.trim());
        if (depth !== 2) return;
        const link = fields.get('loc');
        if (link && name === 'url') onPage(link, fields.get('lastmod'));
        if (link && name === 'sitemap') onSitemap(link);
        fields = new Map();
      },
    },
    { xmlMode: true },
  );
}
