import { isDeepStrictEqual } from 'node:util';
import { asSchema, generateId, type ModelMessage, type ToolResultPart } from 'ai';
import { actionsUnavailable, notDone } from '../../actions/confirmations.js';
import { describeResult } from '../../actions/describe-action.js';
import type { Outcome } from '../../conversation/confirmation.js';
import { AgentError } from '../../errors/agent-error.js';
import { explain } from '../../errors/explain.js';
import type { AgentContext } from '../../sources/source.js';
import type { Deployment } from '../deployment.js';
import type { Emit } from '../events.js';
import { callTool } from './guard-tool.js';
import { mayBeToolOf } from './mounted-tools.js';
import type { Permitted } from './permitted.js';

interface Accepted {
  /** The ticket, as the client sent it back. */
  confirmation: unknown;
  context: AgentContext;
  messages: ModelMessage[];
}

/** An action that was begun. */
interface Ran extends Outcome {
  /** What its user is told. */
  text: string;
  result: ToolResultPart['output'];
  /** Its call and result, for a prompt. */
  messages: ModelMessage[];
}

/** Runs the action that a user has accepted. It needs no model, and throws only if nothing was begun. */
export async function runConfirmed(
  { confirmations }: Deployment,
  { confirmation, context, messages }: Accepted,
  { tools, isUndecided, unreachable }: Permitted,
  emit: Emit,
): Promise<Ran> {
  if (!confirmations) throw notDone('cannot be used while actions are off on this deployment');
  // All checks come before the ticket is spent, so that a failed one can be retried.
  const action = confirmations.read(context.caller, confirmation);
  const { toolName, input } = action;
  const tool = Object.hasOwn(tools, toolName) ? tools[toolName] : undefined;
  if (!tool) {
    if (isUndecided(toolName)) {
      throw actionsUnavailable(
        `The agent could not check whether you may use ${toolName}, so nothing was done. Try again shortly.`,
      );
    }
    const down = unreachable.find(({ source }) => mayBeToolOf(source, toolName));
    if (down) throw actionsUnavailable(`Nothing was done. ${down.failure}`);
    throw notDone('is for a tool that you may not use');
  }
  context.signal.throwIfAborted();
  await confirmations.redeem(context.caller, confirmation);
  // An aborted request has already written its audit record, which would not name the action.
  context.signal.throwIfAborted();

  emit({ type: 'action', toolName });
  const call = { toolCallId: `call_${generateId()}`, toolName, input };
  const end = (state: Ran['state'], text: string, result: Ran['result']): Ran => {
    emit({ type: 'notice', text, outcome: { state } });
    const { toolCallId } = call;
    const exchange: ModelMessage[] = [
      { role: 'assistant', content: [{ type: 'tool-call', ...call }] },
      { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output: result }] },
    ];
    return { state, text, result, messages: exchange };
  };
  try {
    const checked = await asSchema<unknown>(tool.inputSchema).validate?.(input);
    if (checked && !(checked.success && isDeepStrictEqual(checked.value, input))) {
      throw new AgentError(
        'It did not run, because its schema refuses or changes the confirmed arguments.',
      );
    }
    const { output, forModel } = await callTool(tool, { ...call, messages }, context);
    emit({ type: 'tool-result', ...call, output });
    return end('done', describeResult(action, tool, output), forModel);
  } catch (error) {
    const { code, message } = explain(error);
    emit({ type: 'tool-error', ...call, error });
    // A tool that was stopped, or that broke unexpectedly, may have taken effect.
    const isUnknown =
      context.signal.aborted || ['outcome_unknown', 'internal_error'].includes(code);
    const text = tool.wording ? message : `${toolName} failed. ${message}`;
    return end(isUnknown ? 'unknown' : 'failed', text, { type: 'error-text', value: message });
  }
}
