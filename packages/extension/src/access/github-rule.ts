import { LRUCache } from 'lru-cache';
import type { AgentError } from '../errors/agent-error.js';
import { logFailure } from '../errors/log.js';
import type { Connection } from '../github/client.js';
import { BY_DATE } from '../time/by-date.js';
import { askGitHub } from './ask-github.js';
import { type Caller, githubOf } from './caller.js';
import { DecisionCache } from './decision-cache.js';
import { isActive, MEMBERS_PERMISSION } from './github-user.js';

/** `logDenial` tells the operator why GitHub said no, since the caller is told nothing. */
type Decide = (
  connection: Connection,
  login: string | undefined,
  logDenial: (denial: AgentError) => void,
) => Promise<boolean>;

const LOG_EVERY_MS = 60 * 60_000;
const MAX_LOGGED = 5000;

/** An `allow` rule that asks GitHub under the caller's own token, and remembers the answer. */
export function githubRule(name: string, decide: Decide): (caller: Caller) => Promise<boolean> {
  const decisions = new DecisionCache<boolean>();
  const logged = new LRUCache<string, true>({ max: MAX_LOGGED, ttl: LOG_EVERY_MS, ...BY_DATE });
  return async (caller) => {
    const { id, login, githubToken: token } = caller;
    if (!token) return false;
    const logDenial = ({ code, message }: AgentError): void => {
      if (logged.has(`${id} ${code}`)) return;
      logged.set(`${id} ${code}`, true);
      logFailure(`${login ?? id} is not shown ${name}`, message);
    };
    const connection = { api: githubOf(caller).api, token };
    return decisions.get(token, () => decide(connection, login, logDenial));
  };
}

/**
 * An `allow` rule for a source or tool that admits the members of any of these GitHub teams.
 *
 * @example
 * salesforce({ allow: githubTeam('acme/support') })
 */
export function githubTeam(...teams: [string, ...string[]]): (caller: Caller) => Promise<boolean> {
  const paths = new Map(teams.map((team) => [team.trim(), toPath(team)]));
  return githubRule(`what is for ${teams.join(', ')}`, async (connection, login, logDenial) => {
    if (!login) return false;
    const withAdvice = { ...connection, permission: MEMBERS_PERMISSION };
    for (const [team, path] of paths) {
      const membership = `${path}/memberships/${encodeURIComponent(login)}`;
      const answer = await askGitHub(withAdvice, membership, `the team ${team}`);
      if (isActive(answer)) return true;
      // Someone who is not in the team gets a 404.
      if (answer.denial && answer.denial.code !== 'not_found') logDenial(answer.denial);
    }
    return false;
  });
}

function toPath(team: string): string {
  const [, org, slug] = /^@?([\w-]+)\/([\w-]+)$/.exec(team.trim().toLowerCase()) ?? [];
  if (org && slug) return `/orgs/${org}/teams/${slug}`;
  throw new TypeError(
    `githubTeam() takes "organisation/team-slug", as in the team's URL, and got "${team}".`,
  );
}
