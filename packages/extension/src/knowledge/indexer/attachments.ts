import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { removeTracking } from '../../text/urls.js';
import type { DocFile } from '../files/origin.js';
import { linkLocator } from '../formats/links.js';
import type { StoredFile } from './page-writer.js';

/** These files, of which those that a page links to count as included. */
export function withLinked(attachments: DocFile[], pages: Iterable<StoredFile>): DocFile[] {
  const locate = linkLocator(attachments.map(({ path }) => path));
  const linked = new Set<string>();
  for (const { path, details } of pages) {
    for (const link of details.attachments ?? []) {
      const target = decodePath(locate(path, link).replace(/[?#].*/, ''));
      const url = URL.parse(link.replace(/#.*/, ''), details.url);
      if (url) removeTracking(url);
      linked.add(url?.href ?? posix.join(path, '..', target));
      // A wiki's attachments lie below their page, and its links to them go through a viewer.
      linked.add(attachmentKey(path.replace(/\.\w+$/, ''), target));
    }
  }
  return attachments.map((file) => {
    const { path, url } = file;
    const keys = url ? [url, attachmentKey(posix.join(path, '../..'), path)] : [path];
    return keys.some((key) => linked.has(key)) ? { ...file, isIncluded: true } : file;
  });
}

function attachmentKey(page: string, file: string): string {
  return `${page}\0${posix.basename(file)}`;
}
