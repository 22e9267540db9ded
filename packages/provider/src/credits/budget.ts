import type { Client } from '../client/client.js';
import type { ApiRequest, Connection } from '../client/connection.js';
import { requestIdOf } from '../client/headers.js';
import type { HttpCall } from '../client/http-call.js';
import { messageOf } from '../errors.js';
import type { CopilotUsage } from '../options.js';
import type { Settings } from '../settings.js';
import { warnOnce } from '../warn.js';
import { accountOf } from './account.js';
import { Forecast, type Order, priceUsage, type Tokens } from './forecast.js';
import { Ledger } from './ledger.js';
import { addCredits } from './steps.js';

/** What a reply told of its cost, whole or not. */
interface Outcome {
  usage?: Tokens;
  /** Copilot's own figure. */
  credits?: number;
  /** The reply was cancelled or broke off, so it says little about the next. */
  isPartial?: boolean;
}

/** A request that Copilot has taken. */
export interface Metered {
  http: HttpCall;
  /** Must be called when the reply ends, in any way. Only the first call counts. */
  settle(outcome: Outcome): void;
}

const budgets = new WeakMap<Client, Budget>();

/** Counts what a provider spends, and holds it to its caps. */
export class Budget {
  readonly #settings: Settings;
  readonly #total: Ledger;
  readonly #accounts = new Map<string, Ledger>();
  readonly #forecasts = new Map<string, Forecast>();

  static of(client: Client): Budget {
    const budget = budgets.get(client) ?? new Budget(client.settings);
    budgets.set(client, budget);
    return budget;
  }

  private constructor(settings: Settings) {
    this.#settings = settings;
    this.#total = new Ledger('This provider', 'maxCredits', settings.maxCredits);
  }

  get isCapped(): boolean {
    return this.#total.isCapped || (this.#settings.maxCreditsPerAccount ?? Infinity) < Infinity;
  }

  /** Sends a request that costs credits, once the caps leave room for it. */
  async send(
    connection: Connection,
    path: string,
    request: ApiRequest,
    order: Order,
  ): Promise<Metered> {
    const { onUsage, maxCreditsPerAccount } = this.#settings;
    const needsAccount = onUsage !== undefined || maxCreditsPerAccount !== undefined;
    const account = needsAccount ? await accountOf(connection, request.signal) : '';
    const own = this.#ledgerOf(account);
    const forecast = this.#forecasts.get(order.modelId) ?? new Forecast();
    this.#forecasts.set(order.modelId, forecast);
    // With no cap, a stream that nobody reads never ends, and would be followed for ever.
    const learn = this.isCapped ? forecast.track(order) : undefined;
    // The account's comes first, so that a user who waits at their own cap holds up nobody else.
    const ledgers = [own, this.#total];
    const reservations: (() => void)[] = [];
    const release = (wholeCost?: number): void => {
      learn?.(wholeCost);
      for (const end of reservations) end();
    };

    let http: HttpCall | undefined;
    let isSettled = false;
    const settle = ({ usage = {}, credits: reported, isPartial }: Outcome): void => {
      if (isSettled) return;
      isSettled = true;
      const input = usage.input ?? order.promptTokens;
      const credits = reported ?? priceUsage(order.prices, { ...usage, input });
      for (const ledger of ledgers) ledger.spent = addCredits(ledger.spent, credits);
      release(isPartial ? undefined : (credits ?? 0));
      this.#report({
        modelId: order.modelId,
        account,
        credits,
        isEstimate: credits !== reported,
        totalCredits: this.#total.spent,
        accountCredits: own.spent,
        inputTokens: usage.input,
        outputTokens: usage.output,
        requestId: http && requestIdOf(http.headers),
      });
    };

    try {
      for (const ledger of ledgers) {
        reservations.push(await ledger.reserve(() => forecast.of(order), request.signal));
        ledger.check();
      }
      http = await connection.send(path, {
        ...request,
        beforeSend() {
          for (const ledger of ledgers) ledger.check();
        },
        onAbandoned: () => settle({ isPartial: true }),
      });
      return { http, settle };
    } catch (error) {
      release();
      throw error;
    }
  }

  #ledgerOf(account: string): Ledger {
    const ledger =
      this.#accounts.get(account) ??
      new Ledger(
        `The account ${account}`,
        'maxCreditsPerAccount',
        this.#settings.maxCreditsPerAccount,
      );
    this.#accounts.set(account, ledger);
    return ledger;
  }

  #report(usage: CopilotUsage): void {
    const report = async (): Promise<unknown> => this.#settings.onUsage?.(usage);
    // The answer has been paid for, so a failed report must not lose it.
    report().catch((error: unknown) => warnOnce(`onUsage failed: ${messageOf(error)}`));
  }
}
