/** The odds against a place, as the board stands. */

import type { PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import { defendedBy, notesOf, phrase, plusForces, undefended } from '../../../kit/index.ts';
import { headcount } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';
import type { Forces, Power } from '../world/pieces.ts';
import { armyToRise } from './forecast.ts';
import { conditionsOf, oddsOf, readAttackers } from './question.ts';

export function oddsAt(now: Situation, question: PlaceQuestion): PlaceOdds {
  const { world } = now;
  const { place, seats } = question;
  const attackers = readAttackers(world, question);
  const asked = conditionsOf(world, question);
  const defenceAgainst = (power: Power): Forces =>
    plusForces(now.enemyForces(place, power), armyToRise(now, power, place));
  // Whoever asks about a place of their own side wants to know how it would hold.
  const attacker = [...(seats as Power[]), now.mover, ...world.powers].find(
    (power) => headcount(defenceAgainst(power)) > 0,
  );
  if (!attacker) return undefended(place);

  const defenders = defenceAgainst(attacker);
  const isBeachOpen = !world.isSea(place) && !now.hasDefendedBeach(place, attacker);
  const conditions = isBeachOpen ? { ...asked, landing: undefined, battleships: undefined } : asked;
  return {
    odds: oddsOf(world, { attacker, attackers, defenders }, conditions),
    notes: notesOf(
      defendedBy(world.holdersOf(defenders).map((holder) => ({ holder, units: troops(defenders[holder]) }))),
      now.wouldResist(place, attacker) && phrase('aa1914.odds-army-rises'),
      now.minelayer(place, attacker) && phrase('aa1914.odds-mines'),
      phrase('axis-allies.odds-assumes'),
    ),
  };
}
