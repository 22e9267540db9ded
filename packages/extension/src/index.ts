export type { Caller } from './access/caller.js';
export { githubTeam } from './access/github-rule.js';
export { buildIndexes } from './agent/build-indexes.js';
export { type Agent, type AgentOptions, defineAgent } from './agent/define-agent.js';
export { evaluateDocs } from './agent/eval/evaluate-docs.js';
export type { AgentEvent } from './agent/events.js';
export { type AgentTurn, runAgent } from './agent/run-agent.js';
export type { AccessOptions, Branding, HostOptions } from './config/options.js';
export type { Citation } from './conversation/citation.js';
export type { Confirmation, ConfirmationReply } from './conversation/confirmation.js';
export type { PageFacts } from './conversation/page-facts.js';
export type { Reference } from './conversation/reference.js';
export { agentHandler } from './doors/agent-handler.js';
export {
  chatCompletionsHandler,
  extensionHandler,
  mcpHandler,
  passthroughHandler,
} from './doors/door-handlers.js';
export { AgentError } from './errors/agent-error.js';
export type { Handler } from './http/handler.js';
export type { RequestRecord } from './insights/request-record.js';
export type { Connector, ConnectorFile, ListContext } from './knowledge/connector.js';
export { type DocsOptions, type DocsSource, docs } from './knowledge/docs.js';
export { type AgentTool, agentTool } from './sources/agent-tool.js';
export { type CreateIssueOptions, createIssue } from './sources/github/create-issue.js';
export { type GitHubOptions, github } from './sources/github/github.js';
export { type McpServerOptions, mcpServer } from './sources/mcp-server/mcp-server.js';
export { type SalesforceOptions, salesforce } from './sources/salesforce/salesforce.js';
export type { AgentContext, Passage, Source, Turn } from './sources/source.js';
export type { ToolSource } from './sources/tool-source.js';
export { memoryStore } from './store/memory-store.js';
export { postgresStore } from './store/postgres-store.js';
export { redisStore } from './store/redis-store.js';
export type { Store } from './store/store.js';
