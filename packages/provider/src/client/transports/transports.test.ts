import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setUp } from '../../../test/harness.js';
import { HELLO, MODEL_ON } from '../../../test/model-calls.js';
import { ask, askStreaming, failureOf } from '../../../test/outcomes.js';
import { createCopilot } from '../../index.js';

/** A provider whose Copilot API is a plain server, for what depends on the socket. */
async function served(options, handle) {
  const sockets = [];
  const server = createServer(handle).on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  return { ...(await setUp({ ...options, baseURL })), server, sockets };
}

describe.each(['fetch', 'node'])('over %s,', (transport) => {
  test.each(Object.values(MODEL_ON))('%s answers, streamed and whole', async (id) => {
    const { emulator, copilot } = await setUp({ transport });
    const answer = 'Grüße 👋 '.repeat(300);
    emulator.reply(answer, answer);
    const call = { model: copilot(id), prompt: 'Ça va ?' };
    expect(await askStreaming(copilot, call)).toEqual({ text: answer });
    expect(await ask(copilot, call)).toBe(answer);
    expect(emulator.requestsTo('model').at(-1).text).toContain('Ça va ?');
  });

  test("an error's status, headers and body are read", async () => {
    const { emulator, copilot } = await setUp({ transport });
    emulator.fault('model', { status: 429, headers: { 'Retry-After': '3600' }, body: 'Slow down' });
    expect(await failureOf(ask(copilot))).toMatchObject({
      retryAfterMs: 3_600_000,
      responseBody: 'Slow down',
    });
  });

  test.each([
    ['DELETE', () => 'naïve', /^application\/json naïve$/],
    ['PUT', () => new TextEncoder().encode('bytes'), /^undefined bytes$/],
    ['POST', () => new URLSearchParams({ q: 'a b' }), /x-www-form-urlencoded.* q=a\+b$/],
  ])('the body of a %s arrives, with its type', async (method, body, echo) => {
    const { copilot } = await served({ transport }, async (request, response) =>
      response.end(`${request.headers['content-type']} ${await buffer(request)}`),
    );
    expect(await (await copilot.request('/echo', { method, body: body() })).text()).toMatch(echo);
  });

  test('a server that compresses when it may is understood', async () => {
    const { copilot } = await served({ transport }, ({ headers }, response) =>
      /gzip/.test(headers['accept-encoding'] ?? 'gzip')
        ? response.setHeader('content-encoding', 'gzip').end(gzipSync('plain'))
        : response.end('plain'),
    );
    const reply = await copilot.request('/text', { headers: { 'accept-encoding': 'gzip' } });
    expect(await reply.text()).toBe('plain');
  });

  test('a connection is used again, even if its reply was not read', async () => {
    const { copilot, sockets } = await served({ transport }, (_, response) => response.end('{}'));
    const unread = await copilot.request('/first');
    await sleep(50);
    await copilot.request('/second');
    expect([sockets.length, await unread.text()]).toEqual([1, '{}']);
  });

  test("onUsage runs in its own caller's context, on a shared connection", async () => {
    const [caller, heard] = [new AsyncLocalStorage(), []];
    const { copilot } = await setUp({ transport, onUsage: () => heard.push(caller.getStore()) });
    for (const name of ['alice', 'bob']) await caller.run(name, () => askStreaming(copilot));
    expect(heard).toEqual(['alice', 'bob']);
  });

  test('a reader that pauses stops the server, and loses nothing', async () => {
    const [piece, pieces] = [Buffer.alloc(2 ** 20, 'x'), 64];
    let sent = 0;
    const { copilot } = await served({ transport }, async (_, response) => {
      for (; sent < pieces; sent++) if (!response.write(piece)) await once(response, 'drain');
      response.end();
    });
    const reply = await copilot.request('/large');
    await sleep(300);
    expect(sent).toBeLessThan(pieces / 2);
    expect((await reply.arrayBuffer()).byteLength).toBe(piece.length * pieces);
  });

  test.each(['destroy', 'resetAndDestroy'])('a %s in the body is a failure', async (how) => {
    const { copilot, sockets } = await served({ transport }, (_, response) => response.write('a'));
    const reply = await copilot.request('/cut');
    sockets[0][how]();
    expect(await failureOf(reply.text())).toMatchObject({
      isRetryable: true,
      message: expect.stringMatching(/\/cut failed: .*(closed|ECONNRESET)/),
    });
  });

  test('a server that is not there is named, with advice', async () => {
    const { copilot, server } = await served({ transport });
    server.close();
    expect((await failureOf(copilot.request('/x'))).message).toMatch(/ECONNREFUSED.*PROXY/is);
  });

  test.each(['hang', { stallAfterEvents: 2 }])('%j ends in a timeout', async (fault) => {
    const { emulator, copilot } = await setUp({ transport, idleTimeoutMs: 500 });
    emulator.fault('model', fault);
    expect((await askStreaming(copilot)).error.message).toMatch(/chat\/completions timed out/);
    await emulator.requestsTo('model')[0].closed;
  });

  test('an abort ends a waiting read with its reason, and closes the connection', async () => {
    const { copilot, sockets } = await served({ transport }, (_, response) => response.write('a'));
    const controller = new AbortController();
    const reply = await copilot.request('/endless', { signal: controller.signal });
    const reading = failureOf(reply.text());
    await sleep(20);
    controller.abort(new Error('Left.'));
    expect(await reading).toBe(controller.signal.reason);
    await expect.poll(() => sockets[0].destroyed).toBe(true);
  });

  test('a long stream that nobody reads gives up its place in the line', async () => {
    const { emulator, copilot } = await setUp({ transport, maxConcurrency: 1 });
    emulator.reply('word '.repeat(3000), 'Next.');
    await copilot('gpt-4.1').doStream(HELLO);
    expect(await ask(copilot)).toBe('Next.');
  });
});

describe('the node transport', () => {
  test("leaves fetch to GitHub's own API", async () => {
    const { emulator, copilot } = await setUp({ transport: ' Node ' });
    const fetch = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetch.mockRestore());
    await ask(copilot);
    const urls = fetch.mock.calls.map(([url]) => url);
    expect(urls).toContain(`${emulator.url}/copilot_internal/v2/token`);
    expect(urls.filter((url) => url.startsWith(emulator.copilotURL))).toEqual([]);
  });

  test('follows no redirect', async () => {
    const [{ emulator, copilot }, other] = [await setUp({ transport: 'node' }), await setUp()];
    emulator.fault('models', { status: 307, headers: { location: other.emulator.url } });
    expect(await failureOf(copilot.request('/models'))).toMatchObject({ statusCode: 307 });
    expect(other.emulator.requests).toEqual([]);
  });

  test('is refused where there is no Node', () => {
    const lookUp = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
    onTestFinished(() => lookUp.mockRestore());
    expect(() => createCopilot({ transport: 'node' })).toThrow(/no node:https\. Use fetch/);
  });
});
