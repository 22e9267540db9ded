import { posix } from 'node:path';
import { isHidden } from '../../files/selection.js';
import { isProse } from '../file-name.js';
import { type Fields, readFields } from '../markdown/front-matter.js';

const MAX_DEPTH = 10;
/** For one page, since a few files that include each other twice would never end. */
const MAX_INCLUDED = { files: 1000, length: 5_000_000 };
/** Where generators look for an include, below the page's folder or any above it. */
const FOLDERS = ['', '_includes', 'includes', '_partials', 'partials', '_snippets', 'snippets'];

/** Each generator's configuration, and how its pages name a value in it. */
const CONFIGURATIONS: { files: string[]; name: RegExp; key?: string }[] = [
  { files: ['_config.yml', '_config.yaml'], name: /^site\./ },
  { files: ['_data/site.yml', '_data/site.yaml', '_data/site.json'], name: /^site\./ },
  { files: ['hugo.toml', 'hugo.yaml', 'config.toml', 'config.yaml'], name: /^\.?site\./ },
  { files: ['book.json'], name: /^book\./, key: 'variables.' },
  { files: ['mkdocs.yml', 'mkdocs.yaml'], name: /^config\./ },
  { files: ['mkdocs.yml', 'mkdocs.yaml'], name: /^(?:extra\.)?/, key: 'extra.' },
];

/** The other files of a source, as the reader of one page may see them. */
export interface Neighbours {
  /** The paths that have the folder and the `stemOf` this one. */
  named(path: string): string[];
  read(path: string): string | undefined;
}

export interface Included {
  text: string;
  /** The paths of the page, of the includes that led here, and of this file. */
  trail: string[];
}

/** Finds what a page includes, and the values in its site's configuration. */
export class SiteFiles {
  readonly #left = { ...MAX_INCLUDED };
  readonly #settings = new Map<string, Fields | undefined>();

  constructor(
    readonly path: string,
    private readonly files: Neighbours,
  ) {}

  /** Only a document of the same source is ever included, and never a hidden one. */
  include(name: string, trail = [this.path]): Included | undefined {
    const starts = [trail.at(-1) ?? '', this.path].flatMap(nearestFolders);
    const path = [...new Set(starts)]
      .flatMap((start) => FOLDERS.map((folder) => posix.join('.', start, folder, name)))
      .map((wanted) => this.#documentAt(wanted))
      .find(Boolean);
    if (!path || trail.includes(path) || trail.length > MAX_DEPTH) return undefined;
    const text = this.files.read(path)?.replace(/\r\n?/g, '\n');
    this.#left.length -= text?.length ?? 0;
    if (text === undefined || --this.#left.files < 0 || this.#left.length < 0) return undefined;
    return { text, trail: [...trail, path] };
  }

  /** Puts each file in place of the line that names it, as reStructuredText and AsciiDoc do. */
  splice(text: string, directive: RegExp, trail?: string[]): string {
    return text.replace(directive, (line, name: string) => {
      const included = this.include(name, trail);
      return included ? this.splice(included.text, directive, included.trail) : line;
    });
  }

  /** The value of a name such as `site.email`, in lower case, in the nearest configuration. */
  setting(name: string): string | undefined {
    const folders = nearestFolders(this.path);
    for (const { files, name: pattern, key = '' } of CONFIGURATIONS) {
      if (!pattern.test(name)) continue;
      const path = folders
        .flatMap((folder) => files.map((file) => posix.join(folder, file)))
        .find((each) => this.files.named(each).includes(each));
      const value = path && this.#fieldsOf(path)?.get(name.replace(pattern, key));
      if (value) return value;
    }
    return undefined;
  }

  #documentAt(wanted: string): string | undefined {
    const near = this.files.named(wanted).filter((path) => isProse(path) && !isHidden(path));
    return near.includes(wanted) ? wanted : near.find(isFor(wanted));
  }

  #fieldsOf(path: string): Fields | undefined {
    if (!this.#settings.has(path)) {
      const format = path.endsWith('.toml') ? 'TOML' : 'YAML';
      this.#settings.set(path, readFields(this.files.read(path) ?? '', format));
    }
    return this.#settings.get(path);
  }
}

/** From a path's own folder up to the root, which is empty. */
function nearestFolders(path: string): string[] {
  const names = path.split('/');
  return names.map((_, end) => names.slice(0, end).join('/')).reverse();
}

/** `partial "a/intro"` means `a/_intro.html.erb`. */
function isFor(wanted: string): (path: string) => boolean {
  return (path) =>
    [path, path.replace(/(?<=^|\/)_(?=[^/]*$)/, '')].some((each) => each.startsWith(`${wanted}.`));
}
