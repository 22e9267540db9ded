import type { Agent, Door } from '../../agent/define-agent.js';
import { Deployment } from '../../agent/deployment.js';
import { nearMisses } from '../../config/near-miss.js';
import {
  allowListVariables,
  missingSignInVariables,
  readSignInSettings,
  unsetAllowList,
} from '../../config/sign-in-settings.js';
import { explain } from '../../errors/explain.js';
import { type IncomingRequest, publicOrigin } from '../../http/handler.js';
import { QUESTION_DAYS } from '../../insights/usage.js';
import { issuerOf, signsClientsIn } from '../../issuer/issuer.js';
import { cookiesOf, sessionId } from '../../sign-in/cookies.js';
import { isSignedOutOnRecord } from '../../sign-in/sign-out.js';
import { pluginName } from '../../text/ascii-name.js';
import { fingerprint } from '../../text/secrets.js';
import { isLoopback } from '../../text/urls.js';
import { callbackURL } from './github-sign-in.js';

/** What the page has to offer this browser. A `problem` is a sentence, and holds no secret. */
export type ChatView =
  | { state: 'closed' }
  | { state: 'misconfigured'; problem: string }
  /** `nearMisses` has, for a variable that is unset, the name of one that may be meant for it. */
  | {
      state: 'no-sign-in';
      missing: string[];
      nearMisses: Record<string, string>;
      callbackURL: string;
    }
  | { state: 'signed-out'; problem?: string; nearMisses?: Record<string, string> }
  /** `problem` says why a later sign-in has not replaced this one. */
  | { state: 'signed-in'; login: string; examples: string[]; isAdmin?: true; problem?: string };

/** All that the chat page shows. It is safe to send to the browser. */
export interface ChatPage {
  name: string;
  /** What the pages call it. */
  title: string;
  logo?: string;
  /** Where clients reach this deployment. */
  origin: string;
  /** The name of its plugin and of their marketplace, and the repository that holds them. */
  plugin: { name: string; repository?: string };
  /** Without `chat`, users still sign in where MCP clients do. */
  doors: Door[];
  /** Set when GitHub is on loopback. `all` means that the model is the emulator's too. */
  emulated?: 'all' | 'data';
  /** Set when usage is recorded, and so answers can be rated. */
  hasInsights?: true;
  /** Set when the text of questions is recorded. A page on which they are asked must say so. */
  questionsKeptDays?: number;
  /** Set when MCP clients sign in here, and so need no token. */
  signsClientsIn?: true;
  /** Why they cannot, though the operator has asked for that. */
  mcpProblem?: string;
  /** Set when there are API keys. `mcp` means that nothing would pay for a key's use of the model. */
  apiKeys?: 'all' | 'mcp';
  /** While someone is signed in. It changes with each sign-in, and admits nobody. */
  signInId?: string;
  view: ChatView;
}

/** Describes the chat page for a request with these headers. It calls neither GitHub nor a model. */
export async function chatPage(agent: Agent, headers: Headers): Promise<ChatPage> {
  const request = { headers };
  const { name, doors, branding: { title = name, logo } = {} } = agent;
  const plugin = { name: pluginName(name), repository: agent.pluginRepository };
  const page = { name, title, logo, doors, plugin, origin: publicOrigin(request) };
  try {
    const deployment = Deployment.of(agent);
    const { recorder, settings } = deployment;
    const { github, apiKeys, serviceToken } = settings;
    const hasOwnModel = typeof agent.model === 'object';
    return {
      ...page,
      ...(isLoopback(new URL(github.api)) && { emulated: hasOwnModel ? 'data' : 'all' }),
      ...(recorder && { hasInsights: true }),
      ...(recorder && settings.recordsQuestions && { questionsKeptDays: QUESTION_DAYS }),
      ...describeMcpSignIn(deployment, request),
      ...(apiKeys.size > 0 && { apiKeys: hasOwnModel || serviceToken ? 'all' : 'mcp' }),
      ...(await describeSignIn(deployment, request)),
    };
  } catch (error) {
    return { ...page, view: { state: 'misconfigured', problem: explain(error).message } };
  }
}

function describeMcpSignIn(deployment: Deployment, request: IncomingRequest): Partial<ChatPage> {
  try {
    if (!signsClientsIn(deployment, request)) return {};
    issuerOf(deployment, request);
    return { signsClientsIn: true };
  } catch (error) {
    return { mcpProblem: `MCP clients cannot sign in. ${explain(error).message}` };
  }
}

async function describeSignIn(
  deployment: Deployment,
  request: IncomingRequest,
): Promise<Pick<ChatPage, 'view' | 'signInId'>> {
  const { agent, settings } = deployment;
  if (!deployment.hasAccounts) return { view: { state: 'closed' } };
  const unset = missingSignInVariables(settings);
  const misses = nearMisses([...unset, ...allowListVariables(agent.access)]);
  const missing = [...unset, ...unsetAllowList(agent.access).slice(0, 1)];
  if (missing.length > 0) {
    const url = callbackURL(request);
    return { view: { state: 'no-sign-in', missing, nearMisses: misses, callbackURL: url } };
  }
  const cookies = cookiesOf(request, readSignInSettings(settings));
  const [session, problem] = await Promise.all([cookies.session.read(), cookies.problem.read()]);
  if (!session || (await isSignedOutOnRecord(deployment, session))) {
    const hasMisses = Object.keys(misses).length > 0;
    return { view: { state: 'signed-out', problem, ...(hasMisses && { nearMisses: misses }) } };
  }
  const { login } = session;
  const isAdmin = settings.admins.includes(login.toLowerCase());
  const examples = agent.examples ?? [];
  return {
    view: { state: 'signed-in', login, examples, problem, ...(isAdmin && { isAdmin }) },
    signInId: fingerprint(sessionId(session)),
  };
}
