import { randomUUID } from 'node:crypto';
import { EventSourceParserStream } from 'eventsource-parser/stream';

/** What a reply held besides its text. */
export interface ReplyEnd {
  event?: string;
  data?: unknown;
}

interface Question {
  slug: string;
  text: string;
  /** `owner/name`. */
  repository?: string;
}

/** A request's body as GitHub laid it out: the references in a message of their own, then the question. */
export function agentPayload({ slug, text, repository }: Question): string {
  const [ownerLogin, name] = repository?.split('/') ?? [];
  const data = { type: 'repository', ownerLogin, name };
  const references = repository ? [{ type: 'github.repository', id: repository, data }] : [];
  return JSON.stringify({
    copilot_thread_id: randomUUID(),
    agent: slug,
    messages: [
      { role: 'user', content: '', copilot_references: references },
      { role: 'user', content: text },
    ],
  });
}

/** Hands over a reply's text as it streams. It throws unless the reply is a whole stream. */
export async function readReply(
  response: Response,
  onText: (text: string) => void,
): Promise<ReplyEnd> {
  if (!response.ok || !response.body) {
    throw new Error(`The app answered HTTP ${response.status}: ${await response.text()}`);
  }
  let end: ReplyEnd = {};
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { event, data } of events) {
    if (data === '[DONE]') return end;
    if (event) end = { event, data: JSON.parse(data) };
    else onText(JSON.parse(data).choices[0].delta.content ?? '');
  }
  throw new Error('The reply ended without [DONE].');
}

/** Prints a reply as it streams, and then its references or its confirmation. */
export async function printReply(response: Response): Promise<ReplyEnd> {
  const end = await readReply(response, (text) => process.stdout.write(text));
  console.log();
  if (end.event === 'copilot_references') {
    console.log('\nReferences:');
    for (const { id, metadata } of end.data as { id: string; metadata: Record<string, string> }[]) {
      console.log(`  ${metadata.display_name} (${metadata.display_url ?? id})`);
    }
  } else if (end.event === 'copilot_confirmation') {
    const { title, message } = end.data as { title: string; message: string };
    console.log(`\n${title}\n${message}`);
  }
  return end;
}
