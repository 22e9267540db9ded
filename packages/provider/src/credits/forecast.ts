import type { CopilotModelInfo, CopilotTokenPrices } from '../catalog/types.js';
import { Lease } from '../client/waiting.js';

/** `input` includes the cache's share. */
export type Tokens = Partial<Record<keyof CopilotTokenPrices, number>>;

/** What is known of a call's cost before it is sent. */
export interface Order {
  modelId: string;
  prices?: CopilotModelInfo['prices'];
  promptTokens: number;
  /** The most that the reply may hold. */
  outputLimit?: number;
}

// Stands for the longest reply of a model whose price or limit is not known.
const UNKNOWN_CREDITS = 100;
// No run of short replies shows that the next are short too, so they count as this many at most.
// That leaves a margin of a sixteenth of the longest reply: some thousands of tokens.
const MAX_REPLIES = 3;

export function tokensIn(characters: number): number {
  return Math.ceil(characters / 4);
}

/** What these tokens cost at the catalogue's prices, if it has any. */
export function priceUsage(prices: Order['prices'], usage: Tokens): number | undefined {
  if (prices?.input === undefined) return undefined;
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const perMillion =
    (input - cacheRead - cacheWrite) * prices.input +
    cacheRead * (prices.cacheRead ?? prices.input) +
    cacheWrite * (prices.cacheWrite ?? prices.input) +
    output * (prices.output ?? 0);
  return perMillion / 1e6;
}

/** Learns what calls to one model cost beyond their prompts. */
export class Forecast {
  /** In order of arrival, from the oldest call that has not ended. */
  readonly #calls = new Set<{ lease: Lease; isWhole: boolean }>();
  #replies = 0;
  /** Whole replies that came while an older call was still open. */
  #overtakers = 0;
  #dearest = 0;

  /**
   * The prompt, the dearest reply so far, and a margin. The margin starts as the longest possible
   * reply, and shrinks with each reply that counts. It grows again while many overtake an open
   * call, which shows that some replies are far longer than those seen.
   */
  of(order: Order): number {
    const { prices, outputLimit: output } = order;
    const longest = output && priceUsage(prices, { output });
    const seen = Math.min(this.#replies, MAX_REPLIES) + 1;
    const share = Math.min(1, (1 + this.#overtakers / seen) / seen ** 2);
    const margin = (longest ?? UNKNOWN_CREDITS) * share;
    return promptCredits(order) + this.#dearest + margin;
  }

  /** Follows a call. The result ends it, and takes its cost if its reply was whole. */
  track(order: Order): (credits?: number) => void {
    const call = { lease: new Lease(), isWhole: false };
    this.#calls.add(call);
    return (credits) => {
      call.lease.end();
      call.isWhole = credits !== undefined;
      if (call.isWhole) this.#overtakers++;
      this.#dearest = Math.max(this.#dearest, (credits ?? 0) - promptCredits(order));
      this.#countReplies();
    };
  }

  /** Short replies come back first, so one counts only when every call before it has ended too. */
  #countReplies(): void {
    for (const call of this.#calls) {
      if (call.lease.isLive) return;
      this.#calls.delete(call);
      if (!call.isWhole) continue;
      this.#overtakers--;
      this.#replies++;
    }
  }
}

function promptCredits({ prices, promptTokens }: Order): number {
  return priceUsage(prices, { input: promptTokens }) ?? 0;
}
