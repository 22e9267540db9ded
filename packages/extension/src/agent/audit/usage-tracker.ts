import type { Citation } from '../../conversation/citation.js';
import type { RequestRecord } from '../../insights/request-record.js';
import type { Usage, Verdict } from '../../insights/usage.js';
import type { AgentEvent, Relayed } from '../events.js';
import { textOf } from '../prompt/message-text.js';
import type { Question } from '../question.js';
import { SearchResults, WebResults } from '../search/results.js';
import { GAP_TOOL } from '../tools/gap-tool.js';
import { COMPARED_LENGTH, isOpenQuestion } from './open-question.js';

const STOPPED = ['abandoned', 'time_limit'];

/** Follows what one request searches, cites, reports and spends. */
export class UsageTracker {
  /** Over MCP, what was searched for. Missing for a decision or a tool's result. */
  question?: string;
  callerToken?: string;
  /** A source that could not be searched, though the answer went on. */
  failedSource?: string;
  #messages: Question['messages'] = [];
  #answerStart = '';
  readonly #cited: Citation[] = [];
  #returned: Citation[] = [];
  /** Whether a search gave something good. Missing if none was made. */
  #hasFound?: boolean;
  #hasModelSearched = false;
  #hasBrowsed = false;
  #isReported = false;
  #report?: string;
  /** The ids of the calls of tools that are no search. */
  readonly #otherCalls = new Set<string>();
  #failedTool?: string;
  #actionState?: string;
  #isModelRunning = false;
  #modelCalls = 0;
  #pricedCalls = 0;

  noteQuestion({ question, messages, unwrapped = messages, confirmation }: Question): void {
    if (confirmation || unwrapped.at(-1)?.role !== 'user') return;
    this.question = question;
    this.#messages = messages;
  }

  /** What an MCP client was given. Whether its model used it is not known. */
  noteReturned(results: SearchResults, given: Citation[], alternatives: string[] = []): void {
    const { isWeak, unknownWords = [] } = results;
    // "okta password reset" matches the page on passwords well, though no page is about Okta.
    const isAboutOther = [this.question, ...alternatives].every((wording) =>
      unknownWords.some((word) => wording?.toLowerCase().includes(word.toLowerCase())),
    );
    this.#returned = given;
    this.#hasFound = given.length > 0 && !isWeak && !isAboutOther;
  }

  /** An MCP client's report of a gap. */
  readonly noteReport = (question: string): void => {
    this.#isReported = true;
    this.#report = question;
  };

  note(event: AgentEvent | Relayed): void {
    switch (event.type) {
      case 'text-delta':
      case 'relayed':
        this.#modelCalls ||= 1;
        if (this.#answerStart.length < COMPARED_LENGTH) this.#answerStart += event.text;
        break;
      case 'status':
        if (event.sources) this.#hasFound ??= false;
        break;
      case 'passages':
        this.#hasFound ||= event.passages.length > 0 && !event.isWeak;
        break;
      case 'citations':
        this.#cited.push(...event.citations.filter(({ isOnlyLookedAt }) => !isOnlyLookedAt));
        break;
      case 'action':
        this.#actionState = 'unknown';
        break;
      case 'notice':
        this.failedSource ??= event.source;
        this.#actionState = event.outcome?.state ?? this.#actionState;
        break;
      case 'tool-call':
        if (event.invalid) break;
        if (event.toolName === GAP_TOOL) this.#isReported = true;
        else this.#otherCalls.add(event.toolCallId);
        break;
      case 'tool-result':
        if (event.output instanceof SearchResults || event.output instanceof WebResults) {
          this.#otherCalls.delete(event.toolCallId);
          if (Object(event.output).listing) this.#hasBrowsed = true;
          else this.#hasModelSearched = true;
        }
        break;
      case 'tool-error':
        // A call that was not valid never ran.
        if (!event.dynamic) this.#failedTool ??= event.toolName;
        break;
      case 'start':
      case 'finish':
        this.#isModelRunning = event.type === 'start';
        break;
      case 'start-step':
        this.#modelCalls++;
        break;
      case 'usage':
        if (typeof event.credits === 'number') this.#pricedCalls++;
        break;
    }
  }

  /** What insights take of the request, once it has ended. */
  summarise(record: RequestRecord): Usage {
    const outcome = this.#outcomeOf(record);
    // A model call is paid for even if it is stopped before its first word.
    const isCutShort = this.#isModelRunning && STOPPED.includes(record.outcome);
    return {
      outcome,
      question: this.question ?? this.#report,
      isAsked: this.question !== undefined,
      messages: this.#messages,
      callerToken: this.callerToken,
      verdict: this.#verdictOf(record.door, outcome),
      cited: this.#cited,
      returned: this.#returned,
      isCostUnknown: isCutShort || this.#pricedCalls < this.#modelCalls,
    };
  }

  #outcomeOf({ outcome, action }: RequestRecord): string {
    if (this.#actionState === 'failed') return `action_failed:${action}`;
    if (this.#actionState === 'unknown') return `action_outcome_unknown:${action}`;
    if (this.failedSource && ['ok', 'source_failed'].includes(outcome)) {
      return `source_failed:${this.failedSource}`;
    }
    return outcome === 'ok' && this.#failedTool ? `tool_failed:${this.#failedTool}` : outcome;
  }

  #verdictOf(door: string, outcome: string): Verdict | undefined {
    const { question } = this;
    if (this.#isReported && (question ?? this.#report) !== undefined) return 'reported';
    if (question === undefined) return undefined;
    if (this.#cited.length > 0 || (door === 'mcp' && this.#hasFound)) return 'answered';
    // What failed may have had the answer.
    if (outcome !== 'ok') return undefined;
    if (this.#otherCalls.size > 0) return 'answered';
    const gap = this.#hasFound ? 'nothing-cited' : 'nothing-found';
    if (door === 'mcp' || this.#hasModelSearched) return gap;
    // A list of pages is not cited, and may be all that was asked for.
    return !this.#hasBrowsed && this.#wasLeftOpen(question) ? gap : undefined;
  }

  /** The first search runs on any message, so by itself it does not show that there was a question. */
  #wasLeftOpen(question: string): boolean {
    if (this.#hasFound === undefined) return false;
    const last = this.#messages.findLast(({ role }) => role === 'assistant');
    return isOpenQuestion(question, this.#answerStart, last && textOf(last));
  }
}
