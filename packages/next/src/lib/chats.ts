import { generateId } from 'ai';
import { createStore, type StoreApi } from 'zustand';
import { besideOutcome, type Failure } from './describe-failure.js';
import { confirmationOf, type Message, outcomeOf } from './messages.js';
import { NEW, openId, replaceOpenId } from './open-conversation.js';
import { type Decision, requestAnswer, requestRating } from './request-answer.js';
import { Drafts } from './storage/drafts.js';
import { History } from './storage/history.js';
import { emptyAnswer, isBetter, messagesFor, type Turn, UNKNOWN_OUTCOME } from './turns.js';

/** A request in flight in this tab. Its answer is shown in the place of the turn's own. */
export interface Run {
  turnId: string;
  answer: Message;
  stop(): void;
}

interface ChatsState {
  /** By the id of the conversation. */
  runs: Record<string, Run | undefined>;
  /** The agent has said that the cookie is someone else's. */
  hasUserChanged?: boolean;
}

const SAVE_EVERY_MS = 500;

/** What one user does with their conversations. An answer goes on while another one is open. */
export class Chats {
  readonly store: StoreApi<ChatsState> = createStore(() => ({ runs: {} }));
  readonly history: History;
  readonly drafts: Drafts;

  constructor(
    private readonly login: string,
    readonly signInId: string | undefined,
  ) {
    this.history = new History(login);
    this.drafts = new Drafts(login);
  }

  async load(signal: AbortSignal): Promise<void> {
    this.drafts.load(signal);
    await this.history.load(signal);
    // Another tab may have deleted the conversation that a draft is for.
    for (const chatId of Object.keys(this.drafts.store.getState())) {
      const isGone = this.history.turnsOf(chatId).length === 0;
      if (isGone && chatId !== NEW && chatId !== openId()) this.drafts.remove(chatId);
    }
  }

  /** The first question begins a conversation, and opens it. */
  ask(openedId: string, question: string): void {
    const chatId = openedId || `chat-${generateId()}`;
    this.drafts.set(openedId, { problem: undefined });
    this.#begin(chatId, { question });
    if (chatId !== openedId) location.hash = chatId;
  }

  edit({ chatId, id }: Turn, question: string): void {
    this.#begin(chatId, { question, replaces: id });
  }

  decide({ chatId, id, answer }: Turn, accepted: boolean): void {
    const { title, ticket = {} } = confirmationOf(answer) ?? {};
    const question = `${title} ${accepted ? 'Yes.' : 'No.'}`;
    this.#begin(chatId, { question, decision: { of: id, accepted } }, { accepted, ticket });
  }

  retry(turn: Turn): void {
    this.#begin(turn.chatId, turn);
  }

  /** The same rating again takes it back. */
  async rate(turn: Turn, isHelpful: boolean): Promise<void> {
    const rating = turn.isHelpful === isHelpful ? null : isHelpful;
    const failure = await requestRating(this.login, turn.answer, rating);
    this.#checkUserChange(failure);
    this.#showProblem(turn.chatId, failure);
    const isSameAnswer = this.history.find(turn)?.answer.id === turn.answer.id;
    if (!failure && isSameAnswer)
      await this.history.update(turn, { isHelpful: rating ?? undefined });
  }

  /** With an empty title, the conversation is named after its first question again. */
  rename(chatId: string, title: string): void {
    const [first] = this.history.turnsOf(chatId);
    if (first) void this.history.update(first, { title: title.trim() || undefined });
  }

  remove(chatId: string): void {
    void this.history.remove({ chatId });
    this.drafts.remove(chatId);
    if (openId() === chatId) replaceOpenId(NEW);
  }

  #begin(chatId: string, fields: Partial<Turn> & { question: string }, decision?: Decision): void {
    if (this.store.getState().runs[chatId]) return;
    // The clock may have been put back.
    const askedAt = Math.max(Date.now(), (this.history.turnsOf(chatId).at(-1)?.askedAt ?? 0) + 1);
    const turn = { id: generateId(), chatId, askedAt, answer: emptyAnswer(), ...fields };
    this.history.holdWhile(turn, this.#answer(turn, decision));
  }

