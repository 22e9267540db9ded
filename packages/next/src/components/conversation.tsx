import type { ChatPage } from 'ai-sdk-copilot-extension/pages';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStickToBottom } from 'use-stick-to-bottom';
import { useStore } from 'zustand';
import type { Chats, Run } from '../lib/chats.js';
import { closePassage, useOpenPassage } from '../lib/open-conversation.js';
import type { Turn } from '../lib/turns.js';
import { UserChanged } from './account.js';
import { Composer, isTouchScreen } from './composer.js';
import { Passage } from './passage.js';
import { Problem } from './problem.js';
import { RecordingNote } from './recording-note.js';
import { Thread } from './thread.js';

interface Props {
  page: ChatPage;
  examples: string[];
  chats: Chats;
  id: string;
}

const UNSAVED =
  "This conversation will be lost when you leave this tab: the browser's storage is full or switched off. Delete old conversations, or free some space on this device.";

export function Conversation({ page, examples, chats, id }: Props): ReactNode {
  const { title: name, hasInsights: takesRatings = false } = page;
  const run = useStore(chats.store, ({ runs }) => runs[id]);
  const hasUserChanged = useStore(chats.store, (state) => state.hasUserChanged);
  const kept = useStore(chats.history.store, ({ conversations }) => conversations[id]) ?? [];
  const isUnsaved = useStore(chats.history.store, ({ unsaved }) =>
    kept.some((turn) => unsaved.has(turn.id)),
  );
  const problem = useStore(chats.drafts.store, (drafts) => drafts[id]?.problem);
  const turns = run ? withRun(kept, run) : kept;
  const source = useOpenPassage(turns);
  const { scrollRef, contentRef, scrollToBottom } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  const box = useRef<HTMLTextAreaElement>(null);

  // Most buttons here go away when pressed, which would leave a keyboard's focus nowhere.
  function returnToComposer(): void {
    void scrollToBottom('instant');
    if (!isTouchScreen()) box.current?.focus();
  }

  function ask(text: string): void {
    chats.ask(id, text);
    returnToComposer();
  }

  useEffect(() => {
    if (!isTouchScreen()) box.current?.focus();
  }, []);

  return (
    <>
      <main className="chat">
        <div className="scroller" ref={scrollRef}>
          <div className="column" ref={contentRef}>
            {turns.length > 0 ? (
              <Thread
                {...{ name, chats, turns, takesRatings }}
                runningId={run?.turnId}
                onSend={returnToComposer}
              />
            ) : (
              <div className="empty">
                <h1>Ask {name}</h1>
                <p>Answers come from your team's systems, with their sources.</p>
                <div className="examples">
                  {examples.map((example) => (
                    <button key={example} type="button" onClick={() => ask(example)}>
                      {example}
                    </button>
                  ))}
                </div>
              </div>
            )}
          </div>
        </div>
        <div className="column dock">
          {isUnsaved && <Problem text={UNSAVED} />}
          {problem && problem.signInId === chats.signInId && (
            <Problem text={problem.message} isAlert />
          )}
          {hasUserChanged && <UserChanged />}
          <Composer ref={box} {...{ name, chats, id }} onAsk={ask} />
          <p id="composer-hint" className="hint">
            Answers can be wrong, so check the sources.{' '}
            <span className="keyboard-only">Shift+Enter starts a new line.</span>{' '}
            <RecordingNote page={page} />
          </p>
        </div>
      </main>
      {source && (
        <Passage key={`${source.source}:${source.id}`} source={source} onClose={closePassage} />
      )}
    </>
  );
}

/** The turns with the answer that is arriving, and without the one that it is to replace. */
function withRun(turns: Turn[], { turnId, answer }: Run): Turn[] {
  const replaced = turns.find(({ id }) => id === turnId)?.replaces;
  return turns
    .filter(({ id }) => id !== replaced)
    .map((turn) => (turn.id === turnId ? { ...turn, answer, isAnswering: true } : turn));
}
