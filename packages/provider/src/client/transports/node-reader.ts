import type { ClientRequest, IncomingMessage } from 'node:http';
import type { Outgoing, Reply } from './transport.js';

/** Reads a reply's body with no promise for each piece, where its async iterator takes several. */
export function readerOf(
  request: ClientRequest,
  message: IncomingMessage,
  onEnd: Outgoing['onEnd'],
): Reply['next'] {
  const unread: Buffer[] = [];
  let waiting: Parameters<Reply['next']> | undefined;
  let failure: Error | undefined;
  const advance = (): void => {
    // A slow caller slows the server, but must not hold a place in the line or a finished socket.
    if (waiting || onEnd || message.complete) {
      for (let bytes = message.read(); bytes; bytes = message.read()) unread.push(bytes);
    }
    if (!waiting || (unread.length === 0 && !message.closed)) return;
    const [onBytes, onError] = waiting;
    waiting = undefined;
    if (unread.length === 0 && !message.complete) onError(failure ?? closedEarly());
    else onBytes(unread.length > 1 ? Buffer.concat(unread.splice(0)) : unread.pop());
  };
  request.on('error', (error) => {
    failure = error;
  });
  message.on('readable', advance).on('error', advance).on('close', advance);
  if (onEnd) message.on('close', onEnd);
  return (...callbacks) => {
    waiting = callbacks;
    advance();
  };
}

/** Node's own word for this is "aborted", which would pass for the caller's doing. */
export function closedEarly(): Error {
  return Object.assign(new Error('the connection closed'), { code: 'ECONNRESET' });
}
