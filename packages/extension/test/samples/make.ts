import { strToU8, zipSync } from 'fflate';
import { readPages } from '../../src/knowledge/formats/read-pages.js';
import { expandPage } from '../../src/knowledge/index/compression.js';

/** Reads files as a build does, and gives each one's reading with the text of its passages. */
export async function readAll(contents: Record<string, string | Uint8Array>, isIncluded = false) {
  const files = Object.entries(contents).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, version: '', size: bytes.length, isIncluded, read: async () => bytes };
  });
  const readings = {};
  for await (const reading of readPages(files)) {
    const page = reading.page && expandPage(Buffer.from(reading.page.contents));
    const text = page?.passages.map((passage) => passage.text).join('\n\n');
    readings[reading.file.path] = { ...reading, page, text };
  }
  return readings;
}

/** An Office file. The main part is related to each of the others, whose ids are their names. */
export function office(main: string, parts: Record<string, string> = {}): Uint8Array {
  const relationships = (names: string[]) =>
    `<Relationships>${names.map((name) => `<Relationship Id="${name}" Type="/${name.replace(/\d+$/, '')}" Target="${name}.xml"/>`).join('')}</Relationships>`;
  const files = {
    '_rels/.rels': relationships(['officeDocument']),
    '_rels/officeDocument.xml.rels': relationships(Object.keys(parts)),
    'officeDocument.xml': main,
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`${name}.xml`, xml])),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

/** A PDF with a page for each stream. `/L` is a Latin font, and `/J` a Japanese one. */
export function pdf(streams: (string | { raw: string })[], annotations = ''): Uint8Array {
  const latin = '<< /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';
  const japanese =
    '<< /Subtype /Type0 /BaseFont /Ryumin-Light /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /Ryumin-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> /FontDescriptor << /FontName /Ryumin-Light /Flags 6 >> >>] >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${streams.length} /Kids [${streams.map((_, n) => `${3 + 2 * n} 0 R`).join(' ')}] >>`,
    ...streams.flatMap((stream, n) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${4 + 2 * n} 0 R /Annots [${annotations}] /Resources << /Font << /L ${latin} /J ${japanese} >> >> >>`,
      typeof stream === 'string'
        ? `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`
        : stream.raw,
    ]),
  ];
  const body = objects.map((object, n) => `${n + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.7\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`, 'latin1');
}
