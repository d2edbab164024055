import { lineOf, mapValues, phrase, pickOne, placeName, refuse } from '../../../../kit/index.ts';
import {
  pickForce,
  readPlace,
  readPlaceAfter,
  restateSelection,
  tactic,
  writePlace,
  writePlaceAfter,
  writeSelection,
} from '../../../axis-allies/index.ts';
import { forceOfPieces, without } from '../../rules/piece.ts';
import { orderedGuns } from '../../rules/plan/bombardment.ts';
import { mayBombard } from '../../world/pieces.ts';
import { acceptClause, writeClause } from '../clauses.ts';
import { readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** A3 */
export const bombard: Verb<'bombard'> = {
  words: { en: ['bombard', 'bombards', 'shore bombard'], ru: ['обстрел', 'обстрелять', 'обстреливаю'], ko: ['포격'] },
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
  offerAt(place, { plan }, out) {
    if (!plan?.board.isCombatStep || plan.world.isSea(place)) return [];
    return plan.world.zonesBy(place).flatMap((zone) => {
      const isOrdered = plan.tactics.some(
        (each) => each.verb === 'bombard' && each.place === place && each.zone === zone,
      );
      const room = isOrdered ? 0 : plan.troopsLandingIn(place, zone).length;
      const idle = room > 0 ? without(plan.attackersIn(zone), [...orderedGuns(plan, zone).values()].flat()) : [];
      const guns = idle.filter(({ unit }) => mayBombard(unit));
      const ships = pickOne(phrase('kit.pick-units'), [
        {
          text: '',
          label: phrase('aa1940.choice-ships'),
          next: [
            pickForce(
              out,
              mapValues(forceOfPieces(guns), (count) => Math.min(count, room)),
            ),
          ],
        },
        { text: writeClause(out, 'none'), label: phrase('aa1940.choice-no-ships') },
      ]);
      const lead = lineOf([
        out.verb,
        writePlace(out, place),
        writePlaceAfter(out, 'from', zone),
        writeClause(out, 'with'),
      ]);
      return guns.length > 0 ? [tactic(phrase('aa1940.tap-bombard', { zone: placeName(zone) }), [lead, ships])] : [];
    });
  },
  arrows: ({ zone, place, ships }) => (ships.length > 0 ? [[zone, place]] : []),
};
