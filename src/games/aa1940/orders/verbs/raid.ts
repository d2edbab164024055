import {
  endOf,
  phrase,
  placeName,
  type Refusal,
  type Route,
  refusal,
  refuse,
  unitName,
  type Written,
} from '../../../../kit/index.ts';
import {
  type Out,
  type Party,
  pickTravel,
  travelArrows,
  type Way,
  writeItinerary,
  writeTravel,
} from '../../../axis-allies/index.ts';
import { endRefusal, travel } from '../../rules/plan/moves.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { targetName } from '../../world/names.ts';
import { isAircraft, TARGETS, type Target, type Unit } from '../../world/pieces.ts';
import { acceptClause, readTarget, writeClause, writeTarget } from '../clauses.ts';
import { readTravel, restateTravel } from '../parts.ts';
import { getsHome, partiesOf, routesOf } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** R1 */
export const raid: Verb<'raid'> = {
  words: { en: ['raid'], ru: ['налёт'], ko: ['폭격'] },
  help: phrase('aa1940.help-raid'),
  read(line) {
    const order = readTravel(line);
    const isAimed = acceptClause(line, 'on') || line.peek(line.vocabulary.targets);
    return { verb: 'raid', ...order, target: isAimed ? readTarget(line) : 'factory' };
  },
  write: (order, out) => [writeTravel(order, out), writeAim(out, order.target)],
  restate: (order) => phrase('aa1940.order-raid', { way: restateTravel(order), target: targetName(order.target) }),
  check(plan, order, line) {
    const { units, from, to, target } = order;
    // A line of escorts alone bombs nothing, so it needs no target.
    const isEscort = units !== 'all' && units.every(({ unit }) => unit === 'fighter');
    if (!isEscort && !plan.board.facilityIn(to, target)) {
      refuse('aa1940.no-facility', { place: placeName(to), target: targetName(target) }, 'R1');
    }
    const raiders = travel(plan, order, line, plan.freeIn(from), (unit) => raiderRefusal(unit, target));
    for (const piece of raiders) piece.raids = target;
  },
  offerAt(place, { plan }, out) {
    if (!plan?.board.isCombatStep || !plan.freeIn(place).some(({ unit }) => isAircraft(unit))) return [];
    return TARGETS.map((target) => {
      const write = ({ to }: Way): Written => [writeItinerary(out, { from: place, to }), writeAim(out, target)];
      const parts = [out.verb, ...pickTravel(out, place, raidersIn(plan, place, target), write)];
      return { title: phrase('aa1940.tap-raid', { target: targetName(target) }), parts };
    });
  },
  arrows: travelArrows,
};

function raiderRefusal(unit: Unit, target: Target): Refusal | undefined {
  if (!isAircraft(unit)) return refusal('aa1940.only-aircraft-raid', { unit: unitName(unit) }, 'R1');
  return unit === 'tactical-bomber' && target === 'factory' ? refusal('aa1940.bases-only', {}, 'R1') : undefined;
}

function writeAim(out: Out, target: Target): Written {
  return [writeClause(out, 'on'), writeTarget(out, target)];
}

/** Fighters go only where bombers from the same place could, or others do. */
function raidersIn(plan: Plan, place: string, target: Target): Party[] {
  const able = plan.freeIn(place).filter(({ unit }) => !raiderRefusal(unit, target));
  const parties = partiesOf(able, (piece) => {
    const isRaid = (route: Route): boolean =>
      plan.board.facilityIn(endOf(route), target) !== undefined && !endRefusal(plan, piece.unit, route);
    const routes = routesOf(plan, piece).filter((route) => isRaid(route) && getsHome(plan, piece, route));
    return routes.map((route) => ({ to: endOf(route) }));
  });
  const bombed = parties.flatMap(({ unit, ways }) => (unit === 'fighter' ? [] : ways.map(({ to }) => to)));
  const isBombed = ({ to }: Way): boolean => bombed.includes(to) || plan.pieces.own(to).some(({ raids }) => raids);
  return parties.map((party) => ({ ...party, ways: party.ways.filter(isBombed) }));
}
