import {
  type DataSourceObjectResponse,
  isFullDataSource,
  isFullPage,
  type PageObjectResponse,
} from '@notionhq/client';
import { fingerprint } from '../../../text/secrets.js';
import type { ConnectorFile, ListContext } from '../../connector.js';
import { Unusable } from '../../files/origin.js';
import { faultOfFile, isRateLimit } from '../service.js';
import { slug } from '../slug.js';
import { bareId, type Content, readContent } from './content.js';
import { plainMarkdown } from './markdown.js';
import { type Progress, readProgress, writeProgress } from './progress.js';
import { headerOf, textOf, titleOf } from './properties.js';
import type { Result, Workspace } from './workspace.js';

/** Notion rounds the time of an edit down to the minute. One more allows for the clocks. */
const RECENT_MS = 2 * 60_000;

/**
 * One walk through a workspace. Notion's search may leave pages out, so it is only the start:
 * children and rows are followed, and a page leaves the index only when Notion says it is gone.
 */
export class Listing {
  readonly #progress: Progress;
  /** The ids of the pages that this update has visited. */
  readonly #visited = new Set<string>();
  /** What earlier updates heard of the pages that are left. It may be days old. */
  readonly #stale: Set<PageObjectResponse | undefined>;

  constructor(
    private readonly workspace: Workspace,
    private readonly context?: ListContext,
  ) {
    this.#progress = readProgress(context?.cursor);
    this.#stale = new Set(this.#progress.pages.values());
  }

