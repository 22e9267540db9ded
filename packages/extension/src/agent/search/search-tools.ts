import { type Schema, type ToolSet, tool, zodSchema } from 'ai';
import type { CopilotProvider } from 'ai-sdk-copilot';
import { z } from 'zod';
import { isDocs } from '../../knowledge/bind.js';
import type { DocsSource } from '../../knowledge/docs.js';
import type { AgentContext, Source } from '../../sources/source.js';
import { type Agent, searchToolName } from '../define-agent.js';
import { describeSource } from './describe-source.js';
import { SearchResults, WebResults } from './results.js';
import { listDocs, readDocs, searchDocs } from './search-docs.js';
import { type SearchScope, searchSource } from './search-source.js';

const MAX_ALTERNATIVES = 4;

const query = z.string().describe('What to look for.');
const source = z.string().optional().describe("One source's name. Default: all.");
// Wrapped once, because the SDK would convert a bare zod schema again in every step.
const INPUTS = {
  query: zodSchema(z.object({ query })),
  search: zodSchema(
    z.object({
      query,
      alternatives: z
        .array(z.string())
        .max(MAX_ALTERNATIVES)
        .optional()
        .describe('Other wordings, such as synonyms or a translation.'),
      source,
    }),
  ),
  read: zodSchema(
    z.object({
      id: z.string().describe("A passage's id, or a page's path or address."),
      section: z.string().optional().describe('A heading, to read only what is under it.'),
    }),
  ),
  list: zodSchema(
    z.object({
      source,
      folder: z.string().optional().describe('A path. Default: the top.'),
      order: z.enum(['name', 'newest', 'oldest']).optional(),
      offset: z.int().min(0).optional().describe('How many entries to pass over.'),
    }),
  ),
};

/** A tool that the sources give, for the model and for MCP. */
export interface SourceTool<Input = unknown> {
  name: string;
  description: string;
  inputSchema: Schema<Input>;
  /** Set for a tool that searches one source. */
  source?: Source;
  run(input: Input, scope: SearchScope): Promise<SearchResults>;
}

/** An agent's own tool called `search`, `read_page` or `list_pages` keeps that name. */
export function listSourceTools(sources: Source[], tools: Agent['tools']): SourceTool[] {
  const docs = sources.filter(isDocs);
  const overAllDocs = docs.length > 0 ? docsTools(docs) : [];
  return [...sources.map(toolOf), ...overAllDocs.filter(({ name }) => !(name in tools))];
}

/** Opens the indexes, to say what each source holds. A call of a tool can do without that. */
export function withIndexDescriptions(tools: SourceTool[]): Promise<SourceTool[]> {
  return Promise.all(
    tools.map(async (each) =>
      each.source ? { ...each, description: await describeSource(each.source) } : each,
    ),
  );
}

function toolOf(source: Source): SourceTool<{ query: string }> {
  return {
    name: searchToolName(source),
    description: source.description,
    inputSchema: INPUTS.query,
    source,
    run: ({ query }, scope) =>
      isDocs(source)
        ? searchDocs([source], query, { ...scope, isForTool: true }).then(SearchResults.join)
        : searchSource(source, query, scope),
  };
}

function docsTools(docs: DocsSource[]): SourceTool[] {
  const names = docs.map(({ name }) => name).join(', ');
  async function within(
    name: string | undefined,
    work: (sources: DocsSource[]) => Promise<SearchResults[]>,
  ): Promise<SearchResults> {
    const chosen = docs.filter((each) => !name || each.name === name);
    if (chosen.length > 0) return SearchResults.join(await work(chosen));
    return new SearchResults([], { advice: `No source has that name. Use one of: ${names}.` });
  }
  const typed = <Input>(each: SourceTool<Input>): SourceTool => each;
  return [
    typed({
      name: 'search',
      description: `Searches the team's documentation by its words, in all sources or one (${names}). Each search_<name> tool says what its source holds, and in which language. Use the words that a page would use, and give other wordings in the same call. A passage is an excerpt unless it says "whole page". The result names the words that no page holds: its passages are not about those.`,
      inputSchema: INPUTS.search,
      run: ({ query, alternatives = [], source }, scope) =>
        within(source, (chosen) =>
          searchDocs(chosen, [query, ...alternatives], { ...scope, isForTool: true }),
        ),
    }),
    typed({
      name: 'read_page',
      description:
        'Reads a documentation page, or one section of it, such as one that a passage names in other_sections. It gives the targets of links that a search shows as (…). A long one comes in parts, and each names the next.',
      inputSchema: INPUTS.read,
      run: (input, scope) => readDocs(docs, input, scope).then(SearchResults.join),
    }),
    typed({
      name: 'list_pages',
      description:
        "Lists the documentation's folders and pages, as path | title | date | status. By date, it lists the pages of subfolders too.",
      inputSchema: INPUTS.list,
      run: ({ source, ...browsing }, scope) =>
        within(source, (chosen) => listDocs(chosen, browsing, scope)),
    }),
  ];
}

export async function sourceTools(
  sources: Source[],
  agent: Agent,
  context: AgentContext,
): Promise<ToolSet> {
  const scope = { context, limitMs: agent.sourceTimeoutMs };
  const tools = await withIndexDescriptions(listSourceTools(sources, agent.tools));
  const entries = tools.map(({ name, description, inputSchema, run }) => [
    name,
    tool({ description, inputSchema, execute: (input) => run(input, scope) }),
  ]);
  return Object.fromEntries(entries);
}

export function webSearchTool(copilot: CopilotProvider): ToolSet[string] {
  const search = copilot.tools.webSearch();
  const { toModelOutput } = search as ToolSet[string];
  return tool({
    description: search.description,
    inputSchema: search.inputSchema,
    async execute(input, options) {
      const output = await search.execute(input, options);
      const forModel = await toModelOutput?.({ ...options, input, output } as never);
      return new WebResults(Object(forModel).value, output.citations);
    },
  });
}
