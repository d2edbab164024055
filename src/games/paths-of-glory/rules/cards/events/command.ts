/** The German high command, and the plans that it allows. */

import { phrase, placeName } from '../../../../../kit/index.ts';
import { after, only } from '../conditions.ts';
import { forTheGame } from '../durations.ts';
import type { Condition, EventCard } from '../hooks.ts';

const FRENCH_FORTS: readonly string[] = ['paris', 'verdun', 'nancy', 'belfort'];

const noFrenchFortStands: Condition = (situation) => {
  const standing = FRENCH_FORTS.filter((id) => situation.world.has('space', id) && situation.fortOf('ap', id) > 0);
  return standing.length > 0
    ? phrase('paths-of-glory-events.needs-forts', { where: standing.map(placeName) })
    : undefined;
};

export const COMMAND: readonly EventCard[] = [
  {
    id: 'cp08',
    rule: 'Z8',
    summary: phrase('paths-of-glory-events.race-to-the-sea'),
    lasts: forTheGame,
    traits: ['coast-open'],
  },
  {
    id: 'cp11',
    rule: 'Z11',
    summary: phrase('paths-of-glory-events.oberost'),
    lasts: forTheGame,
    traits: ['east-open'],
  },
  {
    id: 'cp13',
    rule: 'Z13',
    summary: phrase('paths-of-glory-events.falkenhayn'),
    conditions: [
      only(
        (situation) => situation.position.turn >= 3 || situation.wasPlayed('ap09'),
        'paths-of-glory-events.needs-moltke',
      ),
    ],
  },
  { id: 'cp26', rule: 'Z26', traits: ['also-event'], conditions: [noFrenchFortStands] },
  { id: 'cp54', rule: 'Z54', summary: phrase('paths-of-glory-events.hindenburg'), lasts: forTheGame, excuses: 'ge' },
  {
    id: 'cp37',
    rule: 'Z37',
    summary: phrase('paths-of-glory-events.hoffmann'),
    conditions: [after('cp54')],
    lasts: forTheGame,
    traits: ['keen-offensives'],
  },
];
