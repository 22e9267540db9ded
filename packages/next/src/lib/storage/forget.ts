// Each function is for one user, or without a login for everyone who has used this browser.
import { tellTabs } from '../other-tabs.js';
import { readChatIds, removeTurns } from './database.js';
import { hasDrafts } from './drafts.js';
import { unsavedChatIds } from './unsaved.js';
import { oldChatIds } from './version-1.js';
import { attempt, keysIn, prefixOf } from './web-storage.js';

/** What is stored, as in "2 conversations". It is `undefined` if nothing is. */
export async function describeStored(login?: string): Promise<string | undefined> {
  const stored = await readChatIds(login).catch(() => []);
  const { size } = new Set([...stored, ...oldChatIds(login), ...unsavedChatIds(login)]);
  if (size > 0) return size === 1 ? '1 conversation' : `${size} conversations`;
  return hasDrafts(login) ? 'some typed text' : undefined;
}

/** Removes all that is stored, in any version of the format. The other tabs then reload. */
export async function forget(login?: string): Promise<void> {
  forgetText(login);
  // Where the browser has switched the database off, there is nothing in it.
  await removeTurns(login).catch(() => {});
  tellTabs({ type: 'forgotten', login });
}

/** Each tab must do this for itself, since no other can reach its session storage. */
export function forgetText(login?: string): void {
  for (const storage of ['localStorage', 'sessionStorage'] as const) {
    // Version 1 named the user who was signed in.
    for (const key of [...keysIn(storage, prefixOf(login)), 'chats/user']) {
      attempt(() => window[storage].removeItem(key));
    }
  }
}
