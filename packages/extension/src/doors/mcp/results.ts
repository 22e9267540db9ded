import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/server';
import type { ToolResultPart } from 'ai';
import { type Found, renderResults, SearchResults } from '../../agent/search/results.js';
import { pageOfId } from '../../knowledge/results.js';
import { startOf } from '../../text/start-of.js';
import { webURL } from '../../text/urls.js';

// Under 10 kB with its JSON-RPC envelope and id, so that one result never crowds a client's prompt.
const MAX_RESULT_BYTES = 9400;
// This leaves room for a few passages.
const MAX_TEXT_BYTES = 4000;
// A passage's title and link appear twice in a result. These limits leave room for its text.
const MAX_LABEL_LENGTH = 200;
const MAX_URL_LENGTH = 1000;
const MAX_NOTE_LENGTH = 500;
// A text that would be cut shorter than this is left out.
const MIN_CUT_LENGTH = 150;
const CUT_NOTE = '\n[The rest was left out.]';
const PAGE_CUT_NOTE = '\n[The rest was left out. read_page gives it.]';
// Vercel cuts a reply off at 4.5 MB.
const MAX_MEDIA_LENGTH = 4_000_000;

type Output = ToolResultPart['output'];
type Piece = Extract<Output, { type: 'content' }>['value'][number];

/** The best passages that fit in one result, as text and as links, and which those were. */
export function searchResult(found: SearchResults): [CallToolResult, Found[]] {
  const failure = found.failure && startOf(found.failure, MAX_NOTE_LENGTH);
  const results = new SearchResults(byPage(found.passages), { ...found, failure });
  const { passages } = results;
  if (passages.length === 0) return [textResult(renderResults(results, [])), []];
  const given: Found[] = [];
  for (const passage of passages.map(withShortLabels)) {
    const bytesWith = (text: string): number =>
      bytesOf(toResult(results, [...given, { ...passage, text }]));
    // Docs are fitted by their search. A lone passage, such as a pull request, may have all the room.
    const most =
      passages.length > 1 && !passage.pageId
        ? Math.min(MAX_RESULT_BYTES, bytesWith('') + MAX_TEXT_BYTES)
        : MAX_RESULT_BYTES;
    const note = passage.pageId ? PAGE_CUT_NOTE : CUT_NOTE;
    const text = longestFit(passage.text, (start) => bytesWith(start) <= most, note);
    if (text === undefined) break;
    given.push({ ...passage, text, isWhole: passage.isWhole && text === passage.text });
  }
  return [toResult(results, given), given];
}

/** A client cites pages and not numbers, so a page's other passages follow its best, under its labels. */
function byPage(passages: Found[]): Found[] {
  const pages = new Map<string | Found, Found>();
  for (const passage of passages) {
    const key = passage.pageId ? pageOfId(passage.pageId) : passage;
    const best = pages.get(key);
    const heading = `## ${passage.title.split(' > ').at(-1)}`;
    const text = [best?.text, '[…]', heading, passage.text].join('\n\n');
    pages.set(key, best ? { ...best, text } : passage);
  }
  return [...pages.values()];
}

export function textResult(text: string, isError?: true): CallToolResult {
  const wrap = (content: string): CallToolResult => ({
    content: [{ type: 'text', text: content }],
    isError,
  });
  return wrap(longestFit(text, (start) => bytesOf(wrap(start)) <= MAX_RESULT_BYTES) ?? CUT_NOTE);
}

/** Half of a link leads nowhere, so one that is too long is left out. */
function withShortLabels(passage: Found): Found {
  const url = webURL(passage.url);
  return {
    ...passage,
    id: startOf(passage.id, MAX_LABEL_LENGTH),
    title: startOf(passage.title, MAX_LABEL_LENGTH),
    status: passage.status && startOf(passage.status, MAX_LABEL_LENGTH),
    owner: passage.owner && startOf(passage.owner, MAX_LABEL_LENGTH),
    url: url && url.length <= MAX_URL_LENGTH ? url : undefined,
  };
}

function toResult(results: SearchResults, found: Found[]): CallToolResult {
  const links = found.flatMap(({ title, url }) =>
    url ? { type: 'resource_link' as const, name: title, uri: url } : [],
  );
  // A page's id names its source.
  const blocks = found.map((each) => (each.pageId ? { ...each, source: '' } : each));
  return { content: [{ type: 'text', text: renderResults(results, blocks) }, ...links] };
}

function bytesOf(result: CallToolResult): number {
  return Buffer.byteLength(JSON.stringify(result));
}

/** The text, or a start of it that fits, or nothing. */
function longestFit(
  text: string,
  fits: (text: string) => boolean,
  note = CUT_NOTE,
): string | undefined {
  if (text.length <= MAX_RESULT_BYTES && fits(text)) return text;
  const longest = Math.min(text.length, MAX_RESULT_BYTES);
  for (let length = longest; length >= MIN_CUT_LENGTH; length = Math.floor(length * 0.9)) {
    const start = startOf(text, length) + note;
    if (fits(start)) return start;
  }
  return undefined;
}

/** What a tool has for a model, in MCP's terms: its text first, then its images and sounds. */
export function toolResult(output: Output): CallToolResult {
  if (output.type === 'execution-denied') return textResult(output.reason ?? 'Denied.', true);
  if (output.type !== 'content') {
    const { type, value } = output;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return textResult(text, type.startsWith('error') || undefined);
  }

  const texts: string[] = [];
  const media: ContentBlock[] = [];
  let room = MAX_MEDIA_LENGTH;
  for (const piece of output.value) {
    const block = toBlock(piece);
    if (typeof block === 'string') texts.push(block);
    else if (block.data.length > room) texts.push('[A file was left out: it is too large.]');
    else {
      room -= block.data.length;
      media.push(block);
    }
  }
  const text = texts.length > 0 ? textResult(texts.join('\n\n')).content : [];
  return { content: [...text, ...media] };
}

function toBlock(piece: Piece): string | Extract<ContentBlock, { type: 'image' | 'audio' }> {
  if (piece.type === 'text') return piece.text;
  // The SDK has an older form, with these fields on the piece itself.
  const { data, url, text } = Object(piece.type === 'file' ? piece.data : piece);
  if (text || url) return String(text ?? url);
  const mimeType = 'mediaType' in piece ? (piece.mediaType ?? '') : '';
  const [type] = mimeType.split('/');
  if (!data || (type !== 'image' && type !== 'audio')) {
    return `[A file was left out: MCP has no block for ${mimeType || 'its kind'}.]`;
  }
  const base64 = typeof data === 'string' ? data : Buffer.from(data).toString('base64');
  return { type, mimeType, data: base64 };
}
