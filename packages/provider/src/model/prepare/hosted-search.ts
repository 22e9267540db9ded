import { type APICallError, UnsupportedFunctionalityError } from 'ai';
import type { Route } from '../../catalog/route.js';
import { usableModels } from '../../catalog/usable-models.js';
import type { Call } from '../../neutral/call.js';
import type { ModelRequest } from '../../protocols/protocol.js';

type ToolUse = Pick<Call, 'tools' | 'hostedSearch' | 'toolChoice'>;

/** Search and compaction belong to OpenAI's own models, though others speak Responses too. */
export function hasGptFeatures({
  protocol,
  info,
}: Pick<Route, 'protocol'> & { info?: { vendor?: string } }): boolean {
  return protocol === 'responses' && /openai/i.test(info?.vendor ?? 'OpenAI');
}

/** Fails for a model that cannot search, since its answer would pass for a researched one. */
export function fitHostedSearch({ tools, hostedSearch, toolChoice }: Call, route: Route): ToolUse {
  if (!hostedSearch) return { tools, toolChoice };
  if (!hasGptFeatures(route)) throw lacksSearch(route);
  // Copilot is known to take `required`, and not a choice that names the search.
  const isForced = toolChoice?.type === 'tool' && toolChoice.toolName === hostedSearch.name;
  return isForced
    ? { tools: [], hostedSearch, toolChoice: { type: 'required' } }
    : { tools, hostedSearch, toolChoice };
}

/** The catalogue does not tell which GPT models and which plans have the search. */
export function explainSearchRefusal(
  error: APICallError,
  route: Route,
  { options }: ModelRequest,
): Error {
  const complaint = error.responseBody ?? '';
  // Copilot gives the same code for any other field that it does not take.
  const namesAnother =
    /"param":\s*"(?!tool|include)/.test(complaint) ||
    Object.keys(options.extraBody ?? {}).some((field) => complaint.includes(field));
  const isAboutSearch =
    /web.?search/i.test(complaint) || (complaint.includes('unsupported_value') && !namesAnother);
  return error.statusCode === 400 && isAboutSearch
    ? lacksSearch(route, ` ${error.message}`)
    : error;
}

function lacksSearch({ modelId, protocol, models }: Route, reason = ''): Error {
  const others = usableModels(models, 'chat')
    .filter((info) => info.id !== modelId && info.protocols.includes('responses'))
    .filter((info) => hasGptFeatures({ protocol: 'responses', info }))
    .map(({ id }) => id);
  const such = others.length > 0 ? `: ${others.join(', ')}` : '';
  return new UnsupportedFunctionalityError({
    functionality: 'hosted web search',
    message: `Copilot runs no hosted web search for ${modelId} on ${protocol}.${reason} Use copilot.tools.webSearch(), which works with every model, or a GPT model on responses${such}.`,
  });
}
