import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { MCP_PATH } from '../issuer/issuer.js';
import { pluginName } from '../text/ascii-name.js';
import { isSecure, parseWebURL } from '../text/urls.js';
import { loadAgent } from './load-agent.js';
import { descriptionOf, skillFor } from './plugin-skill.js';

export const USAGE = `Writes a Copilot plugin for a deployment, and the marketplace file that lists it.
It contacts nothing, and the files hold no secret.

Usage: ai-sdk-copilot-extension plugin [options] <the deployment's URL>

  --name <name>    Default: that of the agent.ts in this folder, else one made of the URL's host
  --about <text>   What it knows, such as "leave, expenses and on-call". Copilot decides by this when to ask it.
  --out <folder>   The root of the repository that will hold it. Default: this folder`;

const SCHEMAS = 'https://agent-plugins.org/schemas/1.0.0';

// What is already in these files stays, such as a marketplace's other plugins.
const manifestFile = z.looseObject({ description: z.string().optional() });
const serversFile = z.looseObject({ mcpServers: z.record(z.string(), z.unknown()).default({}) });
const marketplaceFile = z.looseObject({
  name: z.string().optional(),
  plugins: z.array(z.looseObject({ name: z.string(), source: z.unknown() })).default([]),
});

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      name: { type: 'string' },
      about: { type: 'string' },
      out: { type: 'string', default: '.' },
    },
  });
  const [address, ...more] = positionals;
  if (!address || more.length > 0) throw new Error(USAGE);
  const url = mcpURL(address);
  const agent = existsSync('agent.ts') ? await loadAgent() : undefined;
  const name = pluginName(values.name ?? agent?.name ?? url.hostname.replace(/\.vercel\.app$/, ''));
  const subject = {
    name,
    title: agent?.branding?.title ?? name,
    examples: agent?.examples ?? [],
    about: values.about,
  };

  const root = resolve(values.out);
  const source = `./plugins/${name}`;
  const paths = {
    marketplace: join(root, '.github/plugin/marketplace.json'),
    manifest: join(root, source, 'plugin.json'),
    servers: join(root, source, 'mcp.json'),
    skill: join(root, source, 'skills', name, 'SKILL.md'),
  };
  const marketplace = readJson(paths.marketplace, marketplaceFile);
  const manifest = readJson(paths.manifest, manifestFile);
  const servers = readJson(paths.servers, serversFile);
  const listed = marketplace.plugins.find((each) => each.name === name);
  if (listed && listed.source !== source) {
    throw new Error(
      `${paths.marketplace} lists another plugin as ${name}. Choose a name with --name.`,
    );
  }

  const description = manifest.description ?? descriptionOf(subject);
  const plugins = [...marketplace.plugins, ...(listed ? [] : [{ name, description, source }])];
  const mcpServers = { ...servers.mcpServers, [name]: { type: 'streamable-http', url } };
  const $schema = (kind: string): string => `${SCHEMAS}/${kind}.schema.json`;
  writeJson(paths.marketplace, { name, owner: { name }, ...marketplace, plugins });
  writeJson(paths.manifest, {
    $schema: $schema('plugin'),
    ...manifest,
    name,
    description,
    homepage: url.origin,
  });
  writeJson(paths.servers, { $schema: $schema('mcp'), ...servers, mcpServers });
  if (existsSync(paths.skill)) console.log(`Kept ${paths.skill}. Delete it to get a new one.`);
  else write(paths.skill, skillFor(subject));

  console.log(`
Push these to a GitHub repository that your colleagues can read. Each then runs:

  copilot plugin marketplace add OWNER/REPO
  copilot plugin install ${name}@${marketplace.name ?? name}

To try it first, give this folder's path in the place of OWNER/REPO.
Set pluginRepository: 'OWNER/REPO' in agent.ts, and the deployment's page shows these commands.`);
  return 0;
}

/** No error repeats the address, which may hold a secret. */
function mcpURL(address: string): URL {
  const url = parseWebURL(address.trim());
  if (!url || !isSecure(url)) {
    throw new Error("Give the deployment's full URL. Plugins need it to start with https://.");
  }
  if (url.username || url.password || url.search) {
    throw new Error('Leave the login or the query out of the URL. Everyone can read a plugin.');
  }
  const path = url.pathname.replace(/\/+$/, '') || MCP_PATH;
  if (path.endsWith('/mcp')) return new URL(url.origin + path);
  throw new Error(`Give ${url.origin} alone, or the URL of its MCP route, which ends in /mcp.`);
}

function readJson<Content>(path: string, schema: z.ZodType<Content>): Content {
  try {
    const text = existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '{}';
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new Error(
      `${path} cannot be used, so nothing was written. Repair or delete it.\n${cause}`,
    );
  }
}

function writeJson(path: string, content: object): void {
  write(path, `${JSON.stringify(content, null, 2)}\n`);
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
