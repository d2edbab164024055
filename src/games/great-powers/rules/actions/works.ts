import { hasImprovement } from '../../position/situation.ts';
import { workAt } from '../../world/names.ts';
import type { Given, Stage } from '../stage.ts';

/** E2 to E5. The orders come by seniority, so the senior family builds. */
export function buildAndHoldGames(stage: Stage): void {
  for (const given of stage.given('build', 'hold')) carryOut(stage, given);
}

function carryOut(stage: Stage, given: Given<'build' | 'hold'>): void {
  const { family, order } = given;
  const { costs, influence, gamesLoyalty } = stage.tables;
  const province = stage.province(order.place);
  const work = order.verb === 'hold' ? 'games' : order.improvement;
  if (work !== 'games' && hasImprovement(province, work)) {
    stage.tell(given, 'great-powers.fate-forestalled');
    return;
  }
  const label = workAt(work, order.place);
  stage.charge(family, costs[work], label);
  if (work === 'post') {
    province.post = family;
  } else if (work === 'games') {
    stage.shiftLoyalty(order.place, gamesLoyalty);
    stage.shiftInfluence(family, influence.games, label);
  } else {
    province.buildings = [...province.buildings, work].sort();
    stage.shiftInfluence(family, influence.building, label);
  }
  stage.events.push({ kind: 'built', family, work, place: order.place });
  stage.tell(given, 'great-powers.fate-done');
}
