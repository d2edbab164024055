import { phrase, placeName, type Refusal, refusal, refuse, unitName } from '../../../../kit/index.ts';
import { writeTravel } from '../../../axis-allies/index.ts';
import { travel } from '../../rules/plan/moves.ts';
import { targetName } from '../../world/names.ts';
import { isAircraft, type Target, type Unit } from '../../world/pieces.ts';
import { acceptClause, readTarget, writeClause, writeTarget } from '../clauses.ts';
import { readTravel, restateTravel } from '../parts.ts';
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
  write: (order, out) => [writeTravel(order, out), writeClause(out, 'on'), writeTarget(out, order.target)],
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
};

function raiderRefusal(unit: Unit, target: Target): Refusal | undefined {
  if (!isAircraft(unit)) return refusal('aa1940.only-aircraft-raid', { unit: unitName(unit) }, 'R1');
  return unit === 'tactical-bomber' && target === 'factory' ? refusal('aa1940.bases-only', {}, 'R1') : undefined;
}
