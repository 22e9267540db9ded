import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Handler, Parser } from 'htmlparser2';
import { Unavailable } from './client.js';

const SLICE_LENGTH = 8192;
/** The parser's cost for each tag grows with the depth. */
const MAX_DEPTH = 2000;
export const MARKDOWN_LINK = /\]\(<?([^\s()<>]+)/g;
const LINKS_PER_TURN = 200;

type Listeners = Partial<Pick<Handler, 'ontext'>> & {
  open(name: string, attributes: Record<string, string>, depth: number): void;
  close(name: string, depth: number): void;
};

/** Parses HTML or XML without building a tree, and lets other work run after each slice. */
export async function parseMarkup(
  text: string,
  { open, close, ontext }: Listeners,
  { xmlMode = false } = {},
): Promise<void> {
  let depth = 0;
  const parser = new Parser(
    {
      onopentag: (name, attributes) => open(name, attributes, ++depth),
      onclosetag: (name) => close(name, depth--),
      ontext,
    },
    { xmlMode },
  );
  for (let at = 0; at < text.length; at += SLICE_LENGTH) {
    parser.write(text.slice(at, at + SLICE_LENGTH));
    if (depth > MAX_DEPTH) throw new Unavailable('its tags are nested too deeply. Close them');
    await nextTurn();
  }
  parser.end();
}

/** Gives the first group of each match, and lets other work run now and then. */
export async function* matchesOf(text: string, pattern: RegExp): AsyncGenerator<string> {
  let count = 0;
  for (const [, match = ''] of text.matchAll(pattern)) {
    yield match;
    if (++count % LINKS_PER_TURN === 0) await nextTurn();
  }
}
