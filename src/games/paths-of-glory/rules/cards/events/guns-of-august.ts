import type { EventCard } from '../hooks.ts';

export const GUNS_OF_AUGUST: EventCard = { id: 'cp01', rule: 'Z1', traits: ['opens-war'] };
