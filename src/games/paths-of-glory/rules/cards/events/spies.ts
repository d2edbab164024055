import type { EventCard } from '../hooks.ts';

export const SPIES: readonly EventCard[] = [
  { id: 'ap23', rule: 'P23', mayDeferOps: true },
  { id: 'cp17', rule: 'Z17', mayDeferOps: true },
];
