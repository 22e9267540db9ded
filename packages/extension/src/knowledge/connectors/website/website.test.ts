import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { html, links, redirect, sitemap, startSite } from '../../../../test/site.js';
import { website } from '../../../connectors.js';
import { scanHTML } from './scan-html.js';
import { Scope } from './scope.js';

const LOGIN = html('Sign in', '<form method="post"><input type="password"></form>');
const canonical = (href) => `<link rel="canonical" href="${href}">`;
const reply = (status, headers, body?) => (_, response) =>
  response.writeHead(status, headers).end(body);

describe('finding pages', () => {
  test('reads the sitemap, within its path and robots.txt, and the documents that pages link to', async () => {
    const site = await startSite({
      '/docs/': html('Docs', links('policy.pdf', 'logo.png', '/top.pdf')),
      '/docs/leave/': html('Leave'),
      '/docs/policy.pdf': '%PDF',
    });
    Object.assign(site.routes, {
      '/robots.txt': `User-agent: *\nDisallow: /docs/private/\nSitemap: ${site.url}/all.xml`,
      '/all.xml': `<sitemapindex><sitemap><loc>${site.url}/a.gz</loc></sitemap></sitemapindex>`,
      '/a.gz': gzipSync(
        sitemap(site.url, '/docs/leave/', '/docs/private/a', '/docs-old/', '/docs/lost'),
      ),
    });
    const { paths, files, notes, skipped } = await site.crawl('/docs');
    expect(paths).toEqual(['index.html', 'leave/index.html', 'policy.pdf']);
    expect(files['leave/index.html'].url).toBe(`${site.url}/docs/leave/`);
    expect(site.asked().join()).not.toMatch(/private|old|png|top|pricing/);
    expect(notes).toBe('robots.txt disallows 1 of the addresses.');
    expect(skipped).toEqual({ 'lost.html': expect.stringContaining('404') });
  });

  test('follows links past a sitemap that lists only the top of each version', async () => {
    const site = await startSite({
      '/en/stable/': html('Docs', links('a')),
      '/en/stable/a': html('A'),
    });
    site.routes['/sitemap.xml'] = sitemap(site.url, '/en/stable/', '/en/latest/');
    expect((await site.crawl('/en/stable/index.html')).paths).toEqual(['a.html', 'index.html']);
  });

  test('reads a sitemap of plain text, and the date and entities in one of XML', async () => {
    const site = await startSite({ '/a': html('A'), '/b?x=1&y=2': html('B') });
    Object.assign(site.routes, {
      '/robots.txt': 'Sitemap: /pages.txt',
      '/pages.txt': `${site.url}/a\r\n`,
      '/sitemap.xml': `<urlset><url><loc> ${site.url}/b?x=1&amp;y=2 </loc><lastmod>2026-03-04</lastmod><image:image><image:loc>${site.url}/c</image:loc></image:image></url></urlset>`,
    });
    const { paths, files } = await site.crawl();
    expect(paths).toEqual(['a.html', 'b~x=1&y=2.html']);
    expect(files[paths[1]].updatedAt).toEqual(new Date('2026-03-04'));
  });

  test("gives a page the sitemap's date when the host adds a slash", async () => {
    const site = await startSite({ '/a': redirect(301, '/a/'), '/a/': html('A') });
    site.routes['/sitemap.xml'] =
      `<urlset><url><loc>${site.url}/a</loc><lastmod>2026-03-04</lastmod></url></urlset>`;
    expect((await site.crawl()).files['a/index.html'].updatedAt).toEqual(new Date('2026-03-04'));
  });

  test('finds the sitemap and llms.txt of a site that begins between its path and the root', async () => {
    const site = await startSite({ '/acme/docs/a': html('A'), '/acme/docs/b': html('B') });
    site.routes['/acme/sitemap.xml'] = sitemap(site.url, '/acme/docs/a');
    site.routes['/acme/llms.txt'] = '- [B](docs/b)';
    expect((await site.crawl('/acme/docs')).paths).toEqual(['a.html', 'b.html']);
  });

  test('resolves the links of llms.txt against its Base URL', async () => {
    const site = await startSite({ '/docs/a': html('A') });
    site.routes['/llms.txt'] = `# Acme\n\nBase URL: ${site.url}/docs\n\n- [A](a)`;
    expect((await site.crawl()).paths).toEqual(['docs/a.html']);
  });

  test('follows links without a sitemap, but not those that are excluded, generated or nofollow', async () => {
    const site = await startSite({
      '/': html(
        'Home',
        `${links('a?utm_source=x#top', 'v1/a', '_sources/a.txt', 'genindex.html')}`,
      ),
      '/a': html(
        'A',
        `${links('caf%C3%A9', 'node.js')}<a rel="nofollow" href="/no">No</a>`,
        '<base href="/sub/">',
      ),
      '/sub/caf%C3%A9': html('Café', links('/b'), '<meta name="robots" content="noindex">'),
      '/sub/node.js': html('Node', '', '<meta name="robots" content="max-image-preview: none">'),
      '/b': html('B'),
    });
    const { paths } = await site.crawl('/', { exclude: ['v1'] });
    expect(paths).toEqual(['a.html', 'b.html', 'index.html', 'sub/node.js.html']);
    expect(site.asked().join()).not.toMatch(/v1|_sources|genindex|\/no\b/);
  });

  test('reads the pages that llms.txt names, and a Markdown copy only where there is no page', async () => {
    const site = await startSite({
      '/llms.txt':
        '# Acme\n- [A](/a.md): a\n- [B](b/index.html.md)\n- [C](c.md)\n- [All](llms-full.txt)',
      '/a': html('A'),
      '/b/': html('B'),
      '/c.md': '> The index is at /llms.txt\n\n# C',
    });
    const { paths, read } = await site.crawl();
    expect(paths).toEqual(['a.html', 'b/index.html', 'c.md']);
    expect(read['c.md']).toBe('\n# C');
    expect(site.asked().join()).not.toMatch(/a\.md|html\.md|full/);
    site.routes['/c'] = html('C');
    expect((await site.crawl()).paths).toEqual(['a.html', 'b/index.html', 'c.html']);
  });

  test('reads no Markdown copy of a page that is marked, disallowed, excluded, protected or failing', async () => {
    const names = ['marked', 'disallowed', 'excluded', 'login', 'forbidden', 'failing', 'shell'];
    const site = await startSite({
      '/robots.txt': 'User-agent: *\nDisallow: /disallowed/',
      '/llms.txt': names.map((name) => `- [A](${name}.md)`).join('\n'),
      '/': html('Home'),
      '/marked.html': html('Marked', '', '<meta name="robots" content="noindex">'),
      '/login': 401,
      '/forbidden': 403,
      '/failing': 500,
      '/shell': '<div id="app"></div>',
      ...Object.fromEntries(names.map((name) => [`/${name}.md`, `# ${name}`])),
    });
    const { paths, skipped } = await site.crawl('/', { exclude: ['excl*.html'] });
    expect(paths).toEqual(['index.html', 'shell.md']);
    expect(skipped['marked.md']).toContain('noindex');
  });

  test.each([
    ['a bucket that answers 403 for what it lacks', { '*': 403, '/llms.txt': '[A](a.md)' }],
    [
      'a "not found" page that is marked noindex',
      { '*': html('No', '', '<meta name="robots" content="noindex">') },
    ],
    [
      'a script shell in a bucket',
      { '*': 403, '/a.html': '<div></div>', '/llms.txt': '[A](a.md)' },
    ],
    [
      'a redirect to elsewhere',
      { '/a': redirect(302, 'http://127.0.0.1:1/'), '/llms.txt': '[A](a.md)' },
    ],
    ['a disallowed folder of the same name', { '/robots.txt': 'User-agent: *\nDisallow: /a/' }],
  ])('reads a Markdown page that is no copy, beside %s', async (_, routes) => {
    const site = await startSite({ '/': html('Home', links('a.md')), '/a.md': '# A', ...routes });
    expect((await site.crawl()).paths).toEqual(['a.md', 'index.html']);
  });

  test('reads no linked copy of a forbidden page', async () => {
    const site = await startSite({
      '/': html('Home', links('a', 'a.md')),
      '/a': 403,
      '/a.md': '# A',
    });
    expect((await site.crawl()).paths).toEqual(['index.html']);
  });

  test('keeps a Markdown page when credentials expire', async () => {
    const site = await startSite({ '/': html('Home'), '/llms.txt': '[A](a.md)', '/a.md': '# A' });
    const options = { headers: { cookie: 'session=old' } };
    await site.crawl('/', options);
    Object.assign(site.routes, { '*': 401, '/a.md': 401 });
    expect((await site.crawl('/', options)).paths).toEqual(['a.md', 'index.html']);
  });

  test.each([
    '<main><header><h1>Hours</h1></header><p>Nine to five.</p></main>',
    '<article><header>The office is open from nine to five on working days.</header></article>',
  ])('reads a short page that has a script: %s', async (body) => {
    const site = await startSite({ '/': `${body}<script src="stats.js"></script>` });
    expect((await site.crawl()).paths).toEqual(['index.html']);
  });

  test("merges copies whose header holds each one's own address", async () => {
    const page = ({ url }, response) =>
      response.end(`<header>${links(`/?from=${encodeURIComponent(url)}`)}</header><h1>Home</h1>`);
    const site = await startSite({ '*': page, '/robots.txt': 404, '/llms.txt': 404 });
    expect((await site.crawl()).paths).toEqual(['index.html']);
  });

  test('names the folder when "url" is one of its pages', async () => {
    const site = await startSite({ '/docs/intro': html('Intro', links('next')) });
    expect((await site.crawl('/docs/intro')).notes).toContain(`set "url" to ${site.url}/docs/.`);
  });

  test('merges copies by redirect, canonical link and content, the same way each time', async () => {
    const site = await startSite({
      '/': html('Home', links('index.html', 'print', 'a', 'old', 'stub', 'b', 'c', 'd', 'd.html')),
      '/print': html('A to print', '', canonical('/a')),
      '/a': html('A'),
      '/old': redirect(301, '/a'),
      '/stub': '<meta http-equiv="refresh" content="0; url=a">Redirecting',
      '/b': html('B', '', canonical('/missing')),
      '/c': html('C', '', canonical('/')),
      '/d': html('D'),
      '/d.html': html('Another D'),
    });
    site.routes['/index.html'] = site.routes['/'];
    const expected = ['a.html', 'b.html', 'c.html', 'd.html', 'd~2.html', 'index.html'];
    expect((await site.crawl()).paths).toEqual(expected);
    const { paths, read, notes } = await site.crawl();
    expect([paths, read, notes]).toEqual([expected, {}, '']);
  });

  test('reads a page whose header has a login box', async () => {
    const site = await startSite({ '/': html('Home', '<header><input type="password"></header>') });
    expect((await site.crawl()).paths).toEqual(['index.html']);
  });

  test('decodes a page by its charset', async () => {
    const body = Buffer.from(html('Café'), 'latin1');
    const site = await startSite({
      '/': reply(200, { 'content-type': 'text/html; charset=iso-8859-1' }, body),
    });
    expect((await site.crawl()).read['index.html']).toContain('Café');
  });
});

