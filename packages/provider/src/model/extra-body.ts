import type { JSONValue } from 'ai';
import { z } from 'zod/v4';
import { isRecord } from '../validate.js';

export const extraBody: z.ZodType<Record<string, JSONValue>> = z
  .custom<Record<string, JSONValue>>(isRecord, 'expected an object')
  // Routing, budgets and the reading of the reply go by these.
  .refine(
    (fields) => !('model' in fields || 'stream' in fields),
    'model and stream cannot be set here. Choose them with the call',
  );

/** Applies the caller's fields as a JSON merge patch (RFC 7396). */
export function withExtraBody(body: object, patch: Record<string, unknown> = {}): object {
  const patched = Object.entries(patch).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const ours: unknown = Reflect.get(body, name);
    const merged = isRecord(value) ? withExtraBody(isRecord(ours) ? ours : {}, value) : value;
    return [[name, merged ?? undefined]];
  });
  return { ...body, ...Object.fromEntries(patched) };
}
