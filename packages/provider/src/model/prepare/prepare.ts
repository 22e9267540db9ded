import type { Route } from '../../catalog/route.js';
import type { HeaderValues } from '../../client/headers.js';
import {
  type Call,
  forcesTool,
  type Message,
  type Signature,
  type Warn,
  type Warning,
} from '../../neutral/call.js';
import type { CopilotLanguageModelOptions } from '../../options.js';
import type { ModelRequest } from '../../protocols/protocol.js';
import { PROTOCOLS } from '../../protocols/protocols.js';
import { withExtraBody } from '../extra-body.js';
import { fitCacheMarks, rescueMarks } from './cache-marks.js';
import { fitCompaction } from './compaction.js';
import { fitEffort } from './effort.js';
import { filesIn, fitFiles } from './files.js';
import { askInsteadOfForcing } from './forced-tool.js';
import { callsAsText, fitHistory, laterSystemAsUser } from './history.js';
import { fitHostedSearch } from './hosted-search.js';
import { countImages, keepNewestImages } from './images.js';
import { askForJson } from './json-output.js';
import { type Lessons, thinksUnasked } from './lessons.js';
import { fitSampling } from './sampling.js';
import { callsIn, type Disguises, fitTools } from './tools.js';

export interface Preparation {
  stream: boolean;
  options: CopilotLanguageModelOptions;
  lessons: Lessons;
  isRefused(signature: Signature): boolean;
}

export interface PreparedCall {
  request: ModelRequest;
  body: object;
  headers: HeaderValues;
  warnings: Warning[];
  answerTool?: string;
  disguises: Disguises;
}

/** Fits a call to what the catalogue says its model takes, and builds the protocol's request. */
export function prepareCall(call: Call, route: Route, preparation: Preparation): PreparedCall {
  const { stream, options, lessons } = preparation;
  const protocol = PROTOCOLS[route.protocol];
  const warnings = [...call.warnings];
  const warn: Warn = (feature, details) => warnings.push({ type: 'unsupported', feature, details });

  const effort = fitEffort(
    options.reasoningEffort ?? call.reasoningEffort,
    call,
    route,
    lessons,
    warn,
  );
  const { limits } = route.info ?? {};
  const outputLimit = (!stream && limits?.nonStreamingOutputTokens) || limits?.outputTokens;
  const isOverLimit = (call.maxOutputTokens ?? 0) > (outputLimit ?? Infinity);
  if (isOverLimit) {
    warn(
      'maxOutputTokens',
      `${route.modelId} writes at most ${outputLimit} tokens in this kind of call.`,
    );
  }
  const plain: ModelRequest = {
    modelId: route.modelId,
    info: route.info,
    isClaudeLike: route.isClaudeLike,
    stream,
    messages: fitMessages(call.messages, route, preparation, warn),
    ...fitHostedSearch(call, route),
    maxOutputTokens: isOverLimit ? outputLimit : call.maxOutputTokens,
    outputLimit,
    sampling: fitSampling(call, route, { effort, lessons }, warn),
    effort,
    thinksUnasked: thinksUnasked(lessons),
    compactAbove: fitCompaction(options.compaction, route, lessons, warn),
    options,
  };
  const { request: asked, answerTool } = call.json
    ? askForJson(plain, call.json, route)
    : { request: plain };
  const { request: withTools, disguises } = fitTools(asked, route, warn);
  const marked = fitCacheMarks(fitToolUse(withTools, route, lessons), warn);
  const request = route.isClaudeLike
    ? { ...marked, messages: laterSystemAsUser(marked.messages) }
    : marked;
  if (forcesTool(plain) && !forcesTool(request)) {
    warn('toolChoice', `${route.modelId} cannot be forced to call a tool, so it was told to.`);
  }

  const headers = {
    ...protocol.headers?.(request),
    accept: stream ? 'text/event-stream' : 'application/json',
    // Tells a person's turn from a tool loop's next step, which some plans bill differently.
    'x-initiator':
      call.messages.findLast(({ role }) => role !== 'system')?.role === 'user' ? 'user' : 'agent',
    'copilot-vision-request': filesIn(request.messages).length > 0 ? 'true' : undefined,
    'copilot-session-token': route.auto?.token,
  };
  return {
    request,
    body: withExtraBody(protocol.toBody(request, warn), options.extraBody),
    headers,
    warnings,
    answerTool,
    disguises,
  };
}

function fitMessages(
  given: Message[],
  route: Route,
  { lessons, isRefused }: Preparation,
  warn: Warn,
): Message[] {
  const messages = fitFiles(fitHistory(rescueMarks(given), route, isRefused), route, warn);
  if (lessons.has('no-earlier-images')) {
    const sinceLastAnswer = messages.slice(
      messages.findLastIndex(({ role }) => role === 'assistant') + 1,
    );
    return keepNewestImages(messages, countImages(sinceLastAnswer), warn);
  }
  // Some listed limits are lower than the real ones, so one counts only once it has been met.
  const limit = lessons.has('listed-image-limit') ? route.info?.limits.images : undefined;
  return limit === undefined ? messages : keepNewestImages(messages, limit, warn);
}

function fitToolUse(request: ModelRequest, route: Route, lessons: Lessons): ModelRequest {
  const { isClaudeLike, effort, tools, messages } = request;
  const needsTools =
    (isClaudeLike && route.protocol === 'chat') || lessons.has('no-calls-without-tools');
  if (needsTools && tools.length === 0 && callsIn(messages).length > 0) {
    return { ...request, messages: callsAsText(messages) };
  }
  const thinks = isClaudeLike && effort !== undefined && effort !== 'none';
  return thinks || lessons.has('no-forced-tool') ? askInsteadOfForcing(request) : request;
}