describe('an update', () => {
  const threePages = () =>
    startSite({ '/': html('Home', links('a')), '/a': html('A', links('b')), '/b': html('B') });
  const ALL = ['a.html', 'b.html', 'index.html'];

  test('downloads only what changed, and finds new pages behind unchanged ones', async () => {
    const site = await threePages();
    await site.crawl();
    Object.assign(site.routes, { '/b': html('B', links('c')), '/c': html('C') });
    const { paths, read } = await site.crawl();
    expect(paths).toHaveLength(4);
    expect(Object.keys(read)).toEqual(['b.html', 'c.html']);
    expect(site.requests.filter(({ status }) => status === 200)).toHaveLength(2);
  });

  test('asks by date where there is no ETag', async () => {
    const date = 'Tue, 03 Mar 2026 10:00:00 GMT';
    const site = await startSite({ '/': reply(200, { 'last-modified': date }, html('Home')) });
    expect((await site.crawl()).files['index.html'].updatedAt).toEqual(new Date(date));
    await site.crawl();
    expect(site.requests.find(({ path }) => path === '/').headers['if-modified-since']).toBe(date);
  });

  test("keeps a page's date when only the menu changes", async () => {
    const dated = (menu, body, date) =>
      reply(200, { 'last-modified': date }, `<nav>${menu}</nav><main>${body}</main>`);
    const site = await startSite();
    async function yearOf(...page) {
      site.routes['/'] = dated(...page);
      return (await site.crawl()).files['index.html'].updatedAt.getUTCFullYear();
    }
    expect(await yearOf('One', '<aside>A</aside>', '1 Jun 2023')).toBe(2023);
    expect(await yearOf('Two', '<aside>A</aside>', '1 Jun 2024')).toBe(2023);
    expect(await yearOf('Two', '<aside>B</aside>', '1 Jun 2025')).toBe(2025);
  });

  test('finds a page that is no longer excluded, behind an unchanged one', async () => {
    const site = await threePages();
    await site.crawl('/', { exclude: ['b'] });
    expect((await site.crawl()).paths).toEqual(ALL);
  });

  test('takes a new nonce for no change', async () => {
    let count = 0;
    const page = () => html('Home', `<script>${count++}</script>`);
    const site = await startSite({ '/': (_, response) => response.end(page()) });
    await site.crawl();
    expect((await site.crawl()).read).toEqual({});
  });

  test.each([
    ['404', 404],
    ['410', 410],
    ['a 403 that only it gets', 403],
    ['a permanent redirect', redirect(301, '/')],
    ['noindex', html('A', '', '<meta name="robots" content="NOINDEX, follow">')],
    ['noindex in a header', reply(200, { 'x-robots-tag': 'noindex' }, html('A'))],
    ['noindex on a 304', reply(304, { 'x-robots-tag': 'noindex' })],
  ])('deletes a page for %s, and finds it again when it is back', async (_, route) => {
    const site = await threePages();
    await site.crawl();
    site.routes['/a'] = route;
    expect((await site.crawl()).paths).toEqual(['b.html', 'index.html']);
    site.routes['/a'] = html('A');
    expect((await site.crawl()).paths).toEqual(ALL);
  });

  test.each([
    ['HTTP 503', 503],
    ['HTTP 429', reply(429, { 'retry-after': '0' })],
    ['took over', () => {}],
    ['connection failed', (request) => request.socket.destroy()],
    ['another kind', reply(200, { 'content-type': 'application/json' }, '{}')],
    ['another kind', reply(200, { 'content-type': 'text/plain' }, 'Not now')],
    ['for the time being', redirect(302, '/')],
    ['do not end', redirect(301, '/a')],
    ['no text', '<div id="app"></div>'],
    [
      'no text',
      '<header><h1>Acme</h1></header><div id="app">Loading...</div><script src="app.js"></script>',
    ],
    ['the same as', html('B')],
    ['over 5 MB', reply(200, { 'content-encoding': 'gzip' }, gzipSync('a'.repeat(6e6)))],
    ['nested too deeply', '<div>'.repeat(500_000)],
  ])('keeps a page that fails, and says why: %s', async (reason, route) => {
    const site = await threePages();
    await site.crawl();
    site.routes['/a'] = route;
    const { paths, read, notes } = await site.crawl('/', { timeoutMs: 1500 });
    expect(paths).toEqual(ALL);
    expect(read).toEqual({});
    expect(notes).toMatch(new RegExp(`Kept the last copy of a.html.*${reason}`));
  });

  test('keeps its pages when the site starts to answer 403 to every request', async () => {
    const site = await threePages();
    await site.crawl();
    let count = 0;
    for (const [path, page] of Object.entries(site.routes)) {
      site.routes[path] = (_, response) => response.writeHead(count++ ? 403 : 200).end(page);
    }
    const { paths, notes } = await site.crawl();
    expect(paths).toEqual(ALL);
    expect(notes).toMatch(/Kept the last copy.*HTTP 403/);
  });

  describe.each([
    ['a 401', 401],
    ['a login page', LOGIN],
    ['a login page with a footer', `${LOGIN}<footer>${'Small print. '.repeat(200)}</footer>`],
    ['a redirect to a login', redirect(302, '/login?next=a')],
    ['a permanent redirect to a login page', redirect(301, '/wall')],
    ['a temporary redirect to a login page', redirect(302, '/wall')],
  ])('a page that comes to give %s', (_, route) => {
    async function crawlAgain(options) {
      const site = await threePages();
      await site.crawl('/', options);
      Object.assign(site.routes, { '/a': route, '/wall': LOGIN });
      return site.crawl('/', options);
    }

    test('leaves the index of a public site, and is reported', async () => {
      const { paths, skipped } = await crawlAgain({});
      expect(paths).toEqual(['b.html', 'index.html']);
      expect(Object.values(skipped).join()).toContain('"headers"');
    });

    test('stays if the crawl has credentials, which may have expired', async () => {
      const { paths, notes } = await crawlAgain({ headers: { cookie: 'session=old' } });
      expect(paths).toEqual(ALL);
      expect(notes).toMatch(/Kept the last copy of a.html.*"headers"/);
    });
  });

  test.each([
    ['robots.txt', { '/robots.txt': 503 }],
    ['HTTP 404', { '/': 404, '/a': 404, '/b': 404 }],
    ['"headers"', { '/': LOGIN, '/a': LOGIN, '/b': LOGIN }],
    ['the same page', { '/': html('Back soon'), '/a': html('Back soon'), '/b': html('Back soon') }],
  ])('fails when the whole site does: %s', async (reason, routes) => {
    const site = await threePages();
    await site.crawl();
    Object.assign(site.routes, routes);
    await expect(site.crawl()).rejects.toThrow(reason);
  });

  test('keeps its pages while the sitemap fails, and drops one that robots.txt comes to disallow', async () => {
    const site = await startSite({ '/a': html('A'), '/b': html('B') });
    site.routes['/sitemap.xml'] = sitemap(site.url, '/a', '/b');
    await site.crawl();
    Object.assign(site.routes, {
      '/sitemap.xml': 500,
      '/robots.txt': 'User-agent: ai-sdk-copilot\nDisallow: /b',
    });
    const { paths, notes } = await site.crawl();
    expect(paths).toEqual(['a.html']);
    expect(notes).toContain('sitemap.xml: it answers HTTP 500');
  });

  test('deletes a page that leaves the sitemap and shows the home page', async () => {
    const site = await threePages();
    site.routes['/sitemap.xml'] = sitemap(site.url, '/', '/a', '/b');
    await site.crawl();
    Object.assign(site.routes, {
      '/sitemap.xml': sitemap(site.url, '/', '/a'),
      '/b': site.routes['/'],
    });
    expect((await site.crawl()).paths).toEqual(['a.html', 'index.html']);
  });

  test('records a menu once, not on each page', async () => {
    const menu = links(...Array.from({ length: 30 }, (_, at) => `/page${at}`));
    const site = await startSite({ '*': ({ url }, response) => response.end(html(url, menu)) });
    const versions = Object.values((await site.crawl()).files).map(({ version }) => version);
    expect(versions.filter((version) => version.includes('/page7'))).toHaveLength(2);
  });
});

