import type { PageFacts } from '../../conversation/page-facts.js';
import { startOf } from '../../text/start-of.js';
import { Unusable } from '../files/origin.js';
import { type Document, MAX_HEADING_LENGTH } from './document.js';
import { factsOf } from './facts.js';
import { nameOf } from './file-name.js';
import { toMarkdown } from './html/to-markdown.js';
import { oneLine } from './html/tree.js';
import { type Section, sectionsOf } from './sections.js';
import { MAX_PASSAGE_LENGTH, splitSection } from './split-section.js';

/** Each repeats the headings above it, so their number is what bounds a page's size in the index. */
const MAX_PASSAGES = 10_000;

export interface PagePassage {
  id: string;
  title: string;
  text: string;
  /** The nearest heading's slug. Empty above the first heading. */
  anchor: string;
}

export interface Page {
  path: string;
  title: string;
  /** What the front matter says the page is about. */
  summary: string;
  facts: PageFacts;
  headings: string[];
  passages: PagePassage[];
  /** The targets of its links and pictures. */
  links: Set<string>;
  /** How many parts of each kind could not be read. Each has a mark in a passage. */
  unread: Record<string, number>;
}

/** Cuts a document into passages. `locate` may give a link a better target. */
export function toPage(path: string, document: Document, locate = (link: string) => link): Page {
  const { nodes, keepsLines, fields = new Map() } = document;
  const field = (name: string): string => fields.get(name) ?? '';
  const unread = new Map<string, number>();
  const onUnread = (kind: string): void => void unread.set(kind, (unread.get(kind) ?? 0) + 1);
  const links = new Set<string>();
  const onLink = (target: string): void => void links.add(target);

  const sections = sectionsOf(toMarkdown(nodes, { keepsLines, locate, onLink, onUnread }));
  const headings = sections.flatMap((section) => section.headings.slice(-1));
  const topHeading = sections[1]?.level === 1 ? headings[0] : undefined;
  const stated = field('title') || oneLine(document.title ?? '');
  const title = withoutUnseen(startOf(stated, MAX_HEADING_LENGTH) || topHeading || nameOf(path));

  const passages = passagesOf(sections, path, title);

  // A page with no body can still be found, and says what little it has.
  const moved = field('redirect_to') && `This page has moved to ${field('redirect_to')}`;
  const outline = moved || field('description') || headings.join('\n') || stated;
  if (passages.length === 0 && outline) {
    const text = withoutUnseen(startOf(outline, MAX_PASSAGE_LENGTH));
    passages.push({ id: path, title, text, anchor: '' });
  }
  const summary = ['description', 'keywords', 'tags'].map(field).join(' ');
  const facts = factsOf(fields, title);
  return {
    path,
    title,
    summary,
    facts,
    headings,
    passages,
    links,
    unread: Object.fromEntries(unread),
  };
}

function passagesOf(sections: Section[], path: string, title: string): PagePassage[] {
  const passages: PagePassage[] = [];
  const uses = new Map<string, number>();
  for (const [at, section] of sections.entries()) {
    const { anchor } = section;
    const trail = withoutUnseen(
      [...new Set([title, ...section.headings])].filter(Boolean).join(' > '),
    );
    for (const part of partsOf(section, sections[at + 1], title)) {
      const use = (uses.get(anchor) ?? 0) + 1;
      uses.set(anchor, use);
      // No slug holds a tilde, so a continuation cannot take another heading's id.
      const fragment = use > 1 ? `${anchor}~${use}` : anchor;
      const id = fragment ? `${path}#${fragment}` : path;
      passages.push({ id, title: trail, text: withoutUnseen(part), anchor });
    }
    if (passages.length > MAX_PASSAGES) {
      throw new Unusable('it has over 10,000 sections. Split it into smaller files');
    }
  }
  return passages;
}

function partsOf(section: Section, next: Section | undefined, title: string): string[] {
  const parts = splitSection(section.blocks);
  // A heading with nothing below it, such as a slide's only line, is in no other passage's title.
  const isAlone = parts.length === 0 && (next?.level ?? 0) <= section.level;
  return isAlone ? section.headings.slice(-1).filter((text) => text !== title) : parts;
}

/** Without NUL, which Postgres cannot store, and soft hyphens. */
function withoutUnseen(text: string): string {
  return text.replaceAll('\0', '').replaceAll('\u00ad', '');
}
