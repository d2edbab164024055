/** The odds against a place, as the board stands. */

import type { Odds, PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import {
  byKey,
  defendedBy,
  holderName,
  minus,
  notesOf,
  phrase,
  plus,
  pooled,
  sizeOf,
  undefended,
} from '../../../kit/index.ts';
import { Effort } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { forceOfPieces, type Piece } from '../rules/piece.ts';
import { Whereabouts } from '../rules/plan/whereabouts.ts';
import { troops } from '../world/names.ts';
import { type Forces, NEUTRAL, type Power } from '../world/pieces.ts';
import { oddsAgainst } from './question.ts';
import { scrambleNotes } from './scrambles.ts';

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
  // M10
  const trapped = new Whereabouts(now).in(place).filter((piece) => piece.trapped && defenders[piece.power]);
  const fighting = minus(pooled(defenders), forceOfPieces(trapped));
  const { odds, capture = odds.win } = oddsAgainst(world, fighting, question);
  const enemies = world.powers.filter((power) => now.areEnemies(attacker, power) || atPeace.includes(power));
  const oddsWith = (scrambled: readonly Piece[]): Odds | undefined =>
    new Effort().onBattle(() => oddsAgainst(world, plus(fighting, forceOfPieces(scrambled)), question).odds);
  return {
    odds,
    notes: notesOf(
      defendedBy(holders.map((holder) => ({ holder, units: troops(defenders[holder]) }))),
      sizeOf(fighting) < sizeOf(pooled(defenders)) && phrase('aa1940.odds-trapped'),
      seats.includes(attacker) &&
        atPeace.length > 0 &&
        phrase('survey.odds-as-if-at-war', { holders: atPeace.map(holderName) }),
      odds.win - capture >= 0.001 && phrase('aa1940.forecast-capture', { chance: capture }),
      ...(world.isSea(place) ? scrambleNotes(now, place, enemies, oddsWith) : []),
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
