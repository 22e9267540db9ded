import { createHash } from 'node:crypto';
import { parseMarkup } from './markup.js';
import type { Scope } from './scope.js';

const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'svg', 'title']);
/** What these hold is the site's, and tells nothing of the page. */
const MARGINS = new Set(['nav', 'header', 'footer', 'aside']);
/** What a page may say while its script loads. */
const MAX_PLACEHOLDER_TEXT = 40;
/** Docs may show a password field too, but they have more to say around it. */
const MAX_LOGIN_TEXT = 1000;
const LOGIN_TITLE = /\b(?:(?:sign|log)[ -]?(?:in|on)|sso|authenticat\w+)\b/i;
const REFRESH = /^\s*\d(?:\.\d+)?\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

/** What a crawl needs to know of a page. Its text is the converter's business. */
export interface Scan {
  /**
   * Of what a reader sees, so that a new nonce or script bundle is no change. It has a part for
   * the content, a dot, and a part for the margins.
   */
  digest: string;
  /** Only those under the site's root. */
  links: Set<string>;
  canonical?: string;
  /** Where a `<meta>` refresh leads, which is how static sites redirect. */
  refresh?: URL;
  /** The directives of its robots `<meta>` tags. */
  robots: string;
  isLogin: boolean;
  isBlank: boolean;
}

export async function scanHTML(html: string, url: string, scope: Scope): Promise<Scan> {
  const scan: Omit<Scan, 'digest' | 'isLogin' | 'isBlank'> = { links: new Set(), robots: '' };
  const [content, margins] = [createHash('sha256'), createHash('sha256')];
  let base: string | undefined;
  let unseen: { name: string; depth: number } | undefined;
  let marginDepth = 0;
  let marginName = '';
  let articleDepth = 0;
  let hasText = false;
  let hasHeading = false;
  let hasScript = false;
  let title = '';
  let textLength = 0;
  let contentLength = 0;
  let hasPassword = false;
  let hasForm = false;

  /** An article's own header and notes are content, though a login box there makes no login page. */
  const isContent = (): boolean => !marginDepth || (articleDepth > 0 && marginName !== 'nav');

  function readMeta(attributes: Record<string, string>): void {
    const { name, 'http-equiv': header, content = '' } = attributes;
    const key = (name ?? header)?.toLowerCase();
    if (key === 'robots') scan.robots += `,${content}`;
    const [, target] = (key === 'refresh' && REFRESH.exec(content)) || [];
    if (target) scan.refresh = URL.parse(target, base ?? url) ?? undefined;
  }

  await parseMarkup(html, {
    open(name, attributes, depth) {
      if (unseen) return;
      hasScript ||= name === 'script';
      if (UNSEEN.has(name)) {
        unseen = { name, depth };
        return;
      }
      if (MARGINS.has(name) && !marginDepth) [marginDepth, marginName] = [depth, name];
      if (name === 'main' || name === 'article') articleDepth ||= depth;
      hasHeading ||= /^h\d$/.test(name) && isContent();
      const { href, src, rel = '', id = '', alt = '', type, method } = attributes;
      if (name === 'meta') readMeta(attributes);
      else if (name === 'base' && href) base ??= URL.parse(href.slice(0, 2000), url)?.href;
      else if (name === 'form') hasForm ||= !marginDepth && method?.toLowerCase() === 'post';
      else if (name === 'input') hasPassword ||= !marginDepth && type?.toLowerCase() === 'password';
      else if (name === 'link') {
        if (href && /^canonical$/i.test(rel)) scan.canonical ??= scope.resolve(href, base ?? url);
      } else if (isContent()) content.update(`<${name} ${id} ${alt} ${href ?? ''}>`);
      // A query there often holds the page's own address, as in `/login?next=`.
      else margins.update(`<${name} ${id} ${alt} ${href?.split('?')[0] ?? ''}>`);

      const link = /^(?:a|area)$/.test(name) ? href : /^i?frame$/.test(name) && src;
      const target = link && !/nofollow/i.test(rel) && scope.resolveAny(link, base ?? url);
      if (target) scan.links.add(target);
    },
    close(_, depth) {
      if (unseen?.depth === depth) unseen = undefined;
      if (marginDepth === depth) marginDepth = 0;
      if (articleDepth === depth) articleDepth = 0;
    },
    ontext(text) {
      if (unseen?.name === 'title') title += text;
      if (unseen) return;
      (isContent() ? content : margins).update(text);
      const { length } = text.trim();
      hasText ||= length > 0;
      if (!marginDepth) textLength += length;
      if (isContent()) contentLength += length;
    },
  });
  const asksToSignIn = hasPassword || (hasForm && LOGIN_TITLE.test(title));
  return {
    ...scan,
    digest: `${content.update(title).digest('base64url')}.${margins.digest('base64url')}`,
    isLogin: asksToSignIn && textLength < MAX_LOGIN_TEXT,
    isBlank: !hasText || (hasScript && !hasHeading && contentLength < MAX_PLACEHOLDER_TEXT),
  };
}

/** The part of a page's digest that a change to the site's menus leaves alone. */
export function contentDigest(digest: string): string {
  return digest.replace(/\..*/, '');
}
