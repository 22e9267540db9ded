import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { anyFormatOf, type Format, formatOf, maxBytesOf } from '../../formats/file-name.js';
import { type Client, type Reply, Unavailable } from './client.js';
import { MARKDOWN_LINK, matchesOf } from './markup.js';
import { scanHTML } from './scan-html.js';
import { type Scope, withoutEnding, withoutQuery } from './scope.js';
import type { IndexedPage } from './version.js';

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const EXTENSIONS = new Map([
  ['text/markdown', '.md'],
  ['text/plain', '.txt'],
  ['text/csv', '.csv'],
  ['application/pdf', '.pdf'],
  [`${OFFICE}.wordprocessingml.document`, '.docx'],
  [`${OFFICE}.spreadsheetml.sheet`, '.xlsx'],
  [`${OFFICE}.presentationml.presentation`, '.pptx'],
]);
const LOGIN_PATH = /\b(?:(?:log|sign)[_-]?(?:in|on)|sso|saml2?|o?auth2?|authorize)\b/i;
const SIGN_IN = 'Give website() "headers" that sign in, or renew them';
const OTHER_FORMAT = 'another kind of file came in its place. Check it in a browser';
/** GitBook and Mintlify begin each Markdown page with a quote that points at llms.txt. */
const OPENING_QUOTE = /^(?:>.*\n)+/;

export interface Site {
  client: Client;
  scope: Scope;
}

export interface Page {
  kind: 'page';
  extension: string;
  content: string | Uint8Array;
  digest: string;
  links: Iterable<string>;
  canonical?: string;
  etag?: string;
  lastModified?: string;
}

export type Outcome = { links?: Iterable<string> } & (
  | Page
  | { kind: 'unchanged' }
  | { kind: 'moved'; to: string; isTemporary: boolean }
  /** The site says that there is nothing to index here. */
  | { kind: 'gone'; reason: string; isWithheld?: boolean }
  /**
   * A bare 403 is no sign of a login, since bot protection answers so too. An address `showsNothing`
   * if it needs a script, or leads out of the site.
   */
  | {
      kind: 'failed';
      reason: string;
      needsLogin?: boolean;
      isForbidden?: boolean;
      showsNothing?: boolean;
    }
);

/** Asks for one address, conditionally if it is in the index, and says what the reply means. */
export async function fetchPage(
  { client, scope }: Site,
  url: string,
  previous?: IndexedPage,
): Promise<Outcome> {
  try {
    const reply = await client.get(url, {
      headers: {
        ...(previous?.etag && { 'if-none-match': previous.etag }),
        ...(previous?.lastModified && { 'if-modified-since': previous.lastModified }),
      },
      maxBytes(headers) {
        const format = formatAt(url, headers);
        return format ? maxBytesOf(format) : 0;
      },
    });
    const { status, location } = reply;
    if (location) return redirect(scope, url, location, status !== 301 && status !== 308);
    if (status === 304 && previous)
      return obeying(robotsHeader(reply.headers), { kind: 'unchanged' });
    if (status === 404 || status === 410) {
      return { kind: 'gone', reason: `it answers HTTP ${status}. Correct the address` };
    }
    if (status === 200) {
      const outcome = await readBody(scope, url, reply);
      const isOtherFormat = previous && anyFormatOf(previous.path) !== formatAt(url, reply.headers);
      // Such as a proxy's error in JSON, or a notice in place of a PDF.
      if (!isOtherFormat || outcome.kind === 'failed') return outcome;
      return { kind: 'failed', reason: OTHER_FORMAT };
    }
    const remedy = status === 401 || status === 403 ? SIGN_IN : 'Check it in a browser';
    return {
      kind: 'failed',
      reason: `it answers HTTP ${status}. ${remedy}`,
      needsLogin: status === 401,
      isForbidden: status === 403,
    };
  } catch (error) {
    if (error instanceof Unavailable) return { kind: 'failed', reason: error.message };
    throw error;
  }
}

