import { createParser } from 'eventsource-parser';
import { z } from 'zod/v4';
import type { ApiRequest, Connection } from '../client/connection.js';
import type { HttpCall } from '../client/http-call.js';
import { redactSecrets } from '../client/redact.js';
import type { Budget } from '../credits/budget.js';
import { toJsonText } from '../json-text.js';
import { lenient, lenientList, parseJson } from '../validate.js';

export interface ToolReply {
  text: string;
  isError: boolean;
}

const REQUEST_ID = 1;
// Neither the reply nor the catalogue gives a search's price.
const ORDER = { modelId: 'web_search', promptTokens: 0, outputLimit: 0 };

const reply = z.union([
  z
    .object({
      id: z.literal(REQUEST_ID),
      result: z.object({
        content: lenientList(z.object({ text: z.string() })),
        isError: lenient(z.boolean()),
      }),
    })
    .transform(({ result }) => ({
      text: result.content[0]?.text ?? '',
      isError: result.isError ?? false,
    })),
  z
    .object({ error: z.object({ message: z.string() }) })
    .transform(({ error }) => ({ text: error.message, isError: true })),
]);

/** Calls `web_search` on Copilot's MCP endpoint, which needs no handshake. */
export async function callWebSearch(
  connection: Connection,
  budget: Budget,
  query: string,
  signal: AbortSignal | undefined,
): Promise<ToolReply> {
  const request: ApiRequest = {
    withGitHubToken: true,
    headers: {
      accept: 'application/json, text/event-stream',
      // The default toolset leaves the tool out.
      'x-mcp-toolsets': 'web_search',
      'x-github-api-version': undefined,
    },
    body: toJsonText({
      jsonrpc: '2.0',
      id: REQUEST_ID,
      method: 'tools/call',
      params: { name: 'web_search', arguments: { query } },
    }),
    signal,
  };
  const { http, settle } = await budget.send(connection, '/mcp/readonly', request, ORDER);
  const found = await findReply(http).finally(() => settle({}));
  if (!found) throw http.brokenReply('got no answer');
  const { text, isError } = found;
  const { token } = connection.credential;
  return { text: isError ? http.redact(text) : redactSecrets(text, [token]), isError };
}

function readReply(json: string): ToolReply | undefined {
  return reply.safeParse(parseJson(json)).data;
}

/**
 * The reply is an event or plain JSON, whatever its label. Notifications can come before it, and the
 * server need not close the stream after it.
 */
async function findReply(http: HttpCall): Promise<ToolReply | undefined> {
  let found: ToolReply | undefined;
  let whole = '';
  const decoder = new TextDecoder();
  const parser = createParser({
    onEvent({ data }) {
      found ??= readReply(data);
    },
  });
  for (let isOpen = true; isOpen && !found; ) {
    const bytes = await http.read();
    const text = bytes ? decoder.decode(bytes, { stream: true }) : '\n\n';
    whole += text;
    parser.feed(text);
    isOpen = bytes !== undefined;
  }
  http.drain();
  return found ?? readReply(whole);
}
