'use client';

import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { listenToTabs, tellTabs } from '../lib/other-tabs.js';
import { describeStored, forget, forgetText } from '../lib/storage/forget.js';
import { Dialog } from './dialog.js';
import { Icon } from './icon.js';

type SignOut = { step: 'asking'; stored: string } | { step: 'waiting' | 'failed' };

const SIGN_OUT = '/api/auth/sign-out';
const TIMEOUT_MS = 30_000;

/** Who is signed in, and the way out. It keeps the page from outliving its user's session. */
export function Account({ login }: { login: string }): ReactNode {
  const [state, setState] = useState<SignOut>();
  const hasUserChanged = useUserChange(login);
  const cancel = (): void => setState(undefined);

  async function signOut(): Promise<void> {
    setState({ step: 'waiting' });
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const answer = await fetch(SIGN_OUT, { method: 'POST', redirect: 'manual', signal }).catch(
      () => {},
    );
    if (answer?.type !== 'opaqueredirect') return setState({ step: 'failed' });
    await forget(login);
    location.assign('/');
  }

  async function warnFirst(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const stored = await describeStored(login);
    if (stored) setState({ step: 'asking', stored });
    else await signOut();
  }

  return (
    <>
      <form className="account" method="post" action={SIGN_OUT} onSubmit={warnFirst}>
        <span className="truncated" title={`Signed in as ${login}`}>
          {login}
        </span>
        <button type="submit" className="button quiet">
          <Icon name="exit" />
          <span className="button-label">Sign out</span>
        </button>
      </form>
      {state?.step === 'asking' && (
        <Dialog title="Sign out?" onCancel={cancel}>
          <p>This deletes {state.stored} from this browser, which has the only copy.</p>
          <button type="button" className="button danger" onClick={signOut}>
            Delete and sign out
          </button>
        </Dialog>
      )}
      {state?.step === 'waiting' && (
        <Dialog title="Signing out…">
          <p className="activity" role="status">
            <Icon name="spinner" /> Waiting for the agent.
          </p>
        </Dialog>
      )}
      {state?.step === 'failed' && (
        <Dialog title="You are still signed in" onCancel={cancel}>
          <p>The agent could not be reached, so nothing was deleted.</p>
          <button type="button" className="button primary" onClick={signOut}>
            Try again
          </button>
        </Dialog>
      )}
      {hasUserChanged && <UserChanged />}
    </>
  );
}

export function UserChanged(): ReactNode {
  return (
    <Dialog title="Someone else has signed in">
      <p>Another tab changed this browser's account, so this page sends nothing more.</p>
      <a className="button primary" href="/">
        Go on with that account
      </a>
    </Dialog>
  );
}

function useUserChange(login: string): boolean {
  const [hasChanged, setChanged] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const reload = (): void => {
      document.body.style.display = 'none';
      location.reload();
    };
    tellTabs({ type: 'signed-in', login });
    listenToTabs(listening.signal, (news) => {
      if (news.type === 'signed-in') return setChanged(news.login !== login);
      forgetText(news.login);
      reload();
    });
    // Back can bring a page out of the browser's memory, as it was before a sign-out.
    addEventListener('pageshow', ({ persisted }) => persisted && reload(), listening);
    return () => listening.abort();
  }, [login]);
  return hasChanged;
}
