// The browser's trip to GitHub and back, for the pages' own sign-in and for an MCP client's.
import { parseCookie } from 'cookie';
import { z } from 'zod';
import type { Caller } from '../../access/caller.js';
import { Refusal } from '../../access/refusal.js';
import { misconfigured } from '../../config/variables.js';
import { type IncomingRequest, publicOrigin, redirect } from '../../http/handler.js';
import { type SealedCookie, type Session, sealedCookie } from '../../sign-in/cookies.js';
import { requestTokens, wrongCallback } from '../../sign-in/github-oauth.js';
import { fingerprint, isSameSecret, randomText } from '../../text/secrets.js';
import type { RouteContext } from '../runner.js';

/** A kind of sign-in. Each attempt keeps its `Details` in a cookie of its own, so tabs do not clash. */
export interface SignInKind<Details> {
  cookiePrefix: string;
  statePrefix?: string;
  details: z.ZodType<Details>;
  /** Servers refuse a request whose cookies are too long, so older attempts are dropped. */
  maxAttempts: number;
}

const secrets = z.object({ state: z.string(), verifier: z.string() });
type Attempt<Details> = Details & z.infer<typeof secrets>;

export const STALE_SIGN_IN =
  'That sign-in was used already, took too long, or was not started in this browser.';
const ATTEMPT_SECONDS = 600;

export function callbackURL(request: IncomingRequest): string {
  return `${publicOrigin(request)}/api/auth/callback`;
}

export async function sendToGitHub<Details>(
  ctx: RouteContext,
  kind: SignInKind<Details>,
  details: Details,
  picksAccount = false,
): Promise<Response> {
  const [state, verifier] = [(kind.statePrefix ?? '') + randomText(), randomText()];
  ctx.setCookie(await attemptCookie(ctx, kind, state).set({ ...details, state, verifier }));
  // Browsers send the oldest cookie first.
  const dropped = Object.keys(parseCookie(ctx.request.headers.get('cookie') ?? ''))
    .flatMap((name) => name.split(kind.cookiePrefix)[1] ?? [])
    .slice(0, 1 - kind.maxAttempts);
  for (const tag of dropped) ctx.setCookie(attemptCookie(ctx, kind, tag).clear());

  const { githubURL, clientId } = ctx.signInSettings;
  const query = new URLSearchParams({
    client_id: clientId,
    redirect_uri: callbackURL(ctx.request),
    state,
    // PKCE's S256 is base64url(SHA-256), which `fingerprint()` computes.
    code_challenge: fingerprint(verifier),
    code_challenge_method: 'S256',
    ...(picksAccount && { prompt: 'select_account' }),
  });
  return redirect(`${githubURL}/login/oauth/authorize?${query}`);
}

/** Ends the attempt that the callback names. It is `undefined` if it has expired, or is another browser's. */
export async function takeAttempt<Details>(
  ctx: RouteContext,
  kind: SignInKind<Details>,
): Promise<Attempt<Details> | undefined> {
  const state = ctx.query.get('state') ?? '';
  const cookie = attemptCookie(ctx, kind, state);
  const attempt = await cookie.read();
  if (!attempt || !isSameSecret(state, attempt.state)) return undefined;
  ctx.setCookie(cookie.clear());
  return attempt;
}

/** Trades the callback's code for the session of a user who is admitted. */
export async function finishSignIn(
  ctx: RouteContext,
  verifier: string,
): Promise<{ caller: Caller; session: Session }> {
  const error = ctx.query.get('error');
  if (error === 'access_denied') throw notSignedIn('The sign-in was cancelled.');
  if (error === 'redirect_uri_mismatch') throw wrongCallback(callbackURL(ctx.request));
  if (error === 'application_suspended') {
    throw misconfigured('GitHub has suspended its App. Its operator must ask GitHub Support why.');
  }
  const tokens = await requestTokens(ctx.signInSettings, {
    code: ctx.query.get('code') ?? '',
    code_verifier: verifier,
    redirect_uri: callbackURL(ctx.request),
  });
  if (!tokens) throw notSignedIn('GitHub did not accept the sign-in.');
  const { caller } = await ctx.admit(ctx.deployment.access.admitUser(tokens.accessToken));
  return { caller, session: { login: caller.login ?? caller.id, ...tokens } };
}

export function notSignedIn(why: string): Refusal {
  return new Refusal('unauthenticated', `${why} Sign in again.`);
}

function attemptCookie<Details>(
  { request, signInSettings }: RouteContext,
  { cookiePrefix, details }: SignInKind<Details>,
  state: string,
): SealedCookie<Attempt<Details>> {
  const name = cookiePrefix + state.replace(/\W/g, '').slice(0, 8);
  const kind = { name, schema: details.and(secrets), lifetimeSeconds: ATTEMPT_SECONDS };
  return sealedCookie(kind, signInSettings.sessionSecret, request);
}
