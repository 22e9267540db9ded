import type { EmbeddingModel } from 'ai';
import pLimit from 'p-limit';

/** Options for {@link localEmbeddings}. */
export interface LocalEmbeddingsOptions {
  /**
   * An ONNX model with 8-bit weights and mean pooling: its id on Hugging Face, or the absolute path
   * of its folder. Defaults to `Xenova/all-MiniLM-L6-v2`, which knows English.
   */
  model?: string;
  /** Where downloads are kept. Defaults to `.index/models`, which is deployed with the app. */
  cacheDir?: string;
}

type Embed = (text: string) => Promise<number[]>;

/** The engine has one setting for its cache folder, so models load one at a time. */
const inTurn = pLimit(1);

/**
 * An embedding model that runs in this process, and needs no key. It needs the package
 * `@huggingface/transformers`, and downloads the model when it is first used.
 *
 * @example
 * docs({ dir: 'knowledge', embeddingModel: localEmbeddings() })
 */
export function localEmbeddings(
  options: LocalEmbeddingsOptions = {},
): Exclude<EmbeddingModel, string> {
  const { model = 'Xenova/all-MiniLM-L6-v2', cacheDir = '.index/models' } = options;
  let loading: Promise<Embed> | undefined;
  return {
    specificationVersion: 'v4',
    provider: 'local',
    modelId: model,
    maxEmbeddingsPerCall: Number.POSITIVE_INFINITY,
    supportsParallelCalls: false,
    async doEmbed({ values, abortSignal }) {
      loading ??= inTurn(load, model, cacheDir).catch((error: unknown) => {
        loading = undefined;
        throw error;
      });
      const embed = await loading;
      const embeddings: number[][] = [];
      // One at a time: in a batch, each text is padded to the longest, and sways the others' vectors.
      for (const value of values) {
        abortSignal?.throwIfAborted();
        embeddings.push(await embed(value));
      }
      return { embeddings, warnings: [] };
    },
  };
}

async function load(model: string, cacheDir: string): Promise<Embed> {
  const { env, pipeline } = await import('@huggingface/transformers').catch((cause: unknown) => {
    throw new Error(
      'localEmbeddings() could not load @huggingface/transformers. Install it. In Next.js, wrap the configuration in withAgent(), which deploys its engine.',
      { cause },
    );
  });
  // Given the `cache_dir` option instead, it still asks Hugging Face which files the model has.
  const { cacheDir: earlier } = env;
  env.cacheDir = cacheDir;
  const extract = await pipeline('feature-extraction', model, { dtype: 'q8' })
    .catch((cause: Error) => {
      throw new Error(
        `localEmbeddings() could not load ${model} (${cause.message}). Check its name, and run it once where Hugging Face can be reached, which saves it in ${cacheDir}.`,
        { cause },
      );
    })
    .finally(() => {
      env.cacheDir = earlier;
    });
  return async (text) => [...(await extract(text, { pooling: 'mean', normalize: true })).data];
}
