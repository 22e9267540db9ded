import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { KNOWN_CLIENTS } from '../config/known-clients.js';
import { logFailure } from '../errors/log.js';
import { Seal } from '../text/seal.js';
import { startOf } from '../text/start-of.js';
import { BY_DATE } from '../time/by-date.js';
import { oauthError } from './oauth-error.js';
import { isUsableRedirect } from './redirects.js';

const client = z.object({
  name: z.string(),
  redirectURIs: z.array(z.string()),
  /** The host of its metadata document. Without one, the name is only its own claim. */
  publisher: z.string().optional(),
});

/** A program that may ask users for access. All are public clients, which have no secret. */
export type Client = z.infer<typeof client>;

const MAX_NAME_LENGTH = 60;
const MAX_REDIRECTS_LENGTH = 1000;
const REGISTRATION_SECONDS = 10 * 365 * 24 * 3600;
const DOCUMENT_TIMEOUT_MS = 5000;
const MAX_DOCUMENT_SECONDS = 3600;
const KNOWN_COPY_SECONDS = 300;
const OR_REGISTER = 'AGENT_MCP_CLIENT_DOCUMENTS, or set that to none, so that clients register.';

const metadata = z.object({
  client_name: z.string().nullish(),
  redirect_uris: z.array(z.string()),
});
const documentAt = (url: string): z.ZodType =>
  z
    .looseObject({
      client_id: z.literal(url),
      client_name: z.string(),
      token_endpoint_auth_method: z.string().default('none'),
      token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
    })
    // The first field is only a preference. ChatGPT prefers a signed JWT, and can do without.
    .refine(
      (document) =>
        document.token_endpoint_auth_method === 'none' ||
        document.token_endpoint_auth_methods_supported.includes('none'),
      'The client does not support the token endpoint auth method none.',
    );

/** Finds a client by its id, which is either its own sealed registration or a document's URL. */
export class Clients {
  readonly #registration: Seal<Client>;
  readonly #documents = new LRUCache<string, Client>({
    max: 100,
    ttl: 1,
    ...BY_DATE,
    async fetchMethod(url, _, { options }) {
      const { described, seconds } = await describeClient(url);
      options.ttl = seconds * 1000 || 1;
      return { ...described, publisher: new URL(url).host };
    },
  });

  constructor(
    secret: string,
    private readonly documentURLs: readonly string[],
  ) {
    const kind = { name: 'oauth-client', schema: client, lifetimeSeconds: REGISTRATION_SECONDS };
    this.#registration = new Seal(kind, secret);
  }

  /** RFC 7591. Anyone may register, so the server keeps nothing: the id holds it all. */
  async register(request: unknown): Promise<object> {
    const registered = readClient(request);
    if (registered.redirectURIs.join('').length > MAX_REDIRECTS_LENGTH) {
      throw oauthError(
        'invalid_redirect_uri',
        `The redirect_uris may have ${MAX_REDIRECTS_LENGTH} characters in all.`,
      );
    }
    return {
      client_id: await this.#registration.seal(registered),
      client_id_issued_at: Math.floor(Date.now() / 1000),
      client_name: registered.name,
      redirect_uris: registered.redirectURIs,
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
    };
  }

  /** Throws for an id that is not known. It fetches nothing. */
  async check(id: string): Promise<void> {
    if (!this.documentURLs.includes(id)) await this.find(id);
  }

  async find(id: string): Promise<Client> {
    if (this.documentURLs.includes(id)) return this.#fetch(id);
    const registered = await this.#registration.unseal(id);
    if (registered) return registered;
    throw oauthError(
      'invalid_client',
      /^https?:/.test(id)
        ? `This agent does not read that client's metadata document. Its operator can list the client_id in ${OR_REGISTER}`
        : 'This client is not registered here. Remove the server from it, and add it again.',
    );
  }

  #fetch(url: string): Promise<Client> {
    return this.#documents.forceFetch(url).catch((error: unknown) => {
      logFailure(`the client's document at ${url} could not be used`, error);
      throw oauthError(
        'temporarily_unavailable',
        `The client's document at ${url} is not valid, or could not be read; the agent's log says why. Its operator can correct ${OR_REGISTER}`,
      );
    });
  }
}

/** What a document says of its client, and for how long that may be kept. */
async function describeClient(url: string): Promise<{ described: Client; seconds: number }> {
  let response: Response | undefined;
  let document: unknown;
  try {
    const signal = AbortSignal.timeout(DOCUMENT_TIMEOUT_MS);
    // A redirect would lead to a host that nobody has listed.
    response = await fetch(url, { redirect: 'error', signal });
    if (!response.ok) throw new Error(`It answered with HTTP ${response.status}.`);
    document = await response.json();
  } catch (error) {
    // Bot protection, as at claude.ai, turns away many cloud addresses, with a 403 or a web page.
    const isWithdrawn = response?.status === 404 || response?.status === 410;
    const known = KNOWN_CLIENTS[url];
    if (!known || isWithdrawn) throw error;
    logFailure(`${url} could not be read, so this release's copy is used`, String(error));
    return { described: known, seconds: KNOWN_COPY_SECONDS };
  }
  const maxAge = /max-age=(\d+)/.exec(response.headers.get('cache-control') ?? '')?.[1];
  const seconds = Math.min(Number(maxAge ?? 0), MAX_DOCUMENT_SECONDS);
  return { described: readClient(documentAt(url).parse(document)), seconds };
}

/** Addresses that cannot be used are left out, since a client may list several and need one. */
function readClient(value: unknown): Client {
  const { data } = metadata.safeParse(value);
  if (!data) {
    throw oauthError(
      'invalid_client_metadata',
      'Expected a JSON object with a list of redirect_uris, and text as its client_name.',
    );
  }
  const redirectURIs = data.redirect_uris.filter(isUsableRedirect);
  if (redirectURIs.length === 0) {
    throw oauthError(
      'invalid_redirect_uri',
      'One of the redirect_uris must be https, or http on loopback, with no fragment and up to 300 characters.',
    );
  }
  // Control characters could reorder the words around the name.
  const name = (data.client_name ?? '').replace(/[\p{C}\s]+/gu, ' ').trim();
  return { name: startOf(name, MAX_NAME_LENGTH) || 'An unnamed client', redirectURIs };
}
