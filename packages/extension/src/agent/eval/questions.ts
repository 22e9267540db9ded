import type { YAMLException } from 'js-yaml';
import { z } from 'zod';

const numberOf = (value: unknown): unknown => (value && typeof value === 'string' ? +value : value);
const text = z.string().trim().min(1);
const phrase = text.regex(/[\p{L}\p{N}]/u, 'expected a phrase with a letter or a digit');
const oneOrMore = (item: z.ZodString): z.ZodType<string[]> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(item)).default([]);

const entry = z
  .strictObject({
    question: text,
    earlier: oneOrMore(text),
    pages: oneOrMore(text),
    answer: oneOrMore(phrase),
    unanswerable: z.boolean().default(false),
  })
  .refine(
    ({ unanswerable, pages, answer }) => !unanswerable || pages.length + answer.length === 0,
    'an unanswerable question takes neither "pages" nor "answer"',
  );
const fileSchema = z.strictObject({
  version: z.preprocess(numberOf, z.literal(1, 'expected 1')).default(1),
  threshold: z.preprocess(numberOf, z.number().min(0).max(1)).default(0.9),
  questions: z.array(entry),
});

export type Entry = z.infer<typeof entry>;

/** Reads a file of questions, which is YAML or JSON. */
export async function parseQuestions(source: string): Promise<z.infer<typeof fileSchema>> {
  if (source.includes('\0') || source.includes('\uFFFD')) {
    throw new Error('The questions are not UTF-8 text. Save them as UTF-8.');
  }
  const { data, error } = fileSchema.safeParse((await readYAML(source)) ?? {});
  if (data) return data;
  throw new Error(`The file of questions is not valid:\n${z.prettifyError(error)}`);
}

async function readYAML(source: string): Promise<unknown> {
  const { FAILSAFE_SCHEMA, load, types } = await import('js-yaml');
  // With no numbers, since the answer 1.10 would become 1.1.
  const schema = FAILSAFE_SCHEMA.extend({ implicit: [types.null, types.bool] });
  try {
    return load(source.replaceAll('\u00a0', ' '), { schema });
  } catch (cause) {
    const { reason, mark } = cause as YAMLException;
    const place = mark ? ` at line ${mark.line + 1}:\n\n${mark.snippet}` : '.';
    throw new Error(`The file of questions is not valid YAML (${reason})${place}`, { cause });
  }
}

/** Whether it says where or what its answer is. */
export function namesAnswer({ pages, answer }: Entry): boolean {
  return pages.length + answer.length > 0;
}
