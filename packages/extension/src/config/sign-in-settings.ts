import { nearMisses } from './near-miss.js';
import type { AccessOptions } from './options.js';
import type { Settings } from './settings.js';
import { misconfigured, readText } from './variables.js';

/** Our GitHub App, and the secret that seals its users' sessions. */
export interface SignInSettings {
  githubURL: string;
  clientId: string;
  clientSecret: string;
  sessionSecret: string;
}

const ALLOW_LIST = ['AGENT_ALLOWED_USERS', 'AGENT_ALLOWED_ORGS'];
const names = new Intl.ListFormat('en-GB');

/** Throws unless the App's client id and secret, and the session secret, are all set. */
export function readSignInSettings(settings: Settings, feature = 'sign-in'): SignInSettings {
  const { github, clientId, clientSecret, sessionSecret } = settings;
  if (!clientId || !clientSecret || !sessionSecret) {
    throw misconfigured(`${feature} needs ${names.format(missingSignInVariables(settings))}.`);
  }
  return { githubURL: github.web, clientId, clientSecret, sessionSecret };
}

/** Throws if sign-in is only partly set up. With none of it set, it is just off. */
export function checkSignInVariables(settings: Settings): void {
  const missing = missingSignInVariables(settings);
  // Alone, the client id makes the App a trusted client, and the session secret turns actions on.
  const isUnset = missing.length >= 2 && missing.includes('GITHUB_APP_CLIENT_SECRET');
  if (missing.length === 0 || isUnset) return;
  throw misconfigured(
    `sign-in needs ${names.format(missing)}. To do without it, leave "chat" out of \`doors\`.`,
  );
}

export function missingSignInVariables(settings: Settings): string[] {
  return [
    settings.clientId ? [] : 'GITHUB_APP_CLIENT_ID',
    settings.clientSecret ? [] : 'GITHUB_APP_CLIENT_SECRET',
    settings.sessionSecret ? [] : 'SESSION_SECRET',
  ].flat();
}

/** The names of the allow-list's variables, unless an option takes their place. */
export function allowListVariables({ users, orgs }: AccessOptions = {}): string[] {
  return users || orgs ? [] : ALLOW_LIST;
}

/** The same names, if none of them is set. */
export function unsetAllowList(access: AccessOptions | undefined): string[] {
  return ALLOW_LIST.some(readText) ? [] : allowListVariables(access);
}

/** Throws if an allow-list variable looks misspelt. Having none is fine, for API keys alone. */
export function checkAllowListName(access: AccessOptions | undefined): void {
  const [name, given] = Object.entries(nearMisses(unsetAllowList(access)))[0] ?? [];
  if (name) throw misconfigured(`${given} is set, but the variable's name is ${name}.`);
}
