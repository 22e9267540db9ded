import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { LineState } from './line-state.js';

it("finds the same lines as markdown-it's own state", () => {
  const md = new MarkdownIt();
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a \t\n') }), (text) => {
      const own = new MarkdownIt.StateBlock(text, md, {}, []);
      expect({ ...new LineState(text, md, {}, []), md: 0 }).toEqual({ ...own, md: 0 });
    }),
    { seed: 1, numRuns: 500 },
  );
});
