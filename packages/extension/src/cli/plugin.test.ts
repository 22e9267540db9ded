import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test, vi } from 'vitest';
import { docsFolder } from '../../test/docs-folder.js';
import { run } from './plugin.js';

const MARKETPLACE = '.github/plugin/marketplace.json';
const SKILL = 'plugins/acme/skills/acme/SKILL.md';

function repository(files = {}) {
  const { dir, write } = docsFolder(files);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const text = (path) => readFileSync(join(dir, path), 'utf8');
  const json = (path) => JSON.parse(text(path));
  return { dir, write, log, text, json, plugin: (...args) => run([...args, '--out', dir]) };
}

test('a plugin is a manifest, one server and a skill, and a marketplace lists it', async () => {
  const { plugin, json, text } = repository();
  await plugin('https://acme.vercel.app/', '--about', 'leave: "paid" #or not\n---');
  const description = expect.stringContaining('leave: "paid" #or not');
  expect(json(MARKETPLACE)).toEqual({
    name: 'acme',
    owner: { name: 'acme' },
    plugins: [{ name: 'acme', description, source: './plugins/acme' }],
  });
  expect(json('plugins/acme/plugin.json')).toEqual({
    $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json',
    name: 'acme',
    description,
    homepage: 'https://acme.vercel.app',
  });
  expect(json('plugins/acme/mcp.json')).toEqual({
    $schema: 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json',
    mcpServers: { acme: { type: 'streamable-http', url: 'https://acme.vercel.app/api/mcp' } },
  });
  expect(load(text(SKILL).split(/^---$/m)[1])).toEqual({ name: 'acme', description });
});

test.each([
  ['Ask_HR..bot-', 'ask-hr-bot'],
  ['../手册', 'agent'],
  [`${'a'.repeat(63)}-b`, 'a'.repeat(63)],
])('the name %s becomes %s', async (given, name) => {
  const { plugin, dir } = repository();
  await plugin('https://agent.example', '--name', given);
  expect(readdirSync(join(dir, 'plugins'))).toEqual([name]);
});

test("a second run moves the server, and keeps the team's edits and other plugins", async () => {
  const other = { name: 'lint', source: './lint' };
  const own = { name: 'tools', owner: { name: 'IT' }, plugins: [other] };
  const { plugin, json, text, write, log } = repository({
    [MARKETPLACE]: `\uFEFF${JSON.stringify(own)}`,
  });
  await plugin('https://old.example', '--name', 'acme');
  write(SKILL, 'Ours.');
  await plugin('https://new.example/api/mcp/', '--name', 'acme');
  expect(json(MARKETPLACE)).toMatchObject({ ...own, plugins: [other, { name: 'acme' }] });
  expect(json('plugins/acme/mcp.json').mcpServers.acme.url).toBe('https://new.example/api/mcp');
  expect(text(SKILL)).toBe('Ours.');
  expect(log.mock.lastCall[0]).toContain('install acme@tools');
});

test.each([
  ['acme.example', {}, 'https://'],
  ['http://acme.example', {}, 'https://'],
  ['https://me:hunter2@acme.example', {}, /^(?!.*hunter2).*login/],
  ['https://acme.example/?key=hunter2', {}, /^(?!.*hunter2).*query/],
  ['https://acme.example/insights', {}, 'https://acme.example alone'],
  ['https://acme.example', { [MARKETPLACE]: '{' }, 'Repair or delete it'],
  [
    'https://acme.example',
    { [MARKETPLACE]: '{"plugins":[{"name":"acme","source":"x"}]}' },
    '--name',
  ],
])('%s beside %j is refused, and nothing is written', async (url, files, problem) => {
  const { plugin, dir } = repository(files);
  await expect(plugin(url, '--name', 'acme')).rejects.toThrow(problem);
  expect(readdirSync(dir)).not.toContain('plugins');
});
