import { phrase } from '../../../base/phrase.ts';
import { placeName, WORK_NAMES } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { provinceOf } from '../position.ts';
import { hasImprovement } from '../realm.ts';
import { charge, type Given, ordersOf, type Stage, shiftInfluence, shiftLoyalty, tell } from './stage.ts';

/** E2 to E5. The orders come by seniority, so the senior family builds. */
export function buildAndHoldGames(stage: Stage): void {
  for (const given of ordersOf(stage, 'build', 'games')) carryOut(stage, given);
}

function carryOut(stage: Stage, given: Given<OrderOf<'build' | 'games'>>): void {
  const { family, order } = given;
  const { costs, influence, gamesLoyalty } = stage.world.tables;
  const province = provinceOf(stage.now, order.place);
  const work = order.type === 'games' ? 'games' : order.improvement;
  if (work !== 'games' && hasImprovement(province, work)) {
    tell(stage, given, 'great-powers.fate-forestalled');
    return;
  }
  const label = phrase('great-powers.work-at', { work: WORK_NAMES[work], place: placeName(order.place) });
  charge(stage, family, costs[work], label);
  if (work === 'post') {
    province.post = family;
  } else if (work === 'games') {
    shiftLoyalty(province, gamesLoyalty);
    shiftInfluence(stage, family, influence.games, label);
  } else {
    province.buildings = [...province.buildings, work].sort();
    shiftInfluence(stage, family, influence.building, label);
  }
  stage.events.push({ kind: 'built', family, work, place: order.place });
  tell(stage, given, 'great-powers.fate-done');
}
