import { isUtf8 } from 'node:buffer';
import { Unusable } from '../../files/origin.js';
import type { Format } from '../file-name.js';

/** A file's text, with `\n` at the end of each line. It is UTF-8, unless it declares an encoding. */
export async function decode(bytes: Uint8Array, format: Format): Promise<string> {
  // UTF-8 comes first, since a connector gives a page in it whatever the page's own tag still says.
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : await asDeclared(bytes, format);
  // UTF-16 without a BOM is valid UTF-8, with a NUL beside each letter.
  if (text === undefined || text.includes('\0')) {
    throw new Unusable('it is not UTF-8 text. Save it as UTF-8');
  }
  // Pasted text brings no-break spaces, after which a `#` would start no heading.
  return text.replaceAll('\r\n', '\n').replaceAll('\r', '\n').replaceAll('\u00a0', ' ');
}

async function asDeclared(bytes: Uint8Array, format: Format): Promise<string | undefined> {
  const { decodeBuffer, getEncoding } = await import('encoding-sniffer');
  // Only HTML has a tag for it. Any file may start with a byte order mark.
  const options = { defaultEncoding: 'utf-8', maxBytes: format === 'HTML' ? 4096 : 4 };
  const isDeclared = getEncoding(bytes, options) !== 'UTF-8';
  return isDeclared ? decodeBuffer(Buffer.from(bytes), options) : undefined;
}
