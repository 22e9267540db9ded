import { posix } from 'node:path';

const FORMATS = {
  '.md': 'Markdown',
  '.markdown': 'Markdown',
  '.mdx': 'MDX',
  '.txt': 'text',
  '.html': 'HTML',
  '.htm': 'HTML',
  '.rst': 'reStructuredText',
  '.adoc': 'AsciiDoc',
  '.asciidoc': 'AsciiDoc',
  '.pdf': 'PDF',
  '.docx': 'Word',
  '.pptx': 'PowerPoint',
  // Only their content tells whether these are.
  '.yaml': 'OpenAPI',
  '.yml': 'OpenAPI',
  '.json': 'OpenAPI',
} as const;

/** Read only where they are asked for, since a stray export may hold personal data. */
const SPREADSHEETS = { '.xlsx': 'Excel', '.xlsm': 'Excel', '.csv': 'CSV', '.tsv': 'TSV' } as const;

export type Format =
  (typeof FORMATS)[keyof typeof FORMATS] | (typeof SPREADSHEETS)[keyof typeof SPREADSHEETS];

/** What site generators add after a page's own extension, as in `keys.html.md.erb`. */
const TEMPLATE_EXTENSION = '\\.(?:erb|ejs|j2|jinja2?|njk|liquid|hbs|mustache|twig|tpl|(?:go)?tmpl)';
const TEMPLATE_SUFFIX = RegExp(`${TEMPLATE_EXTENSION}$`, 'i');
/** A site offers these as they are, and much of their size is not text. */
const DOWNLOADS: Format[] = ['PDF', 'Word', 'PowerPoint', 'OpenAPI'];
const PAGE_EXTENSIONS = Object.entries(FORMATS).flatMap(([extension, format]) =>
  DOWNLOADS.includes(format) ? [] : extension.slice(1),
);
const PAGE_SUFFIX = RegExp(
  `(?<=[^/])\\.(?:${PAGE_EXTENSIONS.join('|')})(?:${TEMPLATE_EXTENSION})?$`,
  'i',
);
/** An empty step, `.` or `..`. Most paths have none, and `normalize` is slow to find that out. */
const UNTIDY = /\/\/|(?:^|\/)\.\.?(?:\/|$)/;
const FOLDER_PAGE = /^(?:_?index|readme)$/i;

/** The format that a file's name promises, if it is one that is read without `include`. */
export function formatOf(path: string): Format | undefined {
  const extension = posix.extname(path.replace(TEMPLATE_SUFFIX, '')).toLowerCase();
  return (FORMATS as Record<string, Format>)[extension];
}

export function spreadsheetFormatOf(path: string): Format | undefined {
  return (SPREADSHEETS as Record<string, Format>)[posix.extname(path).toLowerCase()];
}

export function anyFormatOf(path: string): Format | undefined {
  return formatOf(path) ?? spreadsheetFormatOf(path);
}

/** Whether a file may have been indexed as it is, and not converted to Markdown. */
export function isPlainText(path: string): boolean {
  const format = anyFormatOf(path) ?? 'text';
  return format === 'text' || format === 'OpenAPI';
}

export function hasTemplateSuffix(path: string): boolean {
  return TEMPLATE_SUFFIX.test(path);
}

/** Whether it is text for people to read, and not data. `note.njk` is, and `users.csv.erb` is not. */
export function isProse(path: string): boolean {
  if (formatOf(path)) return !isDownload(path);
  return hasTemplateSuffix(path) && !posix.extname(path.replace(TEMPLATE_SUFFIX, ''));
}

export function isDownload(path: string): boolean {
  const format = formatOf(path);
  return format ? DOWNLOADS.includes(format) : spreadsheetFormatOf(path) !== undefined;
}

/** What every way to include a file has in common: `intro`, for `partials/_intro.html.md`. */
export function stemOf(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/^_|\..*/g, '')
    .toLowerCase();
}

export function pathsBy(keyOf: (path: string) => string, paths: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = keyOf(path);
    groups.get(key)?.push(path) ?? groups.set(key, [path]);
  }
  return groups;
}

export function isFolderPage(path: string): boolean {
  return FOLDER_PAGE.test(posix.basename(withoutExtension(path), '.html'));
}

export function maxBytesOf(format: Format): number {
  return DOWNLOADS.includes(format) ? 25_000_000 : 5_000_000;
}

/** The path as a site publishes it: `keys.md` is `keys`, and `keys.html.md.erb` is `keys.html`. */
export function withoutExtension(path: string): string {
  return path.replace(PAGE_SUFFIX, '');
}

export function tidy(path: string): string {
  return UNTIDY.test(path) ? posix.normalize(path) : path;
}

/** The same for every way to name a page: `ops/index.md`, `ops/index.html`, `/ops/` and `ops`. */
export function pageKey(path: string): string {
  const bare = withoutExtension(tidy(path.startsWith('/') ? path : `/${path}`)).replace(
    /\.html?$|\/$/i,
    '',
  );
  const slash = bare.lastIndexOf('/');
  return FOLDER_PAGE.test(bare.slice(slash + 1)) ? bare.slice(0, slash) : bare;
}

/** What to call a page that has no title: its file's name, or for an index its folder's. */
export function nameOf(path: string): string {
  return (
    posix.basename(pageKey(path)).replace(/\.(?:pdf|docx|pptx|xls[xm]|[ct]sv)$/i, '') ||
    posix.basename(path).replace(/\..*/, '')
  );
}
