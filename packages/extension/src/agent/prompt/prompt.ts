import type { ModelMessage, ToolResultPart, ToolSet } from 'ai';
import {
  CITATION_RULES,
  CONTEXT_RULES,
  type ContextBlock,
  HONESTY_RULE,
  renderContext,
  SEARCH_RULE,
} from '../../conversation/context.js';
import { pageOfId } from '../../knowledge/results.js';
import type { Emit } from '../events.js';
import type { Question } from '../question.js';
import type { Gathered } from '../search/gather-context.js';
import { type Found, renderResults, SearchResults, WebResults } from '../search/results.js';
import type { Mounted } from '../tools/mounted-tools.js';
import { Budget } from './budget.js';
import { costOf, editOutput, estimateTokens, weigh } from './cost.js';
import { fitTools } from './fit-tools.js';
import { fitHistory } from './history.js';

/** What a turn's first prompt may hold, besides its question. */
interface PromptParts extends Gathered, Pick<Mounted, 'mountedFrom'> {
  tools: ToolSet;
  /** Whether the agent runs tools, whose results will need room. */
  hasLaterSteps: boolean;
}

type Numbered = Found & { number: number };

// The rest covers the error in our estimate.
const USABLE_SHARE = 0.9;
const LATER_STEPS_SHARE = 0.2;
// The most that one part may take of the room that is left, so that it cannot crowd out the others.
const BLOCK_SHARE = 0.6;
const RESULT_SHARE = 0.5;
const HISTORY_SHARE = 0.5;
const GIVEN_ABOVE = '[Given above, under this number.]';

/** Decides what the model reads in each step of a turn, and tells the door what that was. */
export class Prompt {
  instructions = '';
  messages: ModelMessage[] = [];
  tools: ToolSet = {};
  readonly #budget: Budget;
  /** The passages that the model has, in the order of their numbers. */
  readonly #given: Numbered[] = [];

  constructor(
    private readonly maxTokens: number,
    private readonly emit: Emit,
  ) {
    this.#budget = new Budget(Math.floor(maxTokens * USABLE_SHARE));
  }

  /** Gives room in order of need: the question, tools, the user's context, passages and history. */
  async begin(instructions: string, question: Question, parts: PromptParts): Promise<void> {
    const budget = this.#budget;
    const { messages, callerInstructions, callerTools } = question;
    const today = `Today is ${new Date().toISOString().slice(0, 10)} (UTC).`;
    const searching = parts.hasSources ? [parts.hasLaterSteps && SEARCH_RULE, HONESTY_RULE] : [];
    const rules = [CONTEXT_RULES, ...searching, CITATION_RULES].filter(Boolean).join(' ');
    const paragraphs = [instructions, rules, today, callerInstructions];
    this.instructions = paragraphs.filter(Boolean).join('\n\n');
    const asked = messages.findLastIndex(({ role }) => role === 'user');
    const earlier = messages.slice(0, Math.max(asked, 0));
    const current = messages.slice(earlier.length);
    const forLater = parts.hasLaterSteps ? Math.floor(this.maxTokens * LATER_STEPS_SHARE) : 0;
    budget.spend(forLater + estimateTokens(this.instructions) + costOf(weigh(current)));

    const { tools, notices } = await fitTools(parts.tools, parts.mountedFrom, budget);
    this.tools = tools;
    for (const text of notices) this.emit({ type: 'notice', text });
    const notes = notices.map((text) => ({ source: 'agent', title: 'Missing tools', text }));

    // Shortest first, so that it is the long file that is cut, and not the selection in it.
    const blocks = [...parts.blocks, ...notes]
      .toSorted((a, b) => a.text.length - b.text.length)
      .flatMap((block) => budget.takeBlock(block, BLOCK_SHARE) ?? []);

    const wanted = costOf(weigh(earlier));
    // A client that runs its own tools also shortens its own history, once the model refuses it.
    const held = callerTools ? wanted : Math.min(wanted, budget.left * HISTORY_SHARE);
    budget.spend(held);
    const passages = this.#takePassages(parts.rankings);
    const history = fitHistory(earlier, callerTools ? Infinity : held + budget.left);
    if (history.notice) this.emit({ type: 'notice', text: history.notice });
    budget.spend(costOf(weigh(history.messages)) - held - forLater);

    const searchNotes = parts.rankings.flatMap(({ note }) => note ?? []);
    const content = [renderContext([...passages, ...blocks]), ...searchNotes].join('\n\n').trim();
    budget.spend(estimateTokens(searchNotes.join()));
    const data: ModelMessage[] = content ? [{ role: 'user', content }] : [];
    this.messages = [...history.messages, ...data, ...current];
  }

