import type { Admission } from '../../access/access.js';
import type { Caller } from '../../access/caller.js';
import { Refusal } from '../../access/refusal.js';
import type { Agent } from '../../agent/define-agent.js';
import { Deployment } from '../../agent/deployment.js';
import { readSignInSettings } from '../../config/sign-in-settings.js';
import { AgentError } from '../../errors/agent-error.js';
import { explain } from '../../errors/explain.js';
import { cookiesOf } from '../../sign-in/cookies.js';
import { SessionRefresher } from '../../sign-in/session-refresher.js';
import { isSignedOut } from '../../sign-in/sign-out.js';
import type { RouteContext } from '../runner.js';

export const refresher: SessionRefresher = new SessionRefresher();

/** Admits the user of the request's cookie. Only for routes with `pages: 'own'`. */
export async function signedInUser(ctx: RouteContext): Promise<Admission> {
  const { request, deployment } = ctx;
  const cookie = cookiesOf(request, ctx.signInSettings).session;
  const sent = await cookie.read();
  // A page names the user whom it shows, since another tab may have replaced the cookie.
  const shown = request.headers.get('x-agent-user');
  if (sent && shown && shown !== sent.login) {
    const message = 'Someone else has signed in, in another tab. Nothing was sent.';
    throw new AgentError(message, { code: 'user_changed', status: 409 });
  }
  const session = sent && (await refresher.current(sent, deployment));
  // A refresh revokes the old tokens, so the new cookie must be set even if the user is then refused.
  if (session && session !== sent) ctx.setCookie(await cookie.set(session));
  // The cookie is left alone: a request that won the refresh may just have replaced it.
  if (!session || (await isSignedOut(deployment, session))) {
    throw new Refusal('unauthenticated', 'Your session has ended. Sign in again.');
  }
  return ctx.admit(deployment.access.admitUser(session.accessToken));
}

/** What a page for signed-in users has to offer this browser. */
export type UserView<Shown> =
  | { state: 'signed-out' }
  | { state: 'unavailable'; problem: string }
  | ({ state: 'shown' } & Shown);

/** Describes a page with what `read` gives for its user. */
export async function userView<Shown>(
  agent: Agent,
  headers: Headers,
  read: (caller: Caller, deployment: Deployment) => Promise<Shown>,
): Promise<UserView<Shown>> {
  try {
    const deployment = Deployment.of(agent);
    const cookies = cookiesOf({ headers }, readSignInSettings(deployment.settings));
    const session = await cookies.session.read();
    if (!session || !deployment.hasAccounts || (await isSignedOut(deployment, session))) {
      return { state: 'signed-out' };
    }
    // A page cannot set a cookie, so it must not refresh: an old token leads to a new sign-in.
    const { caller } = await deployment.access.admitUser(session.accessToken);
    return { state: 'shown', ...(await read(caller, deployment)) };
  } catch (error) {
    const { code, message: problem } = explain(error);
    return code === 'unauthenticated' ? { state: 'signed-out' } : { state: 'unavailable', problem };
  }
}
