import { randomUUID } from 'node:crypto';
import type { Admission } from '../access/access.js';
import { Refusal } from '../access/refusal.js';
import type { Deployment } from '../agent/deployment.js';
import { readSignInSettings, type SignInSettings } from '../config/sign-in-settings.js';
import { misconfigured } from '../config/variables.js';
import { type IncomingRequest, notFound, publicOrigin } from '../http/handler.js';
import type { Session } from '../sign-in/cookies.js';
import { isSecure } from '../text/urls.js';
import type { Authorization } from './authorization.js';
import { Clients } from './clients.js';
import { type Grant, type GrantKey, Grants } from './grants.js';
import { oauthError } from './oauth-error.js';
import { Renewal } from './renewal.js';
import { Tokens } from './tokens.js';

export const MCP_PATH = '/api/mcp';

/** The deployment as an OAuth issuer, under the address at which one request reached it. */
export interface Issuer {
  url: string;
  /** The one server that its tokens are for. */
  resource: string;
  deployment: Deployment;
  clients: Clients;
  grants: Grants;
  tokens: Tokens;
  renewal: Renewal;
}

type Parts = Omit<Issuer, 'url' | 'resource'>;
const partsByDeployment = new WeakMap<Deployment, Parts>();

/** What an issuer needs. It throws for what is missing. */
export function readIssuerSettings({ settings, store }: Deployment): SignInSettings {
  if (settings.isOnVercel && !store.areShared) {
    throw misconfigured('on Vercel, AGENT_MCP_SIGN_IN=agent needs DATABASE_URL or REDIS_URL.');
  }
  return readSignInSettings(settings, 'AGENT_MCP_SIGN_IN=agent');
}

/**
 * Whether clients of the MCP route at `path` sign in here, and not at GitHub. Unless the operator
 * has asked for that, they do so only where it can work.
 */
export function signsClientsIn(
  { isIssuer, settings }: Deployment,
  request: IncomingRequest,
  path = MCP_PATH,
): boolean {
  if (!isIssuer || settings.mcpSignIn) return isIssuer;
  return path === MCP_PATH && isSecure(new URL(publicOrigin(request)));
}

/** Throws where the deployment is no issuer, or cannot work as one. */
export function issuerOf(deployment: Deployment, request: IncomingRequest): Issuer {
  const parts = partsByDeployment.get(deployment) ?? createParts(deployment);
  partsByDeployment.set(deployment, parts);
  const url = publicOrigin(request);
  if (isSecure(new URL(url))) return { ...parts, url, resource: url + MCP_PATH };
  throw misconfigured('signing in needs https. A proxy must set X-Forwarded-Proto.');
}

/** Records a user's consent, and resolves to the code for it. */
export async function issueCode(
  { grants, tokens, resource }: Issuer,
  user: string,
  session: Session,
  { challenge, state: _, ...client }: Authorization,
): Promise<string> {
  const [id, now] = [randomUUID(), Date.now()];
  const times = { createdAt: now, renewedAt: now };
  await grants.add(user, { id, ...client, resource, generation: 0, ...times, session });
  return tokens.code.seal({ user, id, challenge });
}

export async function admitAccessToken(issuer: Issuer, token: string): Promise<Admission> {
  const key = await issuer.tokens.access.unseal(token);
  const grant = key && (await issuer.grants.find(key));
  if (key && grant?.resource === issuer.resource) return admitOwner(issuer, key, grant);
  throw oauthError(
    'invalid_token',
    "The request has no token that this agent issued and that is still good. Sign in from your MCP client, or send one of the agent's API keys.",
  );
}

/** A grant proves only who its user is. Whether they get in is decided as at any other door. */
export async function admitOwner(issuer: Issuer, key: GrantKey, grant: Grant): Promise<Admission> {
  const session = await issuer.renewal.current(key, grant.session);
  if (!session) throw new Refusal('unauthenticated', 'GitHub has ended this sign-in.');
  const admitted = await issuer.deployment.access.admitUser(session.accessToken);
  return { ...admitted, caller: { ...admitted.caller, client: { id: key.id, name: grant.name } } };
}

function createParts(deployment: Deployment): Parts {
  if (!deployment.isIssuer) {
    const remedy = 'Its operator can set AGENT_MCP_SIGN_IN=agent.';
    throw notFound(`This agent signs no MCP client in by itself. ${remedy}`, 'door_closed');
  }
  const secret = readIssuerSettings(deployment).sessionSecret;
  const grants = new Grants(secret, deployment.store);
  const clients = new Clients(secret, deployment.settings.mcpClientDocuments);
  const renewal = new Renewal(deployment, grants);
  return { deployment, clients, grants, renewal, tokens: new Tokens(secret) };
}
