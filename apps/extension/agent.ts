import { createIssue, defineAgent, docs, github, salesforce } from 'ai-sdk-copilot-extension';
import { after } from 'next/server';
import { ownSeat } from './lib/own-seat';

export const agent = defineAgent({
  name: 'acme',
  instructions:
    "You help Acme's engineers. Answer from our systems, and cite what you used. If they do not say, say so.",
  // Offered on the chat page.
  examples: [
    'How do I roll back production?',
    'What is the state of PR #123?',
    'What happened in case 00001026?',
  ],
  // Your own seat under `pnpm dev --seat`. Otherwise unset, so each caller's own token is used.
  model: ownSeat(),
  sources: [
    docs({ dir: 'knowledge' }),
    // Its pages go only to those who can read that repository.
    ...(process.env.DOCS_GITHUB_TOKEN?.trim()
      ? [docs({ name: 'handbook', repository: 'acme/handbook' })]
      : []),
    // Used when a question names no repository, and the client sent none.
    github({ repository: 'acme/shop' }),
    // Off until its variables are set. Whoever may use it sees what its run-as user sees.
    salesforce(),
  ],
  // An action: it runs only once the user has confirmed it. Off until SESSION_SECRET is set.
  tools: { create_issue: createIssue() },
  // Where users confirm an action that Copilot proposes, when their client cannot ask them.
  confirmPath: '/confirm',
  // Takes less CPU. Remove it if you wrap `fetch` or set its dispatcher, as a mock or a proxy may.
  transport: 'node',
  // Lets a request's record and a token's refresh finish, even if the client has left.
  waitUntil: after,
});
