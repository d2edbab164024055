import { phrase } from '../../../../../kit/index.ts';
import { WESTERN_FRONT } from '../../../world/pieces.ts';
import { hasOffensiveOf1918, thisTurn } from '../durations.ts';
import type { EventCard } from '../hooks.ts';
import { isOf, nationsIn } from '../troops.ts';

export const HAIG: EventCard = {
  id: 'cp61',
  rule: 'Z61',
  summary: phrase('paths-of-glory-events.haig'),
  lasts: (situation, id) => thisTurn(situation, id) && !hasOffensiveOf1918(situation),
  holdsFree(situation, attackers, space) {
    const isInWest = WESTERN_FRONT.includes(situation.world.space(space).nation ?? '');
    const isGermanLine = situation.trenchOf('cp', space) > 0 && nationsIn(situation, space).includes('ge');
    return isInWest && isGermanLine && attackers.some((attacker) => isOf(situation, 'br', attacker));
  },
};
