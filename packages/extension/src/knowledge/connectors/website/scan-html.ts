import { createHash } from 'node:crypto';
import { parseMarkup } from './markup.js';
import type { Scope } from './scope.js';

const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'svg', 'title']);
/** What these hold does not tell whether a page is a login page. */
const MARGINS = new Set(['nav', 'header', 'footer', 'aside']);
/** Docs may show a password field too, but they have more to say around it. */
const MAX_LOGIN_TEXT = 1000;
const LOGIN_TITLE = /\b(?:(?:sign|log)[ -]?(?:in|on)|sso|authenticat\w+)\b/i;
const REFRESH = /^\s*\d(?:\.\d+)?\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

/** What a crawl needs to know of a page. Its text is the converter's business. */
export interface Scan {
  /** Of what a reader sees, so that a new nonce or script bundle is no change. */
  digest: string;
  /** Only those in scope. */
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
  const hash = createHash('sha256');
  let base: string | undefined;
  let unseen: { name: string; depth: number } | undefined;
  let marginDepth = 0;
  let isBlank = true;
  let title = '';
  let textLength = 0;
  let hasPassword = false;
  let hasForm = false;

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
      if (UNSEEN.has(name)) {
        unseen = { name, depth };
        return;
      }
      if (MARGINS.has(name)) marginDepth ||= depth;
      const { href, src, rel = '', id = '', alt = '', type, method } = attributes;
      if (name === 'meta') readMeta(attributes);
      else if (name === 'base' && href) base ??= URL.parse(href.slice(0, 2000), url)?.href;
      else if (name === 'form') hasForm ||= !marginDepth && method?.toLowerCase() === 'post';
      else if (name === 'input') hasPassword ||= !marginDepth && type?.toLowerCase() === 'password';
      else if (name !== 'link') hash.update(`<${name} ${id} ${alt} ${href ?? ''}>`);
      else if (href && /^canonical$/i.test(rel))
        scan.canonical ??= scope.resolve(href, base ?? url);

      const link = /^(?:a|area)$/.test(name) ? href : /^i?frame$/.test(name) && src;
      const target = link && !/nofollow/i.test(rel) && scope.resolve(link, base ?? url);
      if (target) scan.links.add(target);
    },
    close(_, depth) {
      if (unseen?.depth === depth) unseen = undefined;
      if (marginDepth === depth) marginDepth = 0;
    },
    ontext(text) {
      if (unseen?.name === 'title') title += text;
      if (unseen) return;
      hash.update(text);
      const { length } = text.trim();
      isBlank &&= length === 0;
      if (!marginDepth) textLength += length;
    },
  });
  const asksToSignIn = hasPassword || (hasForm && LOGIN_TITLE.test(title));
  return {
    ...scan,
    digest: hash.update(title).digest('base64url'),
    isLogin: asksToSignIn && textLength < MAX_LOGIN_TEXT,
    isBlank,
  };
}
