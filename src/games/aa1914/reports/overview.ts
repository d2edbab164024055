/** The standings. */

import type { Standings, Table, Value } from '../../../kit/index.ts';
import { byKey, phrase, placeName, seatName } from '../../../kit/index.ts';
import { headings, standingsByIncome } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { incomeDue } from './sheets.ts';

export function standings(now: Situation): Standings {
  const incomes = byKey(now.world.powers, (power) => incomeDue(now, power));
  return standingsByIncome(now, incomes, [capitalsInDanger(now)]);
}

function capitalsInDanger(now: Situation): Table {
  const rows = now.world.powers.flatMap((power): Value[][] => {
    const capital = now.world.capitalOf(power);
    const { owner, contested } = now.at(capital);
    if (owner === power && !contested) return [];
    const holder = owner ? seatName(owner) : phrase('aa1914.sheet-nobody');
    return [[placeName(capital), contested ? phrase('aa1914.sheet-contested', { place: holder }) : holder]];
  });
  return { title: phrase('aa1914.standings-capitals'), columns: headings('place', 'owner'), rows };
}