  async #answer(turn: Turn, decision?: Decision): Promise<void> {
    const { history, login, signInId } = this;
    const { chatId } = turn;
    const isRetry = history.find(turn) !== undefined;
    const stopper = new AbortController();
    let latest = emptyAnswer();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void =>
      this.#setRun(chatId, { turnId: turn.id, answer: latest, stop: () => stopper.abort() });
    const save = async (fields?: Partial<Turn>): Promise<void> => {
      clearTimeout(timer);
      timer = undefined;
      const better = isBetter(latest, turn.answer) && { answer: latest, isHelpful: undefined };
      await history.update(turn, { ...better, ...fields });
    };
    const onProgress = (answer: Message): void => {
      latest = answer;
      show();
      timer ??= setTimeout(save, SAVE_EVERY_MS);
    };
    // By `pagehide` it is too late for a write.
    const onLeave = (): void => void save();

    show();
    this.#showProblem(chatId, undefined);
    const begun = { isAnswering: true, failure: undefined, signInId };
    const storing = isRetry ? history.update(turn, begun) : history.add({ ...turn, ...begun });
    // It may be deleted meanwhile, here or in another tab.
    const unsubscribe = history.store.subscribe(() => history.find(turn) || stopper.abort());
    addEventListener('beforeunload', onLeave);
    // No action may run before its decision is on record.
    await storing;
    const messages = messagesFor(turn, history.turnsOf(chatId));
    const asking = { login, messages, decision, signal: stopper.signal, onProgress };
    const { answer, failure } = await requestAnswer(latest, asking);
    removeEventListener('beforeunload', onLeave);
    unsubscribe();

    latest = answer;
    this.#checkUserChange(failure);
    if (failure?.didNothing && !isRetry) {
      await this.#takeBack(turn, failure);
    } else {
      const outcome = outcomeOf(answer) ?? (decision?.accepted ? UNKNOWN_OUTCOME : undefined);
      const ended = { isAnswering: false, answeredAt: Date.now() };
      await save({ ...ended, failure: failure && besideOutcome(failure, outcome) });
      if (answer.metadata?.isComplete) await this.#dropReplaced(turn);
    }
    this.#setRun(chatId, undefined);
  }

  /** A refused question goes back into the box, and a refused decision reopens its confirmation. */
  async #takeBack({ chatId, id, question, decision }: Turn, failure: Failure): Promise<void> {
    const removing = this.history.remove({ chatId, id });
    if (decision) {
      const setback = { setback: failure.message, signInId: this.signInId };
      await this.history.update({ chatId, id: decision.of }, setback);
    } else {
      const draftId = this.history.turnsOf(chatId).length > 0 ? chatId : NEW;
      const typed = [...new Set([chatId, draftId])].map((each) => this.drafts.textOf(each));
      if (draftId === NEW) this.remove(chatId);
      this.drafts.set(draftId, { text: [question, ...typed].filter(Boolean).join('\n\n') });
      this.#showProblem(draftId, failure);
    }
    await removing;
  }

  async #dropReplaced(turn: Turn): Promise<void> {
    const turns = this.history.turnsOf(turn.chatId);
    const old = turns.find(({ id }) => id === turn.replaces);
    // Another tab may have confirmed its action meanwhile, and that card must stay.
    if (!old || turns.some(({ decision }) => decision?.of === old.id)) return;
    await Promise.all([this.history.update(turn, { title: old.title }), this.history.remove(old)]);
  }

  #showProblem(chatId: string, failure: Failure | undefined): void {
    const problem = failure && { message: failure.message, signInId: this.signInId };
    this.drafts.set(chatId, { problem });
  }

  #checkUserChange(failure: Failure | undefined): void {
    if (failure?.status === 409) this.store.setState({ hasUserChanged: true });
  }

  #setRun(chatId: string, run: Run | undefined): void {
    this.store.setState(({ runs }) => ({ runs: { ...runs, [chatId]: run } }));
  }
}
