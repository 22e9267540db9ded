import type { ModelMessage } from 'ai';
import { isDocs, membersOf } from '../../knowledge/bind.js';
import type { Agent } from '../define-agent.js';
import { type Engine, promptLimit } from '../model/engine.js';
import { answerKey, pagesOf } from './answer-key.js';
import { namesAnswer, parseQuestions } from './questions.js';
import { agentForEval, openDocs, runTurn } from './run-turn.js';

/** What the docs gave for one question. */
interface QuestionResult {
  question: string;
  /** An `unlabelled` question names no page or phrase yet, and an `unanswerable` one needs a model. Neither counts. */
  outcome: 'found' | 'missed' | 'unlabelled' | 'unanswerable';
  /** The pages that it names. */
  expected: string[];
  /** The phrases of its answer. Without one, any passage of an expected page will do. */
  phrases: string[];
  /** Those of `expected` that name no single page, such as one that has been moved. */
  unknown: string[];
  /** The pages that would be in the prompt, best first, each as `source:path`. */
  given: string[];
}

/** What {@link evaluateDocs} measured. */
export interface DocsEvaluation {
  results: QuestionResult[];
  found: number;
  /** How many questions name a page or a phrase. */
  counted: number;
  threshold: number;
  /** False below the threshold, and when no question counts. */
  passed: boolean;
}

/** Ends a turn once its first prompt has been made. */
const NO_MODEL: Engine = {
  runsTools: false,
  connect: async ({ agent }) => ({ maxPromptTokens: promptLimit(agent), run: async () => {} }),
};

/**
 * Checks that questions bring their answer into the first prompt. `questions` is the text of a YAML
 * or JSON file. It calls no language model, and searches the index of every docs source, past its
 * `allow` rule and any wrapper of its `search`.
 */
export async function evaluateDocs(agent: Agent, questions: string): Promise<DocsEvaluation> {
  const { questions: entries, threshold } = await parseQuestions(questions);
  const sources = agent.sources
    .filter(isDocs)
    .map((each) => ({ ...each, ...membersOf(each.collection), matches: () => true }));
  if (sources.length === 0) throw new Error('The agent has no docs() source to check.');
  const docsOnly = agentForEval({ ...agent, sources, tools: {} });
  const opened = await openDocs(docsOnly);

  const results: QuestionResult[] = [];
  for (const entry of entries) {
    const { question, earlier, pages: expected, answer: phrases } = entry;
    const history = earlier.map((content): ModelMessage => ({ role: 'user', content }));
    const { given, failure, sourceFailure } = await runTurn(docsOnly, question, history, NO_MODEL);
    if (failure || sourceFailure) throw new Error(sourceFailure ?? failure?.message);
    const { unknown, accepts } = await answerKey(entry, opened);
    const uncounted = entry.unanswerable ? 'unanswerable' : 'unlabelled';
    const outcome = namesAnswer(entry) ? (given.some(accepts) ? 'found' : 'missed') : uncounted;
    results.push({ question, outcome, expected, phrases, unknown, given: pagesOf(given) });
  }
  const found = results.filter(({ outcome }) => outcome === 'found').length;
  const counted = entries.filter(namesAnswer).length;
  return {
    results,
    found,
    counted,
    threshold,
    passed: counted > 0 && found / counted >= threshold,
  };
}
