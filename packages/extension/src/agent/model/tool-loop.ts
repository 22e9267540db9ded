import { isStepCount, type LanguageModel, streamText, type TelemetryOptions, type Tool } from 'ai';
import { type CopilotModelInfo, throwCopilotToolErrors } from 'ai-sdk-copilot';
import type { AgentContext } from '../../sources/source.js';
import type { Deployment } from '../deployment.js';
import type { Emit } from '../events.js';
import type { ConnectedModel, Engine, ModelRun } from './engine.js';
import { modelInfo, promptLimit } from './engine.js';
import { streamMonitor } from './stream-monitor.js';
import { TextShortcut } from './text-shortcut.js';

type Model = Exclude<LanguageModel, string>;

/** Answers with any AI SDK model, and runs the tools that it calls. */
export const toolLoop: Engine = {
  runsTools: true,
  async connect(deployment, copilotToken) {
    const { agent, settings } = deployment;
    const { model: wanted = settings.modelId } = agent;
    const using = (model: Model, info?: CopilotModelInfo): ConnectedModel => ({
      maxPromptTokens: promptLimit(agent, info),
      run: (run, emit) => runLoop(deployment, model, run, emit),
    });
    if (typeof wanted === 'object') return using(wanted);
    const copilot = await deployment.copilot(copilotToken);
    return using(copilot(wanted), await modelInfo(copilot, wanted));
  },
};

async function runLoop(
  deployment: Deployment,
  model: Model,
  run: ModelRun,
  emit: Emit,
): Promise<void> {
  const { maxSteps, telemetry, name } = deployment.agent;
  const { prompt, actions, context, question } = run;
  const { tools } = prompt;
  const hasCallerTools = question.callerTools !== undefined;
  const shortcut = new TextShortcut(streamMonitor(deployment, run, emit));
  const { stream } = streamText({
    ...question.settings,
    // A trace times the chunks that the SDK sees, so then it must see each one.
    model: isTraced(telemetry) ? model : shortcut.wrap(model),
    instructions: prompt.instructions,
    messages: prompt.messages,
    // The SDK takes a context only for tools whose type asks for one.
    tools: tools as Record<string, Tool<unknown, unknown, AgentContext>>,
    toolsContext: Object.fromEntries(Object.keys(tools).map((toolName) => [toolName, context])),
    async toolApproval({ toolCall: { toolName, toolCallId, input }, messages }) {
      const asks = await actions.get(toolName)?.(input, { toolCallId, messages, context });
      return asks ? 'user-approval' : 'not-applicable';
    },
    abortSignal: context.signal,
    // A person is waiting, and each further retry doubles the wait.
    maxRetries: 1,
    stopWhen: isStepCount(hasCallerTools ? 1 : maxSteps),
    prepareStep(step) {
      throwCopilotToolErrors(step);
      const results = step.steps.at(-1)?.toolResults ?? [];
      prompt.extend(
        step.messages.slice(prompt.messages.length),
        new Map(results.map(({ toolCallId, output }) => [toolCallId, output])),
      );
      const isLast = !hasCallerTools && step.stepNumber === maxSteps - 1;
      return { messages: prompt.messages, ...(isLast && { toolChoice: 'none' }) };
    },
    telemetry: {
      functionId: name,
      ...telemetry,
      recordInputs: telemetry?.recordInputs ?? false,
      recordOutputs: telemetry?.recordOutputs ?? false,
    },
    // The error also arrives as a part. The SDK's own handler would log the prompt with it.
    onError() {},
  });

  for await (const part of stream) await shortcut.deliver(part);
}

function isTraced({ isEnabled, integrations }: TelemetryOptions = {}): boolean {
  const listeners = [integrations ?? globalThis.AI_SDK_TELEMETRY_INTEGRATIONS ?? []].flat();
  return isEnabled !== false && listeners.length > 0;
}
