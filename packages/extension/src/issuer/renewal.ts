import { setTimeout as sleep } from 'node:timers/promises';
import type { Deployment } from '../agent/deployment.js';
import type { Session } from '../sign-in/cookies.js';
import { needsRefresh, SessionRefresher } from '../sign-in/session-refresher.js';
import { type Grant, type GrantKey, type Grants, IDLE_SECONDS, storeIsDown } from './grants.js';
import { oauthError } from './oauth-error.js';

// An outage of any length must not free the lock while its holder still has tokens to store.
const HELD = { value: 'held', ttlMs: IDLE_SECONDS * 1000 };
// How long a lock outlives the first request that waits for it, in case its holder has died.
const AWAITED = { value: 'awaited', ttlMs: 2 * 60_000 };
const MAX_WAIT_MS = 5000;
const POLL_MS = 100;
const RETRY_MS = 1000;

/**
 * Renews a grant's GitHub tokens. A refresh token works once, and no cookie carries the result. So
 * it is spent only under a lock in the store, which is held until the result is stored too.
 */
export class Renewal {
  readonly #refresher = new SessionRefresher();

  constructor(
    private readonly deployment: Deployment,
    private readonly grants: Grants,
  ) {}

  /** The grant's session, renewed if it is due, or `undefined` if it has ended. */
  async current(key: GrantKey, kept: Session): Promise<Session | undefined> {
    const { deployment, grants } = this;
    if (!needsRefresh(kept, deployment)) return kept;
    const lock = `renewal:${key.id}`;
    await this.#acquire(lock);
    let renewed: Session | undefined;
    const saveAndUnlock = async (): Promise<void> => {
      const session = renewed;
      const isKept = (now: Grant): boolean => now.session.accessToken === kept.accessToken;
      if (session) await grants.update(key, (now) => (isKept(now) ? { ...now, session } : now));
      for (const { value } of [HELD, AWAITED]) await deployment.store.swap(lock, value, undefined);
    };
    try {
      // The lock's last holder may have renewed it.
      const stored = (await grants.find(key))?.session;
      if (stored?.accessToken !== kept.accessToken) return stored;
      const session = await this.#refresher.current(kept, deployment);
      if (session !== kept) renewed = session;
      return session;
    } finally {
      await saveAndUnlock().catch(() => {
        const retrying = retryUntilDone(saveAndUnlock);
        deployment.agent.waitUntil?.(retrying);
      });
    }
  }

  async #acquire(lock: string): Promise<void> {
    const { store } = this.deployment;
    const giveUpAt = performance.now() + MAX_WAIT_MS;
    while (!(await store.swap(lock, undefined, HELD).catch(storeIsDown))) {
      await store.swap(lock, HELD.value, AWAITED).catch(storeIsDown);
      if (performance.now() > giveUpAt) {
        throw oauthError('temporarily_unavailable', 'This sign-in is being renewed. Try again.');
      }
      await sleep(POLL_MS);
    }
  }
}

async function retryUntilDone(write: () => Promise<void>): Promise<void> {
  await sleep(RETRY_MS, undefined, { ref: false });
  return write().catch(() => retryUntilDone(write));
}
