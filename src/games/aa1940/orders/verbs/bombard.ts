import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import {
  checkTerritory,
  readPlace,
  readPlaceAfter,
  restateSelection,
  writePlace,
  writePlaceAfter,
  writeSelection,
} from '../../../axis-allies/index.ts';
import type { Bombard } from '../../rules/order.ts';
import { checkBattle, orderedGuns, troopsLandingIn } from '../../rules/plan/battles.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { mayBombard } from '../../world/pieces.ts';
import { acceptClause, readUnits, writeClause } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** A3 */
export const bombard: Verb<'bombard'> = {
  words: { en: ['bombard'], ru: ['обстрел'], ko: ['포격'] },
  help: phrase('aa1940.help-bombard'),
  read(line) {
    const order = { verb: 'bombard', place: readPlace(line), zone: readPlaceAfter(line, 'from') } as const;
    if (!acceptClause(line, 'with') && line.done) return { ...order, ships: 'all' };
    return { ...order, ships: acceptClause(line, 'none') ? [] : readUnits(line) };
  },
  write: ({ place, zone, ships }, out) => [
    [out.verb, writePlace(out, place), writePlaceAfter(out, 'from', zone)],
    [writeClause(out, 'with'), writeSelection(out, ships) || writeClause(out, 'none')],
  ],
  restate({ place, zone, ships }) {
    const force = ships.length === 0 ? null : restateSelection(ships);
    return phrase('aa1940.order-bombard', { place: placeName(place), zone: placeName(zone), force });
  },
  check: planBombardment,
};

function planBombardment(plan: Plan, order: Bombard): void {
  const { place, zone, ships } = order;
  checkTerritory(plan.world, place, 'C1');
  checkBattle(plan, order);
  if (troopsLandingIn(plan, place, zone).length === 0) {
    refuse('aa1940.no-landing-to-cover', { place: placeName(place), zone: placeName(zone) }, 'A3');
  }
  if (ships !== 'all' && !ships.every(({ unit }) => mayBombard(unit))) refuse('aa1940.cannot-bombard', {}, 'A3');
  orderedGuns(plan, zone, [order]);
  plan.tactics.push(order);
}
