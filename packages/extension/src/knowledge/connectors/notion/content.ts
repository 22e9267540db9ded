import type { Workspace } from './workspace.js';

/** The blocks of a page. */
export interface Content {
  /** In Notion's enhanced Markdown. */
  markdown: string;
  /** The ids of its child pages. */
  pages: string[];
  /** The ids of its databases. */
  databases: string[];
  /** The ids of the pages and databases whose titles it shows: its children, and those it mentions. */
  named: string[];
  /** Whether Notion withheld a block. */
  isPartial: boolean;
}

const CHILD = /^\t*<(page|database) [^<>\n]*?\burl="([^"\n]*)"/gm;
const MENTION = /<mention-(?:page|database|data-source) [^<>\n]*?\burl="([^"\n]*)"/g;
const UNKNOWN = /^(\t*)<unknown [^<>\n]*?\burl="([^"\n]*)"[^<>\n]*>/gm;

/** An id without its dashes, as addresses have it. */
export function bareId(id: string): string {
  return id.replaceAll('-', '');
}

/** Undefined if the page is gone. A long page comes in parts, which are put in their places. */
export async function readContent(workspace: Workspace, id: string): Promise<Content | undefined> {
  const seen = new Set([id]);
  let isPartial = false;

  async function read(id: string, kind: 'page' | 'block'): Promise<string | undefined> {
    const reply = await workspace.markdown(id, kind);
    if (!reply) return undefined;
    const blocks = new Map<string | undefined, string>();
    for (const blockId of reply.unknown_block_ids.map(bareId)) {
      if (seen.has(blockId)) continue;
      seen.add(blockId);
      const block = await read(blockId, 'block');
      if (block !== undefined) blocks.set(blockId, block);
    }
    isPartial ||= reply.truncated && blocks.size < Math.max(reply.unknown_block_ids.length, 1);
    const filled = reply.markdown.replace(UNKNOWN, (tag, indent: string, url: string) => {
      const block = blocks.get(idIn(url));
      blocks.delete(idIn(url));
      return block?.replace(/^/gm, indent) ?? tag;
    });
    return [filled, ...blocks.values()].join('\n');
  }

  const markdown = await read(id, 'page');
  if (markdown === undefined) return undefined;
  const children = [...markdown.matchAll(CHILD)];
  const idsOf = (kind: string): string[] =>
    children.flatMap(([, tag, url = '']) => (tag === kind && idIn(url)) || []);
  const [pages, databases] = [idsOf('page'), idsOf('database')];
  const mentioned = [...markdown.matchAll(MENTION)].flatMap(([, url = '']) => idIn(url) ?? []);
  const named = [...new Set([...pages, ...databases, ...mentioned])];
  return { markdown, pages, databases, named, isPartial };
}

/** The id of the block that an address ends in, or else of its page. */
function idIn(url: string): string | undefined {
  return /[\da-f]{32}(?=\W*$)/.exec(bareId(url.replace(/\?[^#]*/, '')))?.[0];
}
