import {
  Client,
  type DataSourceObjectResponse,
  isFullDatabase,
  isFullDataSource,
  isFullPage,
  isHTTPResponseError,
  iterateAllDataSourceRows,
  type PageObjectResponse,
  type SearchResponse,
} from '@notionhq/client';
import { z } from 'zod';
import { misconfigured } from '../../../config/variables.js';
import { AgentError } from '../../../errors/agent-error.js';
import { Service } from '../service.js';

export type Result = SearchResponse['results'][number];

const markdownSchema = z.object({
  markdown: z.string(),
  truncated: z.boolean(),
  unknown_block_ids: z.array(z.string()),
});
type PageMarkdown = z.infer<typeof markdownSchema>;

/** From 2026-12-01 on, lists leave out most properties, and pages come in another Markdown. */
const NOTION_VERSION = '2026-03-11';
/** The longest that a timer takes. `Service` limits each attempt, and may wait between them. */
const NO_TIMEOUT = 2 ** 31 - 1;
const NOT_SHARED = ['object_not_found'];
/** Also how Notion refuses a linked database, or a kind of block that the API lacks. */
const NOT_READABLE = [...NOT_SHARED, 'validation_error', 'restricted_resource'];

/** Notion's API. What is deleted or not shared is undefined, and any other failure throws. */
export class Workspace {
  readonly #service: Service;
  readonly #client: Client;

  constructor(token: string, baseUrl: string, deadline?: number) {
    this.#service = new Service('Notion', deadline);
    this.#client = new Client({
      auth: token,
      baseUrl,
      notionVersion: NOTION_VERSION,
      // The client's own retries cut a wait to a minute, and its fetch follows redirects.
      retry: false,
      timeoutMs: NO_TIMEOUT,
      logger: () => {},
      fetch: async (url, init) => {
        const { status, headers, body } = await this.#service.send(url, init);
        return { ok: status === 200, status, headers, text: async () => body.toString() };
      },
    });
  }

  /** The results from a batch's `next` on. `isCut` says that Notion stopped at its limit of them. */
  async *search(
    from: string | null,
  ): AsyncGenerator<{ results: Result[]; isCut: boolean; next?: string }> {
    // A set is iterated as it grows.
    const cursors = new Set([from]);
    for (const cursor of cursors) {
      // A cursor from an earlier update may have expired.
      const expired = from && cursor === from ? ['validation_error'] : [];
      const reply = await this.#ask(
        () => this.#client.search({ start_cursor: cursor, page_size: 100 }),
        expired,
      );
      if (!reply && expired[0]) return yield* this.search(null);
      const next = (reply?.has_more && reply.next_cursor) || undefined;
      if (!Array.isArray(reply?.results) || (reply.has_more && (!next || cursors.has(next)))) {
        throw this.#service.unavailable('did not give the whole list of pages');
      }
      if (next) cursors.add(next);
      yield { results: reply.results, isCut: reply.request_status?.type === 'incomplete', next };
    }
  }

  page(id: string): Promise<PageObjectResponse | undefined> {
    return this.#ask(async () => {
      const page = await this.#client.pages.retrieve({ page_id: id });
      if (!isFullPage(page)) throw cannotRead();
      return page;
    }, NOT_SHARED);
  }

  markdown(id: string, kind: 'page' | 'block'): Promise<PageMarkdown | undefined> {
    const absent = kind === 'page' ? NOT_SHARED : NOT_READABLE;
    return this.#ask(
      async () => markdownSchema.parse(await this.#client.pages.retrieveMarkdown({ page_id: id })),
      absent,
    );
  }

  /** The ids of a database's data sources. */
  dataSourcesOf(id: string): Promise<string[] | undefined> {
    return this.#ask(async () => {
      const database = await this.#client.databases.retrieve({ database_id: id });
      if (!isFullDatabase(database) || database.in_trash) return undefined;
      return database.data_sources.map((source) => source.id);
    }, NOT_READABLE);
  }

  dataSource(id: string): Promise<DataSourceObjectResponse | undefined> {
    return this.#ask(async () => {
      const source = await this.#client.dataSources.retrieve({ data_source_id: id });
      return isFullDataSource(source) ? source : undefined;
    }, NOT_SHARED);
  }

  /** The rows that were created at or after `since`, oldest first. */
  async *rows(id: string, since?: string): AsyncGenerator<Result> {
    const rows = iterateAllDataSourceRows(this.#client, {
      data_source_id: id,
      page_size: 100,
      filter: since
        ? { timestamp: 'created_time', created_time: { on_or_after: since } }
        : undefined,
    });
    for (;;) {
      const row = await this.#ask(() => rows.next(), NOT_SHARED);
      if (!row || row.done) return;
      yield row.value;
    }
  }

  /** `absent` lists the error codes that mean there is nothing to read. */
  async #ask<Data>(request: () => Promise<Data>, absent: string[] = []): Promise<Data | undefined> {
    try {
      return await request();
    } catch (error) {
      if (AgentError.isInstance(error)) throw error;
      if (!isHTTPResponseError(error)) {
        throw this.#service.unavailable('sent a reply that is incomplete or could not be read');
      }
      if (absent.includes(error.code)) return undefined;
      throw this.#refusal(error.status, error.code);
    }
  }

  /** Notion's own message is left out, because a proxy's may quote the token. */
  #refusal(status: number, code: string): AgentError {
    if (status === 401) {
      return misconfigured(
        "Notion refused the token. Set NOTION_TOKEN to the current token from the connection's settings in Notion.",
      );
    }
    if (status === 403) return cannotRead();
    if (status < 400) {
      return misconfigured('Notion answered with a redirect. Unset or correct NOTION_API_URL.');
    }
    return this.#service.unavailable(`answered with HTTP ${status} (${code})`);
  }
}

function cannotRead(): AgentError {
  return misconfigured(
    'Notion does not let the connection read. Give it the "Read content" capability in its settings.',
  );
}
