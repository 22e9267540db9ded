import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Deployment } from '../agent/deployment.js';
import { readSignInSettings } from '../config/sign-in-settings.js';
import { Seal } from '../text/seal.js';
import { fingerprint } from '../text/secrets.js';
import { SESSION, type Session, sessionId } from './cookies.js';
import { GRANT_TIMEOUT_MS, githubIsDown, requestTokens } from './github-oauth.js';

type Refresh = () => Promise<Session | undefined>;

// A token is renewed this long before it would be too old to outlast an answer.
const MARGIN_MS = 5 * 60_000;
// For this long, a request that still has the old cookie gets the new session.
const GRACE_MS = 2 * 60_000;
const CLAIM_MS = GRANT_TIMEOUT_MS + 2000;
const POLL_MS = 100;
const MAX_REFRESHES = 5000;

export function needsRefresh({ renewal }: Session, { settings }: Deployment): boolean {
  return (renewal?.expiresAt ?? Infinity) <= Date.now() + settings.maxDurationMs + MARGIN_MS;
}

/** A refresh ends both of the old tokens, so all requests that hold them must share one. */
export class SessionRefresher {
  // Wrapped, so that GitHub's refusal is cached too. An error is not, so the next request retries.
  readonly #refreshes = new LRUCache<string, { session?: Session }, Refresh>({
    max: MAX_REFRESHES,
    ttl: GRACE_MS,
    fetchMethod: async (_key, _stale, { context: refresh }) => ({ session: await refresh() }),
    ignoreFetchAbort: true,
  });

  /** The session, refreshed if its token expires soon, or `undefined` if it has ended. */
  async current(session: Session, deployment: Deployment): Promise<Session | undefined> {
    const { login, renewal } = session;
    if (!renewal || !needsRefresh(session, deployment)) return session;

    const key = `refresh:${fingerprint(renewal.refreshToken)}`;
    const settings = readSignInSettings(deployment.settings);
    const context: Refresh = () =>
      onceAcrossInstances(key, deployment, new Seal(SESSION, settings.sessionSecret), async () => {
        const grant = { grant_type: 'refresh_token', refresh_token: renewal.refreshToken };
        const tokens = await requestTokens(settings, grant);
        return tokens && { id: sessionId(session), login, ...tokens };
      });
    try {
      return (await this.#refreshes.forceFetch(key, { context })).session;
    } catch (error) {
      if (Date.now() < renewal.expiresAt) return session;
      throw error;
    }
  }
}

/** One instance refreshes, and the others read its result. While the store is down, each tries itself. */
async function onceAcrossInstances(
  key: string,
  { store }: Deployment,
  seal: Seal<Session>,
  refresh: Refresh,
): Promise<Session | undefined> {
  const claim = `${key}:claim`;
  const stored = async (): Promise<Session | undefined> =>
    seal.unseal(await store.get(key).catch(() => undefined));

  const giveUpAt = performance.now() + CLAIM_MS + 2 * POLL_MS;
  while (!(await store.claim(claim, CLAIM_MS).catch(() => true))) {
    if (performance.now() > giveUpAt) throw githubIsDown();
    await sleep(POLL_MS);
  }
  try {
    const earlier = await stored();
    if (earlier) return earlier;
    const session = await refresh();
    if (session) await store.set(key, await seal.seal(session), GRACE_MS).catch(() => {});
    // An instance that could not reach the store may have won, and stored its result since.
    return session ?? (await stored());
  } finally {
    await store.take(claim).catch(() => {});
  }
}
