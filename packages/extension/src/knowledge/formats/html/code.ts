import { type ChildNode, type Element, isTag } from 'domhandler';
import { fenced } from '../../../text/markdown.js';
import type { Line } from '../document.js';
import { superscript } from './notation.js';
import { BLOCKS, child, STRUCK, textOf } from './tree.js';

/** A fenced block with its language, as one line that stays whole. An empty one gives none. */
export function codeLines(pre: Element): Line[] {
  const code = codeOf(pre).replace(/^\n/, '').trimEnd();
  const classes = `${pre.attribs.class} ${child(pre, 'code')?.attribs.class}`;
  const info = pre.attribs['#info'] ?? /\blanguage-([\w+#-]+)/.exec(classes)?.[1] ?? '';
  const text = fenced(code).replace('\n', () => `${info.replaceAll('`', '')}\n`);
  return code ? [{ text, isWhole: true }] : [];
}

export function codeSpan(code: string): string {
  const text = code.replaceAll('\n', ' ');
  if (!text.includes('`')) return `\`${text}\``;
  const ticks = text.includes('``') ? '```' : '``';
  return /^`|`$/.test(text) ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

/** Highlighters put each line in an element, with or without a line break. */
export function codeOf(node: ChildNode): string {
  if (!isTag(node)) return textOf(node);
  if (node.name === 'br') return '\n';
  const text = node.children.map(codeOf).join('');
  if (text && node.name === 'sup') return superscript(text);
  if (text && STRUCK.has(node.name)) return `~~${text}~~`;
  return BLOCKS.has(node.name) && !text.endsWith('\n') ? `${text}\n` : text;
}
