import { setTimeout as sleep } from 'node:timers/promises';
import { waitInWords } from '../../../text/wait.js';
import { retryAfter } from '../service.js';
import type { Settings } from './options.js';

export const USER_AGENT = 'ai-sdk-copilot';

const MAX_RETRY_AFTER_MS = 120_000;
const MAX_RATE_LIMITED_TRIES = 4;
const RETRY_MS = 500;
const MAX_FAILURES_IN_A_ROW = 20;

/** An address cannot be read for the moment. The message gives the cause and the remedy. */
export class Unavailable extends Error {}

export interface Reply {
  status: number;
  headers: Headers;
  /** Where a redirect leads. */
  location?: URL;
  /** Only for a 200 whose body was wanted. */
  body?: Buffer;
}

interface Request {
  headers?: Record<string, string>;
  /** How many bytes the body may have. With 0, it is not downloaded. */
  maxBytes(headers: Headers): number;
}

/** Paces and retries one crawl's requests. It follows no redirect, so its callers see each one. */
export class Client {
  /** Why it sends no more requests, once it has given up on the site. */
  stopped?: string;
  /** Whether it stopped for lack of time. */
  isOutOfTime = false;
  readonly #headers = new Headers({ 'user-agent': USER_AGENT, accept: 'text/html, */*;q=0.8' });
  readonly #timeoutMs: number;
  readonly #maxDurationMs: number;
  #deadline = 0;
  #intervalMs: number;
  #nextAt = 0;
  #failures = 0;

  constructor({ headers, requestsPerSecond, timeoutMs, maxDurationMs }: Settings) {
    this.#maxDurationMs = maxDurationMs;
    this.restart();
    this.#intervalMs = 1000 / requestsPerSecond;
    this.#timeoutMs = timeoutMs;
    for (const [name, value = ''] of Object.entries(headers)) {
      // The second is what a template string makes of a variable that is not set.
      if (/^\s*$|(?:^|[ =])undefined$/.test(value)) {
        throw new Error(`website() has no value for the header "${name}". Set its variable.`);
      }
      try {
        this.#headers.set(name, value);
      } catch {
        // The original error quotes the value.
        throw new Error('website() has a header that HTTP does not allow. Look for a line break.');
      }
    }
  }

  /** Starts the time limit and the count of failures again. */
  restart(): void {
    this.#deadline = Date.now() + this.#maxDurationMs;
    this.#failures = 0;
    this.stopped = undefined;
    this.isOutOfTime = false;
  }

  slowTo(intervalMs: number): void {
    this.#intervalMs = Math.max(this.#intervalMs, intervalMs);
  }

  /** Rejects with {@link Unavailable} for a 429, a 5xx, no reply or too large a body. */
  async get(url: string, request: Request): Promise<Reply> {
    for (let tries = 1; ; tries++) {
      await this.#takeTurn();
      const timeout = AbortSignal.timeout(this.#timeoutMs);
      const reply = await this.#send(url, request, timeout).catch((error: Error) => {
        if (error instanceof Unavailable) throw error;
        return error;
      });
      if (reply instanceof Error) {
        if (timeout.aborted) throw this.#fail(`it took over ${waitInWords(this.#timeoutMs)}`);
        const code = (reply.cause as NodeJS.ErrnoException | undefined)?.code ?? 'no reply';
        if (tries > 1) throw this.#fail(`the connection failed (${code})`);
        await sleep(RETRY_MS);
      } else if (
        reply.status === 429 ||
        (reply.status >= 500 && reply.headers.has('retry-after'))
      ) {
        const waitMs = retryAfter(reply) ?? 1000 * 2 ** (tries - 1);
        if (waitMs > MAX_RETRY_AFTER_MS) {
          this.stopped = `the site asks for a pause of ${waitInWords(waitMs)}. Update it after that`;
        } else if (tries === MAX_RATE_LIMITED_TRIES) {
          throw this.#fail(`it keeps answering HTTP ${reply.status}`, 'Lower "requestsPerSecond"');
        }
        this.#nextAt = Math.max(this.#nextAt, Date.now() + waitMs);
      } else if (reply.status >= 500) {
        if (tries > 1) throw this.#fail(`it answers HTTP ${reply.status}`);
        await sleep(RETRY_MS);
      } else {
        this.#failures = 0;
        return reply;
      }
    }
  }

  async #takeTurn(): Promise<void> {
    for (;;) {
      if (Math.max(this.#nextAt, Date.now()) > this.#deadline) {
        this.isOutOfTime = true;
        this.stopped ??= `a crawl may take ${waitInWords(this.#maxDurationMs)}. Update again, or raise "maxDurationMs"`;
      }
      if (this.stopped) throw new Unavailable(this.stopped);
      // Checked again after each wait, since another request may have been told to pause.
      if (this.#nextAt <= Date.now()) break;
      await sleep(this.#nextAt - Date.now());
    }
    this.#nextAt = Date.now() + this.#intervalMs;
  }

  async #send(url: string, request: Request, timeout: AbortSignal): Promise<Reply> {
    const response = await fetch(url, {
      headers: { ...Object.fromEntries(this.#headers), ...request.headers },
      redirect: 'manual',
      signal: timeout,
    });
    const { status, headers, body } = response;
    const limit = status === 200 ? request.maxBytes(headers) : 0;
    if (!limit || !body) {
      await body?.cancel();
      const target = [301, 302, 303, 307, 308].includes(status) && headers.get('location');
      return { status, headers, location: (target && URL.parse(target, url)) || undefined };
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > limit) throw new Unavailable(`it is over ${limit / 1e6} MB. Split it`);
      chunks.push(chunk);
    }
    return { status, headers, body: Buffer.concat(chunks) };
  }

  #fail(cause: string, remedy = 'Check that the site is up'): Unavailable {
    if (++this.#failures >= MAX_FAILURES_IN_A_ROW) {
      this.stopped ??= `${MAX_FAILURES_IN_A_ROW} requests in a row failed. ${remedy}`;
    }
    return new Unavailable(`${cause}. ${remedy}`);
  }
}
