import { UnsupportedFunctionalityError } from 'ai';
import type { Route } from '../../catalog/route.js';
import type { FilePart, InputPart, Message, TextPart, Warn } from '../../neutral/call.js';
import { decodeText, holdsText } from './text-files.js';

const TEXT_TYPES =
  /^text(\/|$)|^application\/(x-)?(json|ndjson|xml|yaml|toml|javascript|typescript|sql|sh)$|\+(json|xml|yaml)$/;

const PDF = 'application/pdf';

/** How the formats that models read begin, in base64. */
const SIGNATURES: [start: RegExp, mediaType: string][] = [
  [/^iVBORw0KGg/, 'image/png'],
  [/^\/9j\//, 'image/jpeg'],
  [/^R0lGOD[dl]h/, 'image/gif'],
  [/^UklGR.{6}XRUJQ/, 'image/webp'],
  [/^JVBERi/, PDF],
];

/**
 * Inlines text files, and leaves only the images and PDFs that this model takes. One that it does
 * not take fails the call if the question is about it. Further back, or in a tool's result, it
 * becomes a note, so that a conversation can move to any model.
 */
export function fitFiles(messages: Message[], route: Route, warn: Warn): Message[] {
  return mapInputParts(messages, (part, isQuestion) => {
    if (part.type === 'text') return part;
    const file = { ...part, mediaType: mediaTypeOf(part) };
    if (TEXT_TYPES.test(file.mediaType)) return inline(file, part.mediaType, warn);
    if (takes(route, file.mediaType)) return file;
    // Browsers go by a file's ending, so TypeScript is video/mp2t, and a CSV is an Excel file.
    const isKnownFormat = SIGNATURES.some(([, type]) => type === file.mediaType);
    if (!isKnownFormat && holdsText(file.data, part.mediaType)) {
      return inline({ ...file, mediaType: 'text/plain' }, part.mediaType, warn);
    }
    const problem = `${route.modelId} does not take ${file.mediaType} files`;
    if (isQuestion) {
      throw new UnsupportedFunctionalityError({
        functionality: `${file.mediaType} files`,
        message: `${problem}. Send the content as text, or choose a model whose supports.mediaTypes in copilot.listModels() has that type.`,
      });
    }
    warn('files', `${problem}, so one was left out.`);
    const text = `[A file of type ${file.mediaType} was left out here.]`;
    return { type: 'text', text, cacheMark: part.cacheMark };
  });
}

/** Rewrites what users and tools have said. The question is what users said since the last answer. */
export function mapInputParts(
  messages: Message[],
  rewrite: (part: InputPart, isQuestion: boolean) => InputPart,
): Message[] {
  const lastAnswer = messages.findLastIndex(({ role }) => role === 'assistant');
  const each = (parts: InputPart[], isQuestion: boolean): InputPart[] =>
    parts.map((part) => rewrite(part, isQuestion));
  return messages.map((message, index) => {
    if (message.role === 'user')
      return { ...message, parts: each(message.parts, index > lastAnswer) };
    if (message.role !== 'tool') return message;
    const results = message.results.map((one) => ({ ...one, parts: each(one.parts, false) }));
    return { ...message, results };
  });
}

export function filesIn(messages: Message[]): FilePart[] {
  return messages
    .flatMap((message) => {
      if (message.role === 'tool') return message.results.flatMap(({ parts }) => parts);
      return message.role === 'user' ? message.parts : [];
    })
    .filter((part) => part.type === 'file');
}

/** Claude refuses an image whose label is wrong, on this turn and on every later one. */
function mediaTypeOf({ mediaType, data }: FilePart): string {
  const [, actual] = SIGNATURES.find(([start]) => start.test(data)) ?? [];
  if (actual) return actual;
  const type = mediaType.replace(/;.*/, '').trim().toLowerCase();
  // The SDK gives a wildcard for an image whose format it could not tell.
  return /^image(\/(\*|jpg))?$/.test(type) ? 'image/jpeg' : type;
}

function takes({ info, protocol }: Route, mediaType: string): boolean {
  const isImage = mediaType.startsWith('image/');
  if (!isImage && mediaType !== PDF) return false;
  if (!info) return isImage || protocol !== 'chat';
  const { vision, mediaTypes } = info.supports;
  return mediaTypes.includes(mediaType) || (isImage && vision && mediaTypes.length === 0);
}

function inline(
  { data, filename, mediaType, cacheMark }: FilePart,
  label: string,
  warn: Warn,
): TextPart {
  const content = decodeText(data, label, warn);
  const name = filename ? ` name=${JSON.stringify(filename)}` : '';
  return {
    type: 'text',
    text: `<file${name} type="${mediaType}">\n${content}\n</file>`,
    cacheMark,
  };
}
