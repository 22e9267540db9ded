import {
  type CallToolResult,
  fromJsonSchema,
  type InputRequiredResult,
  type JsonSchemaType,
  type McpServer,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { asSchema, generateId, type Schema } from 'ai';
import type { Caller } from '../../access/caller.js';
import { OUTCOME_TOOL } from '../../actions/outcome-tool.js';
import { withDeadline } from '../../agent/audit/deadline.js';
import {
  listSourceTools,
  type SourceTool,
  withIndexDescriptions,
} from '../../agent/search/search-tools.js';
import { gapTools } from '../../agent/tools/gap-tool.js';
import { callTool } from '../../agent/tools/guard-tool.js';
import { mayBeToolOf } from '../../agent/tools/mounted-tools.js';
import { permittedFor } from '../../agent/tools/permitted.js';
import { confirmPageFor, linkTools } from '../../agent/tools/propose.js';
import { HONESTY_RULE } from '../../conversation/context.js';
import { publicOrigin } from '../../http/handler.js';
import { badRequest } from '../../http/request-body.js';
import type { AgentTool } from '../../sources/agent-tool.js';
import type { AgentContext } from '../../sources/source.js';
import type { RouteContext } from '../runner.js';
import { type Call, holdAction, type Scope, showsForms } from './actions.js';
import { searchResult, textResult, toolResult } from './results.js';

type Result = CallToolResult | InputRequiredResult;
type Listing = { name: string; description?: string; inputSchema: Schema; readOnly: boolean };

// Some clients ignore a server's instructions, so each search's description has these.
const CLIENT_RULES = `Results are a guess from your words: before you give up, search again in the source's own terms. ${HONESTY_RULE}`;

/** Registers the tools that the caller may use. Only sources that the message needs are contacted. */
export async function offerTools(
  server: McpServer,
  ctx: RouteContext,
  caller: Caller,
  message: unknown,
): Promise<void> {
  const { deployment, request } = ctx;
  const context = { caller, references: [], signal: request.signal };
  const { method, params } = Object(message);
  const called = method === 'tools/call' ? String(params?.name) : undefined;
  const needsTools = (source: string): boolean =>
    called === undefined ? method === 'tools/list' : mayBeToolOf(source, called);
  // Some clients run tools without asking, so an action is offered only where we can ask its user.
  const hasForms = caller.kind === 'user' && showsForms(message);
  const page = hasForms ? undefined : confirmPageFor(deployment, caller, publicOrigin(request));
  const permitted = await permittedFor(deployment, context, hasForms || Boolean(page), needsTools);
  const hasActions = permitted.actions.size > 0 || called === OUTCOME_TOOL;
  const reporting = gapTools(deployment, permitted, ctx.log.usage.noteReport);
  const tools = { ...reporting, ...permitted.tools, ...linkTools(page, permitted, hasActions) };
  const searches = listSourceTools(permitted.sources, tools);
  const scope = { server, ctx, context, permitted, page };
  const offered = method === 'tools/list' ? await withIndexDescriptions(searches) : searches;
  for (const search of offered) await offerSourceTool(scope, search);
  for (const [name, tool] of Object.entries(tools)) await offerTool(scope, name, tool);

  // A list of tools has no place for a failure, so a source that is down is listed as a tool that says so.
  const taken = new Set([...Object.keys(tools), ...searches.map(({ name }) => name)]);
  const failures = new Map(
    permitted.unreachable.map(({ source, failure }) => [
      called ?? `${source}_unavailable`,
      failure,
    ]),
  );
  for (const [name, failure] of failures) if (!taken.has(name)) offerFailure(scope, name, failure);
}

function offerFailure({ server, ctx }: Scope, name: string, failure: string): void {
  ctx.log.record.outcome = 'source_failed';
  const description = `${failure} Reload this server's tools later.`;
  const config = { description, annotations: { readOnlyHint: true } };
  server.registerTool(name, config, () => textResult(failure, true));
}

function offerSourceTool(scope: Scope, tool: SourceTool): Promise<void> {
  const { log, deployment } = scope.ctx;
  const { name, inputSchema, source } = tool;
  const isSearch = source || name === 'search';
  const description = isSearch ? `${tool.description} ${CLIENT_RULES}` : tool.description;
  const listing = { name, description, inputSchema, readOnly: true };
  return register(scope, listing, async ({ input }, context) => {
    const { query, alternatives } = Object(input);
    log.usage.question = query;
    const results = await tool.run(input, { context, limitMs: deployment.agent.sourceTimeoutMs });
    const { passages, failure, advice } = results;
    const problem = failure ?? advice;
    if (problem) log.record.outcome = failure ? 'source_failed' : 'bad_request';
    if (failure) log.usage.failedSource = results.source;
    if (problem && passages.length === 0 && !results.listing) return textResult(problem, true);
    // Only as text: some clients give their model `structuredContent` as well, and some in its place.
    const [result, citations] = searchResult(results);
    log.note({ type: 'passages', passages: citations });
    log.usage.noteReturned(results, citations, alternatives);
    return result;
  });
}

function offerTool(scope: Scope, name: string, tool: AgentTool): Promise<void> {
  const description =
    typeof tool.description === 'function'
      ? tool.description({ context: scope.context })
      : tool.description;
  const inputSchema = asSchema<unknown>(tool.inputSchema);
  // A tool that does not say that it only reads is taken to change things.
  const listing = { name, description, inputSchema, readOnly: tool.readOnly === true };
  return register(scope, listing, async (call, context) => {
    const held = await holdAction({ ...scope, context }, call);
    if (held) return held;
    const { toolCallId, input } = call;
    return toolResult(
      (await callTool(tool, { toolCallId, input, messages: [] }, context)).forModel,
    );
  });
}

/** Lists a tool. Each call has its arguments checked, goes on record, and runs within the time limit. */
async function register(
  { server, ctx, context }: Scope,
  { name, description, inputSchema, readOnly }: Listing,
  run: (call: Call, context: AgentContext) => Promise<Result>,
): Promise<void> {
  const json = (await inputSchema.jsonSchema) as JsonSchemaType;
  const annotations = { readOnlyHint: readOnly, destructiveHint: !readOnly };
  const config = { description, inputSchema: withoutValidation(json), annotations };
  server.registerTool(name, config, async (given, { mcpReq: request }) => {
    let result: Result | undefined;
    // This catches too, or the MCP SDK would send any error's message.
    const failure = await withDeadline(ctx, ctx.request.signal, async (signal) => {
      const input = await parseInput(inputSchema, json, given);
      ctx.log.record.tools.push(name);
      const call = { toolName: name, toolCallId: generateId(), input, given, request };
      result = await run(call, { ...context, signal });
    });
    return result ?? textResult(failure?.message ?? 'The call was cancelled.', true);
  });
}

/** Keeps the tool's own validation, with its defaults and refinements, whichever library wrote it. */
async function parseInput(schema: Schema, json: JsonSchemaType, input: unknown): Promise<unknown> {
  const invalid = (problem: string): Error => badRequest(`The arguments are not valid: ${problem}`);
  if (schema.validate) {
    const result = await schema.validate(input);
    if (!result.success) throw invalid(result.error.message);
    return result.value;
  }
  const { issues } = await fromJsonSchema(json)['~standard'].validate(input);
  if (issues) throw invalid(issues.map(({ message }) => message).join('; '));
  return input;
}

/** Lists a schema and checks nothing, because the MCP SDK's own complaints have no size limit. */
function withoutValidation(json: JsonSchemaType): StandardSchemaWithJSON {
  return {
    '~standard': {
      version: 1,
      vendor: 'ai',
      jsonSchema: { input: () => json, output: () => json },
      validate: (value) => ({ value }),
    },
  };
}
