import { beforeEach, vi } from 'vitest';
import { useServices } from './source-harness.js';

/** The emulators of `useServices()`, with the variables of Confluence and Notion set too. */
export async function useWikis() {
  const services = await useServices();
  const { confluenceEnv, notionEnv } = services.emulator;
  beforeEach(() => setVariables({ CONFLUENCE_API_URL: '', ...confluenceEnv, ...notionEnv }));
  return services;
}

export function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

/** Lists a connector, as an update of an index that holds `previous` would. */
export async function list(connector, previous = { files: [] }) {
  const [files, notes] = [[], []];
  const versions = new Map(previous.files.map(({ path, version }) => [path, version]));
  const context = { versions, skip: (...skip) => notes.push(skip), note: (n) => notes.push(n) };
  for await (const file of connector.list({ ...context, drop() {} })) files.push(file);
  const changed = files.filter(({ path, version }) => versions.get(path) !== version);
  return { files, notes, changed, paths: files.map(({ path }) => path) };
}

/** A failure that is tried again at once. */
export const failing = (status) => ({ status, headers: { 'retry-after': '0' } });

export const notionId = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;
