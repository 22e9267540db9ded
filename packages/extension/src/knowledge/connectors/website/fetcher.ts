import { setImmediate as nextTurn } from 'node:timers/promises';
import { fetchPage, type Outcome, type Site } from './fetch-page.js';
import type { Frontier } from './frontier.js';
import { DISALLOWED } from './report.js';
import { pagesOfTwin } from './scope.js';
import type { SiteFiles } from './site-files.js';
import type { IndexedPage } from './version.js';

/** Asks only for what the site lets a crawler have. */
export class Fetcher {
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
    if (await this.#copiesWithheldPage(href)) {
      return { kind: 'gone', reason: 'it is a copy of a page that may not be indexed' };
    }
    return fetchPage(this.site, href, this.indexed.get(href));
  }

  /** Sites mark, disallow and protect a page, and forget its Markdown copy. */
  async #copiesWithheldPage(href: string): Promise<boolean> {
    const { site, frontier } = this;
    for (const page of pagesOfTwin(href).filter((each) => site.scope.resolve(each))) {
      const result = frontier.results.get(frontier.follow(page)) ?? (await this.fetch(page));
      if (result.kind === 'gone' && result.isWithheld) return true;
      if (result.kind === 'failed' && result.needsLogin) return true;
    }
    return false;
  }
}
