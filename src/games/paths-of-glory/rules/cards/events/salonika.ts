import type { EventCard } from '../hooks.ts';

export const SALONIKA: EventCard = { id: 'ap30', rule: 'P30', traits: ['no-landings'] };
