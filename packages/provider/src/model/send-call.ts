import { APICallError } from 'ai';
import { Catalog } from '../catalog/catalog.js';
import { findRoute, type ModelChoice, type Route } from '../catalog/route.js';
import { explainModelRefusal } from '../catalog/usable-models.js';
import { errorCode, hasStatus, replyDetails } from '../client/classify-failure.js';
import type { Connection } from '../client/connection.js';
import type { Budget, Metered } from '../credits/budget.js';
import { CopilotModelError } from '../errors.js';
import { toJsonText } from '../json-text.js';
import type { Call } from '../neutral/call.js';
import type { CopilotLanguageModelOptions } from '../options.js';
import type { ModelRequest } from '../protocols/protocol.js';
import { PROTOCOLS } from '../protocols/protocols.js';
import { orderOf } from './order.js';
import { explainSearchRefusal } from './prepare/hosted-search.js';
import { type Lesson, lessonsFrom, outlastsTheCall } from './prepare/lessons.js';
import { type PreparedCall, prepareCall } from './prepare/prepare.js';
import { RefusedSignatures } from './refused-signatures.js';
import { topicOf } from './topic.js';

export interface SentCall extends PreparedCall, Metered {
  route: Route;
  /** Remembers what the reply shows of the model. */
  learn(lesson: Lesson): void;
}

interface Mode {
  stream: boolean;
  options: CopilotLanguageModelOptions;
  budget: Budget;
}

/** Routes a call and sends it. A refusal that shows that we knew too little earns another try. */
export async function sendCall(
  connection: Connection,
  choice: ModelChoice,
  call: Call,
  mode: Mode,
): Promise<SentCall> {
  const catalog = Catalog.of(connection);
  const locate = async (): Promise<Route> => {
    const route = await findRoute(connection, choice, call.signal, () => topicOf(call.messages));
    // With no entry to go by, the search shows which protocol is meant.
    const isGuess = !route.info && !choice.protocol;
    return isGuess && call.hostedSearch ? { ...route, protocol: 'responses' } : route;
  };
  const tried = new Set<string>();
  const isNew = (route: Route): boolean => !tried.has(`${route.protocol} ${route.modelId}`);

  for (let route = await locate(); ; ) {
    tried.add(`${route.protocol} ${route.modelId}`);
    try {
      const sent = await sendOnRoute(connection, route, call, mode);
      if (choice.protocol && choice.protocol !== route.protocol) {
        const message = `Auto chose ${route.modelId}, which does not speak ${choice.protocol}, so the call went on ${route.protocol}.`;
        sent.warnings.push({ type: 'other', message });
      }
      return sent;
    } catch (error) {
      const isRefused = CopilotModelError.isInstance(error);
      if (route.auto && (isRefused || hasStatus(error, 401, 403, 404))) {
        catalog.auto.forget(route.auto);
      }
      const hasMoved = errorCode(error) === 'unsupported_api_for_model' && !choice.protocol;
      const mayReplace = isRefused && (choice.modelId === undefined || route.auto !== undefined);
      if (!hasMoved && !mayReplace) throw error;

      // The list may be older than the change.
      if (tried.size === 1) catalog.forget(route.models);
      let next = await locate();
      if (!isNew(next) && choice.modelId === undefined && !next.auto) {
        catalog.refuse(next.modelId);
        next = await locate();
      }
      if (!isNew(next)) throw error;
      route = next;
    }
  }
}

async function sendOnRoute(
  connection: Connection,
  route: Route,
  call: Call,
  mode: Mode,
): Promise<SentCall> {
  const catalog = Catalog.of(connection);
  const learn = (...lessons: string[]): void =>
    catalog.learn(route.modelId, lessons.filter(outlastsTheCall));
  const lessons = new Set(catalog.lessons(route.modelId));
  const signatures = new RefusedSignatures(connection);
  let refused: { text: string; error: Error } | undefined;
  for (;;) {
    const prepared = prepareCall(call, route, { ...mode, lessons, isRefused: signatures.has });
    const { request, headers, body } = prepared;
    const text = toJsonText(body);
    if (text === refused?.text) throw refused.error;
    try {
      const metered = await mode.budget.send(
        connection,
        PROTOCOLS[route.protocol].path,
        {
          headers,
          callHeaders: call.headers,
          body: text,
          signal: call.signal,
          subject: route.modelId,
        },
        orderOf(request, text),
      );
      // Only now is it known that the lessons were the right ones.
      learn(...lessons);
      prepared.warnings.push(...signatures.confirm());
      return { ...prepared, ...metered, route, learn };
    } catch (error) {
      if (!hasStatus(error, 400, 401, 403, 404, 413)) throw error;
      refused = { text, error: explain(error, route, request) };
      if (signatures.suspect(error, prepared)) continue;
      const shown = hasStatus(error as unknown, 400, 413) ? lessonsFrom(error, request) : [];
      const lesson = shown.find((each) => !lessons.has(each));
      if (!lesson) throw refused.error;
      lessons.add(lesson);
    }
  }
}

function explain(error: APICallError, route: Route, request: ModelRequest): Error {
  const { messages, hostedSearch } = request;
  const isDisabled = error.statusCode === 403 && route.info?.enabled === false;
  if (CopilotModelError.isInstance(error as unknown) || isDisabled) {
    return explainModelRefusal(error, route.modelId, 'chat', route.models);
  }
  const isUntyped = error.name === 'AI_APICallError';
  if (isUntyped && error.statusCode === 400 && messages.at(-1)?.role === 'assistant') {
    return new APICallError({
      ...replyDetails(error),
      message: `${error.message} The conversation ends with an assistant message, and not every model takes such a prefill. End it with a user message.`,
      url: error.url,
      requestBodyValues: undefined,
    });
  }
  return hostedSearch ? explainSearchRefusal(error, route, request) : error;
}
