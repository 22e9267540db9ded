import type { ModelMessage } from 'ai';
import type { Caller } from '../../access/caller.js';
import type { Citation } from '../../conversation/citation.js';
import type { Explanation } from '../../errors/explain.js';
import type { RequestRecord } from '../../insights/request-record.js';
import type { Usage } from '../../insights/usage.js';
import { isDocs } from '../../knowledge/bind.js';
import type { OpenCollection } from '../../knowledge/results.js';
import { memoryStore } from '../../store/memory-store.js';
import { RequestLog } from '../audit/request-log.js';
import type { Agent } from '../define-agent.js';
import { Deployment } from '../deployment.js';
import type { Engine } from '../model/engine.js';
import { RequestContext } from '../request-context.js';

/** Who asks. No token says who runs the command, so it is offered what a service is. */
export const EVAL_CALLER: Caller = { kind: 'service', id: 'service:eval' };

/** What happened in one turn. */
export interface TurnResult {
  text: string;
  /** The passages that the model was given, best first. */
  given: Citation[];
  record: RequestRecord;
  usage: Usage;
  failure?: Explanation;
  /** Why a source could not be searched. */
  sourceFailure?: string;
}

/** A copy that records nothing. Whoever runs it holds the indexes, so its docs have no `allow` rule. */
export function agentForEval(agent: Agent): Agent {
  const sources = agent.sources.map((each) =>
    isDocs(each) ? Object.setPrototypeOf({ ...each, allow: undefined }, each) : each,
  );
  // Next.js's `after` throws outside a request.
  const unused = { access: undefined, waitUntil: undefined };
  return { ...agent, ...unused, sources, store: memoryStore(), log() {} };
}

/** Before the first question, since an index may take longer to make than a search may take. */
export function openDocs({ sources }: Agent): Promise<OpenCollection[]> {
  return Promise.all(sources.filter(isDocs).map(({ collection }) => collection.open()));
}

/** Answers one turn as a door would, but with no rate limit and no actions. */
export async function runTurn(
  agent: Agent,
  question: string,
  history: ModelMessage[],
  engine?: Engine,
): Promise<TurnResult> {
  const log = new RequestLog(agent, 'code');
  const ctx = new RequestContext(Deployment.of(agent), log);
  const messages: ModelMessage[] = [...history, { role: 'user', content: question }];
  const turn = {
    admission: ctx.deployment.access.vouchFor(EVAL_CALLER),
    question: { question, messages, references: [], canConfirm: false },
    engine,
  };
  const seen: Omit<TurnResult, 'record' | 'usage'> = { text: '', given: [] };
  seen.failure = await ctx.answer(turn, new AbortController().signal, (event) => {
    if (event.type === 'text-delta') seen.text += event.text;
    if (event.type === 'text-end') seen.text += '\n\n';
    if (event.type === 'passages') seen.given.push(...event.passages);
    if (event.type === 'notice' && event.source) seen.sourceFailure ??= event.text;
    return undefined;
  });
  const { record, usage } = log;
  return { ...seen, text: seen.text.trim(), record, usage: usage.summarise(record) };
}
