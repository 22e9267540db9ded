import { expect, it, onTestFinished } from 'vitest';
import { TOO_COMPLEX } from '../files/origin.js';
import { Converter } from './converter.js';

const job = (text) => ({ path: 'a.md', format: 'Markdown', bytes: new TextEncoder().encode(text) });

it('stops a page that runs out of time, and spares its batch', { timeout: 60_000 }, async () => {
  const converter = new Converter(['a.md', 'b.md']);
  onTestFinished(() => converter.close());
  // Each opening tag searches far ahead for its end, which takes a minute in all.
  const jobs = [job('{{'.repeat(10_000_000)), job('[b](/b)')];
  expect(await converter.toPages(jobs, 2500)).toMatchObject([
    { reason: TOO_COMPLEX },
    { page: { links: ['/b'] } },
  ]);
});
