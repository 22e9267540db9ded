import { expect, test } from 'vitest';
import { spySource, spyTool } from '../../test/agent-harness.js';
import { defineAgent } from '../index.js';

test.each([
  [{ name: 'Acme Helper' }, /letters, digits.*name/s],
  [{ instructions: ' ' }, /instructions/],
  [{ source: [] }, /"source"/],
  [{ sources: [spySource] }, /search function.*sources\[0\]/s],
  [{ sources: [spySource('My Wiki')] }, /lower-case/],
  [{ tools: { note: { description: 'Does nothing.' } } }, /execute function.*tools\.note/s],
  [
    { sources: [spySource('wiki')], tools: { search_wiki: spyTool() } },
    /two tools named search_wiki/,
  ],
  [{ doors: ['MCP'] }, /"mcp".*doors\[0\]/s],
  [{ maxSteps: 0 }, /maxSteps/],
  [{ transport: 'http2' }, /"node".*transport/s],
])('wrong options are named: %#', (options, problem) => {
  expect(() => defineAgent({ name: 'acme', instructions: 'Help.', ...options })).toThrow(problem);
});
