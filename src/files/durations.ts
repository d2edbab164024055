import { z } from 'zod';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const LONGEST = 3650 * DAY;

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(w|weeks?|нед|недел[яиьюей]+|주)$/, 7 * DAY],
  [/^(d|days?|д|дн|день|дня|дней|суток|сутки|일)$/, DAY],
  [/^(h|hrs?|hours?|ч|час|часа|часов|시간)$/, HOUR],
  [/^(m|mins?|minutes?|мин|минут[аыу]?|분)$/, MINUTE],
  [/^(s|secs?|seconds?)$/, SECOND],
];

/** Milliseconds in "3d", "1d 12h" or "2 days". A day is 24 hours, whatever the clocks do. */
export function parseDuration(text: string): number | undefined {
  const lower = text.trim().toLowerCase();
  if (lower === '0' || lower === 'none') return 0;
  if (lower.length > 40 || !/^(\d+(\.\d+)? *\p{L}+,? *)+$/u.test(lower)) return undefined;
  let total = 0;
  for (const [, amount, unit = ''] of lower.matchAll(/([\d.]+) *(\p{L}+)/gu)) {
    const size = UNITS.find(([spelling]) => spelling.test(unit))?.[1];
    if (size === undefined) return undefined;
    total += Number(amount) * size;
  }
  return total <= LONGEST ? Math.round(total) : undefined;
}

const ADVICE = 'give a length of time with its unit, such as 3d, 36h or 90m';

/** A length of time in a file, kept as it was written. */
export const durationSchema = z
  .union([z.string(), z.literal(0).transform(String)], ADVICE)
  .refine((text) => parseDuration(text) !== undefined, ADVICE);

/** For text that `durationSchema` has passed. */
export function millisecondsOf(duration: string): number {
  return parseDuration(duration) ?? 0;
}

export function later(instant: string, milliseconds: number): string {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

export function between(from: string, to: string): number {
  return Date.parse(to) - Date.parse(from);
}
