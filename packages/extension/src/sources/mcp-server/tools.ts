import type { CallToolResult, ContentBlock, Tool } from '@modelcontextprotocol/client';
import { asSchema, type JSONSchema7, jsonSchema, type ToolResultPart } from 'ai';
import { z } from 'zod';
import { renderContext } from '../../conversation/context.js';
import { AgentError } from '../../errors/agent-error.js';
import { logFailure } from '../../errors/log.js';
import { plainText } from '../../text/markdown.js';
import { startOf } from '../../text/start-of.js';
import { visible } from '../../text/visible.js';
import type { AgentTool } from '../agent-tool.js';
import type { AgentContext } from '../source.js';
import type { McpServerOptions } from './mcp-server.js';
import type { Upstream } from './upstream.js';

const MAX_SCHEMA_LENGTH = 20_000;
const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_ERROR_LENGTH = 1000;
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;
// Any object passes. The server checks the rest, so none of its patterns runs here.
const { validate } = asSchema(z.looseObject({}));

/** The listed tools that the operator wants, and that can be offered. The log names the rest. */
export function chooseTools(listed: Tool[], { name, tools, readOnly }: McpServerOptions): Tool[] {
  for (const wanted of [...(tools ?? []), ...Object.keys(readOnly ?? {})]) {
    if (listed.some((tool) => tool.name === wanted)) continue;
    logFailure(`the options of ${name} name a tool that its server does not list`, wanted);
  }
  return listed.filter((tool) => {
    if (tools && !tools.includes(tool.name)) return false;
    const reason = whyUnusable(tool);
    if (reason) logFailure(`${JSON.stringify(tool.name)} of ${name} was left out`, reason);
    return !reason;
  });
}

/** What the server wrote reaches a model marked as data, and a user as plain text. */
export function toAgentTool(tool: Tool, upstream: Upstream, options: McpServerOptions): AgentTool {
  const { name: source, readOnly: overruled = {} } = options;
  const readOnly = Object.hasOwn(overruled, tool.name)
    ? overruled[tool.name]
    : tool.annotations?.readOnlyHint === true;
  const marked = (title: string, text: string): string => renderContext([{ source, title, text }]);
  const description = startOf(visible(tool.description ?? ''), MAX_DESCRIPTION_LENGTH);
  return {
    description: marked('What this tool does', description),
    inputSchema: jsonSchema(withVisibleDescriptions(tool.inputSchema), { validate }),
    readOnly,
    needsApproval: !readOnly,
    async execute(input: object, { context }: { context: AgentContext }): Promise<CallToolResult> {
      const result = await upstream.callTool(tool, input, context.signal);
      if (!result.isError) return result;
      const words = plainText(startOf(visible(textOf(result)), MAX_ERROR_LENGTH));
      throw new AgentError(`The ${source} source reported an error: “${words}”`);
    },
    toModelOutput({ output }: { output: CallToolResult }): ToolResultPart['output'] {
      const text = marked(`Result of ${tool.name}`, textOf(output));
      const images = output.content.filter(isImage).map(({ data, mimeType }) => ({
        type: 'file' as const,
        mediaType: mimeType,
        data: { type: 'data' as const, data },
      }));
      if (images.length === 0) return { type: 'text', value: text };
      return { type: 'content', value: [{ type: 'text', text }, ...images] };
    },
  };
}

function whyUnusable({ inputSchema, execution }: Tool): string | undefined {
  if (execution?.taskSupport === 'required') return 'It runs only as a task.';
  if (JSON.stringify(inputSchema).length <= MAX_SCHEMA_LENGTH) return undefined;
  return `Its schema is over ${MAX_SCHEMA_LENGTH} characters.`;
}

function withVisibleDescriptions(schema: Tool['inputSchema']): JSONSchema7 {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    (key === 'description' || key === 'title') && typeof value === 'string'
      ? visible(value)
      : value,
  );
}

function isImage(block: ContentBlock): block is Extract<ContentBlock, { type: 'image' }> {
  return block.type === 'image' && IMAGE_TYPE.test(block.mimeType);
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const texts = content.filter((block) => !isImage(block)).map(blockText);
  const hasOnlyData = structuredContent && !content.some(({ type }) => type === 'text');
  return [...(hasOnlyData ? [JSON.stringify(structuredContent)] : []), ...texts].join('\n\n');
}

function blockText(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `${block.name}: ${block.uri}`;
  if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
  const { mimeType = 'unknown' } = block.type === 'resource' ? block.resource : block;
  return `[A file of type ${mimeType} was left out.]`;
}
