import { encodeParentheses } from '../text/urls.js';
import { LINK_TARGET, pageURL, resolveLinks } from './formats/links.js';
import { outsideCode } from './formats/markdown/outside-code.js';
import type { PagePassage } from './formats/page.js';
import type { StoredPage } from './index/docs-index.js';
import type { Excerpt, OpenCollection, PageExcerpt } from './results.js';

/** By a page's rank. Only the best pages are worth the room that an outline takes. */
const OUTLINE_LENGTHS = [200, 80, 80];
const TABLE_HEAD = /^\|.*\n\|[-:| ]+\n/;

/** Makes a passage's relative links work wherever it is shown. */
export function withFullLinks(
  { site }: OpenCollection,
  { url, path }: StoredPage,
  passage: PagePassage,
): PagePassage {
  const { text } = passage;
  return { ...passage, text: url ? resolveAgainst(url, text) : resolveLinks(site, path, text) };
}

/** Leaves the text of each link, and marks that it has a target. */
export function withoutLinks(passage: PagePassage): PagePassage {
  const text = outsideCode(passage.text, (prose) => prose.replace(LINK_TARGET, '](…)'));
  return { ...passage, text };
}

/** Joins each excerpt. The first of a page says that it is whole, or which sections are not shown. */
export function withOutlines(excerpts: Excerpt[]): PageExcerpt[] {
  const pages = [...new Set(excerpts.map(({ page }) => page))];
  return excerpts.map((excerpt) => {
    const { page, passages } = excerpt;
    const joined = joinPassages(excerpt);
    if (passages.length === page.passages.length) return { ...joined, isWhole: true };
    const same = excerpts.filter((each) => each.page === page);
    const room = OUTLINE_LENGTHS[pages.indexOf(page)];
    if (same[0] !== excerpt || !room) return joined;
    const shown = new Set(same.flatMap((each) => each.passages.map(({ id }) => id)));
    const rest = page.passages.filter(({ id }) => !shown.has(id));
    return { ...joined, otherSections: outlineOf(rest, room) };
  });
}

/** The headings over these passages. If they do not all fit, the higher ones do. */
export function outlineOf(passages: PagePassage[], room: number): string {
  const trails = passages.map(headingsOf);
  const namesAt = (depth: number): string[] => [
    ...new Set(trails.flatMap((trail) => trail.slice(0, depth).at(-1) ?? [])),
  ];
  const levels = [6, 2, 1].map(namesAt);
  const names = levels.find((each) => each.join(' | ').length <= room) ?? namesAt(2);
  let length = 0;
  const fitting = names.filter((name) => {
    length += name.length;
    return length <= room;
  });
  const more = names.length - fitting.length;
  return [...fitting, ...(more > 0 ? [`${more} more`] : [])].join(' | ');
}

/** From the highest to its own, without the page's title. */
export function headingsOf({ title }: PagePassage): string[] {
  return title.split(' > ').slice(1);
}

/** Passages that follow each other, as one, under the id and title of the first. */
export function joinPassages({ from, page, passages }: Excerpt): PageExcerpt {
  const { name, site } = from;
  const { id, title, anchor } = passages[0] ?? { id: page.path, title: page.title, anchor: '' };
  const text = passages.map((passage, place) => following(passage, passages[place - 1])).join('');
  const url = page.url ? withAnchor(page.url, anchor) : pageURL(site, page.path, anchor);
  const { updatedAt, status, owner } = page;
  const known = Object.entries({ url, updatedAt, status, owner }).filter(([, value]) => value);
  return { source: name, id, pageId: `${name}:${id}`, title, text, ...Object.fromEntries(known) };
}

/** Some sites name the page itself after the `#`. */
function withAnchor(url: string, anchor: string): string {
  return anchor && !url.includes('#') ? new URL(`#${anchor}`, url).href : url;
}

function resolveAgainst(url: string, text: string): string {
  const resolve = (whole: string, link: string): string => {
    const full = URL.canParse(link) ? link : URL.parse(link, url)?.href;
    return full ? `](${encodeParentheses(full)})` : whole;
  };
  return outsideCode(text, (prose) => prose.replace(LINK_TARGET, resolve));
}

/** A passage's text as it goes on from the one before, without the table head that it repeats. */
function following({ title, anchor, text }: PagePassage, before?: PagePassage): string {
  if (!before) return text;
  if (anchor !== before.anchor) return `\n\n## ${title.split(' > ').at(-1)}\n\n${text}`;
  const head = TABLE_HEAD.exec(text)?.[0];
  const isSameTable = head && before.text.split('\n\n').at(-1)?.startsWith(head);
  return isSameTable ? `\n${text.slice(head.length)}` : `\n\n${text}`;
}
