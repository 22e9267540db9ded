import type { Insights, UsageFigures, UsedPage } from 'ai-sdk-copilot-extension/pages';
import type { ReactNode } from 'react';
import { amount, dateAndTime, duration, shortDate } from '../../lib/figures.js';
import { Link } from '../link.js';
import { Chart } from './chart.js';
import { Gaps } from './gaps.js';
import { type Row, Table, TableTile } from './table.js';

const PERIODS = [7, 30, 90, 365];
const FIGURES = ['Questions', 'Users', 'Credits', 'Median time', '95th percentile'];
const COLUMNS = ['Asked', 'Users', 'Credits', 'Median', '95th'];
const DOORS: Record<string, string> = {
  chat: 'Chat page',
  mcp: 'MCP',
  model: 'Custom model',
  extension: 'Extension',
  passthrough: 'Passthrough',
  code: 'Your own code',
};

const doorName = (door: string): string => DOORS[door] ?? door;
const cellsOf = (figures: UsageFigures): string[] => [
  ...[figures.questions, figures.users].map(amount),
  costOf(figures),
  ...[figures.medianMs, figures.p95Ms].map(duration),
];

function costOf({ credits, unpriced }: UsageFigures): string {
  if (unpriced === 0) return amount(credits);
  return credits > 0 ? `${amount(credits)}+` : 'Unknown';
}

export function Report({ insights }: { insights: Insights }): ReactNode {
  const { total, days, gaps } = insights;
  return (
    <main className="insights">
      <div className="tile-bar full">
        <h1>Insights</h1>
        <nav className="periods" aria-label="Period">
          {PERIODS.map((period) => (
            <a key={period} href={`?days=${period}`} aria-current={period === days.length}>
              {period} days
            </a>
          ))}
        </nav>
      </div>
      <dl className="totals full">
        {cellsOf(total).map((figure, index) => (
          <div key={FIGURES[index]} className="tile">
            <dt>{FIGURES[index]}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {total.unpriced > 0 && (
        <p className="hint full">
          The cost of {amount(total.unpriced)} {total.unpriced === 1 ? 'answer' : 'answers'} is
          unknown, and is missing from these credits. A model reports none when it is stopped or
          breaks off, or if it is not Copilot's.
        </p>
      )}
      {total.questions > 0 ? (
        <Usage {...insights} />
      ) : (
        <p className="callout full">Nothing has been asked in this period.</p>
      )}
      <Gaps gaps={gaps} days={days.length} />
      <Knowledge {...insights} />
      <p className="hint full">
        Days and times are in UTC. Over MCP, each search is a question. A question that someone
        repeats within an hour counts once.
      </p>
    </main>
  );
}

function Usage({ days, doors }: Insights): ReactNode {
  const dates = days.map(({ day }) => day);
  const byDoor = (field: 'questions' | 'credits'): Parameters<typeof Chart>[0]['series'] =>
    doors
      .filter((each) => each[field] > 0)
      .map(({ door }) => ({
        name: doorName(door),
        colour: `var(--door-${door}, var(--muted))`,
        values: days.map((day) => day.doors[door]?.[field] ?? 0),
      }));
  const of = (field: keyof UsageFigures): number[] => days.map((day) => day[field] ?? 0);
  const users = [{ name: 'Users', colour: 'var(--plain)', values: of('users') }];
  const times = [
    { name: 'Median', colour: 'var(--plain)', values: of('medianMs') },
    { name: '95th percentile', colour: 'var(--faint)', values: of('p95Ms') },
  ];
  return (
    <>
      <Chart title="Questions" days={dates} series={byDoor('questions')} format={amount} />
      <Chart title="Users" days={dates} series={users} format={amount} />
      <Chart title="Credits" days={dates} series={byDoor('credits')} format={amount} />
      <Chart title="Time to answer" days={dates} series={times} format={duration} isCumulative />
      <div className="tile full">
        <h2>By door</h2>
        <Table
          label="By door"
          columns={['Door', ...COLUMNS]}
          rows={doors.map((each) => ({
            key: each.door,
            cells: [doorName(each.door), ...cellsOf(each)],
          }))}
        />
        <details>
          <summary>By day</summary>
          <Table
            label="By day"
            columns={['Day', ...COLUMNS]}
            rows={days
              .toReversed()
              .map((each) => ({ key: each.day, cells: [shortDate(each.day), ...cellsOf(each)] }))}
          />
        </details>
      </div>
    </>
  );
}

function Knowledge({ pages, returnedPages, failures, sources }: Insights): ReactNode {
  return (
    <>
      <TableTile
        label="Cited most"
        columns={['Page', 'Answers']}
        empty="No answer has cited a page."
        rows={pages.map((each) => pageRow(each, each.answers))}
      />
      <TableTile
        label="Returned most over MCP"
        columns={['Page', 'Results']}
        empty="No MCP client has been given a page."
        rows={returnedPages.map((each) => pageRow(each, each.results))}
      />
      <TableTile
        label="Failures"
        columns={['Cause', 'Requests']}
        empty="Nothing has failed."
        rows={failures.map(({ cause, count }) => ({
          key: cause,
          cells: [inWords(cause), amount(count)],
        }))}
        isWide
      />
      <TableTile
        label="Sources"
        columns={['Source', 'Pages', 'Passages', 'Last update']}
        empty="This agent has no source."
        rows={sources.map(({ name, pages, passages, updatedAt, isUnavailable }) => ({
          key: name,
          cells: [
            name,
            ...[pages, passages].map((size) => (size === undefined ? '–' : amount(size))),
            updatedAt ? dateAndTime(updatedAt) : isUnavailable ? 'Not available' : 'No index',
          ],
        }))}
        isWide
      />
    </>
  );
}

function pageRow({ source, page, title, url }: UsedPage, count: number): Row {
  const place = url ? source : `${source} · ${page}`;
  const name = (
    <>
      <Link href={url}>{title ?? source}</Link>
      <small>{page ? place : 'All its pages, whose titles are not kept'}</small>
    </>
  );
  return { key: `${source}:${page}`, cells: [name, amount(count)] };
}

/** `source_failed:github` becomes "Source failed: github". */
function inWords(cause: string): string {
  const [code = '', source] = cause.split(':');
  const words = code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
  return source ? `${words}: ${source}` : words;
}
