import { phrase } from '../../../../kit/index.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { tacticsIn } from '../../rules/plan/tactics.ts';
import { isAircraft, isLand } from '../../world/pieces.ts';
import { stance } from '../stance.ts';
import type { Verb } from '../vocabulary.ts';

/** C10 */
export const keep: Verb<'keep'> = {
  words: { en: ['keep', 'keep land'], ru: ['беречь наземные'], ko: ['지상군보존', '지상군 보존'] },
  help: phrase('aa1940.help-keep'),
  ...stance(
    'keep',
    (plan, order) => {
      plan.world.checkTerritory(order.place, 'C1');
      plan.checkBattle(order);
    },
    hasLandAndAir,
  ),
};

function hasLandAndAir(plan: Plan, place: string): boolean {
  const units =
    plan.hasBattleIn(place) && !tacticsIn(plan, place).keepsLand
      ? plan.attackingForce(place).map(({ unit }) => unit)
      : [];
  return units.some(isLand) && units.some(isAircraft);
}
