import type { EventCard } from '../hooks.ts';

export const NEAR_EAST: readonly EventCard[] = [
  { id: 'ap49', rule: 'P49', traits: ['pipeline'] },
  { id: 'ap50', rule: 'P50', traits: ['needs-pipeline'] },
];
