import { z } from 'zod';
import type { AccessSettings } from '../config/settings.js';
import { askGitHub, type GitHubAnswer } from './ask-github.js';
import { Refusal } from './refusal.js';

export type GitHubUser = z.output<typeof userSchema>;

export const MEMBERS_PERMISSION =
  "the read:org scope or the Members read permission, and the organisation's approval";
const SEES_MEMBERSHIP = ['read:org', 'write:org', 'admin:org', 'user'];
const USER_TOKEN = /^(gh[uop]|github_pat)_[\w.-]{1,1000}$/;
const PERSONAL_TOKEN = /^(ghp|github_pat)_/;

const userSchema = z.object({ id: z.number(), login: z.string().min(1) });

/** Only such values are sent to GitHub: any other may be a secret that was meant for someone else. */
export function isUserToken(value: string): boolean {
  return USER_TOKEN.test(value);
}

/** GitHub also answers 200 for a `pending` invitation, and for a billing manager, who is no member. */
export function isActive({ body }: GitHubAnswer): boolean {
  const { state, role } = Object(body);
  return state === 'active' && role !== 'billing_manager';
}

/** Asks GitHub whose token it is, and whether they are allowed in. Throws if GitHub cannot say. */
export async function lookUpUser(
  token: string,
  { github, trustedClients, allowed }: AccessSettings,
): Promise<GitHubUser | Refusal> {
  const { api } = github;
  const { headers, body, denial } = await askGitHub({ api, token }, '/user', 'your account');
  const user = userSchema.safeParse(body).data;
  if (!user || !headers) {
    // An enterprise's IP allow list can cover its users' accounts, and no new sign-in helps there.
    const code = denial?.code === 'ip_not_allowed' ? 'forbidden' : 'unauthenticated';
    const message = denial?.message ?? 'GitHub did not say whose token it is. Sign in again.';
    return new Refusal(code, message);
  }
  const forbidden = (why: string): Refusal => new Refusal('forbidden', why, user.login);

  // Any site with "Sign in with GitHub" holds a token that names its user.
  const clientId = headers.get('x-oauth-client-id');
  if (!PERSONAL_TOKEN.test(token) && !trustedClients.includes(clientId ?? '')) {
    return forbidden(
      clientId
        ? `Your token was issued to an app that this agent does not trust (client id ${clientId}). Its operator can add that id to AGENT_TRUSTED_CLIENTS.`
        : 'GitHub did not say which app your token was issued to. Use a personal access token.',
    );
  }

  const { users, orgs, setIn } = allowed;
  if (users.includes('*') || users.includes(user.login.toLowerCase())) return user;
  if (users.length + orgs.length === 0) {
    return forbidden(`This agent admits no GitHub user yet. Its operator must set ${setIn}.`);
  }

  const connection = { api, token, permission: MEMBERS_PERMISSION };
  const lookUps = await Promise.allSettled(
    orgs.map(async (org) => ({
      org,
      ...(await askGitHub(connection, `/user/memberships/orgs/${org}`, org)),
    })),
  );
  const answers = lookUps.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  if (answers.some(isActive)) return user;
  for (const each of lookUps) if (each.status === 'rejected') throw each.reason;
  // Only these two kinds of token have scopes.
  const scopes = /^gh[op]_/.test(token) ? headers.get('x-oauth-scopes')?.split(/,\s*/) : undefined;
  return forbidden(
    answers.map((answer) => whyUnverified(answer.org, answer, scopes)).find(Boolean) ??
      `${user.login} is not allowed to use this agent. Ask its operator to add you through ${setIn}.`,
  );
}

/** Why someone who may well be a member could not be shown to be one. */
function whyUnverified(org: string, answer: GitHubAnswer, scopes?: string[]): string | undefined {
  const { body, denial } = answer;
  if (denial && denial.code !== 'not_found') return denial.message;
  if (Object(body).state === 'pending') {
    return `Your invitation to ${org} is still pending. Accept it on GitHub, and ask again.`;
  }
  if (scopes && !scopes.some((scope) => SEES_MEMBERSHIP.includes(scope))) {
    return 'You are not allowed to use this agent with this token. If you are in an organisation that it admits, give the token the read:org scope, so that GitHub can show it.';
  }
  return undefined;
}
