import type { AgentError } from '../errors/agent-error.js';
import { type Connection, GitHubClient } from '../github/client.js';
import { Refusal } from './refusal.js';

/** What GitHub gave, or why it said no. */
export interface GitHubAnswer {
  body?: unknown;
  headers?: Headers;
  denial?: AgentError;
}

const TIMEOUT_MS = 5000;
const UNDECIDED = ['unavailable', 'rate_limited', 'refused', 'moved'];

/** Asks GitHub one question about access. It throws if GitHub neither answers nor denies, as in an outage. */
export function askGitHub(
  connection: Connection,
  path: string,
  subject: string,
): Promise<GitHubAnswer> {
  return new GitHubClient({ ...connection, signal: AbortSignal.timeout(TIMEOUT_MS) }, subject)
    .request(path, async (response) => ({ body: await response.json(), headers: response.headers }))
    .catch((error: AgentError) => {
      if (!UNDECIDED.includes(error.code)) return { denial: error };
      const message = `Access could not be checked. ${error.message}`;
      throw new Refusal('github_unavailable', message, undefined, error.retryAfterMs);
    });
}