  async *files(): AsyncGenerator<ConnectorFile> {
    const indexed = Array.from(this.context?.versions.keys() ?? [], (path) => ({
      path,
      id: /([\da-f]{32})\.md$/.exec(path)?.[1] ?? '',
    }));
    let isDone = false;
    try {
      await this.#search();
      for (const { id } of indexed) if (id) this.#addPage(id);
      isDone = this.#progress.search === undefined && (yield* this.#walk());
    } catch (error) {
      // Each step records itself only once its requests are through, so it can be taken again.
      if (!this.context?.deadline || !isRateLimit(error)) throw error;
    }
    // A page that was found gone must not wait for the listing's end.
    for (const { path, id } of indexed) if (this.#visited.has(id)) this.context?.drop(path);
    if (isDone) this.#report();
    else this.context?.pause(writeProgress(this.#progress));
  }

  async #search(): Promise<void> {
    const progress = this.#progress;
    if (progress.search === undefined) return;
    for await (const { results, isCut, next } of this.workspace.search(progress.search)) {
      for (const result of results) {
        if (isFullPage(result)) progress.titles.set(bareId(result.id), titleOf(result));
        if (isFullDataSource(result)) {
          progress.titles.set(bareId(result.parent.database_id), textOf(result.title));
        }
        await this.#add(result);
      }
      progress.isCut ||= isCut;
      progress.search = next;
      if (this.#isLate()) return;
    }
  }

  /** Returns whether it reached the end. A map is iterated as it grows. */
  async *#walk(): AsyncGenerator<ConnectorFile, boolean> {
    const { pages, visited } = this.#progress;
    if (!(await this.#queryRows())) return false;
    for (const [id, known] of pages) {
      if (this.#isLate()) return false;
      const file = await this.#visit(id, known);
      pages.delete(id);
      visited.add(id);
      this.#visited.add(id);
      if (file) yield file;
      if (!(await this.#queryRows())) return false;
    }
    return true;
  }

  /** Resolves to whether no row is left. */
  async #queryRows(): Promise<boolean> {
    const { queries } = this.#progress;
    for (const [id, since] of queries) {
      if (this.#isLate()) return false;
      for await (const row of this.workspace.rows(id, since)) {
        await this.#add(row);
        // Rows of one minute have the same time, so only a later one is a step forward.
        if (!('created_time' in row) || row.created_time === since) continue;
        queries.set(id, row.created_time);
        if (this.#isLate()) return false;
      }
      queries.delete(id);
    }
    return true;
  }

  #isLate(): boolean {
    return Date.now() > (this.context?.deadline ?? Number.POSITIVE_INFINITY);
  }

  async #add(result: Result): Promise<void> {
    const id = bareId(result.id);
    if (result.object === 'page') this.#addPage(id, isFullPage(result) ? result : undefined);
    else await this.#addDataSource(id, isFullDataSource(result) ? result : undefined);
  }

  #addPage(id: string, page?: PageObjectResponse): void {
    const { pages, visited } = this.#progress;
    if (!visited.has(id)) pages.set(id, page ?? pages.get(id));
  }

  async #addDataSource(id: string, known?: DataSourceObjectResponse): Promise<void> {
    const { dataSources, queries } = this.#progress;
    if (dataSources.has(id)) return;
    const source = known ?? (await this.workspace.dataSource(id));
    dataSources.set(id, source && textOf(source.title));
    if (source && !source.in_trash) queries.set(id, undefined);
  }

  async #addChildren({ pages, databases }: Content): Promise<void> {
    for (const id of pages) this.#addPage(id);
    for (const id of databases) {
      if (this.#progress.databases.has(id)) continue;
      for (const source of (await this.workspace.dataSourcesOf(id)) ?? []) {
        await this.#addDataSource(bareId(source));
      }
      this.#progress.databases.add(id);
    }
  }

  async #databaseName({ parent }: PageObjectResponse): Promise<string | undefined> {
    if (parent.type !== 'data_source_id') return undefined;
    const id = bareId(parent.data_source_id);
    await this.#addDataSource(id);
    return this.#progress.dataSources.get(id);
  }

  async #visit(id: string, known?: PageObjectResponse): Promise<ConnectorFile | undefined> {
    const page = known ?? (await this.workspace.page(id));
    if (!page || page.in_trash || page.is_archived) return undefined;
    const database = await this.#databaseName(page);
    const path = `${database ? `${slug(database)}/` : ''}${slug(titleOf(page))}-${id}.md`;
    const header = headerOf(page, database, (related) =>
      this.#progress.titles.get(bareId(related)),
    );
    const updatedAt = new Date(page.last_edited_time);
    const file = { path, url: page.url, updatedAt };
    const isRecent = Date.now() - updatedAt.getTime() < RECENT_MS;
    // Formulas, rollups and the titles of other pages change without an edit.
    const versionWith = (named: string[]): string => {
      const shown = [header, ...named.map((other) => this.#progress.titles.get(other))];
      return [page.last_edited_time, fingerprint(JSON.stringify(shown)), ...named].join(' ');
    };
    const indexed = this.context?.versions.get(path);
    let version = versionWith(indexed?.match(/(?<= )[\da-f]{32}(?= |$)/g) ?? []);
    const failed = (fault: Unusable): ConnectorFile => ({
      ...file,
      version,
      read: () => Promise.reject(fault),
    });

    // A changed page is read here, because only its content names its children.
    let body: string | undefined;
    if (indexed !== version) {
      // Notion gives an archived page's content too.
      if (this.#stale.has(page)) {
        const current = await this.#orFault(id, this.workspace.page(id));
        return current instanceof Unusable ? failed(current) : current && this.#visit(id, current);
      }
      const content = await this.#orFault(id, readContent(this.workspace, id));
      if (!content) return undefined;
      if (content instanceof Unusable) return failed(content);
      await this.#addChildren(content);
      if (content.isPartial) this.#progress.partialPages++;
      body = plainMarkdown(content.markdown);
      version = versionWith(content.named);
      // Such a version never matches above, so the page is fetched at each update.
      if (isRecent || this.#changesUnseen(content)) version += ` ${fingerprint(body)}`;
    }
    const read = async (): Promise<string> => header + (body ?? (await this.#readBody(id)));
    return { ...file, version, read };
  }

  /** Whether the page's text, or what is found only through it, can change without an edit. */
  #changesUnseen({ markdown, named, isPartial }: Content): boolean {
    const namesUnlisted = named.some((id) => !this.#progress.titles.has(id));
    return isPartial || namesUnlisted || markdown.includes('<synced_block');
  }

  #orFault<Reply>(id: string, request: Promise<Reply>): Promise<Reply | Unusable> {
    return request.catch((error: unknown) => {
      const { visited, pages } = this.#progress;
      const others = [...visited, ...pages.keys()].filter((other) => other !== id);
      return faultOfFile(error, others, (other) => this.workspace.markdown(other, 'page'));
    });
  }

  async #readBody(id: string): Promise<string> {
    const content = await this.#orFault(id, readContent(this.workspace, id));
    if (content instanceof Unusable) throw content;
    if (!content) {
      throw new Unusable('Notion refused it, though it was listed. Share it again', {
        isTemporary: true,
      });
    }
    return plainMarkdown(content.markdown);
  }

  #report(): void {
    const { visited, isCut, partialPages } = this.#progress;
    if (visited.size === 0) {
      this.context?.note(
        'No Notion page is shared with the connection. Add it to a page, under Connections in the menu of that page.',
      );
    }
    if (isCut) {
      this.context?.note(
        "Notion's search stopped at its limit of results. No indexed page was dropped, but a new one is missing unless it lies below one that was found. Share fewer pages, or share them under one parent.",
      );
    }
    if (partialPages > 0) {
      const pages = `${partialPages} ${partialPages === 1 ? 'page' : 'pages'}`;
      this.context?.note(
        `Notion withheld blocks of ${pages}, such as children that are not shared with the connection.`,
      );
    }
  }
}
