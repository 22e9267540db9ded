import { z } from 'zod';
import type { Agent } from '../../agent/define-agent.js';
import { Deployment } from '../../agent/deployment.js';
import { explain } from '../../errors/explain.js';
import { redirect } from '../../http/handler.js';
import {
  authorization,
  readAuthorization,
  readRequester,
  replyURL,
} from '../../issuer/authorization.js';
import { issueCode, issuerOf } from '../../issuer/issuer.js';
import { errorFields, oauthError } from '../../issuer/oauth-error.js';
import { OAuthParams } from '../../issuer/parameters.js';
import { siteOf } from '../../issuer/redirects.js';
import { finishSignIn, STALE_SIGN_IN, sendToGitHub, takeAttempt } from '../chat/github-sign-in.js';
import type { RouteContext } from '../runner.js';

export const CONSENT_PATH = '/oauth/authorize';

const FOR_CLIENT = {
  cookiePrefix: 'agent-consent-',
  statePrefix: 'mcp.',
  details: z.object({ asked: authorization }),
  // Each can take nearly 4 kB, and Node refuses a request whose headers are over 16 kB.
  maxAttempts: 3,
};

/** What the consent page shows. The client chose its own name, so show that as text. */
export type ConsentView =
  | {
      state: 'asking';
      name: string;
      /** The host that vouches for the name, if one does. */
      publisher?: string;
      redirectURI: string;
      /** The host that gets the code. Missing for a program on the user's computer. */
      site?: string;
      /** Where the form posts `decision=allow`, or any other decision. */
      action: string;
    }
  | { state: 'refused'; problem: string }
  /** The request is wrong, and the client is to be told: send the browser there. */
  | { state: 'returning'; url: string };

/** Describes the consent page for a request's headers and query. It stores nothing. */
export async function consentPage(
  agent: Agent,
  headers: Headers,
  query: URLSearchParams,
): Promise<ConsentView> {
  try {
    const issuer = issuerOf(Deployment.of(agent), { headers });
    if (query.size === 0) return { state: 'refused', problem: STALE_SIGN_IN };
    const parameters = new OAuthParams(query);
    const requester = await readRequester(parameters, issuer.clients);
    const { name, publisher, redirectURI } = requester;
    const site = siteOf(redirectURI);
    try {
      readAuthorization(requester, parameters, issuer.resource);
    } catch (error) {
      // Anyone can register any site, so sending the browser there unasked would be an open redirect.
      if (site && !publisher) throw error;
      return {
        state: 'returning',
        url: replyURL(requester, issuer.url, errorFields(explain(error))),
      };
    }
    const action = `/api/oauth/consent?${query}`;
    return { state: 'asking', name, publisher, redirectURI, site, action };
  } catch (error) {
    return { state: 'refused', problem: explain(error).message };
  }
}

/** Takes the consent page's form. Consent comes before GitHub, which approves a returning user without asking. */
export async function takeConsent(ctx: RouteContext): Promise<Response> {
  const issuer = issuerOf(ctx.deployment, ctx.request);
  const parameters = new OAuthParams(ctx.query);
  const requester = await readRequester(parameters, issuer.clients);
  const asked = readAuthorization(requester, parameters, issuer.resource);
  const form = await ctx.form();
  if (form.get('decision') === 'allow') return sendToGitHub(ctx, FOR_CLIENT, { asked });
  const declined = oauthError('access_denied', 'The user cancelled the sign-in.');
  return redirect(replyURL(asked, issuer.url, errorFields(declined)));
}

/** Whether GitHub's callback is for a client's sign-in, and not for the pages' own. */
export function isForClient(query: URLSearchParams): boolean {
  return query.get('state')?.startsWith(FOR_CLIENT.statePrefix) ?? false;
}

/** Back from GitHub: the client gets a code, or the reason why not. */
export async function returnToClient(ctx: RouteContext): Promise<Response> {
  const issuer = issuerOf(ctx.deployment, ctx.request);
  const attempt = await takeAttempt(ctx, FOR_CLIENT);
  if (!attempt) return redirect(CONSENT_PATH);
  const { verifier, asked } = attempt;
  const fields = await finishSignIn(ctx, verifier)
    .then(async ({ caller, session }) => ({
      code: await issueCode(issuer, caller.id, session, asked),
    }))
    .catch((error) => errorFields(ctx.log.noteFailure(error)));
  return redirect(replyURL(asked, issuer.url, fields));
}
