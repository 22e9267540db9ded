import type { Emulator } from 'ai-sdk-copilot-emulator';
import { randomText } from '../text/secrets.js';
import { DEV } from './dev-settings.js';
import type { RealServices } from './real-services.js';

// Next.js fills an unset variable from .env.local. It leaves a blank one, which the app reads as unset.
const BLANK = ' ';

/** The variables that run the app on the emulator. */
export function devEnvironment(
  shell: NodeJS.ProcessEnv,
  emulator: Emulator,
  databaseURL: string,
  real: RealServices,
): NodeJS.ProcessEnv {
  return {
    // The shell may change these. A deployment's values in .env.local may not.
    AGENT_SLUG: DEV.slug,
    AGENT_SIGNATURE: 'github',
    AGENT_ALLOWED_USERS: DEV.login,
    AGENT_ADMINS: DEV.login,
    AGENT_RECORD_QUESTIONS: 'true',
    AGENT_MCP_SIGN_IN: BLANK,
    // Clients then register, and nothing is fetched from beyond this machine.
    AGENT_MCP_CLIENT_DOCUMENTS: 'none',
    AGENT_API_KEYS: BLANK,
    REDIS_URL: BLANK,
    DATABASE_URL: databaseURL,
    DATABASE_CA_CERT: BLANK,
    ...(!real.repositories && { DOCS_REPOSITORY: 'acme/handbook', CODE_REPOSITORY: 'acme/shop' }),
    ...shell,
    // Whatever is sent to the emulator is the emulator's own, so no real secret reaches it.
    ...emulator.env,
    ...emulator.githubAppEnv,
    ...emulator.salesforceEnv,
    // With the gateway's address, they serve whatever site `confluence()` names.
    ...emulator.scopedConfluenceEnv,
    ...emulator.notionEnv,
    DOCS_GITHUB_TOKEN: emulator.issueToken({ kind: 'ghs' }),
    COPILOT_GITHUB_TOKEN: emulator.issueToken({ login: DEV.login }),
    // New for each run, since this emulator knows none of the last run's sessions.
    SESSION_SECRET: randomText(),
    NODE_ENV: 'development',
    NEXT_TELEMETRY_DISABLED: '1',
  };
}
