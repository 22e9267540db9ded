import { oauthError } from './oauth-error.js';

/** The parameters of a query or a form. An empty one counts as left out, and none may repeat. */
export class OAuthParams extends URLSearchParams {
  optional(name: string): string | undefined {
    const [value, ...more] = this.getAll(name);
    if (more.length > 0) throw oauthError('invalid_request', `The request repeats ${name}.`);
    return value || undefined;
  }

  required(name: string): string {
    const value = this.optional(name);
    if (!value) throw oauthError('invalid_request', `The request has no ${name}.`);
    return value;
  }

  /** Throws if they name another server. Clients from before June 2025 name none. */
  checkResource(resource: string): void {
    const isOurs = (given: string): boolean =>
      URL.parse(given)?.href.replace(/\/$/, '') === resource;
    if (this.getAll('resource').filter(Boolean).every(isOurs)) return;
    throw oauthError('invalid_target', `This issuer gives tokens only for ${resource}.`);
  }
}
