import { setTimeout as sleep } from 'node:timers/promises';
import { AgentError } from '../../errors/agent-error.js';
import { isSecure } from '../../text/urls.js';
import { waitInWords } from '../../text/wait.js';
import { Unusable } from '../files/origin.js';

const TIME_LIMIT_MS = 120_000;
/** For one request, over all its attempts. */
const MAX_WAIT_MS = 15 * 60_000;
/** Past an update's deadline, a function has about this long left. */
const LATE_WAIT_MS = 60_000;
const MAX_RATE_LIMITS = 20;
const MAX_FAILURES = 3;
const MAX_BACKOFF_MS = 60_000;
/** Notion answers 529 when it is overloaded. */
const RATE_LIMITED = [429, 529];

/** A reply whose body has been read. */
export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

/** Sends a connector's requests to one service. It waits out rate limits and brief failures. */
export class Service {
  /** A limit is the account's, so it holds back every request. */
  #pausedUntil = 0;

  constructor(
    private readonly name: string,
    private readonly deadline: number = Number.POSITIVE_INFINITY,
  ) {}

  /** A redirect is returned, not followed, because it would take the credentials along. */
  async send(url: string | URL, init: RequestInit = {}): Promise<Reply> {
    const waitMs = Math.min(MAX_WAIT_MS, Math.max(this.deadline - Date.now(), LATE_WAIT_MS));
    const deadline = Date.now() + waitMs;
    let rateLimits = 0;
    let failures = 0;
    for (;;) {
      while (Date.now() < this.#pausedUntil) await sleep(this.#pausedUntil - Date.now());
      // The error is dropped, because fetch may quote a header in it.
      const reply = await sendOnce(url, init).catch(() => undefined);
      if (reply && reply.status < 500 && !RATE_LIMITED.includes(reply.status)) return reply;

      const wait =
        retryAfter(reply) ?? Math.min(500 * 2 ** (rateLimits + failures), MAX_BACKOFF_MS);
      const isTooLong = Date.now() + wait > deadline;
      if (reply && RATE_LIMITED.includes(reply.status)) {
        if (++rateLimits >= MAX_RATE_LIMITS || isTooLong) throw this.#rateLimited(wait);
      } else if (++failures >= MAX_FAILURES || isTooLong) {
        // The path tells which page it was. A query may hold a signature.
        const { pathname } = new URL(url);
        throw this.unavailable(
          reply ? `answered ${pathname} with HTTP ${reply.status}` : 'could not be reached',
        );
      }
      this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + wait);
    }
  }

  unavailable(what: string): AgentError {
    return new AgentError(`${this.name} ${what}. Try again shortly.`, { code: 'unavailable' });
  }

  #rateLimited(retryAfterMs: number): AgentError {
    return new AgentError(
      `${this.name} is limiting requests for longer than an update waits. Try again in ${waitInWords(retryAfterMs)}.`,
      { code: 'rate_limited', retryAfterMs },
    );
  }
}

export function isRateLimit(error: unknown): boolean {
  return AgentError.isInstance(error) && error.code === 'rate_limited';
}

/**
 * Makes a failed read the fault of that one file, which must not fail every update and so keep
 * restricted pages in the index. If the `others` fail too, the fault is the service's or the
 * credentials', and it rejects. `read` gives undefined for a page that is gone.
 */
export async function faultOfFile(
  error: unknown,
  others: string[],
  read: (id: string) => Promise<unknown>,
): Promise<Unusable> {
  if (!AgentError.isInstance(error) || isRateLimit(error)) throw error;
  const fault = new Unusable(error.message.replace(/\.$/, ''), {
    isTemporary: true,
    keepsPage: true,
  });
  let outage: unknown;
  // Far apart, since neighbours may share a fault.
  for (const id of new Set([others[0], others[others.length >> 1], others.at(-1)])) {
    try {
      if (id && (await read(id))) return fault;
    } catch (failure) {
      if (isRateLimit(failure)) throw failure;
      outage = failure;
    }
  }
  if (outage || error.code !== 'unavailable') throw outage ?? error;
  return fault;
}

/** The URL, if a secret may be sent there: over https, or to this machine. */
export function secureURL(address: string): URL | undefined {
  const url = URL.parse(address);
  return url && isSecure(url) && !url.username && !url.password ? url : undefined;
}

async function sendOnce(url: string | URL, init: RequestInit): Promise<Reply> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const response = await fetch(url, { ...init, redirect: 'manual', signal });
  const { status, headers } = response;
  return { status, headers, body: Buffer.from(await response.arrayBuffer()) };
}

/** `Retry-After` holds seconds or a date. Atlassian may give only the date of the reset. */
export function retryAfter(reply?: Omit<Reply, 'body'>): number | undefined {
  const value = reply?.headers.get('retry-after');
  if (value && Number(value) >= 0) return Number(value) * 1000;
  const reset = reply?.status === 429 ? reply.headers.get('x-ratelimit-reset') : undefined;
  const wait = Date.parse(value ?? reset ?? '') - Date.now();
  return wait > 0 ? wait : undefined;
}
