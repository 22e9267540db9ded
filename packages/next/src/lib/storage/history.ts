import { createStore, type StoreApi } from 'zustand';
import type { Turn } from '../turns.js';
import { type Change, readTurns, write } from './database.js';
import { keepUnsaved, readUnsaved } from './unsaved.js';
import { migrate, removeOld } from './version-1.js';

interface HistoryState {
  /** The turns of each conversation, oldest first. */
  conversations: Record<string, Turn[]>;
  /** The ids of the turns that the browser refused to store. */
  unsaved: ReadonlySet<string>;
}

type TurnKey = Pick<Turn, 'chatId' | 'id'>;

/** One user's turns. Each change is shown at once, stored by itself, and sent to the other tabs. */
export class History {
  readonly store: StoreApi<HistoryState> = createStore(() => ({
    conversations: {},
    unsaved: new Set(),
  }));
  readonly #login: string;
  readonly #tabs: BroadcastChannel;

  constructor(login: string) {
    this.#login = login;
    this.#tabs = new BroadcastChannel(`chats/${login}/2`);
  }

  /** Reads what is stored, and follows the other tabs until `signal` aborts. */
  async load(signal: AbortSignal): Promise<void> {
    const loading = this.#read();
    const follow = async ({ data }: MessageEvent<Change>): Promise<void> => {
      await loading;
      this.#show(data);
      if (data.type === 'remove') await this.#storeUnsaved();
      else if ((data.type === 'put' ? data.turn : data.fields).isAnswering) await this.#watch(data);
    };
    this.#tabs.addEventListener('message', follow, { signal });
    await loading;
    void this.#storeUnsaved();
  }

  turnsOf(chatId: string): Turn[] {
    return this.store.getState().conversations[chatId] ?? [];
  }

  find({ chatId, id }: TurnKey): Turn | undefined {
    return this.turnsOf(chatId).find((turn) => turn.id === id);
  }

  add(turn: Turn): Promise<void> {
    return this.#apply(put(turn));
  }

  update({ chatId, id }: TurnKey, fields: Partial<Turn>): Promise<void> {
    return this.#apply({ type: 'update', chatId, id, fields });
  }

  /** Without an `id`, it removes the whole conversation. */
  remove({ chatId, id }: { chatId: string; id?: string }): Promise<void> {
    if (!id) removeOld(this.#login, chatId);
    return this.#apply({ type: 'remove', chatId, id });
  }

  /** Holds a lock until `work` ends or this tab does. */
  holdWhile(turn: TurnKey, work: Promise<void>): void {
    // A page that the user has left may be kept for Back, frozen and with its locks.
    const ended = new Promise((end) => {
      addEventListener('pagehide', end);
      void work.finally(() => removeEventListener('pagehide', end)).then(end);
    });
    void withLock(turn, 'exclusive', ended);
  }

  /** A tab that is closed in the middle of an answer cannot say so, but its lock is released. */
  async #watch({ chatId, id }: TurnKey): Promise<void> {
    await withLock({ chatId, id }, 'shared');
    this.#show({ type: 'update', chatId, id, fields: { isAnswering: false } });
  }

  async #read(): Promise<void> {
    const unmoved = await migrate(this.#login);
    const stored = await readTurns(this.#login).catch(() => []);
    const waiting = readUnsaved(this.#login);
    // Of two copies of a turn, the later in this list is the newer.
    const byId = new Map(
      [...unmoved, ...stored, ...waiting].map((turn) => [`${turn.chatId}/${turn.id}`, turn]),
    );
    const turns = [...byId.values()];
    const conversations: HistoryState['conversations'] = {};
    for (const turn of turns.sort(byTime)) {
      conversations[turn.chatId] ??= [];
      conversations[turn.chatId]?.push(turn);
    }
    this.store.setState({
      conversations,
      unsaved: new Set([...unmoved, ...waiting].map(({ id }) => id)),
    });
    for (const turn of turns) if (turn.isAnswering) void this.#watch(turn);
  }

  async #apply(change: Change): Promise<void> {
    this.#show(change);
    await this.#store(change);
    await this.#storeUnsaved();
  }

  #show(change: Change): void {
    const { [change.chatId]: before = [], ...others } = this.store.getState().conversations;
    const turns = changed(before, change);
    const conversations = turns.length > 0 ? { ...others, [change.chatId]: turns } : others;
    this.store.setState({ conversations });
  }

  async #store(change: Change): Promise<void> {
    const isStored = await write(this.#login, change).then(
      () => true,
      () => false,
    );
    if (isStored) this.#tabs.postMessage(change);
    const unsaved = new Set(this.store.getState().unsaved);
    if (change.id && !isStored) unsaved.add(change.id);
    if (change.type === 'put' && isStored) unsaved.delete(change.id);
    this.store.setState({ unsaved });
  }

  /** After any change, there may be room again. */
  async #storeUnsaved(): Promise<void> {
    await Promise.all(this.#unsavedTurns().map((turn) => this.#store(put(turn))));
    keepUnsaved(this.#login, this.#unsavedTurns());
  }

  #unsavedTurns(): Turn[] {
    const { conversations, unsaved } = this.store.getState();
    if (unsaved.size === 0) return [];
    return Object.values(conversations).flatMap((all) => all.filter(({ id }) => unsaved.has(id)));
  }
}

/** Browsers have no locks on plain http, and refuse them where storage is switched off. */
async function withLock({ id }: TurnKey, mode: LockMode, until?: Promise<unknown>): Promise<void> {
  await navigator.locks?.request(`chats/answering/${id}`, { mode }, () => until).catch(() => {});
}

function put(turn: Turn): Change {
  return { type: 'put', chatId: turn.chatId, id: turn.id, turn };
}

function changed(turns: Turn[], change: Change): Turn[] {
  if (change.type === 'update') {
    return turns.map((turn) => (turn.id === change.id ? { ...turn, ...change.fields } : turn));
  }
  const others = change.id ? turns.filter(({ id }) => id !== change.id) : [];
  return change.type === 'put' ? [...others, change.turn].sort(byTime) : others;
}

function byTime(a: Turn, b: Turn): number {
  return a.askedAt - b.askedAt || a.id.localeCompare(b.id);
}
