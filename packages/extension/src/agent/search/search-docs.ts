import { callWrapper, isWrapped, plainPassages } from '../../knowledge/bind.js';
import { rankPages } from '../../knowledge/collection.js';
import type { DocsSource } from '../../knowledge/docs.js';
import { type Browsing, listPages } from '../../knowledge/list-pages.js';
import type {
  Excerpt,
  OpenCollection,
  PageExcerpt,
  SearchOptions,
} from '../../knowledge/results.js';
import type { AgentContext, Source } from '../../sources/source.js';
import { withoutSecret } from '../../text/secrets.js';
import { notesOn } from './notes.js';
import { SearchResults } from './results.js';
import { callSearch, type SearchScope, trySource } from './search-source.js';

const INDEXING_MS = 120_000;

type DocsSearchScope = SearchScope & Pick<SearchOptions, 'isPrefetch' | 'isForTool' | 'earlier'>;

/** Ranks docs sources together. The first result is the ranking, and the rest are sources that failed. */
export async function searchDocs(
  sources: DocsSource[],
  query: string | string[],
  scope: DocsSearchScope,
): Promise<SearchResults[]> {
  const { context, ...options } = scope;
  const plain = sources.filter((source) => !isWrapped(source));
  const outcomes = await Promise.all([
    withOpened(plain, scope, async (opened, signal) => {
      const ranking = await rankPages(opened, query, { ...options, signal });
      // Name unknown words only if every source was searched: a wrapped or failed one may hold them.
      const words = opened.length === sources.length ? ranking : undefined;
      const { passages, isWeak, leftOut } = ranking;
      const about = { isWeak, ...notesOn(words, options.isForTool ? leftOut : []) };
      const secret = context.caller.githubToken;
      return new SearchResults(withoutSecret(passages, secret), withoutSecret(about, secret));
    }),
    ...sources
      .filter(isWrapped)
      .flatMap((source) => [query].flat().map((each) => searchWrapped(source, each, scope))),
  ]);
  const failures = outcomes.flat().filter(({ failure }) => failure);
  const rankings = outcomes.flat().filter(({ failure }) => !failure);
  return rankings.length > 0 ? [interleave(rankings), ...failures] : failures;
}

export function readDocs(
  sources: DocsSource[],
  { id, section }: { id: string; section?: string },
  scope: SearchScope,
): Promise<SearchResults[]> {
  return withOpened(sources, scope, async (opened) => {
    const { readPage } = await import('../../knowledge/read-page.js');
    const read = await readPage(opened, id, section);
    return typeof read === 'string'
      ? new SearchResults([], { advice: read })
      : new SearchResults(withoutSecret([read], scope.context.caller.githubToken));
  });
}

export function listDocs(
  sources: DocsSource[],
  browsing: Browsing,
  scope: SearchScope,
): Promise<SearchResults[]> {
  return withOpened(sources, scope, async (opened) => {
    const listing = await listPages(opened, browsing);
    const advice = 'No page is in that folder. Call list_pages without one to see the top.';
    return new SearchResults([], listing.length > 0 ? { listing } : { advice });
  });
}

/** Each source is opened on its own, so that it fails on its own. */
async function withOpened(
  sources: DocsSource[],
  scope: SearchScope,
  work: (opened: OpenCollection[], signal: AbortSignal) => Promise<SearchResults>,
): Promise<SearchResults[]> {
  const open = async (source: DocsSource): Promise<OpenCollection> => ({
    ...(await source.collection.open()),
    show: isWrapped(source) ? (part) => showWrapped(source, part, scope.context) : undefined,
  });
  const outcomes = await Promise.all(
    sources.map((source) =>
      trySource(source.name, withTimeToIndex(source, scope), () => open(source)),
    ),
  );
  const failures = outcomes.filter((each) => each instanceof SearchResults);
  const opened = outcomes.filter(
    (each): each is OpenCollection => !(each instanceof SearchResults),
  );
  if (opened.length === 0) return failures;
  const names = opened.map(({ name }) => name).join(' or ');
  return [await trySource(names, scope, (signal) => work(opened, signal)), ...failures];
}

/** In development, a folder that has changed is indexed by the next question, which waits for that. */
function withTimeToIndex({ collection }: DocsSource, scope: SearchScope): SearchScope {
  const mayIndex = collection.connector.isLocal && process.env.NODE_ENV === 'development';
  return mayIndex ? { ...scope, limitMs: scope.limitMs + INDEXING_MS } : scope;
}

/** A wrapper may change the query, so its source is ranked alone. */
function searchWrapped(
  source: DocsSource,
  query: string,
  scope: DocsSearchScope,
): Promise<SearchResults> {
  const { context, ...options } = scope;
  const { name, collection } = source;
  return trySource(name, scope, async (signal) => {
    let isWeak = false;
    const search: Source['search'] = async (asked) => {
      const ranking = await rankPages([await collection.open()], asked, {
        ...options,
        signal,
        isWrapped: true,
      });
      isWeak = ranking.isWeak;
      return plainPassages(ranking);
    };
    const found = await callWrapper({ collection, search }, () =>
      callSearch(source, query, { ...context, signal }),
    );
    const passages = found.map((each) => ({ ...each, pageId: `${name}:${each.id}` }));
    return new SearchResults(passages, { isWeak: isWeak || found.length === 0 });
  });
}

/** Hands a page's sections to the wrapper as if a search had found them, and shows what it keeps. */
async function showWrapped(
  source: DocsSource,
  part: Excerpt,
  context: AgentContext,
): Promise<PageExcerpt | undefined> {
  const { joinPassages } = await import('../../knowledge/show.js');
  const sections = part.passages.map((each) => joinPassages({ ...part, passages: [each] }));
  const ids = sections.map(({ id }) => id);
  const target = { collection: source.collection, search: async () => sections };
  const found = await callWrapper(target, () => callSearch(source, ids[0] ?? '', context));
  const kept = [...new Set(ids)].flatMap((id) => found.filter((each) => each.id === id));
  const texts = kept.map(({ title, text }, at) =>
    title === (kept[at - 1]?.title ?? title) ? text : `## ${title.split(' > ').at(-1)}\n\n${text}`,
  );
  return (
    kept[0] && { ...kept[0], pageId: `${source.name}:${kept[0].id}`, text: texts.join('\n\n') }
  );
}

/** Merges rankings round-robin, since their scores cannot be compared. Weak ones come last. */
function interleave(rankings: SearchResults[]): SearchResults {
  const passages = rankings
    .flatMap(({ passages, isWeak }) => passages.map((passage, at) => ({ passage, at, isWeak })))
    .sort((a, b) => Number(a.isWeak) - Number(b.isWeak) || a.at - b.at)
    .map(({ passage }) => passage);
  const distinct = new Map(passages.map((each) => [`${each.pageId}\n${each.text}`, each]));
  const about = { ...rankings[0], isWeak: rankings.every(({ isWeak }) => isWeak) };
  return new SearchResults([...distinct.values()], about);
}