function redirect(scope: Scope, from: string, target: URL, isTemporary: boolean): Outcome {
  const to = scope.resolve(target.href);
  // `/auth` may lead to `/auth/`, and a page about logins may move within the site for good.
  const isSamePage = to !== undefined && withoutEnding(to) === withoutEnding(from);
  const mayBeLogin = !isSamePage && (!to || target.search !== '');
  if (mayBeLogin && LOGIN_PATH.test((to ? '' : target.host) + target.pathname)) {
    const reason = `it redirects to a login page, ${withoutQuery(target)}. ${SIGN_IN}`;
    return { kind: 'failed', reason, needsLogin: true };
  }
  if (to) return { kind: 'moved', to, isTemporary: isTemporary && !isSamePage };
  const reason = `it redirects to ${withoutQuery(target)}, which is outside "url" or excluded. If the docs are there, change "url"`;
  // A sign-in carries the way back in its query.
  return isTemporary || target.search
    ? { kind: 'failed', reason, showsNothing: true }
    : { kind: 'gone', reason };
}

async function readBody(scope: Scope, url: string, { headers, body }: Reply): Promise<Outcome> {
  if (!body) return { kind: 'gone', reason: 'its format is not one that is read' };
  const extension = extensionOf(url, headers);
  const type = headers.get('content-type') ?? '';
  const isText = /^\.(?:html|md|markdown|mdx|txt|rst)$/.test(extension);
  const content = isText
    ? decodeBuffer(body, {
        transportLayerEncodingLabel: /charset=["']?([\w-]+)/i.exec(type)?.[1],
        defaultEncoding: 'utf-8',
      })
    : body;
  const page = {
    kind: 'page',
    extension,
    content,
    etag: headers.get('etag') ?? undefined,
    lastModified: headers.get('last-modified') ?? undefined,
  } as const;
  const robots = robotsHeader(headers);

  if (typeof content !== 'string' || extension !== '.html') {
    if (body.length === 0) return { kind: 'failed', reason: 'it is empty. Check it in a browser' };
    const digest = createHash('sha256').update(body).digest('base64url');
    const markdown = typeof content === 'string' && extension === '.md' ? content : '';
    const links = new Set<string>();
    for await (const link of matchesOf(markdown, MARKDOWN_LINK)) {
      const href = scope.resolveAny(link, url);
      if (href) links.add(href);
    }
    const text = markdown.replace(OPENING_QUOTE, (quote) => (/llms\.txt/.test(quote) ? '' : quote));
    return obeying(robots, { ...page, content: text || content, digest, links });
  }

  const { isLogin, isBlank, refresh, robots: meta, ...scan } = await scanHTML(content, url, scope);
  if (isLogin)
    return { kind: 'failed', reason: `it shows a login page. ${SIGN_IN}`, needsLogin: true };
  if (refresh && refresh.href !== url) {
    // One that leaves the site may be the first step of a sign-in.
    return redirect(scope, url, refresh, !scope.resolve(refresh.href));
  }
  if (/\.(?:pdf|docx|xlsx|pptx)$/i.test(new URL(url).pathname)) {
    return { kind: 'failed', reason: OTHER_FORMAT };
  }
  if (!isBlank) return obeying(`${robots},${meta}`, { ...page, ...scan });
  const reason = 'it has no text until a script runs. Publish it as static HTML';
  return { kind: 'failed', reason, showsNothing: true, links: scan.links };
}

/** A directive after a crawler's name, as in `googlebot: noindex`, is not for this one. */
function robotsHeader(headers: Headers): string {
  return (headers.get('x-robots-tag') ?? '').replace(/bot(?:-\w+)?:.*/i, '');
}

function obeying(robots: string, page: Outcome): Outcome {
  const directives = robots
    .toLowerCase()
    .replaceAll(': ', ':')
    .split(/[\s,]+/);
  const says = (name: string): boolean => directives.includes(name) || directives.includes('none');
  const links = says('nofollow') ? [] : (page.links ?? []);
  if (!says('noindex')) return { ...page, links };
  const reason = 'it is marked noindex. Remove the mark to index it';
  return { kind: 'gone', reason, isWithheld: true, links };
}

function formatAt(url: string, headers: Headers): Format | undefined {
  return anyFormatOf(`page${extensionOf(url, headers)}`);
}

/** Servers often call a Markdown or Word file plain text or mere bytes, so its name counts first. */
function extensionOf(url: string, headers: Headers): string {
  const type = headers.get('content-type')?.split(';')[0]?.trim().toLowerCase();
  if (type === 'text/html' || type === 'application/xhtml+xml') return '.html';
  const [, download] = /filename="?([^";]+)/i.exec(headers.get('content-disposition') ?? '') ?? [];
  const name = download ?? new URL(url).pathname;
  if (formatOf(name) === 'HTML') return '.html';
  if (anyFormatOf(name)) return posix.extname(name).toLowerCase();
  return type ? (EXTENSIONS.get(type) ?? '') : '.html';
}
