import { Unusable } from '../../files/origin.js';
import type { Document } from '../document.js';
import { type Content, element, nodesOf, oneLine, unread } from '../html/tree.js';
import { parseMarkdown } from '../markdown/read-markdown.js';
import { parseYAML } from '../yaml.js';
import { type FileReader, References } from './references.js';

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'];
/** Schemas refer to each other without end. These bound what one request or response says. */
const MAX_DEPTH = 3;
const MAX_FIELDS = 40;

/** Descriptions in the wild break the specification freely, so every part is read leniently. */
type Part = Record<string, unknown>;
/** Gives the object that a value is, or refers to. For anything else it is empty. */
type Resolve = (value: unknown) => Part;

/** OpenAPI 3 or Swagger 2, with a section for each operation. Other data gives nothing. */
export function fromOpenAPI(
  path: string,
  source: string,
  readFile: FileReader,
): Document | undefined {
  const references = new References(parse, readFile);
  const api = partOf(references.add(path, source));
  if (!api.openapi && !api.swagger) return undefined;
  const missing = new Set<string>();
  const resolve: Resolve = (value) => {
    const part = partOf(references.follow(value));
    if (typeof part.$ref === 'string') missing.add(part.$ref);
    return part;
  };
  /** Marks the references that have led nowhere since the last call. */
  const marks = (): Content => {
    const all = Array.from(missing, (target) =>
      element('p', unread(`the reference to ${target}`, 'references to what is not in the source')),
    );
    missing.clear();
    return all;
  };
  const info = resolve(api.info);
  const schemes = resolve(resolve(api.components).securitySchemes ?? api.securityDefinitions);
  const overview = [
    parseMarkdown(text(info.description)),
    list(
      'Servers',
      listOf(api.servers ?? { url: api.host }).map((server) => text(resolve(server).url)),
    ),
    list(
      'Authentication',
      Object.entries(schemes).map(([name, value]) => {
        const scheme = resolve(value);
        return line(name, [scheme.type, scheme.scheme, scheme.in, scheme.name], scheme.description);
      }),
    ),
  ];
  const paths = Object.entries({ ...resolve(api.paths), ...resolve(api.webhooks) });
  const overviewMarks = marks();
  const operations = paths.map(([route, value]) => {
    const item = resolve(value);
    if (item.$ref) return [element('h2', route), marks()];
    return METHODS.filter((method) => item[method]).map((method) => [
      describe(`${method.toUpperCase()} ${route}`, resolve(item[method]), item, resolve),
      marks(),
    ]);
  });
  return {
    title: text(info.title),
    nodes: nodesOf([overview, overviewMarks, operations]),
    keepsLines: true,
  };
}

function parse(source: string): unknown {
  if (/^\s*\{\s*"/.test(source)) return JSON.parse(source);
  const data = parseYAML(source);
  if (!data) throw new Unusable('it is not valid YAML. Check it with an OpenAPI linter');
  return data;
}

function describe(name: string, operation: Part, item: Part, resolve: Resolve): Content {
  const { summary, operationId, description, deprecated } = operation;
  const parameters = [...listOf(item.parameters), ...listOf(operation.parameters)].map(resolve);
  const schemaOf = ({ schema, content }: Part): unknown =>
    schema ?? resolve(Object.values(resolve(content))[0]).schema;
  const body = parameters.find((parameter) => parameter.in === 'body') ?? operation.requestBody;
  const responses = Object.entries(resolve(operation.responses));
  const success = responses.find(([status]) => status.startsWith('2'))?.[1];
  return [
    element('h2', [name, text(summary)].filter(Boolean).join(': '), { id: text(operationId) }),
    isTrue(deprecated) && element('p', 'Deprecated.'),
    // A heading in a description must not end the operation's section.
    parseMarkdown(text(description).replace(/^(#{1,6} )/gm, '\\$1')),
    text(operationId) && element('p', `Operation: ${text(operationId)}`),
    list(
      'Parameters',
      parameters.map((parameter) => {
        const schema = resolve(parameter.schema ?? parameter);
        const facts = [parameter.in, ...factsOf(schema, isTrue(parameter.required))];
        return line(text(parameter.name), facts, parameter.description);
      }),
    ),
    list('Request body', fieldsOf(schemaOf(resolve(body)), resolve)),
    list(
      'Responses',
      responses.map(([status, response]) => line(status, [], resolve(response).description)),
    ),
    list('Response body', fieldsOf(schemaOf(resolve(success)), resolve)),
  ];
}

/** Breadth first, so that the limit cuts off the deepest fields. */
function fieldsOf(root: unknown, resolve: Resolve): string[] {
  const lines: string[] = [];
  const seen = new Set<Part>();
  const queue = [{ schema: resolve(root), path: [] as string[] }];
  for (const { schema, path } of queue) {
    if (seen.has(schema) || path.length >= MAX_DEPTH) continue;
    seen.add(schema);
    for (const part of [schema.items, schema.allOf, schema.oneOf, schema.anyOf].flatMap(listOf)) {
      queue.push({ schema: resolve(part), path });
    }
    for (const [name, value] of Object.entries(resolve(schema.properties))) {
      if (lines.length === MAX_FIELDS) return [...lines, 'and more'];
      const field = resolve(value);
      const facts = factsOf(field, listOf(schema.required).includes(name));
      lines.push(line([...path, name].join('.'), facts, field.description));
      queue.push({ schema: field, path: [...path, name] });
    }
  }
  return lines;
}

function factsOf({ type, enum: values, default: fallback }: Part, isRequired: boolean): string[] {
  return [
    listOf(type).map(text).join(' or '),
    isRequired ? 'required' : '',
    values
      ? `one of ${listOf(values).slice(0, MAX_FIELDS).map(text).join(' ')}${listOf(values).length > MAX_FIELDS ? ' and more' : ''}`
      : '',
    text(fallback) && `default ${text(fallback)}`,
  ];
}

function line(name: string, facts: unknown[], description: unknown): string {
  const known = facts.map(text).filter(Boolean).join(', ');
  return oneLine(`\`${name}\`${known && ` (${known})`} ${text(description)}`);
}

function list(label: string, lines: string[]): Content {
  const items = lines.filter(Boolean).map((item) => `- ${item}`);
  return items.length > 0 && element('p', [`${label}:`, ...items].join('\n'));
}

function partOf(value: unknown): Part {
  return typeof value === 'object' && value !== null ? (value as Part) : {};
}

function listOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

function text(value: unknown): string {
  if (value === undefined || typeof value === 'object') return '';
  return String(value).replace(/\r\n?/g, '\n').trim();
}

/** YAML's values are all read as text. */
function isTrue(value: unknown): boolean {
  return text(value) === 'true';
}
