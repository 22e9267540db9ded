import type { ReactNode } from 'react';

const PATHS = {
  alert: 'M8 5v3.5M8 11v.01M14.5 8a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0Z',
  chart: 'M3 13.5V8m5 5.5v-11m5 11V6',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  close: 'm3.5 3.5 9 9m0-9-9 9',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  down: 'M5 8.5v-6H2v6h3l2.5 5.5A2 2 0 0 0 9.3 11.5L9 9.5h3.5a1.5 1.5 0 0 0 1.5-1.8l-.8-4a1.5 1.5 0 0 0-1.5-1.2H5',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  edit: 'm9.5 4 2.5 2.5M2.5 13.5l.6-3.1L11 2.5 13.5 5l-7.9 7.9z',
  exit: 'M6.5 2.5H3v11h3.5M6.5 8H14m-3-3 3 3-3 3',
  link: 'M5 11l6-6M6 4.5h5.5V10',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  plug: 'M6 1.5v3m4-3v3M3.5 4.5h9V7a4.5 4.5 0 0 1-9 0zM8 11.5v3',
  plus: 'M8 3v10M3 8h10',
  retry: 'M2.5 8a5.5 5.5 0 1 0 1.8-4.1L2.5 5.5m0-3v3h3',
  send: 'M8 13V3M3.5 7.5 8 3l4.5 4.5',
  spinner: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  stop: 'M4.5 4.5h7v7h-7z',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9',
  up: 'M5 7.5v6H2v-6h3L7.5 2a2 2 0 0 1 1.8 2.5L9 6.5h3.5A1.5 1.5 0 0 1 14 8.3l-.8 4a1.5 1.5 0 0 1-1.5 1.2H5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
