import { parse as parseTOML } from 'smol-toml';
import { oneLine } from '../html/tree.js';
import { parseYAML, WITHOUT_TAGGED } from '../yaml.js';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(.{0,20000}?)(?<=\n)\1[ \t]*(?=\n|$)/s;

/** The fields that hold text or a list of it, by their names in lower case, as in `plan.limit`. */
export type Fields = Map<string, string>;

/** Separates YAML or TOML front matter from the body. What does not parse stays there, as text. */
export function readFrontMatter(text: string): { fields: Fields; body: string } {
  const [block, fence, source] = FRONT_MATTER.exec(text) ?? [];
  if (block === undefined || source === undefined) return { fields: new Map(), body: text };

  const body = text.slice(block.length);
  const fields = readFields(source, fence === '+++' ? 'TOML' : 'YAML');
  return fields ? { fields, body } : { fields: new Map(), body: source + body };
}

/** For a format in which three dashes may also start a title or a block, which then stays. */
export function withFrontMatter(text: string): ReturnType<typeof readFrontMatter> {
  const { fields, body } = readFrontMatter(text);
  return { fields, body: fields.size > 0 ? body : text };
}

export function readFields(source: string, format: 'TOML' | 'YAML'): Fields | undefined {
  const data = format === 'TOML' ? fromTOML(source) : parseYAML(source, WITHOUT_TAGGED);
  if (!isTable(data)) return undefined;
  const fields: Fields = new Map();
  /** Each is read once, since YAML's aliases can repeat a table without end. */
  const seen = new Set<object>();
  function add(table: object, prefix: string): void {
    seen.add(table);
    for (const [key, value] of Object.entries(table)) {
      const name = prefix + key.toLowerCase();
      if (!isTable(value)) fields.set(name, oneLine(textOf(value)));
      else if (!seen.has(value)) add(value, `${name}.`);
    }
  }
  add(data, '');
  return fields;
}

function fromTOML(source: string): unknown {
  try {
    return parseTOML(source, { maxDepth: 60 });
  } catch {
    return undefined;
  }
}

function isTable(value: unknown): value is object {
  return value === Object(value) && !Array.isArray(value) && !(value instanceof Date);
}

function textOf(value: unknown): string {
  const items = [value].flat().map((item) => {
    if (item instanceof Date) return item.toISOString();
    return typeof item === 'object' ? '' : String(item);
  });
  return items.filter(Boolean).join(', ');
}
