import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { StoredPage } from './docs-index.js';

type PageContents = StoredPage & { language: string; links: string[] };

/** It takes half the CPU of deflate's fastest level, for a tenth more bytes. */
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } };

/** Text is most of an index, and the size of a function or a database is limited. */
export function compress(text: string): Buffer {
  return brotliCompressSync(text, FASTEST);
}

export function expand(blob: ArrayBuffer | Buffer): string {
  return brotliDecompressSync(blob).toString();
}

/** A page as JSON, and then its passages' texts, which are slow to escape and hold no NUL. */
export function compressPage(page: PageContents): Buffer {
  const passages = page.passages.map(({ id, title, anchor }) => ({ id, title, anchor }));
  const texts = page.passages.map(({ text }) => text);
  return compress([JSON.stringify({ ...page, passages }), ...texts].join('\0'));
}

export function expandPage(blob: ArrayBuffer | Buffer): PageContents {
  const [json = '', ...texts] = expand(blob).split('\0');
  const page: PageContents = JSON.parse(json);
  for (const [at, passage] of page.passages.entries()) passage.text = texts[at] ?? '';
  return page;
}
