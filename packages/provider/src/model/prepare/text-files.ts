import { InvalidDataContentError } from 'ai';
import { base64ToUint8Array } from 'uint8array-extras';
import type { Warn } from '../../neutral/call.js';

// In base64. Git tells text from binary by about as many bytes.
const SAMPLE_LENGTH = 10_000;
// Control characters, less white space and what a terminal's log or a file from DOS may hold:
// the bell, the backspace, the end of a file and the escape.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CONTROL = /[\x01-\x06\x0e-\x19\x1c-\x1f]/g;
// One byte in ten is one of those in compressed data.
const MAX_CONTROL_SHARE = 0.02;

/** Whether a file's bytes are text, in any encoding. */
export function holdsText(base64: string, label: string): boolean {
  try {
    const bytes = base64ToUint8Array(base64.slice(0, SAMPLE_LENGTH));
    const encoding = encodingOf(bytes, label);
    // The label may name an encoding that does not exist, and the others all extend ASCII.
    const text = new TextDecoder(/^utf-16/i.test(encoding) ? encoding : 'utf-8').decode(bytes);
    return !text.includes('\0') && count(text, CONTROL) <= text.length * MAX_CONTROL_SHARE;
  } catch {
    return false;
  }
}

/** Where the declared encoding does not fit, the text is damaged UTF-8, or what Excel saves. */
export function decodeText(base64: string, label: string, warn: Warn): string {
  const bytes = toBytes(base64);
  const text = decodeAs(encodingOf(bytes, label), bytes) ?? decodeAs('utf-8', bytes);
  if (text !== undefined) return text;
  const damaged = new TextDecoder().decode(bytes);
  if (count(damaged, /[^\p{ASCII}\ufffd]/gu) > count(damaged, /\ufffd/g)) {
    warn('files', 'A text file has some bytes that are not UTF-8. They were replaced with U+FFFD.');
    return damaged;
  }
  warn(
    'files',
    'A text file is not UTF-8, so it was read as Windows-1252. Name any other encoding in its type, as in text/csv; charset=shift_jis.',
  );
  return decodeAs('windows-1252', bytes) ?? damaged;
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node takes Windows-1252 for Latin-1, which has no euro sign.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** The bytes win over the label. UTF-16 with no byte order mark shows in its zero bytes. */
function encodingOf(bytes: Uint8Array, label: string): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('\xef\xbb\xbf')) return 'utf-8';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  if (start.startsWith('\xff\xfe') || /^([^\0]\0){4}/.test(start)) return 'utf-16le';
  return /charset="?([\w-]+)/i.exec(label)?.[1] ?? 'utf-8';
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

function toBytes(base64: string): Uint8Array {
  try {
    return base64ToUint8Array(base64);
  } catch (cause) {
    throw new InvalidDataContentError({
      content: undefined,
      cause,
      message:
        "A text file's data is a string that is not base64. Pass its bytes, such as new TextEncoder().encode(text).",
    });
  }
}
