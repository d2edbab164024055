import { type ByRole, phrase, placeName, sum } from '../../../../kit/index.ts';
import { seaClash } from '../combat.ts';
import { canSailTo } from '../holdings.ts';
import type { Given, Stage } from '../stage.ts';

type Fate = 'cut-off' | 'fleet' | 'sea-taken' | 'fleet-sunk';

/** N2 */
export function sailFleets(stage: Stage): void {
  const orders = stage.given('fleet');
  for (const power of stage.position.order) {
    for (const place of stage.world.seas) {
      const pool = orders.filter((given) => given.power === power && given.order.place === place);
      if (pool.length > 0) sail(stage, power, place, pool);
    }
  }
}

function sail(stage: Stage, power: string, place: string, pool: readonly Given<'fleet'>[]): void {
  const { maxFleet, costs, influence } = stage.tables;
  const tellAll = (fate: Fate): void => {
    for (const given of pool) stage.tell(given, `great-powers.fate-${fate}`, { fleet: stage.sea(place).fleet });
  };
  // T2: an earlier power may have seized the area that gave the way here.
  if (!canSailTo(stage, place, power)) {
    tellAll('cut-off');
    return;
  }
  for (const { family, order } of pool) {
    const label = phrase('great-powers.cost-squadrons', { count: order.squadrons, place: placeName(place) });
    stage.charge(family, order.squadrons * costs.squadron, label);
  }
  const sea = stage.sea(place);
  const squadrons = Math.min(maxFleet, sum(pool.map(({ order }) => order.squadrons)));
  if (sea.control === power) {
    sea.fleet = Math.min(maxFleet, sea.fleet + squadrons);
    stage.events.push({ kind: 'fleet-grew', power, place, squadrons: sea.fleet });
    tellAll('fleet');
    return;
  }
  if (sea.control) {
    fight(stage, place, { attacker: power, defender: sea.control }, squadrons);
  } else {
    stage.position.spaces[place] = { control: power, fleet: squadrons };
    stage.events.push({ kind: 'sea-taken', power, place });
  }
  const isTaken = stage.sea(place).control === power;
  tellAll(isTaken ? 'sea-taken' : 'fleet-sunk');
  if (!isTaken) return;
  const label = phrase('great-powers.deed-sea', { place: placeName(place) });
  for (const family of new Set(pool.map((given) => given.family)))
    stage.shiftInfluence(family, influence.seaTaken, label);
}

/** N3 */
function fight(stage: Stage, place: string, powers: ByRole<string>, attackers: number): void {
  const squadrons = { attacker: attackers, defender: stage.sea(place).fleet };
  const rolls = stage.rollForSides('naval', place, powers);
  const result = seaClash(squadrons, rolls);
  const { winner, losses } = result;
  stage.position.spaces[place] = { control: powers[winner], fleet: squadrons[winner] - losses[winner] };
  stage.events.push({ kind: 'sea-battle', place, powers, squadrons, rolls, result });
}
