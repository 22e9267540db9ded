import type { ChildNode } from 'domhandler';
import type { Env } from 'markdown-it';
import type { Document } from '../document.js';
import { formatOf } from '../file-name.js';
import { element, nodesOf, oneLine, textOf } from '../html/tree.js';
import type { SiteFiles } from '../site/site-files.js';
import { Template } from '../site/template.js';
import { type Fields, readFrontMatter } from './front-matter.js';
import { parser } from './parser.js';
import { TreeBuilder } from './tree-builder.js';

/**
 * A page of Markdown or MDX, whose lines end in `\n`. With `files` it is the source of a site.
 * Without, it is a finished page, in which anything like a site generator's tag is the text itself.
 */
export function fromMarkdown(text: string, isMDX = false, files?: SiteFiles): Document {
  const { fields, body } = readFrontMatter(text);
  const template = files && new Template(body, { fields, files, parse: parseIncluded });
  if (template) fillIn(fields, template);
  return { nodes: parseMarkdown(body, template, isMDX), fields, keepsLines: true };
}

/** Its lines must end in `\n`. */
export function parseMarkdown(markdown: string, template?: Template, isMDX = false): ChildNode[] {
  const env: Env = { isMDX };
  const builder = new TreeBuilder(env, template);
  builder.build(parser.parse(markdown, env));
  // An address that no link uses may still be what the page was written to keep.
  const unused = Object.entries(env.references ?? {})
    .filter(([, { href }]) => href.includes('://') && !builder.targets.has(href))
    .map(([label, { href }]) => `[${label.toLowerCase()}]: ${href}`);
  return nodesOf([builder.root, unused.length > 0 && element('p', unused.join('\n'))]);
}

/** Turns the fields that are shown into plain text. They may hold tags, but are not Markdown. */
export function fillIn(fields: Fields, template: Template): void {
  for (const name of ['title', 'description']) {
    const builder = new TreeBuilder({});
    const value = template.text(fields.get(name) ?? '');
    const tokens = builder.parseInline(value);
    if (tokens) builder.write(tokens);
    if (value) fields.set(name, tokens ? oneLine(textOf(builder.root)) : value);
  }
}

/** A generator puts it into the page before that is parsed, so it is Markdown whatever its name. */
function parseIncluded(text: string, path: string, template: Template): ChildNode[] {
  const phrase = text.trim();
  if (phrase.includes('\n') || /^(?:[#>]|[-*+] )/.test(phrase))
    return parseMarkdown(text, template, formatOf(path) !== 'Markdown');
  const builder = new TreeBuilder({}, template);
  const tokens = builder.parseInline(phrase);
  if (tokens) builder.write(tokens);
  return tokens ? [builder.root] : nodesOf(phrase);
}
