import { setImmediate as nextTurn } from 'node:timers/promises';
import { fetchPage, type Outcome, type Site } from './fetch-page.js';
import type { Frontier, Result } from './frontier.js';
import { DISALLOWED, WITHHELD_COPY } from './report.js';
import { pagesOfTwin } from './scope.js';
import type { SiteFiles } from './site-files.js';
import type { IndexedPage } from './version.js';

/** Asks only for what the site lets a crawler have. */
export class Fetcher {
  /** What llms.txt lists. A Markdown file there is likely the copy of a page, linked or not. */
  readonly forModels = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly siteFiles: SiteFiles,
    private readonly frontier: Frontier,
    private readonly indexed: ReadonlyMap<string, IndexedPage>,
  ) {}

  async fetch(href: string): Promise<Outcome> {
    // Without this, a long run of disallowed addresses would never let other work in.
    await nextTurn();
    if (!this.siteFiles.allows(href)) return { kind: 'gone', reason: DISALLOWED, isWithheld: true };
    return (await this.#refusalOfCopy(href)) ?? fetchPage(this.site, href, this.indexed.get(href));
  }

  /** Sites mark, disallow and protect a page, and forget its Markdown copy. */
  async #refusalOfCopy(href: string): Promise<Outcome | undefined> {
    const { site, frontier } = this;
    const pages = pagesOfTwin(href).filter((page) => site.scope.resolveAny(page));
    const known = pages.map((page) => frontier.results.get(frontier.follow(page)));
    const isLikelyCopy = this.forModels.has(href) || known.some(isForbidden);
    const withheld: Outcome = { kind: 'gone', reason: WITHHELD_COPY };
    if (isLikelyCopy && pages.some((page) => site.scope.excludes(page))) return withheld;
    const results: (Result | Outcome)[] = [];
    for (const [at, page] of pages.entries()) {
      if (known[at] || isLikelyCopy) results.push(known[at] ?? (await this.fetch(page)));
    }
    if (results.some((result) => result.kind === 'gone' && result.isWithheld)) return withheld;
    const failures = results.filter((result) => result.kind === 'failed');
    // A bucket answers 403 for every file that it lacks.
    const lacking = failures.filter((each) => each.isForbidden || each.showsNothing);
    if (lacking.length > 1 && lacking.length === results.length) return undefined;
    // The copy shares its page's fate, since a page that fails may be withheld.
    return failures.find(({ showsNothing }) => !showsNothing);
  }
}

function isForbidden(result?: Result | Outcome): boolean {
  return result?.kind === 'failed' && Boolean(result.isForbidden);
}
