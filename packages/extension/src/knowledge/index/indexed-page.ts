import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { nameOf } from '../formats/file-name.js';
import { LINK_TARGET } from '../formats/links.js';
import type { Page } from '../formats/page.js';
import { detectLanguage } from '../words/language.js';
import type { TermReaders } from '../words/terms.js';
import { compressPage } from './compression.js';
import type { Window } from './docs-index.js';
import type { FileDetails } from './tables.js';

/** Raise it whenever the same files would give other passages or terms, or a table changes. */
export const INDEX_VERSION = 13;

/** How many mentions in the body one mention in the title or summary is worth. */
const TITLE_WEIGHT = 4;
/** BM25 marks a long text down so far that one good section in it would never be found. */
const WINDOW_LENGTH = 6000;
const SAMPLED_PASSAGES = 8;

/** All that a store keeps of a page. */
export interface IndexedPage {
  path: string;
  listing: FileDetails['page'];
  /** How many it has. */
  passages: number;
  /** From `compressPage`. */
  contents: Uint8Array;
  /** Changes when its contents or its terms do. */
  hash: string;
  windows: Window[];
  /** The `pageKey` of each page that it links to. */
  links: string[];
}

interface PageTerms {
  /** The code of the language whose stems and stop words made them. */
  language: string;
  /** The first line of each window. */
  about: string;
  windows: Window[];
}

/**
 * A window's first line holds the terms of the page's title, path and front matter. Each further
 * line is a passage: its own headings, a tab, and its text. Every term has a space on both sides.
 */
export async function termsOfPage(page: Page, readerFor: TermReaders): Promise<PageTerms> {
  const { path, title, summary, passages } = page;
  const texts = passages.map(({ text }) => withoutLinkTargets(text));
  const language = await detectLanguage([title, ...texts.slice(0, SAMPLED_PASSAGES)].join('\n'));
  const termsOf = await readerFor(language);
  const subject = termsOf(`${title} ${nameOf(path)} ${summary}`);
  const about = subject.repeat(TITLE_WEIGHT) + termsOf(posix.dirname(path));

  let window: Window = { start: 0, terms: about };
  const windows = [window];
  for (const [position, passage] of passages.entries()) {
    if (window.terms.length - about.length > WINDOW_LENGTH) {
      window = { start: position, terms: about };
      windows.push(window);
    }
    window.terms += `\n${termsOf(passage.title)}\t${termsOf(texts[position] ?? '')}`;
  }
  return { language, about, windows };
}

export function packPage(
  page: Page,
  { language, about, windows }: PageTerms,
  links: string[],
): IndexedPage {
  const { path, title, facts, passages } = page;
  // A copy, since a view would take all of its buffer out of the thread.
  const contents = new Uint8Array(
    compressPage({ path, title, ...facts, passages, language, links }),
  );
  // Only the first line of a window holds terms that do not follow from the contents.
  const hash = createHash('sha256').update(contents).update(about).digest('base64url');
  const listing = { title, language, updatedAt: facts.updatedAt, status: facts.status };
  return { path, listing, passages: passages.length, contents, hash, windows, links };
}

export function withoutLinkTargets(text: string): string {
  return text.replace(LINK_TARGET, ']');
}
