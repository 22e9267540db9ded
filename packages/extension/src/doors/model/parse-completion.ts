import type { ModelMessage } from 'ai';
import { textOf } from '../../agent/prompt/message-text.js';
import type { CallSettings, Question } from '../../agent/question.js';
import { notFound } from '../../http/handler.js';
import { badRequest, parseConversation } from '../../http/request-body.js';
import { toCallerTools } from './caller-tools.js';
import { toModelMessages, wireText } from './messages.js';
import { ownWords } from './own-words.js';
import { requestSchema, type WireMessage, type WireRequest } from './request-schema.js';

/** Reads a request of OpenAI's chat completions protocol, for the one `model` that there is. */
export function parseCompletion(
  bytes: Uint8Array,
  model: string,
  origin: string,
): { body: WireRequest; question: Question } {
  const body = parseConversation(bytes, requestSchema);
  if (body.model && body.model.trim().toLowerCase() !== model.toLowerCase()) {
    throw notFound(`This endpoint has one model, "${model}".`, 'model_not_found');
  }
  const isSystem = ({ role }: WireMessage): boolean => role === 'system' || role === 'developer';
  const messages = toModelMessages(body.messages.filter((each) => !isSystem(each)));
  const unwrapped = messages.flatMap(unwrap);
  const asked = unwrapped.findLast(({ role }) => role === 'user');
  const callerTools = toCallerTools(body.tools ?? []);
  const question = {
    question: asked ? textOf(asked) : '',
    messages,
    unwrapped,
    references: [],
    callerInstructions: body.messages.filter(isSystem).map(wireText).join('\n\n'),
    callerTools,
    settings: { ...toSampling(body), ...(callerTools && toToolSettings(body, callerTools)) },
    canConfirm: false,
    origin,
  };
  return { body, question };
}

/** A message that holds only the client's notes is dropped, so the question before it counts. */
function unwrap(message: ModelMessage): ModelMessage[] {
  if (message.role !== 'user') return [message];
  const text = textOf(message);
  const content = ownWords(text);
  return text.trim() && !content ? [] : [{ role: 'user', content }];
}

function toSampling(body: WireRequest): CallSettings {
  return {
    maxOutputTokens: body.max_completion_tokens || body.max_tokens || undefined,
    temperature: body.temperature,
    topP: body.top_p,
    stopSequences: typeof body.stop === 'string' ? [body.stop] : body.stop,
    reasoning: body.reasoning_effort,
  };
}

function toToolSettings(body: WireRequest, tools: object): CallSettings {
  const { tool_choice: choice, parallel_tool_calls: parallelToolCalls } = body;
  if (typeof choice === 'object' && !Object.hasOwn(tools, choice.name)) {
    throw badRequest('"tool_choice" must name a tool that is in "tools".');
  }
  return {
    toolChoice: typeof choice === 'object' ? { type: 'tool', toolName: choice.name } : choice,
    providerOptions: { copilot: { parallelToolCalls } },
  };
}
