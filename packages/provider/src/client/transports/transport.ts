export interface Outgoing {
  url: string;
  method: string;
  headers: Headers;
  body?: RequestInit['body'];
  /** Hears that the server has sent all, whether or not the caller has read it. */
  onEnd?: () => void;
}

export interface Reply {
  status: number;
  headers: Headers;
  /**
   * Calls back once, perhaps at once: with the body's next bytes, `undefined` at its end, or the
   * reason why it broke off. These are callbacks because each promise counts on the per-token path.
   */
  next(onBytes: (bytes: Uint8Array | undefined) => void, onError: (error: unknown) => void): void;
  cancel(reason: unknown): void;
}

/** Sends one request, and resolves when the reply's headers are in. */
export type Transport = (request: Outgoing, signal: AbortSignal) => Promise<Reply>;
