import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Chats } from '../lib/chats.js';
import { lastAskedAt, searchConversations } from '../lib/search-conversations.js';
import { type Turn, titleOf } from '../lib/turns.js';
import { Dialog } from './dialog.js';
import { closeDrawer, Drawer } from './drawer.js';
import { Icon } from './icon.js';
import { IconButton } from './icon-button.js';
import { Time } from './time.js';

interface Props {
  chats: Chats;
  openId: string;
  isAdmin?: boolean;
}

/** What the user has chosen to do with one conversation. */
interface Task {
  type: 'rename' | 'delete';
  id: string;
  title: string;
}

export function ConversationList({ chats, openId, isAdmin }: Props): ReactNode {
  const conversations = Object.values(
    useStore(chats.history.store, (state) => state.conversations),
  );
  const [query, setQuery] = useState('');
  const [task, setTask] = useState<Task>();
  const listed = searchConversations(conversations, query);

  function startNew(): void {
    location.hash = '';
    setQuery('');
    closeDrawer();
  }

  return (
    <>
      <Drawer>
        <nav id="conversations" aria-label="Conversations">
          <div className="list-bar">
            <button type="button" className="button" onClick={startNew}>
              <Icon name="plus" />
              New chat
            </button>
            <IconButton
              icon="close"
              className="quiet narrow-only"
              label="Close"
              onClick={closeDrawer}
            />
          </div>
          {conversations.length > 0 && (
            <input
              type="search"
              className="field"
              aria-label="Search conversations"
              placeholder="Search"
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
          <p className="hint" role="status">
            {conversations.length > 0 && listed.length === 0 && 'No conversation has those words.'}
          </p>
          <ul>
            {listed.map((turns) => (
              <Item key={turns[0]?.chatId} {...{ turns, openId }} onChoose={setTask} />
            ))}
          </ul>
          <div className="list-foot">
            {isAdmin && (
              <a className="button quiet" href="/insights">
                <Icon name="chart" />
                Insights
              </a>
            )}
            <p className="hint">Conversations stay in this browser until you sign out.</p>
          </div>
        </nav>
      </Drawer>
      {task && <TaskDialog {...{ chats, task }} onClose={() => setTask(undefined)} />}
    </>
  );
}

function Item(props: { turns: Turn[]; openId: string; onChoose(task: Task): void }): ReactNode {
  const { turns, openId, onChoose } = props;
  const [id = '', title] = [turns[0]?.chatId, titleOf(turns)];
  return (
    <li>
      <a
        className="truncated"
        href={`#${id}`}
        title={title}
        aria-current={id === openId}
        onClick={closeDrawer}
      >
        {title}
      </a>
      <Time at={lastAskedAt(turns)} />
      <IconButton
        icon="edit"
        label={`Rename “${title}”`}
        onClick={() => onChoose({ type: 'rename', id, title })}
      />
      <IconButton
        icon="trash"
        label={`Delete “${title}”`}
        onClick={() => onChoose({ type: 'delete', id, title })}
      />
    </li>
  );
}

function TaskDialog(props: { chats: Chats; task: Task; onClose(): void }): ReactNode {
  const { chats, task, onClose } = props;
  const [title, setTitle] = useState(task.title);
  const field = (
    <input
      className="field"
      aria-label="Name"
      maxLength={200}
      value={title}
      onChange={(event) => setTitle(event.target.value)}
      onFocus={(event) => event.target.select()}
    />
  );
  return task.type === 'rename' ? (
    <Dialog title="Rename this conversation" field={field} onCancel={onClose}>
      <button type="submit" className="button primary" onClick={() => chats.rename(task.id, title)}>
        Rename
      </button>
    </Dialog>
  ) : (
    <Dialog title="Delete this conversation?" onCancel={onClose}>
      <p>“{task.title}” is kept nowhere else.</p>
      <button type="submit" className="button danger" onClick={() => chats.remove(task.id)}>
        Delete
      </button>
    </Dialog>
  );
}
