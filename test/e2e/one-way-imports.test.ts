import { describe, expect, test } from 'vitest';
import { importsOf, sourceFiles } from './support/imports.js';

const PROVIDER = 'packages/provider/src/';
const EXTENSION = 'packages/extension/src/';
const EMULATOR = 'packages/emulator/src/';
const NEXT = 'packages/next/src/';
const TEMPLATE = 'apps/extension/';

// From the top down. A file imports from its own layer and those below. The longest match places it.
const LAYERS = {
  [PROVIDER]: [
    ['cli/'],
    ['index.ts', 'v1.ts', 'shared-exports.ts', 'serializable-model.ts'],
    ['create-provider.ts', 'provider-type.ts'],
    ['adapters/'],
    ['auth/'],
    ['model/'],
    ['protocols/'],
    ['neutral/'],
    ['search/'],
    ['credits/'],
    ['catalog/'],
    ['client/'],
    ['credentials/'],
    ['settings.ts'],
    ['errors.ts', 'hosts.ts', 'json-text.ts', 'key-of.ts', 'options.ts', 'validate.ts', 'warn.ts'],
  ],
  [EXTENSION]: [
    ['cli/'],
    ['connectors.ts', 'local-embeddings.ts', 'pages.ts', 'index.ts'],
    ['doors/'],
    ['issuer/'],
    ['sign-in/'],
    ['protocol/'],
    ['agent/'],
    ['actions/'],
    ['insights/'],
    ['knowledge/'],
    ['sources/'],
    ['access/'],
    ['github/'],
    ['config/'],
    ['store/'],
    ['config/preview.ts', 'config/variables.ts'],
    ['conversation/'],
    ['http/'],
    ['time/'],
    ['errors/'],
    ['text/'],
  ],
};

