import { FAILSAFE_SCHEMA, loadAll, type Schema, Type, types } from 'js-yaml';

/** YAML forbids them, but a text that was saved in the wrong encoding has them for quotes and dashes. */
const CONTROLS = /[\x7f-\x9f]/g;

/** For settings, in which a value with a tag, such as MkDocs's `!ENV NAME`, is computed. */
export const WITHOUT_TAGGED: Schema = schemaOf((value, tag) => (tag?.startsWith('!') ? '' : value));
const WITH_TAGGED = schemaOf((value) => value);

/** The first document. Every value is text, so `title: 1.10` keeps its zero. */
export function parseYAML(text: string, schema = WITH_TAGGED): unknown {
  // With `json`, a key may be repeated.
  const options = { schema, json: true, maxTotalMergeKeys: -1 };
  try {
    return loadAll(text.replace(CONTROLS, ' '), null, options)[0];
  } catch {
    return undefined;
  }
}

function schemaOf(construct: (value: unknown, tag?: string) => unknown): Schema {
  const explicit = (['scalar', 'sequence', 'mapping'] as const).map(
    (kind) => new Type('', { kind, multi: true, construct }),
  );
  return FAILSAFE_SCHEMA.extend({ implicit: [types.merge], explicit });
}
