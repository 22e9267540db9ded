import { z } from 'zod';
import type { Store } from '../store/store.js';
import { isSecure, parseWebURL, webURL } from '../text/urls.js';
import type { AccessOptions, Branding, HostOptions } from './options.js';

export const MIN_SECRET_LENGTH = 16;
export const MCP_SIGN_IN = ['github', 'agent', 'agent-only'] as const;

// These often come from variables of the app's own, which may be blank while it is built.
const text = z
  .string()
  .trim()
  .transform((value) => value || undefined)
  .optional();
const secret = (length: number): typeof text =>
  text.refine(
    (value) => !value || value.length >= length,
    `expected at least ${length} characters. \`openssl rand -hex 32\` makes such a secret`,
  );
const name = (pattern: RegExp, expected: string): z.ZodString =>
  z
    .string()
    .trim()
    .toLowerCase()
    .overwrite((text) => text.replace(/^@/, ''))
    .regex(pattern, `expected ${expected}`);

function isClientDocument(item: string): boolean {
  const url = parseWebURL(item);
  return url ? url.pathname !== '/' && isSecure(url) : /^(known|none)$/i.test(item);
}

/** The rules that an option and its variable share. */
export const rules = {
  user: name(/^(\*|[\w-]+)$/, 'a GitHub login, or *'),
  login: name(/^[\w-]+$/, 'a GitHub login'),
  org: name(/^[\w-]+$/, 'a GitHub organisation'),
  origin: name(
    /^[a-z][\w+.-]*:\/\/[^\s/?#@*]+\/?$/,
    'an origin, such as https://chat.acme.com',
  ).overwrite((origin) => (webURL(origin) ?? origin).replace(/\/$/, '')),
  clientDocument: z
    .string()
    .trim()
    .refine(isClientDocument, 'expected an https URL with a path, or "known", or "none"'),
  slug: name(/^[\w.-]+$/, "the last part of the GitHub App's URL, such as acme-agent"),
  secret: secret(MIN_SECRET_LENGTH),
  sessionSecret: secret(32),
  url: text
    .refine((value) => !value || webURL(value), 'expected a URL that starts with https://')
    .overwrite((value) => value?.replace(/\/+$/, '')),
};

export const accessOptions: z.ZodType<AccessOptions> = z.strictObject({
  users: z.array(rules.user).optional(),
  orgs: z.array(rules.org).optional(),
  origins: z.array(rules.origin).optional(),
  trustedClients: z.array(z.string().trim().min(1)).optional(),
  apiKeys: z
    .record(z.string().regex(/^[\w.-]+$/), rules.secret)
    .refine((keys) => {
      const secrets = Object.values(keys).filter(Boolean);
      return new Set(secrets).size === secrets.length;
    }, 'expected each key to have a secret of its own')
    .optional(),
  admins: z.array(rules.login).optional(),
  githubApp: z.strictObject({ clientId: text, clientSecret: text }).optional(),
  sessionSecret: rules.sessionSecret,
  mcpSignIn: z.enum(MCP_SIGN_IN).optional(),
  mcpClientDocuments: z.array(rules.clientDocument).optional(),
  slug: rules.slug.optional(),
  signature: z.enum(['github', 'hmac']).optional(),
  webhookSecret: rules.secret,
  requireUserToken: z.boolean().optional(),
  serviceToken: text,
  requestsPerMinute: z.int().positive().optional(),
});

export const hostOptions: z.ZodType<HostOptions> = z.strictObject({
  githubURL: rules.url,
  githubApiURL: rules.url,
  copilotApiURL: rules.url,
});

export const brandingOptions: z.ZodType<Branding> = z.strictObject({
  title: text,
  // The pages load nothing from another host.
  logo: z
    .string()
    .regex(/^\/[^/\\]/, 'expected a path, such as /logo.svg for public/logo.svg')
    .optional(),
  colors: z
    .partialRecord(
      z.enum(['brand', 'page', 'surface', 'text']),
      z.string().regex(/^[^;{}]+$/, 'expected a CSS colour'),
    )
    .optional(),
});

export const storeOption: z.ZodType<Store> = z.custom<Store>(
  (value) =>
    ['get', 'set', 'swap', 'increment'].every((key) => typeof Object(value)[key] === 'function'),
  'expected a store, such as postgresStore(url), redisStore(url) or memoryStore()',
);
