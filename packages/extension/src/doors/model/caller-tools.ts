import { jsonSchema, type ToolCallPart, type ToolSet, type TypedToolCall, tool } from 'ai';
import { z } from 'zod';
import { parseJsonBody } from '../../http/request-body.js';
import type { WireTool, WireToolCall } from './request-schema.js';

type FunctionDefinition = Extract<WireTool, { function: object }>['function'];

/** The caller's tools, with nothing to run them. */
export function toCallerTools(wireTools: WireTool[]): ToolSet | undefined {
  if (wireTools.length === 0) return undefined;
  const definitions = wireTools.map(asFunction);
  const entries = definitions.map(({ name, description, parameters = { type: 'object' } }) => [
    name,
    tool({ description, inputSchema: jsonSchema(parameters), outputSchema: z.unknown() }),
  ]);
  return Object.fromEntries(entries);
}

/** Few models take a free-text tool, such as the CLI's `apply_patch`, so its text becomes one argument. */
function asFunction(wireTool: WireTool): FunctionDefinition {
  if (wireTool.type !== 'custom') return wireTool.function;
  const { name, description, format } = wireTool.custom;
  const rule = format?.grammar
    ? ` It must match this ${format.grammar.syntax} grammar:\n${format.grammar.definition}`
    : '';
  const input = { type: 'string', description: `The tool's whole input, as free text.${rule}` };
  return {
    name,
    description,
    parameters: { type: 'object', properties: { input }, required: ['input'] },
  };
}

/** A call to hand back, of the kind that the caller defined. */
export function toWireCall(call: TypedToolCall<ToolSet>, wireTools: WireTool[]): WireToolCall {
  const { toolCallId: id, toolName: name, input } = call;
  // Arguments that did not parse stay as the model wrote them, for the caller to answer.
  const json = call.invalid && typeof input === 'string' ? input : JSON.stringify(input);
  if (!wireTools.some((each) => each.type === 'custom' && each.custom.name === name)) {
    return { id, type: 'function', function: { name, arguments: json } };
  }
  const text = Object(input).input;
  return { id, type: 'custom', custom: { name, input: typeof text === 'string' ? text : json } };
}

/** A call of an earlier step, which the caller has sent back. */
export function fromWireCall(call: WireToolCall): ToolCallPart {
  const [toolName, input] =
    call.type === 'custom'
      ? [call.custom.name, { input: call.custom.input }]
      : [call.function.name, parseOrIgnore(call.function.arguments) ?? {}];
  return { type: 'tool-call', toolCallId: call.id, toolName, input };
}

/** JSON from an earlier reply. It can be empty or broken, and clients send it back all the same. */
export function parseOrIgnore(json = ''): unknown {
  try {
    return parseJsonBody(json);
  } catch {
    return undefined;
  }
}
