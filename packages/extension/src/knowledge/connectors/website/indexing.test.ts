import { join } from 'node:path';
import { expect, test } from 'vitest';
import { docsFolder } from '../../../../test/docs-folder.js';
import { html, links, redirect, sitemap, startSite } from '../../../../test/site.js';
import { website } from '../../../connectors.js';
import { docs } from '../../docs.js';

const LEAVE = html(
  'Leave',
  '<p>The quokka allowance is 25 days. See <a href="../pay">pay</a>.</p>',
);

/** Each call of the result is a new deployment, which finds the last one's index. */
function deployments(url: string) {
  const indexFile = join(docsFolder({}).dir, 'built.index');
  const from = website({ url, requestsPerSecond: 10_000 });
  return () => docs({ from, indexFile, onWarning() {} });
}

test('cites a page at its address, and leaves out its navigation', async () => {
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /docs/private/',
    '/docs/': html('Docs', '<p>Welcome.</p>'),
    '/docs/leave/': LEAVE,
    '/docs/menu': Buffer.from(html('Menu', 'Crème brûlée', '<meta charset="latin1">'), 'latin1'),
  });
  const paths = ['/docs/leave/', '/docs/menu', '/docs/private/pay/', '/blog/party/'];
  site.routes['/sitemap.xml'] = sitemap(site.url, ...paths);
  const source = deployments(`${site.url}/docs/`)();
  await source.buildIndex();
  const [found] = await source.search('quokka');
  expect(found.url).toContain(`${site.url}/docs/leave/`);
  expect(found.text).toContain(`25 days. See [pay](${site.url}/docs/pay)`);
  expect((await source.search('menu'))[0].text).toContain('Crème brûlée');
  expect(await source.search('wombat')).toEqual([]);
  expect(site.asked().join()).not.toMatch(/private|blog/);
}, 30_000);

test('keeps its index through an outage, and loses a page that is gone', async () => {
  const home = html('Docs', links('/leave'));
  const site = await startSite({ '/': home, '/leave': LEAVE });
  const deploy = deployments(site.url);
  await deploy().buildIndex();

  Object.assign(site.routes, { '/': 503, '/leave': 503 });
  await expect(deploy().buildIndex()).rejects.toThrow('HTTP 503');
  expect(await deploy().search('quokka')).toHaveLength(1);

  site.routes['/'] = home;
  expect((await deploy().buildIndex()).warnings).toEqual([expect.stringContaining('leave.html')]);
  expect(await deploy().search('quokka')).toHaveLength(1);

  site.routes['/leave'] = 404;
  await deploy().buildIndex();
  expect(await deploy().search('quokka')).toEqual([]);
}, 30_000);

test('needs allow for a site behind a login', () => {
  const from = website({ url: 'https://docs.example.com', headers: { cookie: 'a=b' } });
  expect(() => docs({ from })).toThrow('"allow"');
});

test.each([
  ['rates.csv', 'rates.csv'],
  ['rates.csv?utm_source=mail', 'rates.csv'],
  ['latest', 'rates.csv'],
  ['download/12', 'download/12'],
])('reads a spreadsheet while a page links to it as %s', async (link, path) => {
  const sheet = (_, response) =>
    response.writeHead(200, { 'content-type': 'text/csv' }).end('Name,Rate\nwombat,5');
  const site = await startSite({
    '/docs/': html('Docs', links(link)),
    '/docs/latest': redirect(302, 'rates.csv'),
    [`/docs/${path}`]: sheet,
  });
  const deploy = deployments(`${site.url}/docs/`);
  await deploy().buildIndex();
  await deploy().buildIndex();
  expect(await deploy().search('wombat')).toMatchObject([{ url: `${site.url}/docs/${path}` }]);
  site.routes['/docs/'] = html('Docs');
  await deploy().buildIndex();
  expect(await deploy().search('wombat')).toEqual([]);
});

test('reads no spreadsheet whose link is hidden', async () => {
  const site = await startSite({
    '/': html('Docs', `<p>Welcome.</p><div hidden>${links('staff.csv')}</div>`),
    '/staff.csv': 'Name,Rate\nwombat,5',
  });
  expect(await deployments(site.url)().search('wombat')).toEqual([]);
});
