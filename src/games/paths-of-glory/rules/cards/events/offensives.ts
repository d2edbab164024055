/** Allied events that are played for their attacks. What `use` adds to one is among the combat cards. */

import { phrase } from '../../../../../kit/index.ts';
import { after, before } from '../conditions.ts';
import { thisAction } from '../durations.ts';
import type { EventCard } from '../hooks.ts';
import { isOf } from '../troops.ts';

function bonusWith(nation: string, add: number): EventCard['attackBonus'] {
  return (situation, force) => (force.some((fighter) => isOf(situation, nation, fighter)) ? add : 0);
}

export const OFFENSIVES: readonly EventCard[] = [
  { id: 'ap28', rule: 'P28', summary: phrase('paths-of-glory-events.landships') },
  {
    id: 'ap35',
    rule: 'P35',
    summary: phrase('paths-of-glory-events.yanks-and-tanks'),
    lasts: thisAction,
    attackBonus: bonusWith('us', 2),
  },
  {
    id: 'ap45',
    rule: 'P45',
    summary: phrase('paths-of-glory-events.kerensky'),
    conditions: [after('cp52'), before('cp53')],
    lasts: thisAction,
  },
  {
    id: 'ap46',
    rule: 'P46',
    summary: phrase('paths-of-glory-events.brusilov'),
    lasts: thisAction,
    attackBonus: bonusWith('ru', 1),
  },
];
