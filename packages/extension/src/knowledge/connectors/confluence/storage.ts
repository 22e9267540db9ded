import { Parser } from 'htmlparser2';
import { TOO_COMPLEX, Unusable } from '../../files/origin.js';

interface Page {
  id: string;
  title: string;
  site: string;
  /** The key of its space. */
  space: string;
}

/** An element whose children have been converted. */
interface Element {
  name: string;
  attributes: Record<string, string>;
  html: string;
  /** A macro's parameters, as HTML. */
  parameters: Map<string, string>;
  /** What a link points at: its `ri:` child. */
  target?: Element;
}

/** Each level copies the text below it, so depth multiplies the cost. */
const MAX_DEPTH = 200;
/** Settings, ids, an editor's hints, and the rendered copy of an extension. */
const DROPPED =
  /^(?:ac:(?:task-id|task-uuid|placeholder|adf-attribute|adf-parameter|adf-fallback)|ri:.*|script|style)$/;
const RENAMED = new Map([
  ['ac:task-list', 'ul'],
  ['ac:task', 'li'],
  ['ac:plain-text-body', 'pre'],
  ['ac:rich-text-body', 'div'],
  ['ac:layout-cell', 'div'],
  ['ac:adf-content', 'div'],
]);
const KEPT_ATTRIBUTES = ['href', 'alt', 'colspan', 'rowspan', 'start'];
const VOID = ['br', 'hr', 'col', 'img'];
const NAVIGATION_MACROS = ['toc', 'anchor'];
const PANEL_MACROS = ['info', 'note', 'tip', 'warning'];

/** Turns Confluence's storage format into a plain HTML page. No macro is run. */
export function storageToHTML(storage: string, page: Page): string {
  const root = elementOf('main');
  const open = [root];
  const top = (): Element => open.at(-1) ?? root;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.push(elementOf(name, attributes)) > MAX_DEPTH) throw new Unusable(TOO_COMPLEX);
      },
      ontext(text) {
        top().html += escapeHTML(text);
      },
      onclosetag() {
        const element = open.pop() ?? root;
        if (element.name.startsWith('ri:')) top().target = element;
        if (element.name === 'ac:parameter') {
          top().parameters.set(element.attributes['ac:name'] ?? '', element.html);
          if (isOwnFile(element.target)) top().target = element.target;
        } else {
          top().html += convert(element, page);
        }
      },
    },
    // Not XML mode, because the format also has HTML's named entities.
    { recognizeCDATA: true, recognizeSelfClosing: true },
  );
  parser.end(storage);
  const title = escapeHTML(page.title);
  return `<!doctype html><meta charset="utf-8"><title>${title}</title><main><h1>${title}</h1>${root.html}</main>`;
}

function elementOf(name: string, attributes: Element['attributes'] = {}): Element {
  return { name, attributes, html: '', parameters: new Map() };
}

function convert(element: Element, page: Page): string {
  const { name, attributes, html } = element;
  if (DROPPED.test(name)) return '';
  switch (name) {
    case 'ac:structured-macro':
    case 'ac:macro':
      // Such as the preview of an attachment.
      return isOwnFile(element.target) && !html.trim() ? link(element, page) : macro(element);
    case 'ac:adf-extension':
      return html.trim() ? html : omitted('embedded');
    case 'ac:link':
      return link(element, page);
    case 'ac:image':
      return `${escapeHTML(attributes['ac:alt'] ?? '')} ${html}`;
    case 'ac:emoticon':
      return escapeHTML(attributes['ac:emoji-fallback'] ?? `:${attributes['ac:name']}:`);
    case 'ac:task-status':
      return html.trim() === 'complete' ? '[x] ' : '[ ] ';
    case 'time':
      return escapeHTML(attributes.datetime ?? '') || html;
    default:
      return plainElement(element);
  }
}

function macro({ attributes, parameters, html }: Element): string {
  const name = attributes['ac:name'] ?? 'unknown';
  const title = parameters.get('title');
  if (name === 'status') return title ?? '';
  if (name === 'jira' && parameters.has('key')) return parameters.get('key') ?? '';
  // The parameters stay out, because they may name a restricted page.
  if (!html.trim()) return NAVIGATION_MACROS.includes(name) ? '' : omitted(name);
  const label = title ?? (PANEL_MACROS.includes(name) ? `${name}:` : '');
  return (label && `<p><strong>${label}</strong></p>`) + html;
}

/** Tells the model that the page shows more than the index holds. */
function omitted(kind: string): string {
  return ` (${escapeHTML(kind)} content, shown only in Confluence) `;
}

function link({ attributes, target, html }: Element, { id, site, space }: Page): string {
  const resource = target?.attributes ?? {};
  const title = resource['ri:content-title'];
  const name =
    title ?? resource['ri:filename'] ?? resource['ri:space-key'] ?? attributes['ac:anchor'];
  const label = html.trim() || escapeHTML(name ?? (target?.name === 'ri:user' ? '@user' : ''));
  if (isOwnFile(target)) {
    const href = `${site}/wiki/download/attachments/${id}/${encodeURIComponent(name ?? '')}`;
    return `<a href="${escapeHTML(href)}">${label}</a>`;
  }
  if (target?.name !== 'ri:page' || !title) return label;
  // The format names a page by its title, and Confluence redirects this address to it.
  const url = new URL(site);
  const parts = [resource['ri:space-key'] ?? space, title];
  url.pathname = `/wiki/display/${parts.map((part) => part.replace(/[%/+\\]/g, encodeURIComponent)).join('/')}`;
  return `<a href="${escapeHTML(url.href)}">${label}</a>`;
}

/** An attachment of another page has that page as its own target. */
function isOwnFile(resource: Element | undefined): boolean {
  return resource?.name === 'ri:attachment' && !resource.target;
}

function plainElement({ name, attributes, html }: Element): string {
  const tag = RENAMED.get(name) ?? name;
  if (tag.includes(':')) return html;
  const content = attributes.style?.includes('line-through') ? `<s>${html}</s>` : html;
  const kept = KEPT_ATTRIBUTES.filter((key) => key in attributes).map(
    (key) => ` ${key}="${escapeHTML(attributes[key] ?? '')}"`,
  );
  // Confluence's anchor for a heading is its text, with dashes for spaces.
  if (/^h[1-6]$/.test(tag)) {
    const text = html.slice(0, 2000).replace(/<[^>]*>?/g, '');
    kept.push(` id="${text.trim().replace(/\s/g, '-')}"`);
  }
  const start = `<${tag}${kept.join('')}>`;
  return VOID.includes(tag) ? start : `${start}${content}</${tag}>`;
}

function escapeHTML(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
