import { phrase } from '../../../../../kit/index.ts';
import { thisTurn } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const GREAT_RETREAT: EventCard = {
  id: 'ap27',
  rule: 'P27',
  summary: phrase('paths-of-glory-events.great-retreat'),
  lasts: thisTurn,
  evaders: 'ru',
};
