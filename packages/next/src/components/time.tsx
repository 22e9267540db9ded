'use client';

import { type ReactNode, useSyncExternalStore } from 'react';

const inUTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const local = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const neverChanges = () => () => {};

/** A moment in the reader's time zone. The server does not know that, and gives only the day. */
export function Time({ at }: { at: number | string }): ReactNode {
  const date = new Date(at);
  const format = useSyncExternalStore(
    neverChanges,
    () => local,
    () => inUTC,
  );
  return <time dateTime={date.toISOString()}>{format.format(date)}</time>;
}
