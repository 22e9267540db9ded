import type { ListContext } from '../../connector.js';
import type { Frontier } from './frontier.js';
import { type Scope, withoutEnding } from './scope.js';
import type { IndexedPage } from './version.js';

export const DISALLOWED = 'robots.txt disallows it. Allow the user agent ai-sdk-copilot there';
export const WITHHELD_COPY =
  'its page is excluded, marked noindex, or disallowed by robots.txt. Change that to index it';
const MAX_NAMED = 3;

interface FinishedCrawl {
  /** Where it started. */
  url: string;
  frontier: Frontier;
  scope: Scope;
  indexed: ReadonlyMap<string, IndexedPage>;
  sitemap: ReadonlyMap<string, unknown>;
  /** Why it ended early. */
  stopped?: string;
  /** The limit of pages, if it was met. */
  limit?: number;
}

/** Reports all that a crawl left out, or could not read again. */
export function reportCrawl(context: ListContext, crawl: FinishedCrawl): void {
  const { url, frontier, scope, indexed, sitemap, stopped, limit } = crawl;
  const kept = new Map<string, string[]>();
  let disallowed = 0;
  for (const [href, result] of frontier.results) {
    const previous = indexed.get(href);
    const failure = frontier.failureOf(href);
    // The address where a redirect ends speaks for itself in the report.
    const endsElsewhere =
      result.kind === 'moved' && frontier.results.get(frontier.follow(href))?.kind !== 'moved';
    if (previous && failure && frontier.keeps(href)) {
      if (!kept.has(failure)) kept.set(failure, []);
      kept.get(failure)?.push(previous.path);
    } else if (result.kind === 'gone' && result.reason === DISALLOWED) {
      disallowed++;
    } else if (
      result.kind === 'gone' &&
      (result.reason === WITHHELD_COPY || sitemap.has(withoutEnding(href)))
    ) {
      context.skip(scope.pathOf(href), result.reason);
    } else if (failure && failure !== stopped && !endsElsewhere) {
      context.skip(scope.pathOf(href), failure);
    }
  }
  for (const [reason, paths] of kept) {
    const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : '';
    const names = paths.slice(0, MAX_NAMED).join(', ') + more;
    context.note(`Kept the last copy of ${names}, since ${reason}.`);
  }
  const listed = [...frontier.results].filter(([, { kind }]) => kind === 'listed');
  if (listed.length === 1 && listed[0]?.[0] === url && `${url}/` === scope.root.href) {
    context.note(
      `${url} has no pages below it. If it is one page of the docs, set "url" to ${new URL('.', url)}.`,
    );
  }
  if (disallowed > 0) context.note(`robots.txt disallows ${disallowed} of the addresses.`);
  if (stopped) context.note(`The crawl stopped early, since ${stopped}.`);
  if (!limit) return;
  context.note(
    `The crawl met its limit of ${limit} pages, and left addresses unread. Raise "maxPages", or narrow the site with "url" or "exclude".`,
  );
}
