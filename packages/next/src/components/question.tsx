import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { isSendKey } from './composer.js';
import { IconButton } from './icon-button.js';

interface Props {
  text: string;
  /** Asks another question in this one's place. Missing unless that can be done now. */
  onEdit?(text: string): void;
}

const MAX_LINES = 12;
const MAX_LENGTH = 1000;

/** The user's own message. A long one, such as a pasted log, starts folded. */
export function Question({ text, onEdit }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [mode, setMode] = useState<'editing' | 'cancelled'>();
  const close = (wasSent: boolean): void => setMode(wasSent ? undefined : 'cancelled');
  if (mode === 'editing') return <Editor {...{ text, onEdit }} onClose={close} />;

  const lines = text.split('\n').length;
  const isLong = lines > MAX_LINES || text.length > MAX_LENGTH;
  const whole = lines > MAX_LINES ? `Show all ${lines} lines` : 'Show all';
  return (
    <div className="asked">
      {onEdit && (
        <IconButton
          icon="edit"
          label="Edit"
          // The editor that had the focus has just gone.
          autoFocus={mode === 'cancelled'}
          onFocus={() => setMode(undefined)}
          onClick={() => setMode('editing')}
        />
      )}
      <article className="question" aria-label="You">
        <p className={isLong && !isOpen ? 'folded' : undefined}>{text}</p>
        {isLong && (
          <button
            type="button"
            className="button quiet small"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? 'Show less' : whole}
          </button>
        )}
      </article>
    </div>
  );
}

function focusAtEnd(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
}

function Editor({ text, onEdit, onClose }: Props & { onClose(wasSent: boolean): void }): ReactNode {
  const [edited, setEdited] = useState(text);
  const canSend = onEdit && edited.trim();

  function send(): void {
    if (!canSend) return;
    onClose(true);
    onEdit(edited.trim());
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onClose(false);
    if (!isSendKey(event)) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="editor">
      <textarea
        ref={focusAtEnd}
        className="field"
        aria-label="Edited question"
        value={edited}
        onChange={(event) => setEdited(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" className="button" onClick={() => onClose(false)}>
        Cancel
      </button>
      <button type="button" className="button primary" aria-disabled={!canSend} onClick={send}>
        Ask this instead
      </button>
    </div>
  );
}
