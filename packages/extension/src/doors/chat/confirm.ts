import type { ToolResultPart } from 'ai';
import type { Caller } from '../../access/caller.js';
import { actionsUnavailable } from '../../actions/confirmations.js';
import type { LinkedAction, Links, Proposal } from '../../actions/links.js';
import { withDeadline } from '../../agent/audit/deadline.js';
import type { Agent } from '../../agent/define-agent.js';
import type { Deployment } from '../../agent/deployment.js';
import { mayBeToolOf } from '../../agent/tools/mounted-tools.js';
import { permittedFor } from '../../agent/tools/permitted.js';
import { runConfirmed } from '../../agent/tools/run-confirmed.js';
import { type IncomingRequest, notFound, redirect } from '../../http/handler.js';
import { issuerOf } from '../../issuer/issuer.js';
import { startOf } from '../../text/start-of.js';
import type { RouteContext } from '../runner.js';
import { signedInUser, type UserView, userView } from './session.js';

const MAX_RESULT_LENGTH = 8000;
const DISCONNECTED = {
  state: 'failed',
  text: 'The client that proposed this has been disconnected.',
} as const;

/** Describes the page behind an action's link. Opening it runs nothing. */
export function confirmPage(
  agent: Agent,
  headers: Headers,
  id: string,
): Promise<UserView<{ action: LinkedAction }>> {
  return userView(agent, headers, async (caller, deployment) => {
    const found = await linksOf(deployment).find(caller, id);
    const { title, message, state, text, client } = found;
    const isDisconnected = await isFromDisconnectedClient(deployment, { headers }, found);
    return { action: { title, message, state, text, client, ...(isDisconnected && DISCONNECTED) } };
  });
}

/** Takes that page's form, with its `id`. `decision=confirm` runs the action. */
export async function confirmAction(ctx: RouteContext): Promise<Response> {
  const { caller } = await signedInUser(ctx);
  const links = linksOf(ctx.deployment);
  const form = await ctx.form();
  const id = form.get('id') ?? '';
  if (await isFromDisconnectedClient(ctx.deployment, ctx.request, await links.find(caller, id))) {
    await links.answer(caller, id, DISCONNECTED);
  } else if (form.get('decision') === 'confirm') {
    const until = Date.now() + ctx.deployment.settings.maxDurationMs;
    const waiting = await links.answer(caller, id, { state: 'running', until });
    if (waiting) await run(ctx, caller, waiting);
  } else {
    await links.answer(caller, id, { state: 'dismissed' });
  }
  return redirect(links.pathOf(id));
}

/** An action can no longer be confirmed once the client that proposed it has been signed out. */
async function isFromDisconnectedClient(
  deployment: Deployment,
  request: IncomingRequest,
  { state, user, client }: Proposal,
): Promise<boolean> {
  if (state !== 'waiting' || !client) return false;
  return !(await issuerOf(deployment, request).grants.find({ user, id: client.id }));
}

/** It goes on if the browser leaves, since a model may still ask for the outcome. */
async function run(ctx: RouteContext, caller: Caller, waiting: Proposal): Promise<void> {
  const { deployment, log } = ctx;
  let outcome: Pick<Proposal, 'state' | 'text' | 'result'> | undefined;
  const failure = await withDeadline(ctx, new AbortController().signal, async (signal) => {
    const context = { caller, references: [], signal };
    const needsTools = (source: string): boolean => mayBeToolOf(source, waiting.toolName);
    const permitted = await permittedFor(deployment, context, true, needsTools);
    const accepted = { confirmation: waiting.ticket, context, messages: [] };
    const ran = await runConfirmed(deployment, accepted, permitted, ctx.note);
    const { state, text } = ran;
    outcome = { state, text, result: state === 'done' ? resultText(ran.result) : undefined };
  });
  const hasBegun = log.record.action !== undefined;
  const isWorthRetrying = failure?.code === 'actions_unavailable';
  const state = hasBegun ? 'unknown' : isWorthRetrying ? 'waiting' : 'failed';
  const ended: Proposal = { ...waiting, ...(outcome ?? { state, text: failure?.message }) };
  await linksOf(deployment)
    .save(ended)
    .catch(() => {
      throw actionsUnavailable(
        `${ended.text} The agent cannot reach its store, so only this page says so.`,
      );
    });
}

function resultText(result: ToolResultPart['output']): string {
  const value =
    result.type === 'content'
      ? result.value.map((piece) => (piece.type === 'text' ? piece.text : '[A file.]')).join('\n')
      : Object(result).value;
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  if (text.length <= MAX_RESULT_LENGTH) return text;
  return `${startOf(text, MAX_RESULT_LENGTH)}\n[The rest was left out.]`;
}

function linksOf({ links }: Deployment): Links {
  if (links) return links;
  throw notFound('This agent confirms no action by a link.', 'door_closed');
}
