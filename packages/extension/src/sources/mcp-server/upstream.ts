import {
  type CallToolResult,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Tool,
} from '@modelcontextprotocol/client';
import manifest from 'ai-sdk-copilot-extension/package.json' with { type: 'json' };
import { AgentError } from '../../errors/agent-error.js';
import { logFailure } from '../../errors/log.js';
import { withoutSecret } from '../../text/secrets.js';
import { startOf } from '../../text/start-of.js';
import { unlessAborted } from '../../time/abort.js';
import type { McpHeaders } from './mcp-server.js';

const MAX_REPLY_BYTES = 8_000_000;
const CONNECT_MS = 15_000;
const CLOSE_MS = 1000;
// The agent's own time limit ends a call, through its signal.
const CALL_MS = 3_600_000;
const SECRET_HEADER = /auth|key|token|secret|cookie|password/i;
const NOT_RUN: number[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.MethodNotFound];

/**
 * Another server, as one caller reaches it. Each use has a session of its own, so that callers
 * share no state there, and no session expires. This module loads the MCP client.
 */
export class Upstream {
  readonly #name: string;
  readonly #url: URL;
  readonly #headers: [string, string][];

  constructor(name: string, url: string, headers: McpHeaders) {
    this.#name = name;
    this.#url = new URL(url);
    this.#headers = Object.entries(headers).flatMap(([header, value]) =>
      value === undefined ? [] : [[header.trim(), value.trim()]],
    );
  }

  async listTools(signal: AbortSignal): Promise<Tool[]> {
    const listing = this.#inSession(signal, (client) => client.listTools(undefined, { signal }));
    const { tools } = await listing.catch((error) => {
      signal.throwIfAborted();
      throw new AgentError(this.#explain(error), { code: 'source_failed' });
    });
    return this.#withoutSecrets(tools);
  }

  /** A call is sent once, and never again. */
  async callTool(tool: Tool, input: object, signal: AbortSignal): Promise<CallToolResult> {
    let isSent = false;
    try {
      const result = await this.#inSession(signal, (client) => {
        isSent = true;
        const options = { signal, timeout: CALL_MS, toolDefinition: tool };
        return client.callTool({ name: tool.name, arguments: { ...input } }, options);
      });
      return this.#withoutSecrets(result);
    } catch (error) {
      signal.throwIfAborted();
      if (ProtocolError.isInstance(error) && NOT_RUN.includes(error.code)) {
        const text = this.#withoutSecrets(error.message);
        return { content: [{ type: 'text', text }], isError: true };
      }
      const why = this.#explain(error);
      if (!isSent || (SdkHttpError.isInstance(error) && error.status < 500)) {
        throw new AgentError(`The ${this.#name} source did not take the call. ${why}`);
      }
      throw new AgentError(
        `The ${this.#name} source gave no result, but may have run the call. Check there before trying again.`,
        { code: 'outcome_unknown' },
      );
    }
  }

  async #inSession<Result>(
    signal: AbortSignal,
    use: (client: Client) => Promise<Result>,
  ): Promise<Result> {
    const client = new Client(
      { name: manifest.name, version: manifest.version },
      { versionNegotiation: { mode: 'auto' } },
    );
    const broken = new AbortController();
    // It follows no redirect to another origin, which would get the headers.
    const transport = new StreamableHTTPClientTransport(this.#url, {
      requestInit: { headers: this.#headers },
      fetch: async (url, init) => {
        // The stream for the server's own messages, which we have no use for.
        if (init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')) {
          return new Response(null, { status: 405 });
        }
        return abortIfBroken(await fetch(url, init), broken);
      },
    });
    try {
      const work = client
        .connect(transport, { signal, timeout: CONNECT_MS })
        .then(() => use(client));
      return await unlessAborted(work, AbortSignal.any([signal, broken.signal]));
    } finally {
      const closing = unlessAborted(transport.terminateSession(), AbortSignal.timeout(CLOSE_MS))
        .catch(() => {})
        .then(() => transport.close());
      if (!signal.aborted) await closing;
    }
  }

  /** The error's own words are the server's, and go only to the log. */
  #explain(error: unknown): string {
    const { message, cause } = Object(error);
    const detail = this.#withoutSecrets(`${message} ${cause?.code ?? cause?.message ?? ''}`);
    logFailure(`the MCP server of ${this.#name} failed`, startOf(detail, 500));
    const status = SdkHttpError.isInstance(error) ? error.status : undefined;
    if (status === 401 || status === 403) {
      return `Its server refused the credentials in its "headers", with HTTP ${status}.`;
    }
    return status
      ? `Its server answered with HTTP ${status}.`
      : "Its server is down, or sent no MCP reply that can be read. The details are in the agent's log.";
  }

  /** Some servers echo a key in the error that refuses it. */
  #withoutSecrets<Data>(data: Data): Data {
    return this.#headers.flatMap(secretsIn).reduce(withoutSecret<Data>, data);
  }
}

function secretsIn([header, value]: [string, string]): string[] {
  if (!SECRET_HEADER.test(header)) return [];
  // A cookie's name, such as `workspace`, may well be a word of the server's tools.
  const values = /cookie/i.test(header) ? value.replace(/(^|;)[^=;]*=/g, ' ') : value;
  return values.split(/[\s;,="]+/).filter((word) => word.length >= 8);
}

/** Aborts on a reply that is too big or breaks off. The MCP client would read on, or hang. */
function abortIfBroken(response: Response, broken: AbortController): Response {
  if (!response.body) return response;
  let bytes = 0;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes <= MAX_REPLY_BYTES) return stream.enqueue(chunk);
      throw new Error(`Its reply is over ${MAX_REPLY_BYTES} bytes.`);
    },
  });
  // With no reason, it is the client that has dropped a body which it does not need.
  response.body.pipeTo(writable).catch((error) => error && broken.abort(error));
  return new Response(readable, response);
}
