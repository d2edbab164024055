import { DAY, HOUR, MINUTE } from '../../files/durations.ts';
import { type Phrase, phrase } from '../../orders/phrase.ts';

/** A length of time, in the largest unit that it is a whole number of. */
export function spanOf(milliseconds: number): Phrase {
  if (milliseconds % DAY === 0) return phrase('time.days', { count: milliseconds / DAY });
  if (milliseconds % HOUR === 0) return phrase('time.hours', { count: milliseconds / HOUR });
  return phrase('time.minutes', { count: Math.round(milliseconds / MINUTE) });
}
