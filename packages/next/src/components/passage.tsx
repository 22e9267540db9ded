import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Source } from '../lib/messages.js';
import { useMedia } from '../lib/use-media.js';
import { Modal } from './dialog.js';
import { Icon } from './icon.js';
import { IconButton } from './icon-button.js';
import { Link } from './link.js';
import { Markdown } from './markdown.js';

/** A source's passage, as the model read it. It stands beside the answer, or over it on a phone. */
export function Passage({ source, onClose }: { source: Source; onClose(): void }): ReactNode {
  const panel = useRef<HTMLElement>(null);
  const { number, title, text, url, id, isMarkdown } = source;
  const isSheet = useMedia('(width < 70rem)');
  const [opener] = useState(() => document.activeElement as HTMLElement | null);

  useEffect(() => () => opener?.focus({ preventScroll: true }), [opener]);
  useEffect(() => {
    if (!isSheet) panel.current?.focus();
  }, [isSheet]);

  const passage = (
    <aside
      ref={panel}
      className="passage"
      aria-label="Passage"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onKeyDown={({ key }) => key === 'Escape' && !isSheet && onClose()}
    >
      <div className="panel-bar">
        <h2>
          {number && <b className="citation">{number}</b>} {title}
        </h2>
        <IconButton icon="close" className="quiet" label="Close" onClick={onClose} />
      </div>
      <div className="passage-body">
        <p className="origin">
          <span>{url ? source.source : `${source.source} · ${id}`}</span>
          {url && (
            <Link href={url}>
              Open the page <Icon name="link" />
            </Link>
          )}
        </p>
        {text && (isMarkdown ? <Markdown text={text} /> : <p className="plain">{text}</p>)}
        {!text && <p className="hint">This source came with no passage.</p>}
      </div>
    </aside>
  );
  if (!isSheet) return passage;
  return (
    <Modal className="sheet" aria-label={title} onDismiss={onClose}>
      {passage}
    </Modal>
  );
}
