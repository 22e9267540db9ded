import pLimit from 'p-limit';
import { z } from 'zod';
import type { ConnectorFile, ListContext } from '../../connector.js';
import { isRateLimit } from '../service.js';
import { Client } from './client.js';
import { current, filesOf, type Page, pageIdOf, pageSchema } from './files.js';
import { type Access, Restrictions } from './restrictions.js';
import type { Settings } from './settings.js';

const CONCURRENCY = 4;

const spaceSchema = z.object({
  id: z.string().regex(/^\d+$/),
  key: z.string(),
  currentActiveAlias: z.string().nullish(),
});
type Space = z.infer<typeof spaceSchema>;

/** What a listing that pauses leaves for the next update. */
interface Progress {
  /** The keys of the spaces that are left. */
  keys: string[];
  /** Confluence's cursor in the first of them. */
  batch?: string;
  /** The ids of the pages that earlier updates have checked. */
  checked: string[];
  counts: Record<Access, number>;
}

/** One walk through the current pages that everyone in their space may read, and their attachments. */
export class Listing {
  readonly #client: Client;
  readonly #progress: Progress;
  /** The ids of the pages that this update has checked. */
  readonly #checked = new Set<string>();
  /** Those of them that may be read. */
  readonly #open: string[] = [];
  #isRateLimited = false;

  constructor(
    private readonly settings: Settings,
    private readonly keys: string[],
    private readonly context?: ListContext,
  ) {
    this.#client = new Client(settings, context?.deadline);
    this.#progress = context?.cursor
      ? JSON.parse(context.cursor)
      : { keys: [...keys], checked: [], counts: { open: 0, restricted: 0, unknown: 0 } };
  }

  async *files(): AsyncGenerator<ConnectorFile> {
    const { keys, checked } = this.#progress;
    const earlier = new Set(checked);
    const { deadline = 0 } = this.context ?? {};
    const sweepUntil = deadline + (deadline - Date.now()) / 2;
    try {
      while (keys[0] && (yield* this.#filesIn(await this.#findSpace(keys[0]), earlier))) {
        keys.shift();
      }
      if (keys[0] && !this.#isRateLimited) await this.#sweep(sweepUntil);
    } catch (error) {
      this.#pauseFor(error);
    }
    // A page that was found restricted must not wait for the listing's end.
    for (const path of this.context?.versions.keys() ?? []) {
      if (this.#checked.has(pageIdOf(path))) this.context?.drop(path);
    }
    if (keys.length === 0) return this.#report();
    const progress: Progress = { ...this.#progress, checked: [...checked, ...this.#checked] };
    this.context?.pause(JSON.stringify(progress));
  }

  /**
   * Drops the pages that were archived, deleted or hidden from the account, wherever the walk is.
   * That takes a request for 250 pages, where the walk takes two for each.
   */
  async #sweep(until: number): Promise<void> {
    if (!this.context?.versions.size) return;
    for (const key of this.keys) {
      if (Date.now() > until) return;
      const space = await this.#findSpace(key);
      const ids = new Set<string>();
      for await (const { items, next } of this.#client.batches(pagesPath(space), pageSchema)) {
        for (const { id } of current(items)) ids.add(id);
        if (!next) this.#dropAllBut(ids, space);
        else if (Date.now() > until) return;
      }
    }
  }

  #dropAllBut(ids: Set<string>, { key }: Space): void {
    for (const path of this.context?.versions.keys() ?? []) {
      if (path.startsWith(`${key}/`) && !ids.has(pageIdOf(path))) this.context?.drop(path);
    }
  }

  async #findSpace(key: string): Promise<Space> {
    const path = `/wiki/api/v2/spaces?keys=${encodeURIComponent(key)}`;
    const space = (await this.#client.getAll(path, spaceSchema))?.find((each) =>
      [each.key, each.currentActiveAlias].some((name) => name?.toLowerCase() === key.toLowerCase()),
    );
    if (!space) throw this.#client.hidden(`the space ${key}`);
    return space;
  }

  /** Returns whether it reached the space's end. */
  async *#filesIn(space: Space, earlier: Set<string>): AsyncGenerator<ConnectorFile, boolean> {
    const path = pagesPath(space);
    const isLeft = ({ id }: Page): boolean => !earlier.has(id) && !this.#checked.has(id);
    const restrictions = new Restrictions(this.#client);
    const limit = pLimit(CONCURRENCY);
    for await (const batch of this.#client.batches(path, pageSchema, this.#progress.batch)) {
      const pages = current(batch.items);
      restrictions.add(pages);
      const files = limit.map(pages.filter(isLeft), async (page) => {
        if (this.#isLate()) return [];
        return this.#check(space, page, restrictions).catch((error) => this.#pauseFor(error));
      });
      // After a failure, the requests that have not started are of no use.
      yield* (await files.finally(() => limit.clearQueue())).flat();
      if (pages.some(isLeft)) return false;
      this.#progress.batch = batch.next;
      if (!batch.next) {
        // What this update has listed stays too.
        this.#dropAllBut(earlier, space);
        return true;
      }
      if (this.#isLate()) return false;
    }
    throw this.#client.hidden(`the pages of the space ${space.key}`);
  }

  async #check(space: Space, page: Page, restrictions: Restrictions): Promise<ConnectorFile[]> {
    const access = await restrictions.of(page);
    const found =
      access === 'open' &&
      (await filesOf(this.#client, this.settings.site, space.key, page, this.#open));
    // The page was hidden or deleted between the two requests.
    this.#progress.counts[found === undefined ? 'unknown' : access]++;
    this.#checked.add(page.id);
    if (found) this.#open.push(page.id);
    return found || [];
  }

  #isLate(): boolean {
    return this.#isRateLimited || Date.now() > (this.context?.deadline ?? Number.POSITIVE_INFINITY);
  }

  /** A rate limit that outlasts the deadline ends this part. Any other error fails the update. */
  #pauseFor(error: unknown): never[] {
    if (!this.context?.deadline || !isRateLimit(error)) throw error;
    this.#isRateLimited = true;
    return [];
  }

  /** A title may itself be the secret, so the report has only numbers. */
  #report(): void {
    const { restricted, unknown } = this.#progress.counts;
    if (restricted > 0) {
      this.context?.note(`Left out ${pagesIn(restricted)} with a read restriction.`);
    }
    if (unknown > 0) {
      this.context?.note(
        `Left out ${pagesIn(unknown)} whose read restriction could not be determined. The account and its token's scopes must cover every folder and other item above a page.`,
      );
    }
  }
}

function pagesPath({ id }: Space): string {
  return `/wiki/api/v2/spaces/${id}/pages?status=current&sort=id`;
}

function pagesIn(count: number): string {
  return `${count} Confluence ${count === 1 ? 'page' : 'pages'}`;
}
