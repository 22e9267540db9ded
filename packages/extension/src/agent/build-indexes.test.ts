import { expect, onTestFinished, test, vi } from 'vitest';
import { spySource } from '../../test/agent-harness.js';
import { docsFolder } from '../../test/docs-folder.js';
import { buildIndexes, defineAgent } from '../index.js';

test('it shows progress, and ends with what each source holds and left out', async () => {
  const wide = Buffer.from('walrus', 'utf16le');
  const { source } = docsFolder({ 'a.md': 'A.', 'b.md': wide, 'c.yaml': 'a: 1', 'd.png': '' });
  const own = spySource('wiki', { buildIndex: vi.fn() });
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 2000));
  onTestFinished(() => clock.mockRestore());

  const lines: string[] = [];
  const agent = defineAgent({ name: 'acme', instructions: 'Help.', sources: [source, own] });
  await buildIndexes(agent, (line) => lines.push(line));
  expect(lines).toEqual([
    'Indexing docs',
    '  reading 1 of 3',
    '  reading 2 of 3',
    '  reading 3 of 3',
    'docs: 1 page, 1 passage, 1 skipped',
    '  Skipped b.md: it is not UTF-8 text. Save it as UTF-8.',
    '  Empty or not documents: .png (1), .yaml (1)',
  ]);
  expect(own.buildIndex).toHaveBeenCalledOnce();
});
