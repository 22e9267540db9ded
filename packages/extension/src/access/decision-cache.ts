import { LRUCache } from 'lru-cache';
import { fingerprint } from '../text/secrets.js';
import { Refusal } from './refusal.js';

const MAX_DECISIONS = 5000;
const YES_MS = 5 * 60_000;
// Short, so that someone who has just followed a remedy can try again.
const NO_MS = 10_000;

interface Entry<Decision> {
  decision: Promise<Decision>;
  until: number;
}

/** Caches whether each token is admitted. `false` or a `Refusal` denies it. Concurrent look-ups are shared. */
export class DecisionCache<Decision> {
  // Two caches, so that a flood of junk tokens cannot evict a user.
  readonly #yes = new LRUCache<string, Entry<Decision>>({ max: MAX_DECISIONS });
  readonly #others = new LRUCache<string, Entry<Decision>>({ max: MAX_DECISIONS });

  /** An error from `decide` is kept only for as long as GitHub asked us to wait. */
  async get(token: string, decide: (wasYes: boolean) => Promise<Decision>): Promise<Decision> {
    const key = fingerprint(token);
    const lastYes = this.#yes.get(key);
    const known = [lastYes, this.#others.get(key)].find((each) => each && Date.now() < each.until);
    if (known) return known.decision;

    const entry = { decision: decide(lastYes !== undefined), until: Infinity };
    this.#others.set(key, entry);
    try {
      const decision = await entry.decision;
      const isYes = Boolean(decision) && !(decision instanceof Refusal);
      entry.until = Date.now() + (isYes ? YES_MS : NO_MS);
      this.#yes.set(key, isYes ? entry : undefined);
      return decision;
    } catch (error) {
      entry.until = Date.now() + ((error instanceof Refusal && error.retryAfterMs) || 0);
      throw error;
    }
  }
}
