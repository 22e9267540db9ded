import { readPreviewName } from '../config/preview.js';
import { logFailure } from '../errors/log.js';
import { unlessAborted } from '../time/abort.js';
import { memoryStore } from './memory-store.js';
import type { Store, StoreCount, StoreEntry } from './store.js';

const MAX_COUNT_WAIT_MS = 2000;
// Shared by all agents: a confirmation names its agent itself, and one session cookie serves them all.
const UNSCOPED = /^(confirmation|refresh|signed-out):/;

/** One agent's part of a store. A preview has a part of its own. Logs each outage's start and end. */
export class Records {
  /** Whether other instances see these records. */
  readonly areShared: boolean;
  readonly #store: Store;
  readonly #local = memoryStore();
  readonly #prefix: string;
  readonly #agentName: string;
  #isDown = false;

  constructor(store: Store, agentName: string, slug = 'agent') {
    this.areShared = store.name !== this.#local.name;
    this.#store = store;
    this.#agentName = agentName;
    const preview = readPreviewName();
    this.#prefix = `ai-sdk-copilot:${slug}${preview ? `@${preview}` : ''}:`;
  }

  get(key: string): Promise<string | undefined> {
    // A store that is full or demoted can still be read, so only a write ends an outage.
    return this.#store.get(this.#scoped(key)).catch((error) => this.#fail(error));
  }

  set(key: string, value: string, ttlMs: number): Promise<void> {
    return this.#watch(this.#store.set(this.#scoped(key), value, ttlMs));
  }

  swap(key: string, expected: string | undefined, next: StoreEntry | undefined): Promise<boolean> {
    return this.#store.swap(this.#scoped(key), expected, next).catch((error) => this.#fail(error));
  }

  /** Takes a lock: atomically creates the key with an empty value. False if it exists already. */
  claim(key: string, ttlMs: number): Promise<boolean> {
    return this.swap(key, undefined, { value: '', ttlMs });
  }

  /** Atomically removes a key whose value is empty. False if there was none. */
  take(key: string): Promise<boolean> {
    return this.swap(key, '', undefined);
  }

  /** Never rejects. During an outage this instance counts alone, and does not wait for the store. */
  async increment(key: string, ttlMs: number): Promise<StoreCount> {
    const counting = this.#store.increment(this.#scoped(key), ttlMs);
    if (!this.areShared) return counting;
    const timely = unlessAborted(counting, AbortSignal.timeout(MAX_COUNT_WAIT_MS));
    const shared = this.#watch(timely).catch(() => undefined);
    return (this.#isDown ? undefined : await shared) ?? this.#local.increment(key, ttlMs);
  }

  #scoped(key: string): string {
    return this.#prefix + (UNSCOPED.test(key) ? key : `${this.#agentName}:${key}`);
  }

  async #watch<Result>(write: Promise<Result>): Promise<Result> {
    const result = await write.catch((error) => this.#fail(error));
    if (this.#isDown) console.error(`[agent] ${this.#store.name} works again.`);
    this.#isDown = false;
    return result;
  }

  #fail(error: unknown): never {
    // A refused connection to a host with several addresses has a code, and no message.
    const { message, code } = Object(error);
    if (!this.#isDown)
      logFailure(`${this.#store.name} cannot be reached or written to`, message || code);
    this.#isDown = true;
    throw error;
  }
}
