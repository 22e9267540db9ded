import type { Recorder } from './recorder.js';
import { dayOf, latencyOf } from './usage.js';

/** The use of an agent on one day, at one door, or in all. */
export interface UsageFigures {
  questions: number;
  users: number;
  credits: number;
  /** How many requests cost more than `credits` holds, since a model call did not report its own. */
  unpriced: number;
  /** From a question to the end of its answer. Missing if none was answered. */
  medianMs?: number;
  p95Ms?: number;
}

/** A page that was cited or returned. A restricted source has one entry for all its pages, with only `source`. */
export interface UsedPage {
  source: string;
  page?: string;
  title?: string;
  url?: string;
}

/** The use of an agent over some days, which are in UTC. */
export interface UsageReport {
  total: UsageFigures;
  /** Every day of the period, the oldest first. `doors` has each door's questions and credits. */
  days: (UsageFigures & {
    day: string;
    doors: Record<string, { questions: number; credits: number }>;
  })[];
  doors: (UsageFigures & { door: string })[];
  /** The most cited first. */
  pages: (UsedPage & { answers: number })[];
  /** What MCP clients were given most. Whether they used it is not known. */
  returnedPages: (UsedPage & { results: number })[];
  /** By the code of the failure, the most common first. */
  failures: { cause: string; count: number }[];
}

/** A row of figures. Where `day` or `door` is null, it covers all of them. */
type Row<Figures = Partial<UsageFigures>> = Figures & { day: string | null; door: string | null };

const MAX_PAGES = 10;
const PERIOD = 'where agent = $1 and day >= $2';
const DAY = "to_char(day, 'YYYY-MM-DD') as day";

const SUMS = `
  select ${DAY}, door, coalesce(sum(questions), 0)::int as questions,
    coalesce(sum(credits), 0) as credits, coalesce(sum(unpriced), 0)::int as unpriced
  from copilot_agent.usage_days ${PERIOD} group by cube (usage_days.day, door)`;
// `share` is the part of a slice's questions that were answered within a step.
const LATENCIES = `
  select day, door, min(step) filter (where share >= 0.5) as median,
    min(step) filter (where share >= 0.95) as p95
  from (
    select ${DAY}, door, latency_step as step,
      sum(sum(questions)) over (slice order by latency_step) / sum(sum(questions)) over slice as share
    from copilot_agent.usage_days ${PERIOD} and outcome = 'ok' and questions > 0
    group by step, grouping sets (usage_days.day, door, ())
    window slice as (partition by usage_days.day, door)
  ) as steps group by day, door`;
const USERS = `
  with by_door as (select distinct door, caller from copilot_agent.usage_users ${PERIOD})
  select null as day, door, count(distinct caller)::int as users from by_door group by rollup (door)
  union all
  select ${DAY}, null, count(distinct caller)::int
  from copilot_agent.usage_users ${PERIOD} group by usage_users.day`;
// A row may still name a page of a source that is not open ($3), if no sweep has cleared it yet.
const topPages = (count: 'answers' | 'results'): string => `
  select json_strip_nulls(case when page is null
    then json_build_object('source', source, '${count}', ${count}) else to_json(top) end) as used
  from (
    select source, case when source = any($3) then nullif(page, '') end as page,
      max(title) as title, max(url) as url, sum(${count}) as ${count}
    from copilot_agent.usage_pages ${PERIOD} and ${count} > 0
    group by 1, 2 order by ${count} desc, 2, 1 limit ${MAX_PAGES}
  ) as top`;
const FAILURES = `
  select outcome as cause, sum(requests)::int as count
  from copilot_agent.usage_days ${PERIOD} and outcome not in ('ok', 'abandoned')
  group by outcome order by count desc, cause`;

/** Its queries run one after another, so that they leave the other connections to answers. */
export async function readUsage(
  { database, key, openSources }: Recorder,
  dayCount: number,
): Promise<UsageReport> {
  const read = <Result>(sql: string, ...values: unknown[]): Promise<Result[]> =>
    database.query<Result>(sql, [key, dayOf(dayCount - 1), ...values]);
  const sums = await read<Row>(SUMS);
  const latencies = (await read<Row<{ median: number; p95: number }>>(LATENCIES)).map(
    ({ median, p95, ...row }) => ({ ...row, medianMs: latencyOf(median), p95Ms: latencyOf(p95) }),
  );
  const slices = new Map<string, UsageFigures>();
  const figures = (day: Row['day'], door: Row['door']): UsageFigures =>
    slices.get(`${day} ${door}`) ?? { questions: 0, users: 0, credits: 0, unpriced: 0 };
  for (const { day, door, ...found } of [...sums, ...latencies, ...(await read<Row>(USERS))]) {
    slices.set(`${day} ${door}`, { ...figures(day, door), ...found });
  }

  const doors = sums.flatMap(({ day, door }) => (door && !day ? door : [])).sort();
  const days = Array.from({ length: dayCount }, (_, index) => dayOf(dayCount - 1 - index));
  const pages = async <Page>(count: 'answers' | 'results'): Promise<Page[]> =>
    (await read<{ used: Page }>(topPages(count), openSources)).map(({ used }) => used);
  return {
    total: figures(null, null),
    days: days.map((day) => ({
      day,
      ...figures(day, null),
      doors: Object.fromEntries(doors.map((door) => [door, figures(day, door)])),
    })),
    doors: doors.map((door) => ({ door, ...figures(null, door) })),
    pages: await pages('answers'),
    returnedPages: await pages('results'),
    failures: await read(FAILURES),
  };
}
