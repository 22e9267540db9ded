import { stemmer } from 'stemmer';
import { keywordsOf } from '../sources/keywords.js';
import { REDACTED } from '../text/secrets.js';
import type { Recorder } from './recorder.js';
import { loadRedactor } from './redact-question.js';
import { MAX_TEXT_LENGTH, QUESTION_DAYS } from './usage.js';

/** How many questions fell short in each way. One may both lack a source and be rated down. */
export interface GapCounts {
  count: number;
  /** A model said so, with `report_gap`. */
  reported: number;
  nothingFound: number;
  nothingCited: number;
  ratedDown: number;
}

/** Questions that are alike, and that the agent did not answer well. */
export interface Gap extends GapCounts {
  /** Each way in which it was put, the most common first. */
  questions: string[];
  lastAskedAt: string;
}

interface Row extends GapCounts {
  question: string;
  time: Date;
}

/** Only this many of the latest are grouped. */
const MAX_GROUPED = 5000;
const MAX_WORDS = 12;
// The least Jaccard similarity of two questions' words.
const LIKENESS = 0.6;
// A last word that looks like part of a key: long, and not plain letters.
const ODD_ENDING = /(?<![!-~])(?![A-Za-z][a-z]*\W*$)[!-~]{8,}$/;

const GAPS = `copilot_agent.answers
  where agent = $1 and time >= greatest($2, now() - interval '${QUESTION_DAYS} days')
    and (lack is not null or not is_helpful)`;
const COUNTS = `count(*)::int as count,
  count(*) filter (where is_reported)::int as reported,
  count(*) filter (where lack = 'nothing-found' and not is_reported)::int as "nothingFound",
  count(*) filter (where lack = 'nothing-cited')::int as "nothingCited",
  count(*) filter (where not is_helpful)::int as "ratedDown"`;
const WORDINGS = `
  select question, max(time) as time, ${COUNTS}
  from (select * from ${GAPS} and question <> '' order by time desc limit ${MAX_GROUPED}) as latest
  group by question order by count desc, time desc`;

export async function countGaps({ database, key }: Recorder, firstDay: string): Promise<GapCounts> {
  const values = [key, new Date(firstDay)];
  return (await database.query<GapCounts>(`select ${COUNTS} from ${GAPS}`, values))[0] as GapCounts;
}

/** The gaps since a day, the most asked first. */
export async function readGaps({ database, key }: Recorder, firstDay: string): Promise<Gap[]> {
  const rows = await database.query<Row>(WORDINGS, [key, new Date(firstDay)]);
  // Again, since a row may be older than a rule or a secret, or come from an older release.
  const redact = await loadRedactor();
  for (const row of rows) row.question = withoutCutSecret(redact(row.question), row.question);
  return groupAlike(rows)
    .map((group) => {
      const sum = (field: keyof GapCounts): number =>
        group.reduce((total, row) => total + row[field], 0);
      return {
        questions: [...new Set(group.map(({ question }) => question))],
        lastAskedAt: new Date(Math.max(...group.map(({ time }) => +time))).toISOString(),
        count: sum('count'),
        reported: sum('reported'),
        nothingFound: sum('nothingFound'),
        nothingCited: sum('nothingCited'),
        ratedDown: sum('ratedDown'),
      };
    })
    .sort((a, b) => b.count - a.count);
}

/**
 * An older release may have cut a question in the middle of a credential, which no rule then knows.
 * It joined white space after the cut, so a cut question can be well below the limit.
 */
function withoutCutSecret(question: string, stored: string): string {
  return stored.length > MAX_TEXT_LENGTH / 2 ? question.replace(ODD_ENDING, REDACTED) : question;
}

/** A row is compared with each group's first row only, so that a group cannot drift in meaning. */
function groupAlike(rows: Row[]): Row[][] {
  const groups: { rows: Row[]; words: Set<string> }[] = [];
  const byWord = new Map<string, typeof groups>();
  for (const row of rows) {
    const words = new Set(keywordsOf(row.question, MAX_WORDS, new Set()).map(stemmer));
    if (words.size === 0) words.add(row.question.toLowerCase());
    // Prefix filtering: a similar group must share at least one of the rarest words.
    let alike = [...words]
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length)
      .slice(0, words.size - Math.ceil(words.size * LIKENESS) + 1)
      .flat()
      .find((group) => areAlike(group.words, words));
    if (!alike) {
      alike = { rows: [], words };
      groups.push(alike);
      for (const word of words) byWord.get(word)?.push(alike) ?? byWord.set(word, [alike]);
    }
    alike.rows.push(row);
  }
  return groups.map((group) => group.rows);
}

function areAlike(one: Set<string>, other: Set<string>): boolean {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return shared / (one.size + other.size - shared) >= LIKENESS;
}
