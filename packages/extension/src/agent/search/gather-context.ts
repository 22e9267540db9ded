import { type ContextBlock, referenceContext, withheldNotice } from '../../conversation/context.js';
import { logFailure } from '../../errors/log.js';
import { isDocs } from '../../knowledge/bind.js';
import type { AgentContext, Source, Turn } from '../../sources/source.js';
import type { Agent } from '../define-agent.js';
import type { Emit } from '../events.js';
import type { Question } from '../question.js';
import type { Permitted } from '../tools/permitted.js';
import { earlierQuestions, searchQuery } from './follow-up.js';
import type { SearchResults } from './results.js';
import { searchDocs } from './search-docs.js';
import { searchSource } from './search-source.js';

export interface Gathered {
  /** What the user has in front of them, and notes on what is missing. */
  blocks: ContextBlock[];
  rankings: SearchResults[];
  hasSources: boolean;
}

const names = new Intl.ListFormat('en');

/** Gathers what the model should know. The sources that match the turn are searched side by side. */
export async function gatherContext(
  agent: Agent,
  { question, messages, unwrapped = messages, references, clientContext, callerTools }: Question,
  { sources, unreachable }: Pick<Permitted, 'sources' | 'unreachable'>,
  context: AgentContext,
  emit: Emit,
): Promise<Gathered> {
  const turn: Turn = { question, messages: unwrapped, references, caller: context.caller };
  const query = searchQuery(turn);
  const matching = sources.filter(
    (source) =>
      question && (!callerTools || source.withCallerTools) && matches(source, turn, query),
  );
  if (matching.length > 0) {
    const searched = matching.map(({ name }) => name);
    emit({ type: 'status', text: `Searching ${names.format(searched)}…`, sources: searched });
  }
  const scope = { context, limitMs: agent.sourceTimeoutMs };
  const prefetch = { ...scope, isPrefetch: true, earlier: earlierQuestions(turn) };
  const docs = matching.filter(isDocs);
  const searches = matching.map((source) => {
    if (!isDocs(source)) return searchSource(source, query, scope);
    // One ranking for all docs, so that they take no more room than any other source.
    return source === docs[0] ? searchDocs(docs, query, prefetch) : [];
  });
  const rankings = (await Promise.all(searches)).flat();

  const blocks: ContextBlock[] = references.map(referenceContext);
  if (clientContext) {
    blocks.push({ source: 'client', title: 'Note from the client', text: clientContext });
  }
  const report = (title: string, { source, failure }: Omit<SearchResults, 'passages'>): void => {
    if (!failure) return;
    blocks.push({ source: 'agent', title, text: failure });
    emit({ type: 'notice', text: failure, source });
  };
  for (const each of unreachable) report('Missing tools', each);
  for (const each of references) {
    if (each.type === 'withheld') emit({ type: 'notice', text: withheldNotice(each.what) });
  }
  for (const each of rankings) report('Failed search', each);
  return { blocks, rankings, hasSources: sources.length > 0 };
}

/** A follow-up also matches what its subject matches. */
function matches(source: Source, turn: Turn, query: string): boolean {
  try {
    const questions = [...new Set([turn.question, query])];
    return questions.some((question) => source.matches?.({ ...turn, question }));
  } catch (error) {
    logFailure(`the matches rule of ${source.name} failed`, error);
    return false;
  }
}
