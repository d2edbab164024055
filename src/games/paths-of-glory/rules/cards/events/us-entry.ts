/** T1. */

import { phrase } from '../../../../../kit/index.ts';
import { after, inTurnAfter, only, statusAtLeast } from '../conditions.ts';
import { forTheGame, until } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

const isAtlanticOpen = only((situation) => !until('ap52')(situation, 'cp36'), 'paths-of-glory-events.needs-convoy');

function corps(id: string): EventCard {
  return { id, rule: 'P38', conditions: [isAtlanticOpen] };
}

function army(id: string): EventCard {
  return { ...corps(id), ifNeverPlayed: { vp: 1, cause: 'us-army' } };
}

export const US_ENTRY: readonly EventCard[] = [
  {
    id: 'ap54',
    rule: 'P54',
    summary: phrase('paths-of-glory-events.zimmermann'),
    conditions: [statusAtLeast(30)],
    vp: -1,
  },
  {
    id: 'ap40',
    rule: 'P40',
    summary: phrase('paths-of-glory-events.fourteen-points'),
    conditions: [after('ap54')],
    vp: -1,
    lasts: forTheGame,
    traits: ['no-peace'],
  },
  {
    id: 'ap55',
    rule: 'P55',
    summary: phrase('paths-of-glory-events.over-there'),
    conditions: [inTurnAfter('ap54')],
    lasts: forTheGame,
    traits: ['us-replacements'],
  },
  corps('ap38'),
  army('ap43'),
  army('ap47'),
  corps('ap64'),
];
