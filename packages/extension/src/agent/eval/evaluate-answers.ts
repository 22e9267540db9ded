import type { ModelMessage } from 'ai';
import { createCopilot } from 'ai-sdk-copilot';
import { readSettings } from '../../config/settings.js';
import { isSearchable } from '../../sources/tool-source.js';
import type { Agent } from '../define-agent.js';
import { Deployment } from '../deployment.js';
import { promptLimit } from '../model/engine.js';
import { GAP_TOOL, gapTool } from '../tools/gap-tool.js';
import { sourcesFor } from '../tools/permitted.js';
import { type AnswerKey, answerKey, pagesOf } from './answer-key.js';
import { type Entry, namesAnswer } from './questions.js';
import { agentForEval, EVAL_CALLER, openDocs, runTurn, type TurnResult } from './run-turn.js';

/** What the agent made of one question. */
export interface AnswerResult {
  entry: Entry;
  /** `answered` and `declined` are right. `overreached` cites pages for an unanswerable question. */
  outcome: 'answered' | 'missed' | 'declined' | 'overreached' | 'failed' | 'unlabelled';
  /** Those of its `pages` that name no single page. */
  unknown: string[];
  /** The pages that the answer cites. */
  cited: string[];
  /** Its earlier turns, and then its own. None for an unlabelled question, and fewer after a failure. */
  turns: TurnResult[];
}

/** After one of these, every further question would fail too. */
const FATAL = ['copilot_refused', 'quota_exceeded', 'model_unavailable', 'misconfigured'];

/** The agent as `eval --model` runs it: on its own model, or else on the seat of whoever runs it. */
export async function withModel(agent: Agent): Promise<Agent> {
  // Offered though nothing is recorded, since it shows what the model declined.
  const tools = { [GAP_TOOL]: gapTool(), ...agent.tools };
  const copy = { ...agentForEval(agent), tools };
  const { github, copilotApiURL, modelId } = readSettings(undefined, agent.hosts);
  const { model: wanted = modelId } = agent;
  if (typeof wanted === 'object') return copy;
  const seat = createCopilot({
    host: github.host,
    githubApiURL: github.api,
    baseURL: copilotApiURL,
  });
  // A missing or refused token shows now, and not at the first question.
  const info = await seat.resolveModel(wanted);
  return { ...copy, model: seat(wanted), maxPromptTokens: promptLimit(agent, info) };
}

/** The names of the sources that are off, or that admit only a user. */
export async function closedSources(agent: Agent): Promise<string[]> {
  const sources = await sourcesFor(Deployment.of(agent), EVAL_CALLER);
  const closed = agent.sources.filter((each) => isSearchable(each) && !sources.includes(each));
  return closed.map(({ name }) => name);
}

/** Asks an agent from `withModel` each question in turn. It ends early if the model is out of reach. */
export async function* evaluateAnswers(
  agent: Agent,
  entries: Entry[],
): AsyncGenerator<AnswerResult> {
  const opened = await openDocs(agent);
  for (const entry of entries) {
    const key = await answerKey(entry, opened);
    const turns = namesAnswer(entry) || entry.unanswerable ? await converse(agent, entry) : [];
    const last = turns.at(-1);
    const outcome = last ? outcomeOf(entry, key, last) : 'unlabelled';
    yield { entry, outcome, unknown: key.unknown, cited: pagesOf(last?.usage.cited ?? []), turns };
    if (FATAL.includes(last?.failure?.code ?? '')) return;
  }
}

async function converse(agent: Agent, { earlier, question }: Entry): Promise<TurnResult[]> {
  const turns: TurnResult[] = [];
  const history: ModelMessage[] = [];
  for (const content of [...earlier, question]) {
    const turn = await runTurn(agent, content, history);
    turns.push(turn);
    if (turn.failure) break;
    history.push({ role: 'user', content }, { role: 'assistant', content: turn.text });
  }
  return turns;
}

function outcomeOf(entry: Entry, key: AnswerKey, turn: TurnResult): AnswerResult['outcome'] {
  const { text, usage, failure, sourceFailure } = turn;
  if (failure) return 'failed';
  const isReported = usage.verdict === 'reported';
  // A model puts the answer in its own words, so the passage that it cites may stand for them.
  const isAnswered = key.isIn(text) || (!isReported && usage.cited.some(key.accepts));
  if (namesAnswer(entry) && isAnswered) return 'answered';
  if (sourceFailure) return 'failed';
  if (!entry.unanswerable) return 'missed';
  return isReported || usage.cited.length === 0 ? 'declined' : 'overreached';
}
