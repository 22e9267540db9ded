import { join } from 'node:path';
import { configDefaults, defineConfig } from 'vitest/config';

const PACKAGES = {
  provider: 'ai-sdk-copilot',
  extension: 'ai-sdk-copilot-extension',
  emulator: 'ai-sdk-copilot-emulator',
};
const MOCK_A_MODULE = [
  'src/knowledge/index/postgres/postgres-store.test.ts',
  'src/knowledge/meaning/local.test.ts',
];

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      ...Object.entries(PACKAGES).map(([folder, name]) => ({
        test: {
          name,
          root: `packages/${folder}`,
          // Loading the libraries again for each file would take a third of the time.
          isolate: false,
          setupFiles: join(import.meta.dirname, 'test/restore-globals.ts'),
          exclude: [...configDefaults.exclude, ...MOCK_A_MODULE],
        },
      })),
      { test: { name: 'isolated', root: 'packages/extension', include: MOCK_A_MODULE } },
      'test/e2e',
      'test/compat',
      'examples',
      // Always on the emulator: only `pnpm test:live` may spend credits.
      { test: { name: 'live', root: 'test/live', env: { COPILOT_LIVE: '' } } },
    ],
  },
});
