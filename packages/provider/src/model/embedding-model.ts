import { z } from 'zod/v4';
import { Catalog } from '../catalog/catalog.js';
import { explainModelRefusal } from '../catalog/usable-models.js';
import type { Client } from '../client/client.js';
import type { Connection } from '../client/connection.js';
import type { HeaderValues } from '../client/headers.js';
import { Budget, type Metered } from '../credits/budget.js';
import { tokensIn } from '../credits/forecast.js';
import { addCredits } from '../credits/steps.js';
import { CopilotModelError } from '../errors.js';
import { toJsonText } from '../json-text.js';
import { replyMetadata } from '../neutral/metadata.js';
import type { CopilotProviderMetadata } from '../neutral/provider-metadata.js';
import type { CopilotEmbeddingModelOptions } from '../options.js';
import { lenient, optionsObject, parseJson, validate } from '../validate.js';
import { extraBody, withExtraBody } from './extra-body.js';
import { unreadableReply } from './read-whole.js';

export interface EmbeddingCall {
  values: string[];
  dimensions?: number;
  /** `providerOptions.copilot`, not yet checked. */
  options?: unknown;
  headers?: HeaderValues;
  signal?: AbortSignal;
}

export interface Embeddings {
  embeddings: number[][];
  usage?: { tokens: number };
  metadata: CopilotProviderMetadata;
  responseHeaders: Record<string, string>;
}

// The vendor takes 300,000 tokens in a request, and no token is shorter than a byte.
const MAX_BYTES_PER_REQUEST = 300_000;

const options = optionsObject({
  dimensions: z.int().positive().optional(),
  extraBody: extraBody.optional(),
});

const reply = z.object({
  data: z.array(z.object({ embedding: z.array(z.number()), index: lenient(z.number()) })),
  usage: lenient(z.object({ prompt_tokens: z.number() })),
  copilot_usage: lenient(z.object({ total_nano_aiu: z.number() })),
});

/** The one embedding model behind every AI SDK version. */
export class EmbeddingModelCore {
  /** Copilot's limit. The SDK splits longer lists. */
  readonly maxValuesPerCall = 512;
  readonly modelId: string;
  readonly #client: Client;
  readonly #settings: CopilotEmbeddingModelOptions;

  constructor(client: Client, modelId: string, settings: CopilotEmbeddingModelOptions) {
    this.modelId = modelId;
    this.#client = client;
    this.#settings = validate('settings', options, settings);
  }

  /** Splits by size itself, since most versions of the SDK split only by count. */
  async embed(call: EmbeddingCall): Promise<Embeddings> {
    const given = validate('providerOptions.copilot', options, call.options ?? {});
    const settings = {
      dimensions: given.dimensions ?? call.dimensions ?? this.#settings.dimensions,
      extraBody: given.extraBody ?? this.#settings.extraBody,
    };
    const replies: Embeddings[] = [];
    for (const values of splitBySize(call.values)) {
      replies.push(await this.#embedBatch({ ...call, values }, settings));
    }
    return replies.reduce(join);
  }

  async #embedBatch(
    call: EmbeddingCall,
    settings: CopilotEmbeddingModelOptions,
  ): Promise<Embeddings> {
    const { values, signal } = call;
    // Always a list: Copilot answers a bare 400 to a single string.
    const fields = { model: this.modelId, input: values, dimensions: settings.dimensions };
    const body = toJsonText(withExtraBody(fields, settings.extraBody));
    const { http, settle } = await this.#client.connect(signal, (connection) =>
      this.#send(connection, body, call),
    );
    try {
      const text = await http.text();
      const parsed = reply.safeParse(parseJson(text));
      if (!parsed.success) throw unreadableReply(text, http);
      const { data, usage, copilot_usage: cost } = parsed.data;
      const metadata = replyMetadata(http.headers, {}, cost?.total_nano_aiu);
      settle({ usage: { input: usage?.prompt_tokens }, credits: metadata.credits });
      if (data.length !== values.length) {
        throw http.brokenReply(`got ${data.length} embeddings for ${values.length} values`);
      }
      return {
        embeddings: data
          .toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))
          .map(({ embedding }) => embedding),
        usage: usage && { tokens: usage.prompt_tokens },
        metadata,
        responseHeaders: Object.fromEntries(http.headers),
      };
    } finally {
      settle({ isPartial: true });
    }
  }

  async #send(connection: Connection, body: string, call: EmbeddingCall): Promise<Metered> {
    const { modelId } = this;
    const { headers: callHeaders, signal } = call;
    const order = { modelId, promptTokens: tokensIn(body.length) };
    try {
      const request = { body, callHeaders, signal };
      return await Budget.of(this.#client).send(connection, '/embeddings', request, order);
    } catch (error) {
      if (!CopilotModelError.isInstance(error)) throw error;
      const models = await Catalog.of(connection).known(connection, signal);
      throw explainModelRefusal(error, modelId, 'embeddings', models);
    }
  }
}

function splitBySize(values: string[]): string[][] {
  const encoder = new TextEncoder();
  let batch: string[] = [];
  let bytes = 0;
  const batches = [batch];
  for (const value of values) {
    const { length } = encoder.encode(value);
    if (batch.length > 0 && bytes + length > MAX_BYTES_PER_REQUEST) {
      batch = [];
      bytes = 0;
      batches.push(batch);
    }
    batch.push(value);
    bytes += length;
  }
  return batches;
}

function join(first: Embeddings, second: Embeddings): Embeddings {
  const { credits } = first.metadata;
  return {
    ...second,
    embeddings: [...first.embeddings, ...second.embeddings],
    usage: first.usage && second.usage && { tokens: first.usage.tokens + second.usage.tokens },
    metadata: {
      ...second.metadata,
      ...(credits !== undefined && { credits: addCredits(credits, second.metadata.credits) }),
    },
  };
}
