import { segment, UNSPACED_SCRIPT } from './segment.js';
import { STOP_WORDS } from './stop-words.js';

const MAX_QUERY_LENGTH = 20_000;
const URL_IN_TEXT = /https?:\/\/\S+/gi;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*/gu;
/** Salesforce refuses a single character, and GitHub a long query. */
const MIN_CHARACTERS = 2;
const MAX_LENGTH = 40;
/** Words that make a sentence a request, and the one operator that is no stop word. */
const ASKING_WORDS: ReadonlySet<string> = new Set(
  `not all anyone anything other else find search show list tell give get look know see
  mention mentions mentioned mentioning related regarding status`.split(/\s+/),
);

/** The part of a query that is read. A pasted log would otherwise hold up the whole server. */
export function openingOf(query: string): string {
  if (query.length <= MAX_QUERY_LENGTH) return query;
  // A number that was cut in two would name the wrong record.
  return query.slice(0, MAX_QUERY_LENGTH).replace(/\d{1,12}$/, '');
}

/**
 * The first words in a question that say what it is about, less those in `ignored`. They are in
 * lower case and hold no punctuation but `_`, so no search language reads them as syntax.
 */
export function keywordsOf(
  question: string,
  limit: number,
  ignored: ReadonlySet<string>,
): string[] {
  const text = openingOf(question).replace(URL_IN_TEXT, ' ').normalize('NFKC').toLowerCase();
  const keywords = new Set<string>();
  for (const [run] of text.matchAll(WORD)) {
    for (const word of UNSPACED_SCRIPT.test(run) ? segment(run) : [run]) {
      if (word.length > MAX_LENGTH || [...word].length < MIN_CHARACTERS) continue;
      if (STOP_WORDS.has(word) || ASKING_WORDS.has(word) || ignored.has(word)) continue;
      if (keywords.add(word).size === limit) return [...keywords];
    }
  }
  return [...keywords];
}
