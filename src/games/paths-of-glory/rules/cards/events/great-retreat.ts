import { thisTurn } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const GREAT_RETREAT: EventCard = { id: 'ap27', rule: 'P27', lasts: thisTurn, evaders: 'ru' };
