import type { ChatData } from 'ai-sdk-copilot-extension/pages';
import { Fragment, type ReactNode, useMemo } from 'react';
import { type Message, outcomeOf, type Source, sourcesOf } from '../lib/messages.js';
import { openPassage } from '../lib/open-conversation.js';
import type { Turn } from '../lib/turns.js';
import { Icon } from './icon.js';
import { Markdown } from './markdown.js';
import { Problem } from './problem.js';
import { Sources, SourcesContext } from './sources.js';

interface Props {
  name: string;
  turn: Turn;
  /** Another tab is receiving it. */
  isElsewhere?: boolean;
  /** Its card and its buttons. */
  children: ReactNode;
}

export function Answer({ name, turn, isElsewhere, children }: Props): ReactNode {
  const { answer, decision, failure, isAnswering = false } = turn;
  const { parts, metadata } = answer;
  const hasText = parts.some(({ type }) => type === 'text');
  const cited = useMemo(
    () => ({
      sources: sourcesOf(turn.answer),
      open: (source: Source) => openPassage(turn, source),
    }),
    [turn],
  );
  const problem = failure && <Problem text={failure.message} isAlert={!failure.isHarmless} />;
  // An outcome is on its card, and is an answer in itself.
  const outcome = outcomeOf(answer);
  if (outcome ? parts.length === 1 : decision?.accepted && parts.length === 0) return problem;

  return (
    <SourcesContext value={cited}>
      <article className="answer" aria-label={name} aria-busy={isAnswering}>
        {parts.map((part, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: parts have no ids, and are only ever appended
          <Fragment key={index}>{show(part)}</Fragment>
        ))}
        {isElsewhere && (
          <p className="activity">
            <Icon name="spinner" />
            Answering in another tab…
          </p>
        )}
        {!isAnswering && (
          <>
            {!metadata?.isComplete && (
              <p className="activity">
                <Icon name="alert" />
                {hasText ? 'This answer is not complete.' : 'No answer came.'}
              </p>
            )}
            {hasText && <Sources />}
            {problem}
            {children}
          </>
        )}
      </article>
    </SourcesContext>
  );
}

function show(part: Message['parts'][number]): ReactNode {
  switch (part.type) {
    case 'text':
      return <Markdown text={part.text} />;
    case 'data-activity':
      return <Activity {...part.data} />;
    case 'data-notice':
      return !part.data.outcome && <Problem text={part.data.text} />;
    default:
      return null;
  }
}

/** What is still running is shown at the end of the thread. */
function Activity({ text, state }: ChatData['activity']): ReactNode {
  if (state === 'running') return null;
  return (
    <p className={`activity ${state}`}>
      <Icon name={state === 'done' ? 'check' : 'alert'} />
      {state === 'done' ? text.replace(/^(Search|Call)ing/, '$1ed') : `${text} failed`}
    </p>
  );
}