// What the order of the layers does not say. `example` is an import that breaks the rule.
const RULES = [
  {
    rule: 'the provider does not import the extension',
    forbids: ({ from, to }) => from.startsWith(PROVIDER) && /^ai-sdk-copilot-extension/.test(to),
    example: [`${PROVIDER}index.ts`, "export type * from 'ai-sdk-copilot-extension'"],
  },
  {
    rule: 'the emulator imports neither package, so it cannot share their mistakes',
    forbids: ({ from, to }) => from.startsWith(EMULATOR) && /^ai-sdk-copilot(?!-emulator)/.test(to),
    example: [`${EMULATOR}app.ts`, "import { copilot } from 'ai-sdk-copilot/v1'"],
  },
  {
    rule: 'nothing that is deployed imports the emulator',
    forbids: ({ from, to }) =>
      !from.startsWith(EMULATOR) &&
      !from.startsWith(`${EXTENSION}cli/`) &&
      /^ai-sdk-copilot-emulator/.test(to),
    example: [`${TEMPLATE}agent.ts`, "const load = () => import('ai-sdk-copilot-emulator')"],
  },
  {
    rule: 'no path leads out of a package',
    forbids: ({ from, to }) =>
      /^(apps|packages|test|scripts|e2e|\.\.)\/.*(?<!\.css)$/.test(to) &&
      rootOf(to) !== rootOf(from),
    example: [`${EXTENSION}index.ts`, "import '../../provider/src/client/redact.js'"],
  },
  {
    rule: 'only the pages and the template import Next.js, React or the pages',
    forbids: ({ from, to }) =>
      ![NEXT, TEMPLATE].includes(rootOf(from)) && /^(next|react|ai-sdk-copilot-next)\b/.test(to),
    example: [`${EXTENSION}http/handler.ts`, "import type { NextRequest } from 'next/server'"],
  },
  {
    rule: "only the adapters know the SDK's model specifications",
    forbids: ({ from, to }) =>
      !/provider\/src\/(adapters\/|v1\.ts)/.test(from) && /^@ai-sdk\/provider(-v1)?$/.test(to),
    example: [`${PROVIDER}neutral/call.ts`, "type V4 = import('@ai-sdk/provider').LanguageModelV4"],
  },
  {
    rule: 'the provider loads no Node built-in outside its CLI',
    forbids: ({ from, to, isType }) =>
      /provider\/src\/(?!cli\/)/.test(from) && to.startsWith('node:') && !isType,
    example: [`${PROVIDER}credentials/machine.ts`, "import fs from 'node:fs'"],
  },
  {
    rule: 'a protocol converts, and does no I/O',
    forbids: ({ from, to, isType }) =>
      from.startsWith(`${PROVIDER}protocols/`) &&
      /src\/(search|catalog|client|credentials)\//.test(to) &&
      !isType,
    example: [
      `${PROVIDER}protocols/reply-fields.ts`,
      "import { Client } from '../client/client.js'",
    ],
  },
  {
    rule: 'no protocol imports another',
    forbids: ({ from, to }) => areSiblings(/src\/protocols\/(.+?)\//, from, to),
    example: [`${PROVIDER}protocols/chat/stream.ts`, "import '../messages/stream.js'"],
  },
  {
    rule: 'the /protocol entry and the layers that it uses need no `ai`',
    forbids: ({ from, to }) =>
      from.startsWith(EXTENSION) &&
      (from.startsWith(`${EXTENSION}protocol/`) ||
        depthOf(from) >= depthOf(`${EXTENSION}access/`)) &&
      /^(ai|ai-sdk-copilot)($|\/)/.test(to),
    example: [`${EXTENSION}access/caller.ts`, "import type { Tool } from 'ai'"],
  },
  {
    rule: 'the /protocol entry does without the agent',
    forbids: ({ from, to }) =>
      from.startsWith(`${EXTENSION}protocol/`) &&
      /src\/(agent|actions|knowledge|sources)\//.test(to),
    example: [`${EXTENSION}protocol/relay.ts`, "import type { Emit } from '../agent/events.js'"],
  },
  {
    rule: 'the agent reads and writes no wire format',
    forbids: ({ from, to }) => from.startsWith(`${EXTENSION}agent/`) && /src\/http\//.test(to),
    example: [`${EXTENSION}agent/answer.ts`, "import { frame } from '../http/frames.js'"],
  },
  {
    rule: 'no door, agent or other source knows a source',
    forbids: ({ from, to }) => {
      const [source] = /^.*\/src\/sources\/.+?\//.exec(to) ?? [];
      return source && !from.startsWith(source) && !/src\/[\w-]+\.ts$/.test(from);
    },
    example: [
      `${EXTENSION}doors/health.ts`,
      "import { github } from '../sources/github/github.js'",
    ],
  },
  {
    rule: 'no import leads to a higher layer',
    forbids: ({ from, to }) => depthOf(to) < depthOf(from),
    example: [`${PROVIDER}client/line.ts`, "import type { Call } from '../neutral/call.js'"],
  },
];

const files = [
  ...[PROVIDER, EXTENSION, NEXT, EMULATOR, `${TEMPLATE}app`].flatMap(sourceFiles),
  `${TEMPLATE}agent.ts`,
];
const imports = files.flatMap((file) => importsOf(file));

describe.each(RULES.map((each) => [each.rule, each]))('%s', (_, { forbids, example }) => {
  test('holds', () => {
    expect(imports.filter(forbids).map(({ from, to }) => `${from} imports ${to}`)).toEqual([]);
  });

  test('catches an import that breaks it', () => {
    expect(importsOf(...example).filter(forbids)).toHaveLength(1);
  });
});

test('every file of the provider and the extension is in LAYERS', () => {
  const layered = files.filter((file) => rootOf(file) in LAYERS);
  expect(layered).toContain(`${PROVIDER}client/line.ts`);
  expect(layered.filter((file) => depthOf(file) === undefined)).toEqual([]);
});

test('no file of the emulator leads back to itself, even for a type', () => {
  const isInCycle = (file) => reachedFrom(file, imports).has(file);
  expect(sourceFiles(EMULATOR).filter(isInCycle)).toEqual([]);
});

test("the extension's root entry loads each heavy library on first use", () => {
  const loaded = (edges) => reachedFrom(`${EXTENSION}index.ts`, edges);
  const [atOnce, ever] = [loaded(imports.filter((i) => !i.isType && !i.isLazy)), loaded(imports)];
  const heavy = [
    ...['@modelcontextprotocol/client', '@modelcontextprotocol/server'],
    ...['ioredis', 'js-yaml', 'libsql', 'pg'],
    '@secretlint/secretlint-rule-preset-recommend',
  ];
  expect(heavy.filter((name) => ever.has(name) && !atOnce.has(name))).toEqual(heavy);
  // Pages are parsed only in the worker thread.
  expect(ever).not.toContain('markdown-it');
});

function reachedFrom(file, edges) {
  const targetsOf = (path) => edges.filter(({ from }) => from === path).map(({ to }) => to);
  const reached = new Set(targetsOf(file));
  for (const path of reached) for (const to of targetsOf(path)) reached.add(to);
  return reached;
}

function rootOf(path) {
  return [PROVIDER, EXTENSION, NEXT, EMULATOR, TEMPLATE].find((root) => path.startsWith(root));
}

/** How many layers lie above a file's own. */
function depthOf(path) {
  const root = rootOf(path);
  return (LAYERS[root] ?? [])
    .flatMap((prefixes, depth) => prefixes.map((prefix) => ({ prefix: root + prefix, depth })))
    .filter(({ prefix }) => path.startsWith(prefix))
    .toSorted((a, b) => b.prefix.length - a.prefix.length)[0]?.depth;
}

function areSiblings(folder, ...paths) {
  const [first, second] = paths.map((path) => folder.exec(path)?.[1]);
  return first && second && first !== second;
}
