import type { IncomingMessage } from 'node:http';
import type { Outgoing, Reply } from './transport.js';

/** Node's modules are looked up, not imported, so that the package bundles for other runtimes. */
export function hasNodeHttp(): boolean {
  return Boolean(globalThis.process?.getBuiltinModule?.('node:https'));
}

/** `fetch` puts about fifteen promises and ticks between the socket and each token. */
export async function overNode(outgoing: Outgoing, signal: AbortSignal): Promise<Reply> {
  const { url, method, onEnd } = outgoing;
  const { request } = process.getBuiltinModule(
    url.startsWith('https:') ? 'node:https' : 'node:http',
  );
  const { body, ...implied } = await encode(outgoing.body);
  const headers = {
    accept: '*/*',
    ...implied.headers,
    ...Object.fromEntries(outgoing.headers),
    'accept-encoding': 'identity',
    // Node would send the body of a DELETE with nothing to say where it ends.
    ...(body && { 'content-length': body.length }),
  };
  const message = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, headers, signal }, resolve).on('error', reject).end(body);
  });
  return {
    status: message.statusCode ?? 0,
    headers: new Headers(message.headers as Record<string, string>),
    next: readerOf(message, onEnd),
    cancel: () => void message.destroy(),
  };
}

async function encode(body: Outgoing['body']): Promise<{ body?: Buffer; headers?: object }> {
  if (!body) return {};
  if (typeof body === 'string') return { body: Buffer.from(body) };
  const encoded = new Response(body);
  const headers = Object.fromEntries(encoded.headers);
  return { body: Buffer.from(await encoded.arrayBuffer()), headers };
}

/** The stream's own async iterator would bring half of those promises back. */
function readerOf(message: IncomingMessage, onEnd: Outgoing['onEnd']): Reply['next'] {
  const unread: Buffer[] = [];
  let waiting: Parameters<Reply['next']> | undefined;
  const advance = (): void => {
    // A slow caller slows the socket, but must hold neither a place in the line nor an idle socket.
    if (waiting || onEnd || message.complete) {
      for (let bytes = message.read(); bytes; bytes = message.read()) unread.push(bytes);
    }
    if (!waiting || (unread.length === 0 && !message.closed)) return;
    const [onBytes, onError] = waiting;
    waiting = undefined;
    if (unread.length > 1) onBytes(Buffer.concat(unread.splice(0)));
    else if (unread.length === 1 || message.complete) onBytes(unread.pop());
    // Node's own word for this is "aborted", which would pass for the caller's doing.
    else onError(Object.assign(new Error('the connection closed'), { code: 'ECONNRESET' }));
  };
  message.on('readable', advance).on('error', advance).on('close', advance);
  if (onEnd) message.on('close', onEnd);
  return (...callbacks) => {
    waiting = callbacks;
    advance();
  };
}
