import { DefaultChatTransport, readUIMessageStream } from 'ai';
import { describeFailure, describeResponse, type Failure, OFFLINE } from './describe-failure.js';
import { type Message, textOf } from './messages.js';

export interface Decision {
  accepted: boolean;
  ticket: object;
}

interface Asking {
  login: string;
  messages: Message[];
  decision?: Decision;
  signal: AbortSignal;
  /** Gets the answer so far, a few times a second. */
  onProgress(answer: Message): void;
}

const RENDER_EVERY_MS = 50;

/** Sends a conversation, and resolves to as much of the answer as came. It never rejects. */
export async function requestAnswer(
  start: Message,
  { login, messages, decision, signal, onProgress }: Asking,
): Promise<{ answer: Message; failure?: Failure }> {
  // Once a decision has left, no failure of the network shows that its action did not run.
  if (decision && !navigator.onLine) return { answer: start, failure: OFFLINE };
  let answer = start;
  let requestId: string | undefined;
  let failure: Failure | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onError = (error: unknown): void => {
    if (!signal.aborted) failure ??= describeFailure(error as Error);
  };
  const transport = new DefaultChatTransport<Message>({
    // The cookie is the browser's, and another tab may have given it to someone else.
    headers: { 'x-agent-user': login },
    body: { decision },
    async fetch(...request) {
      const response = await fetch(...request);
      requestId = response.headers.get('x-request-id') ?? undefined;
      return response;
    },
  });
  try {
    const stream = await transport.sendMessages({
      trigger: 'submit-message',
      chatId: start.id,
      messageId: undefined,
      messages,
      abortSignal: signal,
    });
    const message = structuredClone(start);
    for await (answer of readUIMessageStream({ message, stream, onError })) {
      timer ??= setTimeout(() => {
        timer = undefined;
        onProgress(answer);
      }, RENDER_EVERY_MS);
    }
  } catch (error) {
    onError(error);
  }
  clearTimeout(timer);
  // The model's refusal comes in the stream, since the agent has answered 200 by then.
  const isTooLong = answer.metadata?.errorCode === 'context_length_exceeded';
  if (failure && isTooLong && !decision && !textOf(answer)) failure.didNothing = true;
  return { answer: { ...answer, metadata: { ...answer.metadata, requestId } }, failure };
}

/** Rates an answer, or with `null` takes its rating back. Resolves to the failure, if there is one. */
export async function requestRating(
  login: string,
  { metadata }: Message,
  isHelpful: boolean | null,
): Promise<Failure | undefined> {
  const response = await fetch('/api/feedback', {
    method: 'POST',
    headers: { 'x-agent-user': login },
    body: JSON.stringify({ requestId: metadata?.requestId, isHelpful }),
  }).catch(() => undefined);
  if (response?.ok) return undefined;
  const body = (await response?.text().catch(() => '')) ?? '';
  const { message, status } = describeResponse(response?.status, body);
  return { message: `Your rating could not be saved. ${message}`, status };
}
