import { expect, test } from 'vitest';
import { setUp } from '../../../test/harness.js';
import { generate } from '../../../test/model-calls.js';

async function attach(mediaType, data) {
  const content = [{ type: 'file', mediaType, data: { type: 'data', data } }];
  const prompt = [{ role: 'user', content }];
  const { body, warned } = await generate(await setUp(), 'gpt-4.1', { prompt });
  return [body.messages[0].content.split('\n')[1], ...warned];
}

const EXCEL = 'application/vnd.ms-excel';
const CODE = "export const fieldsOf = (record: string) => record.split('\x1f');";

test.each([
  ['TypeScript', 'video/mp2t', Buffer.from('let é = "😀";'), ['let é = "😀";']],
  ['a Dockerfile', '', Buffer.from('FROM node'), ['FROM node']],
  ['a coloured log', 'application/octet-stream', Buffer.from('\x1b[1mok'), ['\x1b[1mok']],
  ['a CSV with a byte order mark', EXCEL, Buffer.from('\ufeffa;€'), ['a;€']],
  ['a CSV in UTF-16', EXCEL, Buffer.from('\ufeffa;€', 'utf16le'), ['a;€']],
  ['a CSV in Windows-1252', EXCEL, Buffer.from([0x80, 0x3b, 0xe9]), ['€;é', 'files']],
  ['a CSV with a charset', 'text/csv; charset=shift_jis', Buffer.from([0x93, 0xfa]), ['日']],
  ['a log with a progress bar', '', Buffer.from('1%\b\b2%\x07'), ['1%\b\b2%\x07']],
  ['code with a separator', '', Buffer.from(CODE), [CODE]],
  ['a CSV from DOS', EXCEL, Buffer.from('a,b\x1a'), ['a,b\x1a']],
  ['UTF-16 with no mark', EXCEL, Buffer.from('id;é;€', 'utf16le'), ['id;é;€']],
  ['UTF-16 by its label', `${EXCEL}; charset=UTF-16LE`, Buffer.from('€;a', 'utf16le'), ['€;a']],
  ['UTF-8 under a wrong label', 'text/csv; charset=latin1', Buffer.from('\ufeffé'), ['é']],
  ['UTF-8 that was cut', '', Buffer.from('日本語').subarray(0, -1), ['日本\ufffd', 'files']],
])('%s is sent as text', async (_, mediaType, data, expected) => {
  expect(await attach(mediaType, data)).toEqual(expected);
});

test.each([
  ['a workbook', EXCEL, Buffer.from('d0cf11e0a1b11ae100000000', 'hex')],
  ['compressed data', '', Uint8Array.from({ length: 255 }, (_, n) => n + 1)],
  ['a PDF that is all ASCII', 'application/octet-stream', Buffer.from('%PDF-1.4\n1 0 obj')],
])('%s is not', async (_, mediaType, data) => {
  await expect(attach(mediaType, data)).rejects.toThrow('does not take');
});
