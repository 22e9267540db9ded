import type { Client } from './client.js';
import type { HttpCall } from './http-call.js';
import { unlessAborted } from './shared-value.js';

const BODILESS_STATUSES = [204, 205];

/** `fetch` for the Copilot API, with our authentication, retries, errors and idle timeout. */
export async function request(client: Client, path: string, init: RequestInit): Promise<Response> {
  // `fetch` would refuse this too, but its refusal would pass for a network failure and be retried.
  if (init.body && /^(GET|HEAD)$/i.test(init.method ?? '')) {
    throw new TypeError(`A ${init.method} request cannot have a body. Leave one of them out.`);
  }
  const signal = init.signal ?? undefined;
  const callHeaders = Object.fromEntries(new Headers(init.headers));
  // A retry needs the body again, and a stream can be read only once.
  const isStream = Symbol.asyncIterator in Object(init.body);
  const body = isStream
    ? await unlessAborted(new Response(init.body).arrayBuffer(), signal)
    : init.body;
  const call = await client.connect(signal, (connection) =>
    connection.send(path, { method: init.method, body, callHeaders, signal }),
  );

  const { status, headers } = call;
  if (BODILESS_STATUSES.includes(status)) {
    call.drain();
    return new Response(null, { status, headers });
  }
  return new Response(toStream(call), { status, headers });
}

/** Node cuts small buffers from a pool, and a reader of `.buffer` would see other requests in it. */
function alone(bytes: Uint8Array): Uint8Array {
  return bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}

function toStream(call: HttpCall): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      // One pull lasts until the reader falls behind, since each costs several promises.
      pull: (controller) =>
        new Promise<void>((pause, fail) => {
          const pass = (bytes: Uint8Array | undefined): void => {
            if (bytes) controller.enqueue(alone(bytes));
            else controller.close();
            if (bytes && controller.desiredSize === 0) call.next(pass, fail);
            else pause();
          };
          call.next(pass, fail);
        }),
      cancel: (reason) => call.cancel(reason),
    },
    { highWaterMark: 0 },
  );
}
