import type { ReactNode } from 'react';
import { Icon } from './icon.js';

const STATES = {
  running: { icon: 'spinner', label: 'Working…' },
  done: { icon: 'check', label: 'Done.' },
  failed: { icon: 'alert', label: 'Not done.' },
  unknown: { icon: 'alert', label: 'Outcome unknown.' },
  dismissed: { icon: 'close', label: 'Not done.' },
} as const;

export type OutcomeState = keyof typeof STATES;

/** What became of an action. Without a state it is an empty live region. */
export function Outcome(props: { state?: OutcomeState; children?: ReactNode }): ReactNode {
  const { state, children } = props;
  return (
    <div className={`outcome ${state ?? 'visually-hidden'}`} aria-live="polite">
      {state && (
        <>
          <Icon name={STATES[state].icon} />
          <p>
            <b>{STATES[state].label}</b> {children}
          </p>
        </>
      )}
    </div>
  );
}
