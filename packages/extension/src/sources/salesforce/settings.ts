import { misconfigured, readText } from '../../config/variables.js';
import { isSecure } from '../../text/urls.js';

/** How to reach an org. */
export interface SalesforceCredentials {
  /** The org's My Domain, such as `https://acme.my.salesforce.com`. Defaults to `SALESFORCE_URL`. */
  url?: string;
  /** The app's consumer key. Defaults to `SALESFORCE_CLIENT_ID`. */
  clientId?: string;
  /** The app's consumer secret. Defaults to `SALESFORCE_CLIENT_SECRET`. */
  clientSecret?: string;
}

export type Settings = Required<SalesforceCredentials>;

/** Any one setting turns the source on, so that a missing one is reported and not passed over. */
export function isTurnedOn(options: SalesforceCredentials): boolean {
  return read(options).some(({ value }) => value);
}

export function readSettings(options: SalesforceCredentials): Settings {
  const settings = read(options);
  const [address, clientId, clientSecret] = settings.map(({ value }) => value);
  if (!address || !clientId || !clientSecret) {
    const missing = settings.filter(({ value }) => !value).map(({ name }) => name);
    throw misconfigured(`Salesforce needs ${missing.join(' and ')}.`);
  }
  const url = secureOrigin(address);
  if (url) return { url, clientId, clientSecret };
  throw misconfigured('SALESFORCE_URL must be a URL such as https://acme.my.salesforce.com.');
}

/** The origin of a URL, if a secret may be sent there. */
export function secureOrigin(address: string): string | undefined {
  const url = URL.parse(address);
  return url && isSecure(url) ? url.origin : undefined;
}

function read(options: SalesforceCredentials): { name: string; value?: string }[] {
  return Object.entries({
    SALESFORCE_URL: options.url,
    SALESFORCE_CLIENT_ID: options.clientId,
    SALESFORCE_CLIENT_SECRET: options.clientSecret,
  }).map(([name, option]) => ({ name, value: option?.trim() || readText(name) }));
}
