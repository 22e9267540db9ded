import { type Language, loadLanguage } from './language.js';
import { wordsIn } from './names.js';
import { TermCache } from './term-cache.js';

/** Gives the terms in a text as one line, with a space on both sides of each. */
type TermReader = (text: string) => string;

/** Gives the reader for a language's code. */
export type TermReaders = (code: string) => Promise<TermReader>;

/** For pages, which repeat their words. Drop it with the build, so that its memory goes too. */
export function cachingTermReaders(): TermReaders {
  const readers = new Map<Language, TermReader>();
  return async (code) => {
    const language = await loadLanguage(code);
    const reader = readers.get(language) ?? cachingReader(language);
    readers.set(language, reader);
    return reader;
  };
}

function cachingReader({ termsOf }: Language): TermReader {
  const cache = new TermCache((run) => ['', ...wordsIn(run).flatMap(termsOf)].join(' '));
  return (text) => `${cache.termsIn(text) || ' '} `;
}
