import { APICallError, type FinishReason, ToolChoiceViolationError } from 'ai';
import type { CopilotProviderMetadata } from 'ai-sdk-copilot';
import type { Action } from '../../actions/confirmations.js';
import { AgentError } from '../../errors/agent-error.js';
import { plainText } from '../../text/markdown.js';
import { startOf } from '../../text/start-of.js';
import type { Deployment } from '../deployment.js';
import type { Emit } from '../events.js';
import { SearchResults } from '../search/results.js';
import { GAP_TOOL } from '../tools/gap-tool.js';
import { propose } from '../tools/propose.js';
import type { ModelRun } from './engine.js';
import type { OnPart } from './text-shortcut.js';

const MAX_REASON_LENGTH = 1000;
const EARLY_ENDS: Partial<Record<FinishReason, string>> = {
  length: "The answer stops here, at the model's length limit.",
  'content-filter': "The answer was stopped by the model's content filter.",
};

/** Passes the model's stream on. It adds a notice, or throws, where a broken answer would look whole. */
export function streamMonitor(deployment: Deployment, run: ModelRun, emit: Emit): OnPart {
  const { context, page, question } = run;
  const notice = (text: string): void => void emit({ type: 'notice', text });
  let hasText = false;
  let needsMore = false;
  let isWaitingForUser = false;

  async function askUser(action: Action, toolCallId: string): Promise<void> {
    if (isWaitingForUser) {
      return notice(
        `One action can be confirmed at a time, so another ${action.toolName} was not offered. Ask for it afterwards.`,
      );
    }
    isWaitingForUser = true;
    const asked = await propose(deployment, context.caller, action);
    if (!page) return void emit({ type: 'confirmation', toolCallId, ...asked });
    const link = page.origin + (await page.links.offer(context.caller, action.toolName, asked));
    notice(
      `${plainText(asked.title)} Nothing has been done yet. To go ahead, read and confirm it within 10 minutes: ${link}`,
    );
  }

  function checkFinish(reason: FinishReason): void {
    const earlyEnd = EARLY_ENDS[reason];
    if (earlyEnd) notice(earlyEnd);
    // With the caller's own tools, a step may rightly end in tool calls and no text.
    if (earlyEnd || isWaitingForUser || (question.callerTools && reason !== 'error')) return;
    if (reason === 'error' || reason === 'tool-calls' || !hasText) {
      const message = 'The model ended without an answer. Try again.';
      throw new AgentError(message, { code: 'model_failed', status: 502 });
    }
  }

  return (part) => {
    switch (part.type) {
      case 'text-delta':
        hasText ||= part.text.trim() !== '';
        break;
      case 'tool-call':
        needsMore ||= part.toolName !== GAP_TOOL;
        break;
      case 'start-step':
        // "Let me look that up" in an earlier step is no answer. Text beside a `report_gap` call may be one.
        hasText &&= !needsMore;
        needsMore = false;
        break;
      case 'error':
        throw question.callerTools
          ? asBadRequest(part.error)
          : asOutOfSteps(part.error, deployment);
      case 'abort':
        throw context.signal.reason;
      case 'tool-approval-request':
        return askUser(part.toolCall, part.toolCall.toolCallId);
      case 'tool-result':
        if (part.output instanceof SearchResults && part.output.failure) {
          emit({ type: 'notice', text: part.output.failure, source: part.output.source });
        }
        break;
      case 'finish-step': {
        const { inputTokens, outputTokens } = part.usage;
        const { credits, requestId }: Partial<CopilotProviderMetadata> =
          part.providerMetadata?.copilot ?? {};
        emit({ type: 'usage', inputTokens, outputTokens, credits, requestId });
        break;
      }
      case 'finish':
        checkFinish(part.finishReason);
    }
    return emit(part);
  };
}

/** The agent sets `toolChoice` only to forbid tools in the last step. */
function asOutOfSteps(error: unknown, { agent }: Deployment): unknown {
  if (!ToolChoiceViolationError.isInstance(error)) return error;
  return new AgentError(
    `The model used all ${agent.maxSteps} of its steps without an answer. Ask a narrower question.`,
    { code: 'too_many_steps', status: 422 },
  );
}

/** A caller who brings tools wrote the request, and trying again will not make the model take it. */
function asBadRequest(error: unknown): unknown {
  // The provider's own kinds, such as a prompt that is too long, have other names.
  if (!APICallError.isInstance(error) || error.name !== 'AI_APICallError') return error;
  if (error.statusCode !== 400 && error.statusCode !== 422) return error;
  return new AgentError(
    `The model refused this request or its tools. ${startOf(error.message, MAX_REASON_LENGTH)}`,
    { code: 'bad_request', status: 400 },
  );
}
