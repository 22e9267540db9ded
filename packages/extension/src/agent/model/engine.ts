import type { CopilotModelInfo, CopilotProtocol, CopilotProvider } from 'ai-sdk-copilot';
import type { AgentContext } from '../../sources/source.js';
import type { Agent } from '../define-agent.js';
import type { Deployment } from '../deployment.js';
import type { Emit } from '../events.js';
import type { Prompt } from '../prompt/prompt.js';
import type { Question } from '../question.js';
import type { AsksFirst } from '../tools/guard-tool.js';
import type { ConfirmPage } from '../tools/propose.js';

/** A turn that is ready for the model. */
export interface ModelRun {
  question: Question;
  prompt: Prompt;
  actions: Map<string, AsksFirst>;
  /** Set when the user confirms there, and not in the conversation. */
  page?: ConfirmPage;
  context: AgentContext;
}

export interface ConnectedModel {
  maxPromptTokens: number;
  run(run: ModelRun, emit: Emit): Promise<void>;
}

/** How a prompt reaches a model: through the AI SDK's tool loop, or as a bare relay. */
export interface Engine {
  runsTools: boolean;
  /** Chooses the model that this token pays for. */
  connect(deployment: Deployment, copilotToken: string | undefined): Promise<ConnectedModel>;
}

// For a model whose limit is not known. Every current one takes this much.
const FALLBACK_PROMPT_TOKENS = 64_000;
const CATALOG_WAIT_MS = 3000;

/** Never fails: an answer can do without the catalogue, and the model call reports a bad token. */
export function modelInfo(
  copilot: CopilotProvider,
  modelId: string | undefined,
  protocol?: CopilotProtocol,
): Promise<CopilotModelInfo | undefined> {
  const abortSignal = AbortSignal.timeout(CATALOG_WAIT_MS);
  return copilot.resolveModel(modelId, { protocol, abortSignal }).catch(() => undefined);
}

export function promptLimit(agent: Agent, info?: CopilotModelInfo): number {
  return agent.maxPromptTokens ?? info?.limits.promptTokens ?? FALLBACK_PROMPT_TOKENS;
}
