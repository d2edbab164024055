import { phrase } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import { WESTERN_FRONT } from '../../../world/pieces.ts';
import { hasOffensiveOf1918, thisTurn } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const HAIG: EventCard = {
  id: 'cp61',
  rule: 'Z61',
  summary: phrase('paths-of-glory-events.haig'),
  lasts: (situation, id) => thisTurn(situation, id) && !hasOffensiveOf1918(situation),
  holdsFree(situation, attackers, space) {
    const { world } = situation;
    const isBritish = ({ counter }: Fighter): boolean => world.unit(counter).nation === 'br';
    const hasGermans = situation.unitsIn(space).some((counter) => world.unit(counter).nation === 'ge');
    const isDugIn = situation.trenchOf('cp', space) > 0 && WESTERN_FRONT.includes(world.space(space).nation ?? '');
    return hasGermans && isDugIn && attackers.some(isBritish);
  },
};
