import { phrase } from '../../../../../kit/index.ts';
import { after, before, only } from '../conditions.ts';
import { forTheGame, until } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const WAR_AT_SEA: readonly EventCard[] = [
  {
    id: 'ap02',
    rule: 'P2',
    summary: phrase('paths-of-glory-events.blockade'),
    lasts: forTheGame,
    onTurnEnd(draft) {
      if (draft.world.season(draft.position.turn) === 'winter') draft.scoreFor('ap02', -1);
    },
  },
  { id: 'ap26', rule: 'P26', conditions: [after('ap02'), before('ap54')], vp: -1 },
  {
    id: 'cp25',
    rule: 'Z25',
    summary: phrase('paths-of-glory-events.high-seas-fleet'),
    onPlay(plan) {
      plan.position.sortie = true;
    },
    lasts: ({ position }) => position.sortie,
    onActionEnd(draft) {
      if (draft.active !== 'ap') return;
      draft.position.sortie = false;
      draft.scoreFor('cp25', 1);
    },
  },
  {
    id: 'ap33',
    rule: 'P33',
    summary: phrase('paths-of-glory-events.grand-fleet'),
    conditions: [only(({ position }) => position.sortie, 'paths-of-glory-events.needs-sortie')],
    onPlay(plan) {
      plan.position.sortie = false;
    },
  },
  {
    id: 'cp36',
    rule: 'Z36',
    summary: phrase('paths-of-glory-events.u-boats'),
    conditions: [after('cp54')],
    lasts: until('ap52'),
    onRpPhase: (draft) => draft.addRp('ap', 'br', -1, { card: 'cp36' }),
  },
  { id: 'ap52', rule: 'P52', summary: phrase('paths-of-glory-events.convoy'), conditions: [after('cp36')], vp: -1 },
];
