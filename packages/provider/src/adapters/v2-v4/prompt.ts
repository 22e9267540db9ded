import type {
  LanguageModelV2Message,
  LanguageModelV3Message,
  LanguageModelV4Message,
} from '@ai-sdk/provider';
import type { AssistantPart, InputPart, Message, ToolResult, Warning } from '../../neutral/call.js';
import { PROVIDER_NAME } from '../adapter.js';
import { readSignature, resultText, toFilePart, toText, unsupportedFile } from '../prompt-parts.js';
import { type VendorOptions, withMark } from '../vendor-options.js';
import { unsupportedPart } from '../warnings.js';

type SdkMessage = LanguageModelV2Message | LanguageModelV3Message | LanguageModelV4Message;
type PartOf<Role> = Extract<SdkMessage, { role: Role }>['content'][number];
type ResultPart = Extract<PartOf<'tool'>, { type: 'tool-result' }>;
type ResultContent = Extract<ResultPart['output'], { type: 'content' }>['value'][number];
type SdkFile = Pick<Extract<PartOf<'user'>, { type: 'file' }>, 'data' | 'mediaType' | 'filename'>;

export function toMessage(message: SdkMessage, warnings: Warning[]): Message {
  switch (message.role) {
    case 'system':
      return { role: 'system', text: message.content };
    case 'user':
      return {
        role: 'user',
        parts: message.content.map((part) =>
          withMark(part.type === 'text' ? toText(part.text) : toFile(part), part.providerOptions),
        ),
      };
    case 'assistant':
      return {
        role: 'assistant',
        parts: message.content.flatMap((part) =>
          toAssistantParts(part, warnings).map((each) => withMark(each, part.providerOptions)),
        ),
      };
    case 'tool':
      // Approval responses are for a provider's own tools, and Copilot's asks for none.
      return {
        role: 'tool',
        results: message.content.flatMap((part) =>
          part.type === 'tool-result'
            ? [optionsOf(part).reduce(withMark, toToolResult(part, warnings))]
            : [],
        ),
      };
  }
}

function toFile({ data, mediaType, filename }: SdkFile): InputPart {
  if (typeof data === 'string' || !('type' in data)) return toFilePart(data, mediaType, filename);
  // V4 tags its data.
  if (data.type === 'data') return toFilePart(data.data, mediaType, filename);
  if (data.type !== 'text') throw unsupportedFile();
  return toFilePart(new TextEncoder().encode(data.text), 'text/plain', filename);
}

function toAssistantParts(part: PartOf<'assistant'>, warnings: Warning[]): AssistantPart[] {
  const { phase, signature, isHostedSearch } = part.providerOptions?.[PROVIDER_NAME] ?? {};
  if (part.type === 'text') {
    return [
      { type: 'text', text: part.text, phase: typeof phase === 'string' ? phase : undefined },
    ];
  }
  if (part.type === 'reasoning') {
    return [{ type: 'reasoning', text: part.text, signature: readSignature(signature) }];
  }
  if (part.type === 'tool-call' && !part.providerExecuted) {
    return [{ type: 'tool-call', id: part.toolCallId, name: part.toolName, input: part.input }];
  }
  // Copilot keeps no search to refer to, and the answer has what it found. A result goes with its call.
  if (!isHostedSearch && part.type !== 'tool-result') warnings.push(unsupportedPart(part.type));
  return [];
}

/** A tool's `toModelOutput` can put a cache mark only on the output, or on a part of it. */
function optionsOf(part: ResultPart): VendorOptions[] {
  const { output } = part;
  const holders = [...(output.type === 'content' ? output.value : []), output, part];
  return holders.map((each) => ('providerOptions' in each ? each.providerOptions : undefined));
}

function toToolResult({ toolCallId: callId, output }: ResultPart, warnings: Warning[]): ToolResult {
  switch (output.type) {
    case 'content': {
      const parts = output.value.flatMap((part) => toResultParts(part, warnings));
      return { callId, parts, isError: false };
    }
    case 'execution-denied': {
      const text = ['The call was denied, and did not run.', output.reason]
        .filter(Boolean)
        .join(' ');
      return { callId, parts: [toText(text)], isError: true };
    }
    default:
      return {
        callId,
        parts: [resultText(output.value)],
        isError: output.type.startsWith('error'),
      };
  }
}

function toResultParts(part: ResultContent, warnings: Warning[]): InputPart[] {
  if (part.type === 'text') return [toText(part.text)];
  if ('data' in part) return [toFile(part)];
  if ('url' in part) return [fromURL(part.url, warnings)];
  warnings.push(unsupportedPart(part.type));
  return [];
}

/** ai@6 passes on a tool's data URLs as they are, and any other URL that it has not downloaded. */
function fromURL(url: string, warnings: Warning[]): InputPart {
  const [head, mediaType] = /^data:([^,]*);base64,/i.exec(url) ?? [];
  if (head && mediaType) return toFilePart(url.slice(head.length), mediaType);
  const details =
    "Copilot fetches no URLs, so the model got only a file's address. Pass its bytes.";
  warnings.push({ type: 'unsupported', feature: 'files', details });
  return toText(url);
}
