import { createHmac } from 'node:crypto';
import { parseArgs } from 'node:util';
import { agentPayload, printReply } from './agent-client.js';
import { DEV } from './dev-settings.js';

export const USAGE = `Sends a signed question to a running app, and prints the reply.

Usage: ai-sdk-copilot-extension ask [options] <question>

  --url <url>        The endpoint. Default: http://127.0.0.1:${DEV.appPort}/api/agent
  --repo <o/name>    The repository that the question is asked in
  --slug <slug>      The agent's slug. Default: AGENT_SLUG, else ${DEV.slug}
  --emulator <url>   The emulator that signs. Default: the one that dev starts
  --login <login>    The emulated user who asks. Default: ${DEV.login}

With AGENT_WEBHOOK_SECRET set, it signs with that instead, for an app with AGENT_SIGNATURE=hmac.`;

async function post(
  url: string,
  body: string,
  headers?: Record<string, string>,
): Promise<Response> {
  return fetch(url, { method: 'POST', body, headers }).catch(() => {
    throw new Error(
      `Nothing answers at ${url}. Start the app and the emulator with the dev command.`,
    );
  });
}

async function signedHeaders(
  body: string,
  emulator: string,
  login: string,
): Promise<Record<string, string>> {
  const secret = process.env.AGENT_WEBHOOK_SECRET?.trim();
  if (secret) {
    return {
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    };
  }
  const control = async (route: string, content: string): Promise<Record<string, string>> => {
    const response = await post(new URL(`/_emulator/${route}`, emulator).href, content);
    if (!response.ok)
      throw new Error(`${emulator} answered HTTP ${response.status}. Is it the emulator?`);
    return (await response.json()) as Record<string, string>;
  };
  const { token = '' } = await control('tokens', JSON.stringify({ login }));
  return { ...(await control('sign', body)), 'x-github-token': token };
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      url: { type: 'string', default: `http://127.0.0.1:${DEV.appPort}/api/agent` },
      repo: { type: 'string' },
      slug: { type: 'string', default: process.env.AGENT_SLUG?.trim() || DEV.slug },
      emulator: { type: 'string', default: `http://127.0.0.1:${DEV.emulatorPort}` },
      login: { type: 'string', default: DEV.login },
    },
  });
  if (positionals.length === 0) throw new Error(USAGE);
  const body = agentPayload({
    slug: values.slug,
    text: positionals.join(' '),
    repository: values.repo,
  });
  const headers = {
    'content-type': 'application/json',
    ...(await signedHeaders(body, values.emulator, values.login)),
  };
  const { event } = await printReply(await post(values.url, body, headers));
  return event === 'copilot_errors' ? 1 : 0;
}
