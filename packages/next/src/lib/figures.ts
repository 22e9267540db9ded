const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const precise = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const rough = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });
const day = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const moment = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
});

const unbroken = (text: string): string => text.replace(' ', '\u00a0');

export const amount = (value: number): string => (value < 100 ? precise : whole).format(value);
export const shortDate = (time: string): string => unbroken(day.format(new Date(time)));
export const dateAndTime = (time: string): string => moment.format(new Date(time));

export function duration(ms: number | undefined): string {
  if (ms === undefined) return '–';
  // 995 ms would round to 1,000 ms.
  return unbroken(ms < 995 ? `${rough.format(ms)} ms` : `${rough.format(ms / 1000)} s`);
}
