import { phrase } from '../../../../../kit/index.ts';
import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const NEAR_EAST: readonly EventCard[] = [
  {
    id: 'ap49',
    rule: 'P49',
    summary: phrase('paths-of-glory-events.sinai-pipeline'),
    lasts: forTheGame,
    traits: ['pipeline'],
  },
  { id: 'ap50', rule: 'P50', traits: ['needs-pipeline'] },
];
