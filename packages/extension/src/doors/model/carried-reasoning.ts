import type { AssistantContent } from 'ai';
import { z } from 'zod';
import type { AgentEvent } from '../../agent/events.js';
import { parseOrIgnore } from './caller-tools.js';

type ReasoningPart = Extract<AssistantContent[number], { type: 'reasoning' }>;
type ReasoningEvent = Extract<AgentEvent, { type: `reasoning-${'start' | 'delta' | 'end'}` }>;

const carried = z.array(
  z.object({
    type: z.literal('reasoning'),
    text: z.string(),
    providerOptions: z.record(z.string(), z.record(z.string(), z.json())).optional(),
  }),
);

/**
 * A model wants its signed reasoning back with a tool's result, and the app stores nothing. So it
 * travels in `reasoning_opaque`, a field that Copilot's clients return with the call.
 */
export class CarriedReasoning {
  readonly #parts = new Map<string, ReasoningPart>();

  /** Empty if another model wrote the field. The step then runs without its reasoning. */
  static decode(opaque: string | undefined): ReasoningPart[] {
    return (opaque && carried.safeParse(parseOrIgnore(opaque)).data) || [];
  }

  add(event: ReasoningEvent): void {
    const part = this.#parts.get(event.id) ?? { type: 'reasoning', text: '' };
    if (event.type === 'reasoning-delta') part.text += event.text;
    part.providerOptions = event.providerMetadata ?? part.providerOptions;
    this.#parts.set(event.id, part);
  }

  encode(): string | undefined {
    return this.#parts.size > 0 ? JSON.stringify([...this.#parts.values()]) : undefined;
  }
}