describe('limits', () => {
  test('stops at maxPages, says so, and keeps what is indexed', async () => {
    const site = await startSite({
      '*': ({ url }, response) => response.end(html(url, links(`${url}a/`, `${url}b/`))),
    });
    const first = await site.crawl('/', { maxPages: 5 });
    expect(first.paths).toHaveLength(5);
    expect(first.notes).toContain('limit of 5 pages');
    expect((await site.crawl('/', { maxPages: 2 })).paths).toEqual(first.paths);
  });

  test('waits out a rate limit, and stops for a long one', async () => {
    const site = await startSite({ '/': html('Home', links('a')) });
    site.routes['/a'] = (_, response) => {
      site.routes['/a'] = html('A');
      response.writeHead(429, { 'retry-after': '1' }).end();
    };
    expect((await site.crawl()).paths).toHaveLength(2);
    site.routes['/'] = html('Home', links('b'));
    site.routes['/b'] = reply(429, { 'retry-after': '7200' });
    const { paths, notes } = await site.crawl();
    expect(paths).toHaveLength(2);
    expect(notes).toContain('stopped early, since the site asks for a pause of 2 hours');
  });

  test('stops at its time limit, and the next crawl gets further', async () => {
    const site = await startSite({
      '*': ({ url }, response) => response.end(html(url, links(`/${url.length}${url}`))),
    });
    const options = { requestsPerSecond: 50, maxDurationMs: 1500 };
    const first = await site.crawl('/', options);
    expect(first.notes).toContain('"maxDurationMs"');
    const { paths } = await site.crawl('/', options);
    expect(paths).toEqual(expect.arrayContaining(first.paths));
    expect(paths.length).toBeGreaterThan(first.paths.length);
  });

  test('keeps to a Crawl-delay', async () => {
    const site = await startSite({ '/robots.txt': 'User-agent: *\nCrawl-delay: 86400' });
    await expect(site.crawl()).rejects.toThrow('30 minutes');
    expect(site.requests.length).toBeLessThan(3);
  });

  test('lets other work run while it reads a large page', async () => {
    const url = 'http://127.0.0.1/';
    const scan = scanHTML('<p>Text</p>'.repeat(10_000), url, new Scope(url, []));
    let turns = 0;
    while (!(await Promise.race([scan, nextTurn()]))) turns++;
    expect(turns).toBeGreaterThan(5);
  });

  test('can read a file after the listing, and again', async () => {
    const site = await startSite({ '/': html('Home') });
    const { files } = await site.crawl();
    expect(await files['index.html'].read()).toContain('Home');
  });
});

