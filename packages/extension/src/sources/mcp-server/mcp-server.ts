import type { Tool } from '@modelcontextprotocol/client';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Caller } from '../../access/caller.js';
import { AgentError } from '../../errors/agent-error.js';
import { fingerprint } from '../../text/secrets.js';
import { parseWebURL } from '../../text/urls.js';
import { BY_DATE } from '../../time/by-date.js';
import type { Source } from '../source.js';
import type { ToolSource } from '../tool-source.js';
import { chooseTools, toAgentTool } from './tools.js';
import type { Upstream } from './upstream.js';

/** A header whose value is `undefined` is left out. */
export type McpHeaders = Record<string, string | undefined>;

/** Options for {@link mcpServer}. */
export interface McpServerOptions {
  /** Lower-case letters, digits and underscores. Its tools' names start with it. */
  name: string;
  /** Its Streamable HTTP endpoint. */
  url: string;
  /** All that it is told about who calls. It gets no GitHub token unless this sends one. */
  headers?: McpHeaders | ((caller: Caller) => McpHeaders | Promise<McpHeaders>);
  /** The tools to offer, by the server's names for them. Default: all. */
  tools?: string[];
  /**
   * Overrules the server on which tools only read. Any other is an action, which runs only once
   * its user has confirmed it.
   */
  readOnly?: Record<string, boolean>;
  /** Who may use it. Default: everyone who is admitted. */
  allow?: Source['allow'];
}

const LIST_MS = 60_000;
// So that a silent server does not hold up every question.
const FAILURE_MS = 15_000;

const aFunction = z.custom((value) => typeof value === 'function', 'expected a function');
const schema = z.strictObject({
  name: z.string(),
  url: z.string().refine((url) => {
    const parsed = parseWebURL(url.trim());
    return parsed && !parsed.username && !parsed.password;
  }, 'expected an http or https URL, with any credentials in "headers"'),
  headers: z.union([z.record(z.string(), z.string().optional()), aFunction]).optional(),
  tools: z.array(z.string()).optional(),
  readOnly: z.record(z.string(), z.boolean()).optional(),
  allow: aFunction.optional(),
});

/**
 * Another MCP server's tools, as the agent's own. It connects when they are first needed.
 *
 * @example
 * mcpServer({ name: 'tickets', url: 'https://tickets.acme.com/mcp', headers })
 */
export function mcpServer(options: McpServerOptions): ToolSource {
  const { error } = schema.safeParse(options);
  if (error) throw new TypeError(`mcpServer() was given wrong options:\n${z.prettifyError(error)}`);
  const { name, url, headers = {}, allow } = options;
  // By the headers, since a server may show each user other tools.
  const lists = new LRUCache<string, Tool[] | Error>({
    max: 100,
    ttl: LIST_MS,
    ...BY_DATE,
  });

  async function list(upstream: Upstream, key: string, signal: AbortSignal): Promise<Tool[]> {
    const known = lists.get(key);
    if (known instanceof Error) throw known;
    if (known) return known;
    try {
      const tools = chooseTools(await upstream.listTools(signal), options);
      lists.set(key, tools);
      return tools;
    } catch (failure) {
      // A caller who leaves says nothing about the server.
      if (AgentError.isInstance(failure)) lists.set(key, failure, { ttl: FAILURE_MS });
      throw failure;
    }
  }

  return {
    name,
    allow,
    async tools({ caller, signal }) {
      const sent = typeof headers === 'function' ? await headers(caller) : headers;
      const { Upstream } = await import('./upstream.js');
      const upstream = new Upstream(name, url, sent);
      const tools = await list(upstream, fingerprint(JSON.stringify(sent)), signal);
      return Object.fromEntries(
        tools.map((tool) => [tool.name, toAgentTool(tool, upstream, options)]),
      );
    },
  };
}
