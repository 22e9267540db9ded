import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wordsIn } from './names.js';
import { TermCache } from './term-cache.js';

const spaced = (text: string) => ['', ...wordsIn(text)].join(' ');

it('gives the same as reading the whole text', () => {
  const cache = new TermCache(spaced);
  const piece = fc.constantFrom(...'aB1 \n.-_/+#("`),’é\u0301\u00ad²日한😀', 'ab'.repeat(70));
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      expect(cache.termsIn(text)).toBe(spaced(text));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('reads a run once, until it holds too many', () => {
  const reads: string[] = [];
  const cache = new TermCache((run) => {
    if (run === 'walrus') reads.push(run);
    return ` ${run}`;
  });
  expect(cache.termsIn('walrus, walrus')).toBe(' walrus walrus');
  expect(reads).toHaveLength(1);
  const many = Array.from({ length: 140_000 }, (_, n) => ` ${n}`).join('');
  expect(cache.termsIn(`${many} walrus`) === `${many} walrus`).toBe(true);
  expect(reads).toHaveLength(2);
});