describe('access', () => {
  test('sends headers to its origin, and asks nothing of another or outside its path', async () => {
    const other = await startSite();
    const site = await startSite({
      '/robots.txt': `Sitemap: ${other.url}/sitemap.xml`,
      '/llms.txt': redirect(302, `${other.url}/llms.txt`),
      '/docs/': html('Docs', links(other.url, 'out', 'up', '..%2Fsecret', '%2e%2e/secret')),
      '/docs/out': redirect(302, `${other.url}/docs/?token=quokka`),
      '/docs/up': redirect(301, '/secret'),
    });
    const result = await site.crawl('/docs/', { headers: { Authorization: 'Bearer quokka' } });
    expect(other.requests).toEqual([]);
    expect(site.asked().join()).not.toContain('secret');
    expect(site.requests.every(({ headers }) => headers.authorization)).toBe(true);
    expect(result.skipped['out.html']).toContain('outside "url"');
    expect(JSON.stringify(result)).not.toContain('quokka');
  });

  test('is public only without headers, and then has another index', () => {
    const url = 'https://docs.example.com';
    const [open, closed] = [website({ url }), website({ url, headers: { cookie: undefined } })];
    expect([open.isPublic, closed.isPublic]).toEqual([true, false]);
    expect(open.id).not.toBe(closed.id);
  });

  test.each([
    [{ cookie: undefined }, 'no value for the header "cookie"'],
    [{ authorization: 'Bearer undefined' }, 'no value'],
    [{ cookie: 'quo\nkka' }, /^[^\n]*line break\.$/],
  ])('asks nothing with the headers %o', async (headers, message) => {
    const site = await startSite();
    await expect(site.crawl('/', { headers })).rejects.toThrow(message);
    expect(site.requests).toEqual([]);
  });

  test.each([
    [{ url: 'docs.example.com' }, 'full URL'],
    [{ url: 'https://me:secret@docs.example.com' }, '"headers"'],
    [{ url: 'http://docs.example.com', headers: { cookie: 'a' } }, 'HTTPS'],
    [{ url: 'https://docs.example.com', maxPages: 0 }, 'maxPages'],
    [{ url: 'https://docs.example.com', header: {} }, 'header'],
  ])('refuses %o', (options, message) => {
    expect(() => website(options)).toThrow(message);
  });
});
