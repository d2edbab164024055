import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import {
  readPlace,
  readPlaceAfter,
  restateSelection,
  writePlace,
  writePlaceAfter,
  writeSelection,
} from '../../../axis-allies/index.ts';
import { orderedGuns } from '../../rules/plan/bombardment.ts';
import { mayBombard } from '../../world/pieces.ts';
import { acceptClause, writeClause } from '../clauses.ts';
import { readUnits } from '../parts.ts';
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
  check(plan, order) {
    const { place, zone, ships } = order;
    plan.world.checkTerritory(place, 'C1');
    plan.checkBattle(order);
    if (plan.troopsLandingIn(place, zone).length === 0) {
      refuse('aa1940.no-landing-to-cover', { place: placeName(place), zone: placeName(zone) }, 'A3');
    }
    if (ships !== 'all' && !ships.every(({ unit }) => mayBombard(unit))) refuse('aa1940.cannot-bombard', {}, 'A3');
    orderedGuns(plan, zone, [order]);
    plan.tactics.push(order);
  },
};
