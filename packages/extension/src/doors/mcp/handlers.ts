import type { Admission } from '../../access/access.js';
import type { Agent } from '../../agent/define-agent.js';
import { Deployment } from '../../agent/deployment.js';
import { misconfigured } from '../../config/variables.js';
import { errorResponse, publicOrigin } from '../../http/handler.js';
import { admitAccessToken, issuerOf, MCP_PATH, signsClientsIn } from '../../issuer/issuer.js';
import { SCOPE } from '../../issuer/tokens.js';
import type { RouteContext, RouteOptions } from '../runner.js';

export const METADATA_PATH = '/.well-known/oauth-protected-resource';

export const mcpRoute: RouteOptions = {
  door: 'mcp',
  pages: 'listed',
  renderError: (failure, request, agent) =>
    errorResponse(failure, failure.status === 401 ? challenge(agent, request) : undefined),
};

export async function answerMcp(ctx: RouteContext): Promise<Response> {
  const { deployment, request } = ctx;
  const admitOwn = (token: string): Promise<Admission> =>
    admitAccessToken(issuerOf(deployment, request), token);
  const { caller } = signsClientsIn(deployment, request, new URL(request.url).pathname)
    ? await ctx.admit(deployment.access.admitSignedIn(request.headers, admitOwn))
    : await ctx.admitBearer();
  const { serveMcp } = await import('./server.js');
  return serveMcp(ctx, caller);
}

/** RFC 9728: tells MCP clients where to sign their user in. */
export async function describeResource({ request, deployment }: RouteContext): Promise<Response> {
  const { agent, settings } = deployment;
  // The MCP route's own path follows the well-known one.
  const path = new URL(request.url).pathname.split(METADATA_PATH)[1] || MCP_PATH;
  const isOwn = signsClientsIn(deployment, request, path);
  if (isOwn && path !== MCP_PATH) {
    const { mcpSignIn } = settings;
    throw misconfigured(`AGENT_MCP_SIGN_IN=${mcpSignIn} needs the MCP route to be ${MCP_PATH}.`);
  }
  const issuer = isOwn ? issuerOf(deployment, request).url : `${settings.github.web}/login/oauth`;
  return Response.json({
    resource: `${publicOrigin(request)}${path}`,
    resource_name: agent.name,
    authorization_servers: [issuer],
    bearer_methods_supported: ['header'],
    scopes_supported: isOwn ? [SCOPE] : scopesFor(agent),
  });
}

/** A client follows this link to find who signs its user in. */
function challenge(agent: Agent, request: Request): string {
  const { pathname } = new URL(request.url);
  const link = `Bearer resource_metadata="${publicOrigin(request)}${METADATA_PATH}${pathname}"`;
  if (!signsClientsIn(Deployment.of(agent), request, pathname)) return link;
  const error = request.headers.has('authorization') ? ', error="invalid_token"' : '';
  return `${link}, scope="${SCOPE}"${error}`;
}

/** `repo` reaches all of a user's private code, so it is asked for only if a source will use it. */
function scopesFor({ sources }: Agent): string[] {
  return [...new Set(['read:org', ...sources.flatMap(({ githubScopes = [] }) => githubScopes)])];
}
