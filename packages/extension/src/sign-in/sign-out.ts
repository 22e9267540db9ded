import { askGitHub } from '../access/ask-github.js';
import type { Deployment } from '../agent/deployment.js';
import { unlessAborted } from '../time/abort.js';
import { SESSION_SECONDS, type Session, sessionId } from './cookies.js';

// A slow store must not hold up an answer, and GitHub knows of the sign-out too.
const MAX_WAIT_MS = 250;

const keyOf = (session: Session): string => `signed-out:${sessionId(session)}`;

/** Invalidates every copy of a session's cookie. The record lasts as long as a cookie can. */
export function recordSignOut({ store }: Deployment, session: Session): Promise<void> {
  return store.set(keyOf(session), '', SESSION_SECONDS * 1000);
}

/** Whether the store has a record of a sign-out, or `undefined` if the store fails or is slow. */
export function isSignedOutOnRecord(
  { store }: Deployment,
  session: Session,
): Promise<boolean | undefined> {
  return unlessAborted(store.get(keyOf(session)), AbortSignal.timeout(MAX_WAIT_MS)).then(
    (record) => record !== undefined,
    () => undefined,
  );
}

/** Where the record may be missing, this asks whether the token has been revoked. */
export async function isSignedOut(deployment: Deployment, session: Session): Promise<boolean> {
  const isOnRecord = await isSignedOutOnRecord(deployment, session);
  if (isOnRecord || (isOnRecord === false && deployment.store.areShared)) return isOnRecord;
  try {
    const connection = { api: deployment.settings.github.api, token: session.accessToken };
    const { denial } = await askGitHub(connection, '/user', 'your account');
    return denial?.code === 'unauthenticated';
  } catch (error) {
    if (isOnRecord === undefined) throw error;
    return false;
  }
}
