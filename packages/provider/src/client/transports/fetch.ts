import type { Transport } from './transport.js';

const NO_BODY: Promise<{ value?: Uint8Array }> = Promise.resolve({});

export function overFetch(fetch: typeof globalThis.fetch): Transport {
  return async ({ url, method, headers, body, onEnd }, signal) => {
    const init = { method, headers: Object.fromEntries(headers), body, signal };
    const response = await fetch(url, init);
    const reader = (onEnd && response.ok ? readAhead(response, onEnd) : response.body)?.getReader();
    return {
      status: response.status,
      headers: response.headers,
      next: (onBytes, onError) =>
        void (reader?.read() ?? NO_BODY).then(({ value }) => onBytes(value), onError),
      cancel: (reason) => void reader?.cancel(reason).catch(() => {}),
    };
  };
}

/** A caller may leave a stream unread, and that must not hold its place in the line for ever. */
function readAhead({ body }: Response, onEnd: () => void): ReadableStream<Uint8Array> | undefined {
  const [forCaller, forUs] = body?.tee() ?? [];
  Promise.resolve(forUs?.pipeTo(new WritableStream())).then(onEnd, onEnd);
  return forCaller;
}
