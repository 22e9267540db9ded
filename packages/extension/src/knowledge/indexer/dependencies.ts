import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import type { DocFile } from '../files/origin.js';
import { isFolderPage, stemOf } from '../formats/file-name.js';
import type { Reading } from '../formats/read-pages.js';
import type { FileDetails } from '../index/tables.js';

type Stored = Pick<FileDetails, 'uses' | 'sought'>;

/** Tells whether the other files that went into a page are as they were. */
export class Dependencies {
  readonly #versions: Map<string, string>;
  /** By stem, a checksum of the paths that have it. */
  readonly #stamps = new Map<string, number>();

  constructor(listed: DocFile[]) {
    this.#versions = new Map(listed.map(({ path, version }) => [path, version]));
    for (const { path } of listed) {
      // A link may name a folder's page by the folder.
      for (const stem of (isFolderPage(path) ? [path, posix.dirname(`/${path}`)] : [path]).map(
        stemOf,
      ))
        this.#stamps.set(stem, crc32(path, this.#stamps.get(stem)));
    }
  }

  /** What to store with a page. */
  of({ uses, sought }: Reading): Stored {
    return {
      uses: uses?.map((path) => [path, this.#versions.get(path) ?? null]),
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
