import type { ChatData } from 'ai-sdk-copilot-extension/pages';

/** A failed request, in words for the person who sent it. */
export interface Failure {
  message: string;
  /** The agent turned the request away or never got it, and so did nothing. */
  didNothing?: boolean;
  /** What the user wanted has happened all the same. */
  isHarmless?: boolean;
  status?: number;
}

export const OFFLINE: Failure = {
  message: 'You are offline. Try again when you are back.',
  didNothing: true,
};

// From a host that turns a large body away before the agent sees it.
const TOO_LARGE = 'The request is too large. Shorten the question, or start a new conversation.';

export function describeFailure(error: Error & { statusCode?: number }): Failure {
  const { statusCode, message, name } = error;
  // The SDK throws a plain Error for the stream's own error part, which is already a sentence.
  return name === 'Error' ? { message } : describeResponse(statusCode, message);
}

/** Without a status, no response came. */
export function describeResponse(status: number | undefined, body: string): Failure {
  if (!status) {
    return { message: 'The connection to the agent was lost. Check your network, and try again.' };
  }
  const refusal = refusalIn(body) ?? (status === 413 && TOO_LARGE);
  return refusal
    ? { message: refusal, didNothing: true, status }
    : { message: `The agent could not be reached (HTTP ${status}). Try again shortly.` };
}

/** The body may also be a proxy's page. */
function refusalIn(body: string): string | undefined {
  try {
    const { message } = JSON.parse(body).error;
    return typeof message === 'string' ? message : undefined;
  } catch {
    return undefined;
  }
}

/** Beside a card, "Try again" would read as advice to repeat the action. */
export function besideOutcome(failure: Failure, outcome?: ChatData['notice']): Failure | undefined {
  if (!outcome) return failure;
  if (outcome.outcome?.state !== 'done') return undefined;
  return {
    message: 'That was done, so do not repeat it. Only the reply about it failed.',
    isHarmless: true,
  };
}
