import { readPreviewName } from '../config/preview.js';
import { storeOf } from '../config/store-settings.js';
import { logFailure } from '../errors/log.js';
import { collectionOf, type DocsSource, type Owner } from './collection.js';

type Outcome = 'updated' | 'unfinished' | 'failed';

/**
 * Updates one source at a time. Each update holds a connection to the database, so a burst of
 * pushes would otherwise leave none for searches.
 */
export class Updater {
  #last: Promise<unknown> = Promise.resolve();
  /** An update that has not begun will see every push so far, so later ones share it. */
  readonly #waiting = new Map<DocsSource, Promise<Outcome>>();

  /** Never rejects. It gives the sources' names, and the log has the cause of a failure. */
  async update(
    sources: DocsSource[],
    deadline: number,
  ): Promise<{ updated: string[]; failed: string[]; unfinished?: string[] }> {
    const outcomes = await Promise.all(
      sources.map((source) => this.#waiting.get(source) ?? this.#enqueue(source, deadline)),
    );
    const namesOf = (outcome: Outcome): string[] =>
      sources.filter((_, at) => outcomes[at] === outcome).map(({ name }) => name);
    const unfinished = namesOf('unfinished');
    return {
      updated: namesOf('updated'),
      failed: namesOf('failed'),
      ...(unfinished[0] && { unfinished }),
    };
  }

  #enqueue(source: DocsSource, deadline: number): Promise<Outcome> {
    const outcome = this.#last.then(async (): Promise<Outcome> => {
      this.#waiting.delete(source);
      try {
        const isInTime = Date.now() < deadline;
        // A wrapper of `buildIndex` may not pass the report on.
        const report = isInTime ? await source.buildIndex({ deadline }) : undefined;
        if (report?.hasPartlyFailed) {
          logFailure(`${source.name} was updated only in part`, report.warnings.join(' '));
          return 'failed';
        }
        const isDone = isInTime && !report?.pending;
        console.info(
          `[agent] ${source.name} ${isDone ? 'was updated' : 'ran out of time, and the next update goes on'}.`,
        );
        return isDone ? 'updated' : 'unfinished';
      } catch (error) {
        logFailure(`${source.name} was not updated, so its last index still serves`, error);
        return 'failed';
      }
    });
    this.#last = outcome;
    this.#waiting.set(source, outcome);
    return outcome;
  }
}

/** Never rejects. Only production does it, since a preview does not know production's sources. */
export async function deleteUnusedIndexes(agent: Owner, by: 'build' | 'schedule'): Promise<void> {
  try {
    const { database } = storeOf(agent);
    if (!database || readPreviewName()) return;
    const { deleteUnused } = await import('./index/postgres/unused.js');
    const inUse = agent.sources.flatMap((source) => {
      const collection = collectionOf(source);
      return collection?.isLive ? collection.indexName : [];
    });
    for (const name of await deleteUnused(database, agent.name, inUse, by === 'schedule')) {
      console.info(`[agent] The docs index "${name}" was deleted, as no deployment uses it.`);
    }
  } catch (error) {
    logFailure('unused docs indexes were not deleted', error);
  }
}
