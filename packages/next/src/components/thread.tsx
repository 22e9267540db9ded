import type { ReactNode } from 'react';
import type { Chats } from '../lib/chats.js';
import { confirmationOf, outcomeOf } from '../lib/messages.js';
import type { Turn } from '../lib/turns.js';
import { Answer } from './answer.js';
import { Confirmation } from './confirmation.js';
import { Icon } from './icon.js';
import { IconButton } from './icon-button.js';
import { SignedInSince } from './problem.js';
import { Question } from './question.js';

interface Props {
  name: string;
  chats: Chats;
  turns: Turn[];
  /** The turn whose answer this tab is receiving. */
  runningId?: string;
  takesRatings: boolean;
  /** Called after each button that sends something. */
  onSend(): void;
}

const RATINGS = [
  { isHelpful: true, label: 'Good answer', icon: 'up' },
  { isHelpful: false, label: 'Bad answer', icon: 'down' },
] as const;

export function Thread(props: Props): ReactNode {
  const { name, chats, turns, runningId, onSend } = props;
  const running = turns.find(({ id }) => id === runningId);
  // While an action runs, its card has the spinner.
  const isAnswering = running && (!running.decision || outcomeOf(running.answer));
  return (
    <div className="thread">
      <h1 className="visually-hidden">Conversation with {name}</h1>
      {turns.map((turn) => {
        const edit = (text: string): void => {
          chats.edit(turn, text);
          onSend();
        };
        return (
          <SignedInSince key={turn.id} value={turn.signInId !== chats.signInId}>
            {!turn.decision && (
              <Question text={turn.question} onEdit={canRedo(props, turn) ? edit : undefined} />
            )}
            <Answer {...{ name, turn }} isElsewhere={turn.isAnswering && turn !== running}>
              <Controls {...props} turn={turn} />
            </Answer>
          </SignedInSince>
        );
      })}
      <p className={isAnswering ? 'activity' : 'visually-hidden'} role="status">
        {isAnswering && <Icon name="spinner" />}
        {progress(running ?? turns.at(-1))}
      </p>
    </div>
  );
}

/** An action's ticket works once, so the reply to a decision cannot be asked for again. */
function canRedo({ turns, runningId }: Props, turn: Turn): boolean {
  return turn === turns.at(-1) && !turn.decision && !turn.isAnswering && !runningId;
}

function Controls(props: Props & { turn: Turn }): ReactNode {
  const { chats, turns, turn, takesRatings, onSend } = props;
  const { metadata } = turn.answer;
  const confirmation = confirmationOf(turn.answer);
  const canRate = !turn.decision && takesRatings && metadata?.isComplete && metadata.requestId;
  const sending = (send: () => void): void => {
    send();
    onSend();
  };

  if (confirmation) {
    return (
      <Confirmation
        {...{ confirmation, turn }}
        later={turns.slice(turns.indexOf(turn) + 1)}
        onDecide={(accepted) => sending(() => chats.decide(turn, accepted))}
        onAskAgain={() => sending(() => chats.ask(turn.chatId, 'Please propose that again.'))}
      />
    );
  }
  return (
    <div className="answer-actions">
      {canRate &&
        RATINGS.map(({ isHelpful, label, icon }) => (
          <IconButton
            key={label}
            icon={icon}
            label={label}
            aria-pressed={turn.isHelpful === isHelpful}
            onClick={() => chats.rate(turn, isHelpful)}
          />
        ))}
      {canRedo(props, turn) && (
        <button
          type="button"
          className="button quiet small"
          onClick={() => sending(() => chats.retry(turn))}
        >
          <Icon name="retry" />
          Retry
        </button>
      )}
    </div>
  );
}

/** A screen reader is told this, and not each word as it arrives. */
function progress(turn: Turn | undefined): string {
  if (!turn) return '';
  const { answer, isAnswering } = turn;
  if (isAnswering) {
    const activities = answer.parts.filter((part) => part.type === 'data-activity');
    return `${activities.findLast(({ data }) => data.state === 'running')?.data.text ?? 'Answering'}…`;
  }
  if (confirmationOf(answer)) return 'An action is waiting for you to confirm it.';
  return answer.metadata?.isComplete ? 'The answer is ready.' : 'The answer has stopped.';
}
