/** The whole game at a glance: the rankings. */

import type { Standings, Table } from '../../../kit/index.ts';
import { byKey, holderName, phrase, seatName, sum } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { combatantOf, combatPower } from '../rules/combat.ts';
import { scoreOf } from '../rules/economy.ts';
import { table } from './sheets.ts';

export function standings(view: Situation): Standings {
  const { world } = view;
  const best = (power: string): number =>
    view.power(power).out ? 0 : Math.max(...world.familiesOf(power).map((family) => scoreOf(view, family)));
  const tables = [familyRanking(view), powerRanking(view)];
  return { tables, measure: phrase('great-powers.measure'), scores: byKey(world.powers, best) };
}

function familyRanking(view: Situation): Table {
  const families = view.precedence.map((id) => ({ id, score: scoreOf(view, id), ...view.family(id) }));
  families.sort((a, b) => b.score - a.score || b.treasury - a.treasury);
  const rows = families.map(({ id, score, influence, treasury }) => {
    const name = phrase('great-powers.family-of', { family: seatName(id), power: holderName(view.world.powerOf(id)) });
    return [name, score, influence, treasury];
  });
  return table(phrase('great-powers.standings-families'), rows, 'family', 'score', 'influence', 'talents');
}

function powerRanking(view: Situation): Table {
  const rows = view.position.order.map((power) => {
    const strength = sum(view.armiesOf(power).map((army) => combatPower(combatantOf(view, army)) * 10)) / 10;
    return [holderName(power), view.calmProvincesOf(power).length, view.freeClientsOf(power).length, strength];
  });
  return table(phrase('great-powers.standings-powers'), rows, 'state-power', 'calm', 'clients', 'power');
}
