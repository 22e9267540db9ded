import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import type { Confirmation } from '../conversation/confirmation.js';
import { AgentError } from '../errors/agent-error.js';
import type { Records } from '../store/records.js';
import { Seal } from '../text/seal.js';
import { actionsUnavailable, LIFETIME_MS, storeIsDown } from './confirmations.js';

const proposal = z.object({
  id: z.string(),
  user: z.string(),
  /** The MCP client that proposed it, if that signed in here. It chose its own name. */
  client: z.object({ id: z.string(), name: z.string() }).optional(),
  toolName: z.string(),
  ticket: z.unknown(),
  title: z.string(),
  /** Markdown that shows every argument. */
  message: z.string(),
  /** `failed` means that it took no effect, and `unknown` that it may have. */
  state: z.enum(['waiting', 'expired', 'running', 'done', 'failed', 'unknown', 'dismissed']),
  /** When a state of `waiting` or `running` has run out. */
  until: z.number(),
  /** What became of it, for its user. */
  text: z.string().optional(),
  /** What the tool gave, for a model. */
  result: z.string().optional(),
});

/** An action behind a link, from its proposal to its outcome. */
export type Proposal = z.infer<typeof proposal>;
/** The part of it that its page shows. */
export type LinkedAction = Pick<Proposal, 'title' | 'message' | 'state' | 'text' | 'client'>;

const KEPT_MS = 3_600_000;
const MAX_MESSAGE_LENGTH = 100_000;
const LAPSED = {
  waiting: { state: 'expired', text: 'It was not confirmed in time. Ask again for a new link.' },
  running: { state: 'unknown', text: 'It began, but no outcome came. Check before trying again.' },
} as const;

/** Keeps the actions that wait on a page of ours. A link holds only an id, and grants no access. */
export class Links {
  readonly #seal: Seal<Proposal>;

  constructor(
    private readonly page: string,
    secret: string,
    private readonly store: Records,
  ) {
    const kind = { name: 'proposal', schema: proposal, lifetimeSeconds: KEPT_MS / 1000 };
    this.#seal = new Seal(kind, secret);
  }

  pathOf(id: string): string {
    return `${this.page}/${id}`;
  }

  /** Resolves to the path at which the caller can read and confirm it. */
  async offer(caller: Caller, toolName: string, asked: Confirmation): Promise<string> {
    const { title, message, confirmation: ticket } = asked;
    if (message.length > MAX_MESSAGE_LENGTH) {
      throw new AgentError(
        `The arguments of ${toolName} are over ${MAX_MESSAGE_LENGTH} characters, too many to confirm, so nothing was done.`,
        { code: 'bad_request', status: 400 },
      );
    }
    const id = randomUUID();
    const action = { id, user: caller.id, client: caller.client, toolName, ticket, title, message };
    await this.save({ ...action, state: 'waiting', until: Date.now() + LIFETIME_MS }).catch(
      storeIsDown,
    );
    return this.pathOf(id);
  }

  /** Throws the same error for another user's action as for a missing one. */
  async find(caller: Caller, id: string): Promise<Proposal> {
    return (await this.#read(caller, id)).found;
  }

  /** Updates a waiting action atomically. Only the call that wins resolves to the action. */
  async answer(caller: Caller, id: string, next: Partial<Proposal>): Promise<Proposal | undefined> {
    const { found, sealed } = await this.#read(caller, id);
    if (found.state !== 'waiting') return undefined;
    const entry = { value: await this.#seal.seal({ ...found, ...next }), ttlMs: KEPT_MS };
    const hasWon = await this.store.swap(keyOf(id), sealed, entry).catch(storeIsDown);
    return hasWon ? found : undefined;
  }

  async save(saved: Proposal): Promise<void> {
    await this.store.set(keyOf(saved.id), await this.#seal.seal(saved), KEPT_MS);
  }

  async #read(caller: Caller, id: string): Promise<{ found: Proposal; sealed?: string }> {
    const isId = z.uuid().safeParse(id).success;
    const sealed = isId ? await this.store.get(keyOf(id)).catch(cannotRead) : undefined;
    const found = await this.#seal.unseal(sealed);
    if (found?.id !== id || found.user !== caller.id) {
      throw new AgentError(
        `There is no such action for ${caller.login ?? 'you'}. It is someone else's, or more than an hour old.`,
        { code: 'invalid_confirmation', status: 404 },
      );
    }
    const { state, until } = found;
    const hasLapsed = (state === 'waiting' || state === 'running') && until <= Date.now();
    return { found: { ...found, ...(hasLapsed && LAPSED[state]) }, sealed };
  }
}

function keyOf(id: string): string {
  return `proposal:${id}`;
}

// It may have run, so this does not say that nothing was done.
function cannotRead(): never {
  throw actionsUnavailable('The agent cannot reach its store to look that up. Try again shortly.');
}
