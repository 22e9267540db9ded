import { type ContextBlock, type Extent, renderContext } from '../../conversation/context.js';
import type { Passage } from '../../sources/source.js';

/** A passage, and the name of the source that it came from. */
export interface Found extends Passage, Extent {
  source: string;
  /** Where `read_page` can give its page, the id to call it with. */
  pageId?: string;
}

/**
 * What a search gave: passages, best first, or a sentence on why there are none. When a tool
 * returns one, the prompt fits its passages and cites them.
 */
export class SearchResults {
  readonly failure?: string;
  /** The source that failed. */
  readonly source?: string;
  /** What was wrong with the call. The model is told, and the user is not. */
  readonly advice?: string;
  /** Whether the docs were searched, and nothing in them matched well. */
  readonly isWeak?: boolean;
  /** The query's words that no page holds, except those that were corrected as typos. */
  readonly unknownWords?: string[];
  /** What the model should know of the passages. */
  readonly note?: string;
  /** What `list_pages` gave. It is neither evidence nor cited. */
  readonly listing?: ContextBlock[];

  constructor(
    readonly passages: Found[],
    about: Omit<SearchResults, 'passages'> = {},
  ) {
    Object.assign(this, about, { passages });
  }

  /** The first one's passages, with the failures of all. */
  static join(all: SearchResults[]): SearchResults {
    const failed = all.filter(({ failure }) => failure);
    const failure = [...new Set(failed.map((each) => each.failure))].join(' ') || undefined;
    const about = { ...all[0], failure, source: failed[0]?.source };
    return new SearchResults(all[0]?.passages ?? [], about);
  }
}

/** A result as a model reads it, with those of its passages that there is room for. */
export function renderResults(results: SearchResults, given: ContextBlock[]): string {
  const { passages, listing = [], note, failure, advice } = results;
  const cut = passages.length - given.length;
  return [
    renderContext([...given, ...listing]) || (cut || failure || advice ? '' : 'Nothing was found.'),
    note,
    cut &&
      `There was no room for ${cut} weaker ${cut > 1 ? 'passages' : 'passage'}. A narrower query may show more.`,
    advice,
    failure,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What a web search gave: one text, and the pages that it links to. */
export class WebResults {
  constructor(
    readonly text: string,
    readonly pages: { title: string; url: string }[],
  ) {}
}
