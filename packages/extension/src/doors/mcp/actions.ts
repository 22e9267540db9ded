import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { type Action, notDone } from '../../actions/confirmations.js';
import { OUTCOME_TOOL } from '../../actions/outcome-tool.js';
import type { Permitted } from '../../agent/tools/permitted.js';
import { type ConfirmPage, propose } from '../../agent/tools/propose.js';
import { runConfirmed } from '../../agent/tools/run-confirmed.js';
import { parseJsonBody } from '../../http/request-body.js';
import type { AgentContext } from '../../sources/source.js';
import { fingerprint } from '../../text/secrets.js';
import type { RouteContext } from '../runner.js';
import { textResult, toolResult } from './results.js';

/** One call of a tool. `given` is its arguments as they were sent, and `input` as its schema reads them. */
export interface Call extends Action {
  toolCallId: string;
  given: unknown;
  request: ServerContext['mcpReq'];
}

/** What the tools of one message share. */
export interface Scope {
  server: McpServer;
  ctx: RouteContext;
  context: AgentContext;
  permitted: Permitted;
  /** Where the user confirms an action. Without it, they do so in a form. */
  page: ConfirmPage | undefined;
}

const QUESTION = 'confirmation';
// Some clients accept a form that has no field without showing it. Without the default, the Copilot
// CLI starts on Yes, just after a prompt of its own that Enter also accepts.
const FORM = z.object({ confirm: z.boolean().meta({ title: 'Run this', default: false }) });
const state = z.object({ call: z.string(), ticket: z.unknown() });

/** Whether a request says that its client can show a form. Only those of 2026-07-28 and later can. */
export function showsForms(message: unknown): boolean {
  const modes = Object(message).params?._meta?.[CLIENT_CAPABILITIES_META_KEY]?.elicitation;
  return Boolean(modes && (modes.form || !modes.url));
}

/** Holds an action back until its user has confirmed it. Resolves to `undefined` if the call may run now. */
export async function holdAction(
  scope: Scope,
  call: Call,
): Promise<CallToolResult | InputRequiredResult | undefined> {
  const { ctx, context, permitted, page } = scope;
  const { toolName, toolCallId, input, request } = call;
  const asksFirst = permitted.actions.get(toolName);
  if (!asksFirst) return undefined;
  const sentBack = request.requestState<string>();
  const isAnswered = inputResponse(request.inputResponses, QUESTION).kind !== 'missing';
  if (sentBack && isAnswered) return takeAnswer(scope, call, sentBack);
  if (!(await asksFirst(input, { toolCallId, messages: [], context }))) return undefined;

  const asked = await propose(ctx.deployment, context.caller, { toolName, input });
  if (!page) {
    const message = `${asked.title}\n\n${asked.message}`;
    return inputRequired({
      inputRequests: { [QUESTION]: inputRequired.elicit({ message, requestedSchema: FORM }) },
      requestState: JSON.stringify({ call: fingerprintOf(call), ticket: asked.confirmation }),
    });
  }
  const link = page.origin + (await page.links.offer(context.caller, toolName, asked));
  return textResult(
    `Nothing has been done yet. Give the user this link, where they can read and confirm the action within 10 minutes: ${link}\nDo not call ${toolName} again for it. Once they have answered, ${OUTCOME_TOOL} tells what became of it.`,
  );
}

/** What runs is what the sealed ticket holds, whatever else the client sends. */
async function takeAnswer(scope: Scope, call: Call, sentBack: string): Promise<CallToolResult> {
  const { ctx, context, permitted } = scope;
  const { data } = state.safeParse(parseJsonBody(sentBack));
  if (data?.call !== fingerprintOf(call)) throw notDone('is for another call');
  const answer = inputResponse(call.request.inputResponses, QUESTION);
  if (answer.kind !== 'elicit' || answer.action !== 'accept' || answer.content?.confirm !== true) {
    await ctx.deployment.confirmations?.redeem(context.caller, data.ticket);
    return textResult('The user did not confirm this, so nothing was done.', true);
  }
  const accepted = { confirmation: data.ticket, context, messages: [] };
  const ran = await runConfirmed(ctx.deployment, accepted, permitted, ctx.note);
  return toolResult(ran.result);
}

function fingerprintOf({ toolName, given }: Call): string {
  return fingerprint(JSON.stringify([toolName, given]));
}
