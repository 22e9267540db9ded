import { logFailure } from '../errors/log.js';
import type { ToolRules } from '../sources/agent-tool.js';
import { withoutImages } from '../text/image-filter.js';
import { fenced, plainText } from '../text/markdown.js';
import { visible } from '../text/visible.js';
import type { Action } from './confirmations.js';

/** Shows every argument whole, each in a code block, where no Markdown in it can disguise it. */
export function describeAction(
  { toolName, input }: Action,
  tool?: ToolRules,
): { title: string; message: string } {
  const asked = tryWording(toolName, () => tool?.wording?.ask(input as never));
  const isRecord = typeof input === 'object' && input !== null && !Array.isArray(input);
  const shown = Object.entries(isRecord ? input : { input })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const label = asked ? name.charAt(0).toUpperCase() + name.slice(1) : name;
      const text = isWordList(value) && asked ? value.join(', ') : asText(value);
      return `**${plainText(visible(label))}**\n${fenced(visible(text))}`;
    });
  // The title may quote the model's arguments, and a client may render it as Markdown.
  if (asked) return { title: withoutImages(asked), message: shown.join('\n\n') };
  const lead = `This runs \`${toolName}\` with ${shown.length > 0 ? 'these' : 'no'} arguments.`;
  return { title: `Run ${toolName}?`, message: [lead, ...shown].join('\n\n') };
}

export function describeResult(
  { toolName, input }: Action,
  tool: ToolRules,
  output: unknown,
): string {
  const done = tryWording(toolName, () => tool.wording?.done(output as never, input as never));
  return done || `Ran ${toolName}.`;
}

/** A fault in the wording must not make an action that ran look as if it had failed. */
function tryWording(toolName: string, write: () => string | undefined): string | undefined {
  try {
    return visible(write() ?? '').replace(/\s+/g, ' ');
  } catch (error) {
    logFailure(`the wording of ${toolName} failed`, error);
    return undefined;
  }
}

/** Whether it can be shown joined by commas: no item has a comma or a line break. */
function isWordList(value: unknown): value is string[] {
  const isWord = (item: unknown): boolean => typeof item === 'string' && /^[^,\n]+$/.test(item);
  return Array.isArray(value) && value.length > 0 && value.every(isWord);
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value, null, 2);
}
