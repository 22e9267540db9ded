import { inspect } from 'node:util';
import { generateText, InvalidArgumentError } from 'ai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeHome } from '../test/fake-home.js';
import { setUp } from '../test/harness.js';
import { ask, failureOf } from '../test/outcomes.js';
import { createCopilot } from './index.js';

test.each([
  [{ name: ' ' }, /name: /],
  ['ghu_secret', /expected object/],
  [{ githubToken: null }, /githubToken: expected a string, or a function/],
  [{ tokenSource: 'keychain' }, /tokenSource: .*apps-json/],
  [{ host: 'github.example.com' }, /host: expected github\.com or a tenant/],
  [{ host: 'acme.ghe.com.example.com' }, /host: expected/],
  [
    { host: 'acme.ghe.com', githubApiURL: 'https://api.github.com' },
    /both acme\.ghe\.com and github\.com/,
  ],
  [
    { host: 'github.com', baseURL: 'https://copilot-api.acme.ghe.com' },
    /both github\.com and acme/,
  ],
  [{ host: 'acme.ghe.com', baseURL: 'https://api.githubcopilot.com' }, /both acme/],
  [{ host: 'acme.ghe.com', githubApiURL: 'https://api.github.com.' }, /both acme/],
  [{ baseURL: 'api.githubcopilot.com' }, /baseURL: expected a URL that starts with https/],
  [{ baseURL: 'https://example.com/?key=secret' }, /baseURL: .*query/],
  [{ githubApiURL: 'https://alice:secret@example.com' }, /githubApiURL: .*password/],
  [{ integrationId: ' ' }, /integrationId/],
  [{ maxRetries: 1.5, retryBaseDelayMs: -1 }, /maxRetries: .*; retryBaseDelayMs: /],
  [{ idleTimeoutMs: 0 }, /idleTimeoutMs/],
  [{ idleTimeoutMs: 2 ** 31 }, /idleTimeoutMs/],
  [{ headers: { 'x-key': 'secret\nmore' } }, /headers\.x-key: expected one line/],
  [{ fetch: 'fetch' }, /fetch: expected a function/],
  [{ transport: 'http2' }, /transport: .*node/],
  [{ transport: 'node', fetch }, /would not use your fetch/],
])('%j is refused at once, without quoting a secret', async (options, message) => {
  const error = await failureOf((async () => createCopilot(options))());
  expect(InvalidArgumentError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(message);
  expect(inspect(error, { depth: null })).not.toContain('secret');
});

test('an unknown option is ignored, with one warning that leaves out its value', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const options = { apiKey: 'ghu_secret', includeUsage: true, unset: undefined };
  createCopilot(options);
  await ask((await setUp(options)).copilot);
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/unknown option apiKey, includeUsage\. The options are .*githubToken/)],
  ]);
  expect(warn.mock.calls[0][0]).not.toContain('secret');
});

test("name is the models' provider, and their metadata stays under copilot", async () => {
  const { copilot } = await setUp({ name: 'work' });
  const models = [copilot(), copilot.embeddingModel('any'), createCopilot()()];
  expect(models.map(({ provider }) => provider)).toEqual(['work', 'work', 'copilot']);
  const { providerMetadata } = await generateText({ model: copilot(), prompt: 'Hi' });
  expect(Object.keys(providerMetadata)).toEqual(['copilot']);
});

test('stray spaces, trailing slashes and undefined values do no harm', async () => {
  const { emulator } = await setUp();
  const copilot = createCopilot({
    githubToken: `${emulator.issueToken()}\n`,
    githubApiURL: ` ${emulator.url}/ `,
    baseURL: `${emulator.copilotURL.replace('http', 'HTTP')}//\r\n`,
    host: undefined,
    headers: { 'x-unset': undefined, 'x-team': 'tools\n' },
  });
  await ask(copilot);
  const [{ headers }] = emulator.requestsTo('model');
  expect([headers['x-team'], headers['x-unset']]).toEqual(['tools', undefined]);
});

test('making a provider, its models and its tool does no I/O', async () => {
  fakeHome();
  const loadModule = vi.spyOn(process, 'getBuiltinModule');
  const [fetch, githubToken] = [vi.fn(), vi.fn()];
  for (const copilot of [createCopilot({ fetch }), createCopilot({ fetch, githubToken })]) {
    copilot();
    copilot.embeddingModel('text-embedding-3-small');
    copilot.tools.webSearch();
  }
  await new Promise(setImmediate);
  for (const spy of [loadModule, fetch, githubToken]) expect(spy).not.toHaveBeenCalled();
});
