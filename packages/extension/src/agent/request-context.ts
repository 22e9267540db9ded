import type { Admission } from '../access/access.js';
import type { Explanation } from '../errors/explain.js';
import { withDeadline } from './audit/deadline.js';
import type { RequestLog } from './audit/request-log.js';
import type { Deployment } from './deployment.js';
import type { Emit } from './events.js';
import type { Engine } from './model/engine.js';
import type { Question } from './question.js';

export interface PendingTurn {
  /** A function looks the caller up within the time limit, and its refusal is the turn's failure. */
  admission: Admission | (() => Promise<Admission>);
  question: Question;
  /** Default: the tool loop. */
  engine?: Engine;
}

/** One request, at a door or from `runAgent`: its rate limit, time limit and audit record. */
export class RequestContext {
  constructor(
    readonly deployment: Deployment,
    readonly log: RequestLog,
  ) {}

  /** Takes the access module's decision, and counts the request against its caller. */
  async admit(decision: Admission | Promise<Admission>): Promise<Admission> {
    const admission = await decision;
    this.log.noteCaller(admission.caller);
    await this.deployment.access.count(admission.caller);
    return admission;
  }

  /** Answers a turn until its caller has `left`. It resolves to the failure, if there is one. */
  answer(turn: PendingTurn, left: AbortSignal, emit: Emit): Promise<Explanation | undefined> {
    const { admission, question, engine } = turn;
    return withDeadline(this, left, async (signal) => {
      const admitted = typeof admission === 'function' ? await admission() : admission;
      this.log.usage.noteQuestion(question);
      // This loads the tool loop, which an MCP request does not need.
      const { answer } = await import('./answer.js');
      await answer(this.deployment, { ...admitted, question, engine, signal }, (event) => {
        this.log.note(event);
        return emit(event);
      });
    });
  }
}
