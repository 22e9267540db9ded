import { Refusal } from '../access/refusal.js';
import type { AgentError } from '../errors/agent-error.js';
import { fingerprint, isSameSecret } from '../text/secrets.js';
import type { Grant, GrantKey } from './grants.js';
import { admitOwner, type Issuer } from './issuer.js';
import { oauthError } from './oauth-error.js';
import type { OAuthParams } from './parameters.js';
import { ACCESS_SECONDS } from './tokens.js';

// Two windows of one client can refresh at once, and a reply can be lost.
const RACE_MS = 60_000;
// How long a grant goes on once it is known that two parties hold its refresh tokens.
const SHARED_GRANT_MS = 24 * 3600_000;
const VERIFIER = /^[\w.~-]{43,128}$/;

/** The token endpoint: trades a code or a refresh token for the grant that new tokens will name. */
export async function exchange(
  issuer: Issuer,
  form: OAuthParams,
): Promise<{ user: string; grant: Grant }> {
  const type = form.required('grant_type');
  if (type !== 'authorization_code' && type !== 'refresh_token') {
    throw oauthError('unsupported_grant_type', 'Use authorization_code or refresh_token.');
  }
  await issuer.clients.check(form.required('client_id'));
  form.checkResource(issuer.resource);
  return type === 'refresh_token' ? refresh(issuer, form) : redeem(issuer, form);
}

/** RFC 7009. Either token ends the whole grant, and one that is not ours is no error. */
export async function revokeGrant(issuer: Issuer, form: OAuthParams): Promise<void> {
  const token = form.required('token');
  const { access, refresh } = issuer.tokens;
  const key = (await refresh.unseal(token)) ?? (await access.unseal(token));
  const client = fingerprint(form.required('client_id'));
  if (key) await issuer.grants.update(key, (now) => (now.client === client ? undefined : now));
}

async function redeem(issuer: Issuer, form: OAuthParams): ReturnType<typeof exchange> {
  const code = await issuer.tokens.code.unseal(form.required('code'));
  if (!code) throw invalidGrant('The code has expired, or is not from this agent.');
  const verifier = form.required('code_verifier');
  // PKCE's S256 is base64url(SHA-256), which `fingerprint()` computes.
  if (!VERIFIER.test(verifier) || !isSameSecret(fingerprint(verifier), code.challenge)) {
    throw invalidGrant('The code_verifier does not match the code_challenge.');
  }
  const { redirectURI } = await ownGrant(issuer, code, form);
  if ((form.optional('redirect_uri') ?? redirectURI) !== redirectURI) {
    throw invalidGrant('The code was sent to another redirect_uri.');
  }
  const grant = await issuer.grants.update(code, (now) =>
    now.generation === 0 ? rotated(now) : undefined,
  );
  if (!grant) throw invalidGrant('The code was used before, so its tokens have been ended.');
  return { user: code.user, grant };
}

async function refresh(issuer: Issuer, form: OAuthParams): ReturnType<typeof exchange> {
  const token = await issuer.tokens.refresh.unseal(form.required('refresh_token'));
  if (!token) throw invalidGrant('The refresh token has expired, or is not from this agent.');
  // First, so that the token is not spent while GitHub is down.
  await admitOwner(issuer, token, await ownGrant(issuer, token, form)).catch(async (error) => {
    if (!(error instanceof Refusal) || error.code === 'github_unavailable') throw error;
    await issuer.grants.end(token);
    throw invalidGrant(error.message);
  });
  const grant = await issuer.grants.update(token, (now) => {
    if (now.generation === token.generation) return rotated(now);
    if (wasReplacedWithin(RACE_MS, token, now)) return now;
    // A reused refresh token may come from an idle window or from a thief. Ending the grant now would
    // sign out every other window, and never ending it would let a thief stay, so it ends in a day.
    return { ...now, endsAt: now.endsAt ?? Date.now() + SHARED_GRANT_MS };
  });
  if (!grant) throw invalidGrant('That sign-in has ended.');
  if (!wasReplacedWithin(ACCESS_SECONDS * 1000, token, grant)) {
    throw invalidGrant(
      `The refresh token has been replaced. Restart the client, or sign in again. If no other window of yours uses this sign-in, disconnect it at ${issuer.url}/clients.`,
    );
  }
  return { user: token.user, grant };
}

/** Whether the token is the one before the grant's current one, and was replaced that recently. */
function wasReplacedWithin(ms: number, token: { generation: number }, grant: Grant): boolean {
  return grant.generation === token.generation + 1 && Date.now() < grant.renewedAt + ms;
}

async function ownGrant(issuer: Issuer, key: GrantKey, form: OAuthParams): Promise<Grant> {
  const grant = await issuer.grants.find(key);
  if (grant?.resource !== issuer.resource) throw invalidGrant('That sign-in has ended.');
  if (grant.client !== fingerprint(form.required('client_id'))) {
    throw invalidGrant('That was issued to another client.');
  }
  return grant;
}

function rotated(grant: Grant): Grant {
  return { ...grant, generation: grant.generation + 1, renewedAt: Date.now() };
}

function invalidGrant(why: string): AgentError {
  return oauthError('invalid_grant', why);
}
