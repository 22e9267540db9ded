import type { AccessSettings } from '../config/settings.js';
import { misconfigured } from '../config/variables.js';
import { AgentError } from '../errors/agent-error.js';
import type { Records } from '../store/records.js';
import { fingerprint } from '../text/secrets.js';
import { waitInWords } from '../text/wait.js';
import type { Caller } from './caller.js';
import { DecisionCache } from './decision-cache.js';
import { type GitHubUser, isUserToken, lookUpUser } from './github-user.js';
import { LookUpBudget } from './look-up-budget.js';
import { Refusal } from './refusal.js';
import { hasHmacSignature, SigningKeys } from './signature.js';

/** A caller who has been let in. */
export interface Admission {
  caller: Caller;
  /**
   * The token that pays for the model and for search: a user's own, or `COPILOT_GITHUB_TOKEN` for
   * a service. Give it to nothing else.
   */
  copilotToken: string | undefined;
}

/** Whom a signed request says it is for. */
export interface Addressee {
  agent?: string;
  clientId?: string;
}

/** Decides who gets in, for every door. When in doubt, it refuses. */
export class Access {
  readonly #settings: AccessSettings;
  readonly #keys: SigningKeys;
  readonly #records: Records;
  readonly #budget = new LookUpBudget();
  readonly #users = new DecisionCache<GitHubUser | Refusal>();

  constructor(settings: AccessSettings, records: Records) {
    this.#records = records;
    this.#settings = settings;
    this.#keys = new SigningKeys(settings.github.api);
  }

  /** The deployment chooses the scheme. A request cannot. */
  async isSigned(body: Uint8Array, headers: Headers): Promise<boolean> {
    const { hmacSecret } = this.#settings;
    return hmacSecret
      ? hasHmacSignature(body, headers, hmacSecret)
      : this.#keys.verify(body, headers);
  }

  /** Whether the operator lets pages of this origin call the doors that take a bearer token. */
  allowsPage(origin: string): boolean {
    return this.#settings.origins.includes(origin);
  }

  /** Counts a caller's request, over all doors and instances, and throws if it is one too many. */
  async count({ id }: Caller): Promise<void> {
    const perMinute = this.#settings.requestsPerMinute;
    const { count, msLeft } = await this.#records.increment(`rate:${id}`, 60_000);
    if (count <= perMinute) return;
    const retryAfterMs = Math.max(msLeft, 1);
    throw new AgentError(
      `You have reached this agent's rate limit of ${perMinute} requests a minute. Try again in ${waitInWords(retryAfterMs)}.`,
      { code: 'rate_limited', status: 429, retryAfterMs },
    );
  }

  /** For an `Authorization` header that holds an API key or a GitHub token. */
  admitBearer(headers: Headers): Promise<Admission> {
    return this.admitToken(bearerToken(headers), headers);
  }

  /** The same, when the deployment signs MCP clients in. `admitOwn` checks the tokens it issued. */
  admitSignedIn(
    headers: Headers,
    admitOwn: (token: string) => Promise<Admission>,
  ): Promise<Admission> {
    const token = bearerToken(headers);
    const { apiKeys, mcpSignIn } = this.#settings;
    const isKeyOrGitHubToken =
      apiKeys.has(fingerprint(token)) || (mcpSignIn !== 'agent-only' && isUserToken(token));
    return isKeyOrGitHubToken ? this.admitToken(token, headers) : admitOwn(token);
  }

  async admitToken(token: string, headers?: Headers): Promise<Admission> {
    const keyName = this.#settings.apiKeys.get(fingerprint(token));
    if (keyName) return this.vouchFor({ kind: 'service', id: `service:key:${keyName}` });
    if (isUserToken(token)) return this.admitUser(token, headers);
    throw new Refusal(
      'unauthenticated',
      "Send `Authorization: Bearer` with a GitHub token, or with one of this agent's API keys.",
    );
  }

  /** For a request whose signature is good. It must also be for this agent, and name its caller. */
  async admitSigned(addressee: Addressee, headers: Headers): Promise<Admission> {
    this.#checkAddressee(addressee);
    const token = headers.get('x-github-token');
    // An empty header means that a user's token got lost. Such a request must not run as a service.
    if (token !== null) return this.admitUser(token, headers);
    const { hmacSecret, requireUserToken } = this.#settings;
    const isService = hmacSecret && !requireUserToken;
    if (isService) return this.vouchFor({ kind: 'service', id: 'service:hmac' });
    throw new Refusal('unauthenticated', 'The request has no X-GitHub-Token to say who is asking.');
  }

  /** With `headers`, a failed look-up counts against the sender. Omit them only for our own sign-ins. */
  async admitUser(token: string, headers?: Headers): Promise<Admission> {
    if (!isUserToken(token)) {
      throw new Refusal(
        'unauthenticated',
        "The request's token is not a GitHub user's. It must start with ghu_, gho_, ghp_ or github_pat_.",
      );
    }
    const lookUp = (): Promise<GitHubUser | Refusal> => lookUpUser(token, this.#settings);
    const user = await this.#users.get(token, (wasAdmitted) =>
      headers && !wasAdmitted ? this.#budget.spend(headers, lookUp) : lookUp(),
    );
    if (user instanceof Refusal) throw user;
    const { github } = this.#settings;
    const { id, login } = user;
    return this.vouchFor({ kind: 'user', id: `github:${id}`, login, githubToken: token, github });
  }

  /** Admits a caller without any check: one who has passed them, or whom the operator's code names. */
  vouchFor(caller: Caller): Admission {
    const isService = caller.kind === 'service';
    return { caller, copilotToken: isService ? this.#settings.serviceToken : caller.githubToken };
  }

  /** GitHub signs for every extension with one key, so another one's request also verifies. */
  #checkAddressee({ agent, clientId }: Addressee): void {
    const { slug, clientId: appClientId, hmacSecret } = this.#settings;
    if (!slug && !hmacSecret) {
      throw misconfigured("AGENT_SLUG must be set to the slug of the agent's GitHub App.");
    }
    if (slug && agent?.toLowerCase() !== slug) {
      throw new Refusal(
        'forbidden',
        'This request was signed for another agent. Its "agent" field must match AGENT_SLUG.',
      );
    }
    if (clientId && appClientId && clientId !== appClientId) {
      throw new Refusal(
        'forbidden',
        'This request was signed for another GitHub App. Its "client_id" must match GITHUB_APP_CLIENT_ID.',
      );
    }
  }
}

function bearerToken(headers: Headers): string {
  return /^Bearer\s+(\S+)$/i.exec(headers.get('authorization') ?? '')?.[1] ?? '';
}
