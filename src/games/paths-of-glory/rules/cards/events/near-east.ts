import { phrase } from '../../../../../kit/index.ts';
import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

function easternArmy(id: string): EventCard {
  return { id, rule: 'P50', summary: phrase('paths-of-glory-events.eastern-army') };
}

export const NEAR_EAST: readonly EventCard[] = [
  {
    id: 'ap49',
    rule: 'P49',
    summary: phrase('paths-of-glory-events.sinai-pipeline'),
    lasts: forTheGame,
    traits: ['pipeline'],
  },
  // Yudenitch, MEF, the Army of the Orient and Allenby.
  ...['ap29', 'ap31', 'ap53'].map(easternArmy),
  { ...easternArmy('ap50'), traits: ['needs-pipeline'] },
];