  /** Adds a step's calls and results. `outputs` has what each call returned, by its id. */
  extend(added: ModelMessage[], outputs: Map<string, unknown> = new Map()): void {
    const fitted = added.map((message) => {
      const weight = weigh([message]);
      // A result's text is paid for below, once it has been cut to fit.
      this.#budget.spend(message.role === 'tool' ? weight.rest : costOf(weight));
      if (message.role !== 'tool') return message;
      const content = message.content.map((part) =>
        part.type === 'tool-result'
          ? { ...part, output: this.#takeResult(part, outputs.get(part.toolCallId)) }
          : part,
      );
      return { ...message, content };
    });
    this.messages = [...this.messages, ...fitted];
  }

  #takeResult({ output }: ToolResultPart, returned: unknown): ToolResultPart['output'] {
    if (returned instanceof SearchResults) return { type: 'text', value: this.#takeHits(returned) };
    if (returned instanceof WebResults) return { type: 'text', value: this.#takeWeb(returned) };
    return editOutput(output, (text) => this.#budget.takeText(text, RESULT_SHARE));
  }

  #takeHits(results: SearchResults): string {
    if (results.passages.length === 0) {
      return this.#budget.takeText(renderResults(results, []), RESULT_SHARE);
    }
    const taken = this.#takePassages([results]);
    this.#budget.spend(estimateTokens(results.note ?? ''));
    if (taken.length > 0) return renderResults(results, taken);
    return 'There is no room in the prompt for more results. Answer with what you have.';
  }

  /** Takes passages round-robin. A ranking drops out at its first passage that does not fit. */
  #takePassages(rankings: SearchResults[]): ContextBlock[] {
    const taken: Numbered[] = [];
    for (let rank = 0, open = rankings; open.length > 0; rank++) {
      open = open.filter(({ passages: { [rank]: passage } }) => {
        const block = passage && this.#takePassage(passage);
        return block && taken.push(block);
      });
    }
    const passages = taken.flatMap(({ number }) => this.#given[number - 1] ?? []);
    const isWeak = rankings.every((each) => each.isWeak || each.passages.length === 0);
    if (passages.length > 0) this.emit({ type: 'passages', passages, isWeak });
    return taken;
  }

  /** A passage that is found again keeps its number, and its text is not sent twice. */
  #takePassage(passage: Found): Numbered | undefined {
    const { source, id, pageId, url, text } = passage;
    const before = this.#given.find(
      (each) =>
        each.source === source &&
        (pageId ? pageOfId(each.id) === pageOfId(id) : each.id === id) &&
        each.text.includes(text),
    );
    const number = before?.number ?? this.#given.length + 1;
    // The model cites a page by its number and reads it by its id, so it needs no address.
    const block = { ...passage, number, url: pageId ? undefined : url };
    const taken = this.#budget.takeBlock(
      before ? { ...block, text: GIVEN_ABOVE } : block,
      RESULT_SHARE,
    );
    if (taken && !before) this.#given.push({ ...taken, url });
    return taken;
  }

  #takeWeb({ text, pages }: WebResults): string {
    const taken = this.#budget.takeText(text, RESULT_SHARE);
    const linked = pages.filter(({ url }) => taken === text || taken.includes(url));
    const citations = linked.map(({ title, url }) => ({ source: 'web', id: url, title, url }));
    if (citations.length > 0) {
      this.emit({ type: 'passages', passages: citations });
      this.emit({ type: 'citations', citations });
    }
    return taken;
  }
}
