import { z } from 'zod';
import { fingerprint } from '../text/secrets.js';
import type { Clients } from './clients.js';
import { oauthError } from './oauth-error.js';
import type { OAuthParams } from './parameters.js';
import { isSameRedirect } from './redirects.js';

export const requester = z.object({
  /** The fingerprint of its id, which can be long. */
  client: z.string(),
  name: z.string(),
  publisher: z.string().optional(),
  redirectURI: z.string(),
  state: z.string().optional(),
});
export const authorization = requester.extend({ challenge: z.string() });

/** Who asks a user for access, and where the answer goes. */
type Requester = z.infer<typeof requester>;
/** A request for access that has been checked. */
export type Authorization = z.infer<typeof authorization>;

// Limited, because it is kept in a cookie while the user is at GitHub.
const STATE = /^[ -~]{1,1000}$/;

/** Until this has passed, nothing may be sent to the request's `redirect_uri`. */
export async function readRequester(parameters: OAuthParams, clients: Clients): Promise<Requester> {
  const id = parameters.required('client_id');
  const { name, publisher, redirectURIs } = await clients.find(id);
  const redirectURI =
    parameters.optional('redirect_uri') ?? (redirectURIs.length === 1 ? redirectURIs[0] : '');
  if (!redirectURI || !redirectURIs.some((each) => isSameRedirect(redirectURI, each))) {
    throw oauthError('invalid_request', 'The redirect_uri is not one that the client registered.');
  }
  const state = parameters.optional('state');
  return { client: fingerprint(id), name, publisher, redirectURI, state };
}

/** There is one scope, which every grant has, so `scope` is not read. */
export function readAuthorization(
  requester: Requester,
  parameters: OAuthParams,
  resource: string,
): Authorization {
  if (parameters.required('response_type') !== 'code') {
    throw oauthError('unsupported_response_type', 'The response_type must be code.');
  }
  const challenge = parameters.required('code_challenge');
  if (parameters.optional('code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(challenge)) {
    throw oauthError('invalid_request', 'The code_challenge must be made with the method S256.');
  }
  if (requester.state && !STATE.test(requester.state)) {
    throw oauthError('invalid_request', 'The state may have up to 1000 ASCII characters.');
  }
  parameters.checkResource(resource);
  return { ...requester, challenge };
}

/** Where the browser takes a code, or an error. */
export function replyURL(
  { redirectURI, state }: Requester,
  issuer: string,
  fields: object,
): string {
  const query = new URLSearchParams({ ...fields, ...(state && { state }), iss: issuer });
  return `${redirectURI}${redirectURI.includes('?') ? '&' : '?'}${query}`;
}
