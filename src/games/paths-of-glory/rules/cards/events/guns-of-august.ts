import { phrase } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import { unitId } from '../../../world/pieces.ts';
import type { Plan } from '../../plan.ts';
import { only } from '../conditions.ts';
import type { EventCard } from '../hooks.ts';
import { kindsInPlay } from '../troops.ts';

const FORTRESS = 'liege';
const VANGUARD: readonly string[] = ['ge1', 'ge2'];
const RIGHT_WING: readonly string[] = [...VANGUARD, 'ge3'];

export const GUNS_OF_AUGUST: EventCard = {
  id: 'cp01',
  rule: 'Z1',
  summary: phrase('paths-of-glory-events.guns-of-august'),
  traits: ['opens-war'],
  conditions: [
    only(({ position }) => position.turn === 1 && position.round === 1, 'paths-of-glory-events.needs-first-action'),
  ],
  onPlay(plan) {
    if (plan.world.has('space', FORTRESS)) stormFortress(plan);
    const { ready } = plan.action;
    for (const { space, counter } of armies(plan, RIGHT_WING)) ready[space] = [...(ready[space] ?? []), counter];
  },
};

function armies(plan: Plan, ids: readonly string[]): Fighter[] {
  const units = kindsInPlay(plan, 'cp');
  return ids.flatMap((id) => units.filter(({ counter }) => unitId(counter) === id));
}

function stormFortress(plan: Plan): void {
  if (plan.fortOf('ap', FORTRESS) > 0) plan.destroyFort(FORTRESS);
  if (plan.hasEnemy('cp', FORTRESS)) return;
  for (const { counter, space } of armies(plan, VANGUARD)) {
    if (space !== FORTRESS && plan.roomIn(FORTRESS) > 0) plan.march('move', [counter], [space, FORTRESS]);
  }
  plan.capture('cp', FORTRESS);
}
