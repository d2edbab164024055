import { phrase, sum } from '../../../../../kit/index.ts';
import type { Event } from '../../events.ts';
import { declaredVp, eventsPlayed } from '../../past.ts';
import { after, before, only } from '../conditions.ts';
import { forTheGame, until } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

const HIGH_SEAS_FLEET: EventCard = {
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
  // If it is CP's latest action and AP's has not ended, it still waits, and so does a VP that was declared for it.
  onUpgrade({ position }, { thisTurn }) {
    const latest = thisTurn.findIndex(({ events }) => events.some(isCentralAction));
    const since = thisTurn.slice(0, latest + 1).flatMap(({ events }) => events);
    const cards = eventsPlayed(since);
    position.sortie =
      position.phase === 'action' && position.active === 'ap' && cards.includes('cp25') && !cards.includes('ap33');
    if (position.sortie && sum(declaredVp(since)) > 0) position.vp -= 1;
  },
};

function isCentralAction(event: Event): boolean {
  return (event.kind === 'played' || event.kind === 'passed') && event.side === 'cp';
}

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
  HIGH_SEAS_FLEET,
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
