import type { Cacheable, Message, Warn } from '../../neutral/call.js';
import { callsLast } from '../../protocols/messages/request.js';
import type { ModelRequest } from '../../protocols/protocol.js';

type Block = Cacheable & { type?: string; text?: string };

const MAX_MARKS = 4;

/** A mark on reasoning or on blank text would be lost, so it moves to the place before it. */
export function rescueMarks(given: Message[]): Message[] {
  const messages = given.map(copy);
  let previous: Cacheable | undefined;
  for (const block of messages.flatMap(blocksIn)) {
    if (takesMark(block)) {
      previous = block;
    } else if (block.cacheMark) {
      if (previous) previous.cacheMark ??= block.cacheMark;
      block.cacheMark = undefined;
    }
  }
  return messages;
}

/** Settles where Claude's prompt is cached: at the caller's marks, and at ours while any are left. */
export function fitCacheMarks(given: ModelRequest, warn: Warn): ModelRequest {
  const request = {
    ...given,
    tools: given.tools.map((tool) => ({ ...tool })),
    messages: given.messages.map(copy),
  };
  const { tools, messages, modelId } = request;
  const places = [...tools, ...messages.flatMap(placesIn)];
  const marked = places.filter(({ cacheMark }) => cacheMark);
  const unmark = (unwanted: Cacheable[], why: string): void => {
    for (const place of unwanted) place.cacheMark = undefined;
    if (unwanted.length > 0) warn('cacheControl', why);
  };

  if (!request.isClaudeLike) {
    unmark(marked, `${modelId} takes no cache marks. It decides by itself what to cache.`);
  } else if (request.options.promptCaching === false) {
    unmark(marked, 'promptCaching is false, so no cache marks were sent.');
  } else {
    const why = `${modelId} takes ${MAX_MARKS} cache marks, so the earlier ones were left out.`;
    unmark(marked.slice(0, -MAX_MARKS), why);
    const free = usualPlaces(messages).filter(({ cacheMark }) => !cacheMark);
    for (const place of free.slice(0, Math.max(0, MAX_MARKS - marked.length))) place.cacheMark = {};
    // Claude refuses a mark that outlives one before it. That prefix is kept for the hour anyway.
    const lastLong = places.findLastIndex(({ cacheMark }) => cacheMark?.ttl);
    for (const place of places.slice(0, lastLong + 1)) place.cacheMark &&= { ttl: '1h' };
  }
  return request;
}

/**
 * By their worth: the end, which the next step reads, the system prompt, which other conversations
 * share, and where the step before this one ended. A step's end is taken before any system message
 * there, since such a reminder is often gone from the next step.
 */
function usualPlaces(messages: Message[]): Cacheable[] {
  const isTurn = ({ role }: Message): boolean => role !== 'system';
  const lastAnswer = messages.findLastIndex(({ role }) => role === 'assistant');
  const points = [
    messages.findLast(isTurn),
    messages[messages.findIndex(isTurn) - 1],
    messages.slice(0, Math.max(lastAnswer, 0)).findLast(isTurn),
  ];
  return points.flatMap((message) => (message ? placesIn(message).slice(-1) : []));
}

function placesIn(message: Message): Cacheable[] {
  return blocksIn(message).filter(takesMark);
}

/** In the order in which Claude gets them. */
function blocksIn(message: Message): Block[] {
  if (message.role === 'system') return [message];
  if (message.role === 'tool') return message.results;
  return message.role === 'assistant' ? callsLast(message.parts) : message.parts;
}

/** Reasoning takes none, and blank text is not sent. */
function takesMark({ type, text }: Block): boolean {
  return type !== 'reasoning' && text?.trim() !== '';
}

function copy(message: Message): Message {
  if (message.role === 'system') return { ...message };
  if (message.role === 'tool')
    return { ...message, results: message.results.map((r) => ({ ...r })) };
  return { ...message, parts: message.parts.map((part) => ({ ...part })) } as Message;
}
