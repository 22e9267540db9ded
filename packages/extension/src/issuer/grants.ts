import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { session } from '../sign-in/cookies.js';
import type { Records } from '../store/records.js';
import { Seal } from '../text/seal.js';
import { requester } from './authorization.js';
import { oauthError } from './oauth-error.js';

export const CODE_SECONDS = 300;
export const IDLE_SECONDS: number = 30 * 24 * 3600;
// GitHub keeps ten tokens for a user and an app.
const MAX_GRANTS = 10;
const MAX_ATTEMPTS = 25;

const grant = requester.omit({ state: true }).extend({
  id: z.string(),
  resource: z.string(),
  /** Which refresh token is the current one. While it is 0, the code has not been used. */
  generation: z.number(),
  createdAt: z.number(),
  renewedAt: z.number(),
  /** When the grant ends, set once an old refresh token has been reused. It is never extended. */
  endsAt: z.number().optional(),
  /** GitHub's tokens, which no other grant or cookie shares. */
  session,
});

/** One user's consent to one client. */
export type Grant = z.infer<typeof grant>;

/** Names a grant. `user` is a caller's id. */
export const grantKey = z.object({ user: z.string(), id: z.string() });
export type GrantKey = z.infer<typeof grantKey>;

/** Keeps all of a user's grants in one sealed record, so that any store changes them atomically. */
export class Grants {
  readonly #seal: Seal<{ user: string; grants: Grant[] }>;

  constructor(
    secret: string,
    private readonly records: Records,
  ) {
    const schema = z.object({ user: z.string(), grants: z.array(grant) });
    this.#seal = new Seal({ name: 'oauth-grants', schema, lifetimeSeconds: IDLE_SECONDS }, secret);
  }

  async list(user: string): Promise<Grant[]> {
    return (await this.#read(user)).grants;
  }

  async find({ user, id }: GrantKey): Promise<Grant | undefined> {
    return (await this.list(user)).find((each) => each.id === id);
  }

  async add(user: string, added: Grant): Promise<void> {
    await this.#write(user, (grants) => [...grants, added]);
  }

  /** Resolves to the grant as changed. `change` may run again, and returns `undefined` to end the grant. */
  async update(
    { user, id }: GrantKey,
    change: (grant: Grant) => Grant | undefined,
  ): Promise<Grant | undefined> {
    const written = await this.#write(user, (grants) =>
      grants.flatMap((each) => (each.id === id ? (change(each) ?? []) : each)),
    );
    return written.find((each) => each.id === id);
  }

  async end(key: GrantKey): Promise<void> {
    await this.update(key, () => undefined);
  }

  async #read(user: string): Promise<{ sealed?: string; grants: Grant[] }> {
    const sealed = await this.records.get(`grants:${user}`).catch(storeIsDown);
    const record = await this.#seal.unseal(sealed);
    return { sealed, grants: record?.user === user ? withoutExpired(record.grants) : [] };
  }

  async #write(user: string, change: (grants: Grant[]) => Grant[]): Promise<Grant[]> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { sealed, grants: before } = await this.#read(user);
      const grants = withoutExpired(change(before));
      if (isDeepStrictEqual(grants, before)) return grants;
      const next = { value: await this.#seal.seal({ user, grants }), ttlMs: IDLE_SECONDS * 1000 };
      if (await this.records.swap(`grants:${user}`, sealed, next).catch(storeIsDown)) return grants;
    }
    throw oauthError('temporarily_unavailable', 'Too many sign-ins came at once. Try again.');
  }
}

/** Drops old grants. Unused codes have their own limit, so unfinished sign-ins displace no client. */
function withoutExpired(grants: Grant[]): Grant[] {
  const newest = (some: Grant[], seconds: number): Grant[] =>
    some
      .filter(({ renewedAt }) => Date.now() < renewedAt + seconds * 1000)
      .filter(({ endsAt }) => endsAt === undefined || Date.now() < endsAt)
      .sort((a, b) => a.renewedAt - b.renewedAt)
      .slice(-MAX_GRANTS);
  const waiting = grants.filter(({ generation }) => generation === 0);
  const connected = grants.filter(({ generation }) => generation > 0);
  return [...newest(connected, IDLE_SECONDS), ...newest(waiting, CODE_SECONDS)];
}

// Never a 401 or an `invalid_grant`, on which a client would throw its tokens away.
export function storeIsDown(): never {
  throw oauthError(
    'temporarily_unavailable',
    'The agent cannot reach its store, so sign-ins cannot be checked. Try again shortly.',
  );
}
