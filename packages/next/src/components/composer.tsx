import type { KeyboardEvent, ReactNode, Ref, SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import type { Chats } from '../lib/chats.js';
import { IconButton } from './icon-button.js';

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  name: string;
  chats: Chats;
  id: string;
  onAsk(text: string): void;
}

/** A touch keyboard has no Shift+Enter, and covers half the page when it opens. */
export const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** With an input method, as for Japanese, Enter confirms a word and must not send. */
export function isSendKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !nativeEvent.isComposing && !isTouchScreen();
}

export function Composer({ ref, name, chats, id, onAsk }: Props): ReactNode {
  const draft = useStore(chats.drafts.store, (drafts) => drafts[id]?.text ?? '');
  const run = useStore(chats.store, ({ runs }) => runs[id]);
  const isEmpty = !draft.trim();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (run || isEmpty) return;
    chats.drafts.set(id, { text: '' });
    onAsk(draft.trim());
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isSendKey(event)) submit(event);
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) run?.stop();
  }

  return (
    <div className="composer">
      <textarea
        ref={ref}
        rows={1}
        aria-label="Your question"
        aria-describedby="composer-hint"
        placeholder={`Ask ${name}…`}
        value={draft}
        onChange={(event) => chats.drafts.set(id, { text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      <IconButton
        icon={run ? 'stop' : 'send'}
        className="primary"
        label={run ? 'Stop' : 'Send'}
        aria-disabled={!run && isEmpty}
        onClick={run?.stop ?? submit}
      />
    </div>
  );
}
