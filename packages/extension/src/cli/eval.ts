import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Agent } from '../agent/define-agent.js';
import {
  type AnswerResult,
  closedSources,
  evaluateAnswers,
  withModel,
} from '../agent/eval/evaluate-answers.js';
import { evaluateDocs } from '../agent/eval/evaluate-docs.js';
import { namesAnswer, parseQuestions } from '../agent/eval/questions.js';
import type { TurnResult } from '../agent/eval/run-turn.js';
import { oneLine } from '../insights/usage.js';
import { loadAgent } from './load-agent.js';

export const USAGE = `Checks that each question brings its answer into the first prompt.

Usage: ai-sdk-copilot-extension eval [--model] [file]. Default: questions.yaml

  --model  Runs the whole agent, on its own model or on your Copilot seat, which spends credits.
           AGENT_MODEL chooses among the seat's models.`;

const NO_LABELS = 'No question names a page or a phrase of its answer. Add "pages" or "answer".';

const amount = new Intl.NumberFormat('en', { maximumFractionDigits: 3 }).format;

export async function run(args: string[]): Promise<number> {
  const options = { model: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [file = 'questions.yaml', ...others] = positionals;
  if (others.length > 0) throw new Error(USAGE);
  const agent = await loadAgent();
  if (!existsSync(file)) throw new Error(`There is no file ${file}.\n\n${USAGE}`);
  const check = values.model ? checkAnswers : checkDocs;
  return (await check(agent, readFileSync(file, 'utf8'))) ? 0 : 1;
}

/** Prints what each first prompt held, and resolves to whether that is enough. */
export async function checkDocs(agent: Agent, questions: string): Promise<boolean> {
  const { results, found, counted, threshold, passed } = await evaluateDocs(agent, questions);
  for (const { outcome, question, expected, phrases, unknown, given } of results) {
    printResult(outcome, question, unknown);
    if (outcome === 'missed') printExpected(expected, phrases);
    if (outcome !== 'found') console.log(`  Given: ${given.join(', ') || 'nothing'}`);
  }
  if (counted === 0) throw new Error(NO_LABELS);
  console.log(`\nFound ${found} of ${counted}, ${verdict(passed, threshold)}`);
  const loose = results.filter((each) => each.outcome === 'found' && each.phrases.length === 0);
  if (loose.length > 0) {
    console.log(`For ${loose.length} of those, any part of the page would do. Add an "answer".`);
  }
  if (results.some(({ outcome }) => outcome === 'unanswerable')) {
    console.log('Unanswerable questions count only with --model.');
  }
  return passed;
}

/** Prints each answer's outcome as it comes, and resolves to whether enough were right. */
export async function checkAnswers(own: Agent, questions: string): Promise<boolean> {
  const { questions: entries, threshold } = await parseQuestions(questions);
  const answerable = entries.filter(namesAnswer).length;
  const unanswerable = entries.filter((entry) => entry.unanswerable).length;
  if (answerable + unanswerable === 0) throw new Error(NO_LABELS);
  const agent = await withModel(own);
  const closed = await closedSources(agent);
  if (closed.length > 0) console.log(`Off, or only for users: ${closed.join(', ')}\n`);

  const results: AnswerResult[] = [];
  for await (const result of evaluateAnswers(agent, entries)) {
    results.push(result);
    printAnswer(result);
  }
  const [answered = 0, declined = 0] = ['answered', 'declined'].map(
    (wanted) => results.filter(({ outcome }) => outcome === wanted).length,
  );
  const cost = costOf(results.flatMap(({ turns }) => turns));
  if (results.length < entries.length) {
    throw new Error(`Stopped after ${results.length} of ${entries.length} questions. ${cost}`);
  }
  const counted = answerable + unanswerable;
  const passed = (answered + declined) / counted >= threshold;
  console.log(`
Answered ${answered} of ${answerable}, and rightly declined ${declined} of ${unanswerable}.
That is ${answered + declined} of ${counted}, ${verdict(passed, threshold)}
${cost}`);
  return passed;
}

function printAnswer({ entry, outcome, unknown, cited, turns }: AnswerResult): void {
  printResult(outcome, entry.question, unknown);
  const last = turns.at(-1);
  if (!last || outcome === 'answered') return;
  if (outcome === 'failed') {
    console.log(`  ${last.failure?.message ?? last.sourceFailure}`);
    return;
  }
  if (outcome === 'missed') printExpected(entry.pages, entry.answer);
  const report = last.usage.verdict === 'reported' ? '. It reported a gap.' : '';
  console.log(`  Cited: ${cited.join(', ') || 'nothing'}${report}`);
  console.log(`  Said: ${oneLine(last.text)}`);
}

function printResult(outcome: string, question: string, unknown: string[]): void {
  console.log(`${outcome.padEnd(12)} ${question}`);
  if (unknown.length > 0) console.log(`  No single page is at: ${unknown.join(', ')}`);
}

function printExpected(pages: string[], phrases: string[]): void {
  const parts = [phrases.map((phrase) => `"${phrase}"`).join(' or '), pages.join(' or ')];
  console.log(`  Expected: ${parts.filter(Boolean).join(' in ')}`);
}

function verdict(passed: boolean, threshold: number): string {
  return `which ${passed ? 'meets' : 'is below'} the threshold of ${threshold}.`;
}

function costOf(turns: TurnResult[]): string {
  const sum = (field: 'credits' | 'inputTokens' | 'outputTokens'): string =>
    amount(turns.reduce((total, { record }) => total + (record[field] ?? 0), 0));
  const unknown = turns.filter(({ usage }) => usage.isCostUnknown).length;
  const tokens = `${sum('inputTokens')} input and ${sum('outputTokens')} output tokens`;
  if (unknown === turns.length) return `It took ${tokens}. The model reported no credits.`;
  const missing = unknown > 0 ? ` The cost of ${unknown} of ${turns.length} turns is unknown.` : '';
  return `It cost ${sum('credits')} credits, for ${tokens}.${missing}`;
}
