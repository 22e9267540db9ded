import pLimit from 'p-limit';
import { AgentError } from '../errors/agent-error.js';
import { Refusal } from './refusal.js';

const WINDOW_MS = 60_000;
const PER_ADDRESS = 100;
// A limit over all addresses, since X-Forwarded-For can be forged where no proxy sets it.
const IN_ALL = 1000;
// Bounds how far a burst can overshoot, since a look-up counts only once it has failed.
const AT_ONCE = 50;

/** Rate-limits the calls to GitHub that unknown tokens cause. Only failed look-ups are counted. */
export class LookUpBudget {
  readonly #inTurn = pLimit(AT_ONCE);
  readonly #spent = new Map<string, number>();
  #spentInAll = 0;
  #endsAt = 0;

  spend<Result>(headers: Headers, lookUp: () => Promise<Result>): Promise<Result> {
    // The last entry is the one that the nearest proxy wrote.
    const address = headers.get('x-forwarded-for')?.split(',').at(-1)?.trim() ?? '';
    return this.#inTurn(async () => {
      this.#check(address);
      try {
        const result = await lookUp();
        if (result instanceof Refusal) this.#charge(address, 1);
        return result;
      } catch (error) {
        // GitHub has asked for a pause, so block this address: more look-ups would prolong it.
        this.#charge(address, error instanceof Refusal && error.retryAfterMs ? PER_ADDRESS : 1);
        throw error;
      }
    });
  }

  #check(address: string): void {
    if (Date.now() >= this.#endsAt) {
      this.#endsAt = Date.now() + WINDOW_MS;
      this.#spent.clear();
      this.#spentInAll = 0;
    }
    if (this.#spentInAll < IN_ALL && (this.#spent.get(address) ?? 0) < PER_ADDRESS) return;
    throw new AgentError(
      'This agent has had to ask GitHub about too many unknown tokens, so yours was not checked. Try again in a minute.',
      { code: 'rate_limited', status: 429, retryAfterMs: this.#endsAt - Date.now() },
    );
  }

  #charge(address: string, cost: number): void {
    this.#spent.set(address, (this.#spent.get(address) ?? 0) + cost);
    this.#spentInAll++;
  }
}
