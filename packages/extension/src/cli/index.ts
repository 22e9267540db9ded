import { parseArgs } from 'node:util';
import { buildIndexes } from '../agent/build-indexes.js';
import { loadAgent } from './load-agent.js';

export const USAGE = `Builds the index of each source, and names the files that it skipped.

Usage: ai-sdk-copilot-extension index`;

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  await buildIndexes(await loadAgent());
  return 0;
}
