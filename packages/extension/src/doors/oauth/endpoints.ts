import { NO_STORE } from '../../http/handler.js';
import { parseJsonBody } from '../../http/request-body.js';
import { exchange, revokeGrant } from '../../issuer/exchange.js';
import { issuerOf } from '../../issuer/issuer.js';
import { errorFields, oauthError } from '../../issuer/oauth-error.js';
import { OAuthParams } from '../../issuer/parameters.js';
import { SCOPE } from '../../issuer/tokens.js';
import type { RouteContext, RouteOptions } from '../runner.js';
import { CONSENT_PATH } from './consent.js';

const MAX_BODY_BYTES = 16_000;

/** For the endpoints at which MCP clients sign in. Their errors have OAuth's shape. */
export const oauthRoute: RouteOptions = {
  door: 'mcp',
  pages: 'listed',
  renderError: (failure) =>
    Response.json(errorFields(failure), { status: failure.status, headers: NO_STORE }),
};

export async function register(ctx: RouteContext): Promise<Response> {
  const { clients } = issuerOf(ctx.deployment, ctx.request);
  const registered = await clients.register(parseJsonBody(await smallBody(ctx)));
  return Response.json(registered, { status: 201, headers: NO_STORE });
}

export async function issueTokens(ctx: RouteContext): Promise<Response> {
  const issuer = issuerOf(ctx.deployment, ctx.request);
  const { user, grant } = await exchange(issuer, new OAuthParams(await smallBody(ctx)));
  Object.assign(ctx.log.record, { caller: user, login: grant.session.login });
  return Response.json(await issuer.tokens.issue(user, grant), { headers: NO_STORE });
}

export async function revoke(ctx: RouteContext): Promise<Response> {
  await revokeGrant(issuerOf(ctx.deployment, ctx.request), new OAuthParams(await smallBody(ctx)));
  return new Response(null, { headers: NO_STORE });
}

/** RFC 8414: tells MCP clients where those endpoints are. */
export async function describeIssuer({ request, deployment }: RouteContext): Promise<Response> {
  const { url } = issuerOf(deployment, request);
  return Response.json({
    issuer: url,
    authorization_endpoint: url + CONSENT_PATH,
    token_endpoint: `${url}/api/oauth/token`,
    registration_endpoint: `${url}/api/oauth/register`,
    revocation_endpoint: `${url}/api/oauth/revoke`,
    scopes_supported: [SCOPE],
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    client_id_metadata_document_supported: deployment.settings.mcpClientDocuments.length > 0,
    authorization_response_iss_parameter_supported: true,
  });
}

async function smallBody(ctx: RouteContext): Promise<string> {
  const body = await ctx.body();
  if (body.length <= MAX_BODY_BYTES) return body.toString();
  throw oauthError('invalid_request', `The request is over ${MAX_BODY_BYTES} bytes.`);
}
