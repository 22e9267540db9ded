// From starting the server to the first MCP result, beside an app whose one route does nothing.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { startEmulator } from 'ai-sdk-copilot-emulator';
import { startApp } from '../scripts/lib/start-app.js';
import { heading, inRounds, report } from './support/measure.js';

const EMPTY_APP = fileURLToPath(new URL('empty-app', import.meta.url));
const ROUNDS = 9;

const emulator = await startEmulator();
const env = { ...emulator.env, AGENT_ALLOWED_USERS: '*' };
const token = emulator.issueToken({ kind: 'gho' });

async function search(url: string): Promise<string> {
  const params = { name: 'search_docs', arguments: { query: 'How do we roll back?' } };
  const response = await fetch(`${url}/api/mcp`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  });
  return response.text();
}

async function msToFirstReply(
  dir: string | undefined,
  ask: (url: string) => Promise<string>,
  expected: RegExp,
): Promise<number> {
  let reply = '';
  const start = performance.now();
  const app = await startApp(env, dir, async (url) => (reply = await ask(url)));
  const ms = performance.now() - start;
  await app.stop();
  assert.match(reply, expected);
  return ms;
}

heading('Cold start, ours / theirs');
const health = async (url: string): Promise<string> => (await fetch(`${url}/api/health`)).text();
const times = await inRounds(ROUNDS, {
  ours: () => msToFirstReply(undefined, search, /runbooks\/rollback\.md/),
  theirs: () => msToFirstReply(EMPTY_APP, health, /^ok$/),
}).finally(() => emulator.close());
report('the first MCP result / an empty route', { ...times, unit: 'ms', atMost: 2, goal: 1.25 });
