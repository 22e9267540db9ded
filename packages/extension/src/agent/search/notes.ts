import type { Ranking } from '../../knowledge/results.js';
import { startOf } from '../../text/start-of.js';
import type { SearchResults } from './results.js';

/** How many unknown words are named. A pasted log has hundreds. */
const MAX_WORDS = 8;
const MAX_WORD_LENGTH = 40;
const MAX_ID_LENGTH = 200;

/** What a model must know to judge a search: the words that it could not use, and the pages that it left out. */
export function notesOn(
  ranking: Ranking | undefined,
  leftOut: string[],
): Pick<SearchResults, 'note' | 'unknownWords'> {
  const { unknownWords: all = [], corrections = new Map() } = ranking ?? {};
  const named = all.slice(0, MAX_WORDS).map((word) => {
    const instead = corrections.has(word) ? ` (searched as "${corrections.get(word)}")` : '';
    return `"${startOf(word, MAX_WORD_LENGTH)}"${instead}`;
  });
  const more = all.length > named.length ? ` and ${all.length - named.length} more words` : '';
  const ids = leftOut
    .filter(({ length }) => length <= MAX_ID_LENGTH)
    .map((id) => JSON.stringify(id));
  const note = [
    named.length > 0 && `No page holds ${named.join(', ')}${more}.`,
    ids.length > 0 && `Weaker matches, for read_page: ${ids.join(', ')}.`,
  ];
  return {
    note: note.filter(Boolean).join('\n') || undefined,
    unknownWords: all.filter((word) => !corrections.has(word)),
  };
}
