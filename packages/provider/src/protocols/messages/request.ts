import type { HeaderValues } from '../../client/headers.js';
import type { AssistantPart, Cacheable, InputPart, Message, Warn } from '../../neutral/call.js';
import type { ModelRequest } from '../protocol.js';
import { isAllText, textOf } from '../request-fields.js';
import { toStrictSchema } from './output-format.js';
import { thinkingFields } from './thinking.js';

interface Block {
  type: string;
  [field: string]: unknown;
}

interface Turn {
  role: 'system' | 'user' | 'assistant';
  content: Block[];
}

export function toMessagesHeaders({ compactAbove }: ModelRequest): HeaderValues {
  return {
    'anthropic-version': '2023-06-01',
    'anthropic-beta': compactAbove ? 'context-management-2025-06-27' : undefined,
  };
}

/** Copilot refuses any field that it does not know, so this sends nothing beyond the basics. */
export function toMessagesBody(request: ModelRequest, warn: Warn): object {
  const { sampling, tools, json, compactAbove } = request;
  const { max_tokens, thinking, effort } = thinkingFields(request, warn);
  const turns = toTurns(request.messages);
  const format = json && {
    type: 'json_schema',
    schema: toStrictSchema({ description: json.description, ...json.schema }),
  };
  return {
    model: request.modelId,
    system: turns.find(({ role }) => role === 'system')?.content,
    messages: turns.filter(({ role }) => role !== 'system'),
    stream: request.stream,
    max_tokens,
    thinking,
    output_config: effort || format ? { effort, format } : undefined,
    temperature: sampling.temperature,
    top_p: sampling.topP,
    top_k: sampling.topK,
    stop_sequences: sampling.stopSequences,
    context_management: compactAbove && {
      edits: [
        {
          type: 'clear_tool_uses_20250919',
          trigger: { type: 'input_tokens', value: compactAbove },
        },
      ],
    },
    ...(tools.length > 0 && {
      tools: tools.map((tool) => ({
        name: tool.name,
        description: tool.description,
        input_schema: tool.strict ? toStrictSchema(tool.schema) : tool.schema,
        strict: tool.strict || undefined,
        ...cacheControl(tool),
      })),
      tool_choice: toToolChoice(request),
    }),
  };
}

function toToolChoice({ toolChoice = { type: 'auto' }, options }: ModelRequest): object {
  if (toolChoice.type === 'none') return { type: 'none' };
  return {
    type: toolChoice.type === 'required' ? 'any' : toolChoice.type,
    name: toolChoice.type === 'tool' ? toolChoice.toolName : undefined,
    disable_parallel_tool_use: options.parallelToolCalls === false || undefined,
  };
}

/** There is one system prompt, tool results belong to the user, and roles must alternate. */
function toTurns(messages: Message[]): Turn[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const role = message.role === 'tool' ? 'user' : message.role;
    const content = toBlocks(message);
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  return turns;
}

function toBlocks(message: Message): Block[] {
  if (message.role === 'system') return toMarkedBlocks({ ...message, type: 'text' });
  if (message.role === 'user') return message.parts.flatMap(toMarkedBlocks);
  if (message.role === 'assistant') return callsLast(message.parts).flatMap(toMarkedBlocks);
  return message.results.map(({ callId, parts, isError, cacheMark }) => ({
    type: 'tool_result',
    tool_use_id: callId,
    // An error with no content is refused.
    content: isAllText(parts)
      ? textOf(parts) || (isError ? 'Failed.' : '')
      : parts.flatMap(toPartBlocks),
    is_error: isError || undefined,
    ...cacheControl({ cacheMark }),
  }));
}

function toMarkedBlocks(part: InputPart | AssistantPart): Block[] {
  return toPartBlocks(part).map((block) => ({ ...block, ...cacheControl(part) }));
}

function cacheControl({ cacheMark }: Cacheable): object | undefined {
  return cacheMark && { cache_control: { type: 'ephemeral', ...cacheMark } };
}

function toPartBlocks(part: InputPart | AssistantPart): Block[] {
  switch (part.type) {
    case 'text':
      // A blank text block is refused.
      return part.text.trim() ? [{ type: 'text', text: part.text }] : [];
    case 'file': {
      const source = { type: 'base64', media_type: part.mediaType, data: part.data };
      const isImage = part.mediaType.startsWith('image/');
      return [
        isImage ? { type: 'image', source } : { type: 'document', source, title: part.filename },
      ];
    }
    case 'reasoning':
      return part.signature?.redacted
        ? [{ type: 'redacted_thinking', data: part.signature.value }]
        : [{ type: 'thinking', thinking: part.text, signature: part.signature?.value }];
    case 'tool-call':
      return [{ type: 'tool_use', id: part.id, name: part.name, input: part.input }];
  }
}

/** No text may come between a call and its result. Thinking must stay where Claude put it. */
export function callsLast(parts: AssistantPart[]): AssistantPart[] {
  const start = parts.findLastIndex(({ type }) => type === 'reasoning') + 1;
  const isCall = ({ type }: AssistantPart): number => Number(type === 'tool-call');
  const rest = parts.slice(start).toSorted((a, b) => isCall(a) - isCall(b));
  return [...parts.slice(0, start), ...rest];
}
