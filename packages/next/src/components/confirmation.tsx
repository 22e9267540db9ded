import type { ChatData } from 'ai-sdk-copilot-extension/pages';
import type { ReactNode } from 'react';
import { outcomeOf } from '../lib/messages.js';
import { type Turn, UNKNOWN_OUTCOME } from '../lib/turns.js';
import { Markdown } from './markdown.js';
import { Outcome, type OutcomeState } from './outcome.js';
import { Advice } from './problem.js';

interface Props {
  confirmation: ChatData['confirmation'];
  /** The turn that holds the confirmation, and those after it. */
  turn: Turn;
  later: Turn[];
  onDecide(accepted: boolean): void;
  onAskAgain(): void;
}

interface Status {
  state: OutcomeState;
  text?: string;
}

/** An action, from its proposal to its outcome. Nothing that the model says changes this card. */
export function Confirmation(props: Props): ReactNode {
  const { confirmation, turn, later, onDecide, onAskAgain } = props;
  const { id, setback, askedAt, answeredAt = askedAt } = turn;
  const decided = later.filter(({ decision }) => decision?.of === id);
  // A later question closes the card, unless another tab asked it before the card arrived.
  const isOpen = decided.length === 0 && later.every((each) => each.askedAt <= answeredAt);
  const status = isOpen ? failureOf(setback) : statusOf(decided);
  const last = later.at(-1);
  const canAskAgain = status?.state === 'failed' && last?.decision?.of === id && !last.isAnswering;
  return (
    <fieldset className="confirmation">
      <legend>{confirmation.title}</legend>
      <Markdown text={confirmation.message} hasPlainCode />
      <Outcome state={status?.state}>
        <Advice text={status?.text ?? ''} />
      </Outcome>
      {isOpen && (
        <div className="choices">
          <button type="button" className="button primary" onClick={() => onDecide(true)}>
            Confirm
          </button>
          <button type="button" className="button" onClick={() => onDecide(false)}>
            Dismiss
          </button>
        </div>
      )}
      {canAskAgain && (
        <button type="button" className="button" onClick={onAskAgain}>
          Ask again
        </button>
      )}
    </fieldset>
  );
}

function failureOf(text: string | undefined): Status | undefined {
  return text ? { state: 'failed', text } : undefined;
}

/** Two tabs can decide at once. The ticket works for one, whose outcome is the one that counts. */
function statusOf(decided: Turn[]): Status {
  const all = decided.map(({ decision, answer, isAnswering }): Status => {
    if (!decision?.accepted) return { state: 'dismissed', text: 'You dismissed this.' };
    const notice = outcomeOf(answer) ?? (isAnswering ? undefined : UNKNOWN_OUTCOME);
    return { state: notice?.outcome?.state ?? 'running', text: notice?.text };
  });
  const begun = all.find(({ state }) => state !== 'failed' && state !== 'dismissed');
  return begun ?? all[0] ?? { state: 'dismissed', text: 'You did not confirm this.' };
}
