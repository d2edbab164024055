/** The odds against a place, as the board stands. */

import type { Phrase, PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import {
  byKey,
  countOf,
  defendedBy,
  holderName,
  notesOf,
  only,
  phrase,
  placeName,
  pooled,
  sizeOf,
  sumOf,
  undefended,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';
import { DECK_SPACE, type Force, type Forces, NEUTRAL, type Power, UNITS } from '../world/pieces.ts';
import { oddsAgainst } from './question.ts';

export function oddsAt(now: Situation, question: PlaceQuestion): PlaceOdds {
  const { world } = now;
  const { place, seats } = question;
  // Whoever asks about a place of their own side wants to know how it would hold.
  const attacker = [...seats, now.mover, ...world.powers].find(
    (power) => sizeOf(pooled(defenceOf(now, place, power))) > 0,
  );
  if (!attacker) return undefended(place);

  const defenders = defenceOf(now, place, attacker);
  const holders = world.holdersOf(defenders);
  const atPeace = holders.filter((holder) => holder !== NEUTRAL && !now.areEnemies(attacker, holder));
  const fighting = world.isSea(place) ? withoutTrapped(pooled(defenders)) : pooled(defenders);
  const { odds, capture = odds.win } = oddsAgainst(world, fighting, question);
  return {
    odds,
    notes: notesOf(
      defendedBy(holders.map((holder) => ({ holder, units: troops(defenders[holder]) }))),
      sizeOf(fighting) < sizeOf(pooled(defenders)) && phrase('aa1940.odds-trapped'),
      seats.includes(attacker) &&
        atPeace.length > 0 &&
        phrase('survey.odds-as-if-at-war', { holders: atPeace.map(holderName) }),
      odds.win - capture >= 0.001 && phrase('aa1940.forecast-capture', { chance: capture }),
      ...scrambles(now, place, attacker),
      phrase('axis-allies.odds-assumes'),
    ),
  };
}

/** N3. At sea only enemies fight, but where there are none the question is about a war yet to be declared. */
function defenceOf(now: Situation, place: string, attacker: Power): Forces {
  const { world } = now;
  const { neutral, attacked, units } = now.at(place);
  const side = world.sideOf(attacker);
  if (neutral === `pro-${side}`) return {};
  if (neutral && !attacked) return { [NEUTRAL]: now.enemyForceIn(place) };
  const rivals = world.holdersOf(units).filter((holder) => world.sideOf(holder) !== side);
  const enemies = rivals.filter((holder) => now.areEnemies(attacker, holder));
  return byKey(world.isSea(place) && enemies.length > 0 ? enemies : rivals, (holder) => now.forceOf(holder, place));
}

/** M10: aircraft beyond the undamaged decks don't defend. */
function withoutTrapped(fleet: Force): Force {
  const decks = DECK_SPACE * countOf(fleet, ['carrier']);
  const fighter = Math.min(decks, fleet.fighter ?? 0);
  const bombers = Math.min(decks - fighter, fleet['tactical-bomber'] ?? 0);
  return only({ ...fleet, fighter, 'tactical-bomber': bombers }, UNITS);
}

/** S1 */
function scrambles(now: Situation, zone: string, attacker: Power): Phrase[] {
  const bases = now.world.isSea(zone) ? now.world.territoriesBy(zone) : [];
  return bases.flatMap((base) => {
    const ready = now
      .enemiesIn(base, attacker)
      .filter((power) => power !== NEUTRAL && now.baseWorks(base, 'air-base', power));
    const force = only(sumOf(ready.map((power) => now.forceOf(power, base))), ['fighter', 'tactical-bomber']);
    return sizeOf(force) > 0
      ? [phrase('aa1940.forecast-scramble', { base: placeName(base), force: troops(force) })]
      : [];
  });
}
