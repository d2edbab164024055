/** Events that bear on replacements (K9). */

import { phrase, refusal } from '../../../../../kit/index.ts';
import { statusAtLeast } from '../conditions.ts';
import { forTheGame, thisTurn, until } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const HOME_FRONT: readonly EventCard[] = [
  {
    id: 'cp27',
    rule: 'Z27',
    summary: phrase('paths-of-glory-events.zeppelin-raids'),
    lasts: thisTurn,
    onRpPhase: (draft) => draft.addRp('ap', 'br', -4, { card: 'cp27' }),
  },
  {
    id: 'cp33',
    rule: 'Z33',
    summary: phrase('paths-of-glory-events.rathenau'),
    lasts: until('ap37'),
    onRpPhase: (draft) => draft.addRp('cp', 'ge', 1, { card: 'cp33' }),
  },
  { id: 'ap37', rule: 'P37', summary: phrase('paths-of-glory-events.air-force'), lasts: forTheGame },
  {
    id: 'ap65',
    rule: 'P65',
    summary: phrase('paths-of-glory-events.influenza'),
    conditions: [statusAtLeast(30)],
    lasts: thisTurn,
    playBan: (mode) => (mode === 'rp' ? refusal('paths-of-glory-events.ban-influenza', {}, 'P65') : undefined),
  },
];
