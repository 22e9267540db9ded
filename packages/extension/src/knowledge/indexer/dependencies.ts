import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DocFile } from '../files/origin.js';
import { isFolderPage, stemOf } from '../formats/file-name.js';
import type { Reading } from '../formats/read-pages.js';
import type { FileDetails } from '../index/tables.js';

type Stored = Pick<FileDetails, 'uses' | 'sought'>;
type Versioned = Pick<DocFile, 'path' | 'version'>;

/** Tells whether the other files that went into a page are as they were. */
export class Dependencies {
  readonly #versions: Map<string, string>;
  readonly #elsewhere: Set<string>;
  /** By stem, a checksum of the paths that have it. */
  readonly #stamps = new Map<string, number>();

  /** `elsewhere` is the files of a paused listing's other parts, as the index has them. */
  constructor(listed: Versioned[], elsewhere: Versioned[]) {
    const all = [...listed, ...elsewhere];
    this.#versions = new Map(all.map(({ path, version }) => [path, version]));
    this.#elsewhere = new Set(elsewhere.map(({ path }) => path));
    // A checksum depends on the order, and a listing is sorted already.
    if (elsewhere.length > 0) all.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const { path } of all) {
      // A link may name a folder's page by the folder.
      const names = isFolderPage(path) ? [path, posix.dirname(`/${path}`)] : [path];
      for (const stem of names.map(stemOf))
        this.#stamps.set(stem, crc32(path, this.#stamps.get(stem)));
    }
  }

  /** What to store with a page. */
  of({ uses, sought }: Reading): Stored {
    // A file of another part could not be read, so a later update tries the page again.
    const versionOf = (path: string): string | null =>
      this.#elsewhere.has(path) ? null : (this.#versions.get(path) ?? null);
    return {
      uses: uses?.map((path) => [path, versionOf(path)]),
      sought: sought && { stems: sought, stamp: this.#stamp(sought) },
    };
  }

  areCurrent({ uses = [], sought }: Stored): boolean {
    return (
      uses.every(([path, version]) => (this.#versions.get(path) ?? null) === version) &&
      (!sought || this.#stamp(sought.stems) === sought.stamp)
    );
  }

  /** Changes when a file with one of these names comes or goes, in any folder. */
  #stamp(stems: string[]): number {
    return stems.reduce((sum, stem) => sum + (this.#stamps.get(stem) ?? 0), 0);
  }
}
