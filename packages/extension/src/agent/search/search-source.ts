import { z } from 'zod';
import { explainSourceFailure } from '../../errors/explain.js';
import type { AgentContext, Source } from '../../sources/source.js';
import { withoutSecret } from '../../text/secrets.js';
import { sourceTimeLimit, withTimeLimit } from '../../time/time-limit.js';
import { type Found, SearchResults } from './results.js';

/** For whom a search is made, and how long it may take. */
export interface SearchScope {
  context: AgentContext;
  limitMs: number;
}

const fact = z.string().optional().catch(undefined);
const passages = z.array(
  z.object({
    id: z.union([z.string(), z.number()]).transform(String),
    title: z.string(),
    text: z.string(),
    url: z.preprocess((url) => url ?? undefined, z.string().optional()),
    updatedAt: fact,
    status: fact,
    owner: fact,
  }),
);

/** Searches one source within its time limit. A failure is returned, and ends no answer. */
export function searchSource(
  source: Source,
  query: string,
  scope: SearchScope,
): Promise<SearchResults> {
  return trySource(source.name, scope, async (signal) => {
    return new SearchResults(await callSearch(source, query, { ...scope.context, signal }));
  });
}

/** Calls a source's `search`, and checks what it returns. */
export async function callSearch(
  source: Source,
  query: string,
  context: AgentContext,
): Promise<Found[]> {
  const found = passages.parse(await source.search(query, context));
  const named = found.map((each) => ({ ...each, source: source.name }));
  return withoutSecret(named, context.caller.githubToken);
}

/** Does work for the source called `name`. If that fails or takes too long, the results say so. */
export async function trySource<Result>(
  name: string,
  { context, limitMs }: SearchScope,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | SearchResults> {
  try {
    return await withTimeLimit(sourceTimeLimit(limitMs), context.signal, work);
  } catch (error) {
    context.signal.throwIfAborted();
    const failure = `The ${name} source could not be searched. ${explainSourceFailure(name, error)}`;
    return new SearchResults([], { failure, source: name });
  }
}
