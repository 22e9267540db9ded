import type { JSONValue } from 'ai';

/** Options for `createCopilot()`. An unknown one is ignored, with a warning on the console. */
export interface CopilotProviderOptions {
  /**
   * The models' `provider`, as traces and agent hosts show it. The key in `providerOptions` and
   * `providerMetadata` is always `copilot`. Default: `copilot`.
   */
  name?: string;
  /**
   * A GitHub token, or a function that is asked for one on every call. It always wins over
   * discovery, and an empty one is an error. Default: discovered.
   */
  githubToken?: string | (() => string | undefined | PromiseLike<string | undefined>);
  /** Where to look for a token: everywhere, only the editor's stores, or only variables. */
  tokenSource?: 'auto' | 'apps-json' | 'env';
  /** The model for `copilot()` with no id. Default: chosen from the account's catalogue. */
  defaultModel?: string;
  /** The Copilot API. Default: the host that GitHub names for the account. */
  baseURL?: string;
  /** GitHub's REST API. Default: derived from `host`. */
  githubApiURL?: string;
  /** `github.com` (the default), or a tenant such as `acme.ghe.com`. */
  host?: string;
  /** Sent as `Copilot-Integration-Id`, which selects the models on offer. Default: `copilot-developer-cli`. */
  integrationId?: string;
  /**
   * Retries after a 429. The AI SDK's own `maxRetries` does not change it. With 0, the error is
   * marked retryable, so that the SDK or a library such as ai-retry takes over. Default: 3.
   */
  maxRetries?: number;
  /** The first wait after a 429 with no `Retry-After`. It doubles each time. Default: 1000. */
  retryBaseDelayMs?: number;
  /** The longest wait. A longer `Retry-After` throws at once. Default: 60000. */
  maxRetryDelayMs?: number;
  /**
   * How many of an account's requests may be in flight. The others wait in line. A stream counts
   * until Copilot has sent all of it. Default: no limit.
   */
  maxConcurrency?: number;
  /**
   * Once this provider has spent so many credits, calls throw `CopilotQuotaError` unsent. A call
   * waits while those in flight could use up what is left. Default: no limit.
   */
  maxCredits?: number;
  /** The same cap for each account, when `githubToken` answers for many users. Default: no limit. */
  maxCreditsPerAccount?: number;
  /** Hears of each model call, embedding request and search, when it ends. It is not waited for. */
  onUsage?: (usage: CopilotUsage) => unknown;
  /** How long before its refresh time a Copilot session is renewed. Default: 60. */
  tokenRefreshBufferSeconds?: number;
  /** How long Copilot may send nothing before the call fails. Default: 120000. */
  idleTimeoutMs?: number;
  /** Extra headers for every request. They can replace any of ours except `Authorization`. */
  headers?: Record<string, string | undefined>;
  /** Replaces the global `fetch`. */
  fetch?: typeof globalThis.fetch;
  /**
   * What carries requests to the Copilot API. `node` is `node:https`, and takes less CPU for each
   * streamed token. It follows no redirect, bypasses whatever wraps `fetch` or sets its dispatcher,
   * and cannot be combined with the `fetch` option. Default: `fetch`.
   */
  transport?: 'fetch' | 'node';
}

/** What one call cost. A figure that is not known is `undefined`. */
export interface CopilotUsage {
  /** `web_search` for a search by `tools.webSearch()`, whose price Copilot does not report. */
  modelId: string;
  /** The GitHub login that made the call, or a hash of its token if GitHub names none. */
  account: string;
  /** A credit is one US cent. */
  credits: number | undefined;
  /** Copilot sent no cost, as for a cancelled stream, so `credits` comes from the model's prices. */
  isEstimate: boolean;
  /** What the provider has spent so far, this call included. */
  totalCredits: number;
  /** The same for this account. */
  accountCredits: number;
  inputTokens: number | undefined;
  outputTokens: number | undefined;
  requestId: string | undefined;
}

/** How hard a model thinks. Each model takes some of these; the nearest one is used. */
export type CopilotReasoningEffort =
  'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max';

/** `providerOptions.copilot` for a language model call. */
export type CopilotLanguageModelOptions = {
  /** Wins over the `reasoning` setting of ai@7. Default: the model's own. */
  reasoningEffort?: CopilotReasoningEffort;
  /** How much of its reasoning a model on the Responses protocol shows. Default: `auto`. */
  reasoningSummary?: 'auto' | 'concise' | 'detailed' | 'none';
  /** Set to `false` for at most one tool call in a step. */
  parallelToolCalls?: boolean;
  /**
   * Asks Claude to cache the prompt up to the end of the call, message, part, tool or tool output
   * that has this option. The provider adds its own marks, up to Claude's four.
   * `anthropic.cacheControl` works too.
   */
  cacheControl?: { type: 'ephemeral'; ttl?: '5m' | '1h' };
  /** Set to `false` to send Claude no cache marks. */
  promptCaching?: boolean;
  /**
   * Has Copilot shorten a prompt that is above `thresholdTokens`, by default 90% of the model's
   * limit. GPT models summarise the earlier turns, and Claude clears old tool results. Default: off.
   */
  compaction?: boolean | { thresholdTokens?: number };
  /**
   * Fields to merge into the request's body, unchecked and under Copilot's own names. Objects are
   * merged, any other value replaces ours, and `null` removes it. `model` and `stream` are refused.
   */
  extraBody?: Record<string, JSONValue>;
};

/** Settings of an embedding model, and `providerOptions.copilot` for an embedding call. */
export type CopilotEmbeddingModelOptions = {
  /** The length of each vector, for models that can shorten them. */
  dimensions?: number;
  /** Fields to merge into the request's body, as for a language model. */
  extraBody?: Record<string, JSONValue>;
};
