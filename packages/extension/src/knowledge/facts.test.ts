import { expect, test } from 'vitest';
import { docsFolder } from '../../test/docs-folder.js';
import { renderContext } from '../conversation/context.js';
import type { ConnectorFile } from './connector.js';
import { docs } from './docs.js';

const page = (fields: string, text = 'Connect to the VPN.') => `---\n${fields}\n---\n${text}`;

test.for([
  ['owner_slack: "#net"\nlast_reviewed_on: 2024-03-05', { owner: '#net', updatedAt: '2024-03-05' }],
  ['date: 2020-01-01\nlastUpdated: May 22nd, 2023', { updatedAt: '2023-05-22' }],
  ['last_update:\n  date: 3 Feb 2021', { updatedAt: '2021-02-03' }],
  ['date: 2024-03-05 23:30:00 -0800', { updatedAt: '2024-03-05' }],
  ['date: 03/05/2024\nupdated: 2023-02-30\nexpires: 2030-01-01\nreview_in: 6 months', {}],
  ['owners: [ana, bo]\nstatus: Beta\ndeprecated: false', { owner: 'ana, bo', status: 'Beta' }],
  ['status: Live\narchived: yes', { status: 'archived' }],
  ['superseded_by: vpn2.md', { status: 'superseded (vpn2.md)' }],
  ['title: "[Deprecated] VPN"', { status: 'deprecated' }],
  ['title: Deprecated ciphers\ndraft: false\npublished: true', {}],
] as const)('a passage has the facts in %j', async ([fields, facts]) => {
  const [found] = await docsFolder({ 'vpn.md': page(fields) }).source.search('VPN');
  const { updatedAt, status, owner } = found ?? expect.unreachable();
  expect({ updatedAt, status, owner }).toEqual(facts);
});

test('drafts stay out, and the report names them', async () => {
  const { source, ids } = docsFolder({
    'a.md': page('draft: true'),
    'b.md': page('published: false'),
    'c.html': page('status: Draft'),
    'd.md': '+++\ndraft = true\n+++\nConnect to the VPN.',
    '_drafts/e.md': 'Connect to the VPN.',
    'vpn.md': '+++\ndate = 2024-03-05\n+++\nConnect to the VPN.',
  });
  expect((await source.buildIndex()).skipped).toHaveLength(5);
  expect(await ids('VPN')).toEqual(['vpn.md']);
  expect(await source.search('VPN')).toMatchObject([{ updatedAt: '2024-03-05' }]);
});

test('a current page comes before many deprecated ones that match better', async () => {
  const old = page('title: Connect to the VPN\ndeprecated: true');
  const { source } = docsFolder({
    ...Object.fromEntries(Array.from({ length: 14 }, (_, n) => [`old${n}.md`, old])),
    'remote.md': page('title: VPN', 'Connect with Warpline.'),
  });
  const [first, second] = await source.search('connect to the VPN');
  expect([first?.id, second?.status]).toEqual(['remote.md', 'deprecated']);
});

test("a connector's status and owner reach the model, and change without a new version", async () => {
  let facts: Partial<ConnectorFile> = { owner: 'Ana', updatedAt: new Date('2024-03-05') };
  async function* list() {
    yield { path: 'vpn.md', version: '1', read: async () => 'Connect to the VPN.', ...facts };
  }
  const indexFile = `${docsFolder({}).dir}/index.db`;
  const source = docs({ from: { id: 'wiki', isPublic: true, list }, indexFile, onWarning() {} });
  const shown = async () => {
    await source.buildIndex();
    return renderContext((await source.search('VPN')).map((each) => ({ ...each, source: 'docs' })));
  };
  expect(await shown()).toContain('updated="2024-03-05" owner="Ana">');
  facts = { status: 'archived' };
  expect(await shown()).toContain('title="vpn" status="archived">');
  facts = { status: 'draft' };
  expect(await shown()).toBe('');
});
