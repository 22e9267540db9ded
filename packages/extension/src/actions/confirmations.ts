import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { AgentError } from '../errors/agent-error.js';
import type { Records } from '../store/records.js';
import { isSameSecret } from '../text/secrets.js';

/** A tool call that waits for, or has had, the user's consent. */
export interface Action {
  toolName: string;
  input: unknown;
}

export const LIFETIME_MS: number = 10 * 60_000;

const ticket = z.strictObject({
  id: z.string(),
  tool: z.string(),
  // JSON text, since a client may reorder the keys of an object.
  arguments: z.string(),
  expiresAt: z.iso.datetime(),
  seal: z.string(),
});
type Ticket = z.infer<typeof ticket>;

/**
 * Issues and redeems the tickets that travel with a confirmation. A seal binds each to one agent,
 * caller, tool, set of arguments and expiry. Only the ids of open tickets are kept, so that
 * forgetting one, as a restart does, can refuse an action but never repeat it.
 */
export class Confirmations {
  readonly #secret: string;

  constructor(
    private readonly agentName: string,
    secret: string,
    private readonly store: Records,
  ) {
    this.#secret = secret;
  }

  async issue(caller: Caller, { toolName, input }: Action): Promise<object> {
    const fields = {
      id: randomUUID(),
      tool: toolName,
      arguments: JSON.stringify(input),
      expiresAt: new Date(Date.now() + LIFETIME_MS).toISOString(),
    };
    await this.store.set(`confirmation:${fields.id}`, '', LIFETIME_MS).catch(storeIsDown);
    return { ...fields, seal: this.#seal(caller, fields) };
  }

  /** The action that a ticket stands for. It may have been answered already. */
  read(caller: Caller, value: unknown): Action & { id: string } {
    const { data } = ticket.safeParse(value);
    if (!data || !isSameSecret(data.seal, this.#seal(caller, data))) {
      throw notDone('is not one that this agent gave you');
    }
    if (Date.parse(data.expiresAt) <= Date.now()) throw notDone('has expired');
    return { id: data.id, toolName: data.tool, input: JSON.parse(data.arguments) };
  }

  /** Uses the ticket up, atomically. It throws for every call but the first. */
  async redeem(caller: Caller, value: unknown): Promise<void> {
    const key = `confirmation:${this.read(caller, value).id}`;
    // Read first: a removal that times out may still arrive, and spend the ticket for nothing.
    await this.store.get(key).catch(storeIsDown);
    const wasOpen = await this.store.take(key).catch(storeIsDown);
    if (!wasOpen) throw notDone('has been answered already, or is no longer open');
  }

  #seal(caller: Caller, { id, tool, arguments: input, expiresAt }: Omit<Ticket, 'seal'>): string {
    const sealed = ['confirmation/1', this.agentName, caller.id, id, tool, input, expiresAt];
    return createHmac('sha256', this.#secret).update(JSON.stringify(sealed)).digest('base64url');
  }
}

export function storeIsDown(): never {
  throw actionsUnavailable(
    'Actions are off while the agent cannot reach its store, so nothing was done. Try again shortly.',
  );
}

/** A failure that is worth retrying. */
export function actionsUnavailable(message: string): AgentError {
  return new AgentError(message, { code: 'actions_unavailable', status: 503 });
}

export function notDone(why: string): AgentError {
  return new AgentError(`That confirmation ${why}, so nothing was done. Ask again for a new one.`, {
    code: 'invalid_confirmation',
    status: 403,
  });
}
