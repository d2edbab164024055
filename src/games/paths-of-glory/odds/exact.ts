/** Exact odds: every flank die and pair of fire dice, through the referee's own tables and loss rules. */

import { byKey, groupBy, kept, type Odds, sum, type tally } from '../../../kit/index.ts';
import type { Fighter, Role } from '../position/action.ts';
import { aimOf, type Engagement, firstToFire, hasEffect, inLine, lossNumber, opposite } from '../rules/fire/fire.ts';
import { Reckoning } from '../rules/fire/payment.ts';
import { isReduced } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

const FACES = [1, 2, 3, 4, 5, 6];
/** A flank die and two fire dice. */
const THROWS = FACES.length ** 3;

/** What a loss number leaves of a side. */
interface Aftermath {
  readonly fighters: readonly Fighter[];
  readonly fort: number;
  readonly steps: number;
  /** A withdrawal gives a step back, and perhaps with it the last unit (R7). */
  readonly isRefunded: boolean;
}

type Ending = 'win' | 'hold' | 'mutual';

function aftermathOf(world: World, engagement: Engagement, role: Role, loss: number): Aftermath {
  const { fighters } = engagement[role];
  const payment = new Reckoning(world, engagement[role], role, loss).pay();
  const retreated = fighters.filter((fighter) => fighter.retreated);
  const left = loss > 0 ? payment.fighters : fighters;
  const isRefunded = payment.refund !== undefined;
  const sweptAway = loss > 0 ? sum(retreated.map(({ counter }) => (isReduced(counter) ? 1 : 2))) : 0;
  const isFortDown = role === 'defend' && left.length === 0 && payment.unpaid >= engagement.fort;
  const steps = payment.steps.length + sweptAway - Number(isRefunded);
  return { fighters: left, fort: isFortDown ? 0 : engagement.fort, steps, isRefunded };
}

/** The defenders are taken to retreat when they must, and not to pay a step to hold. */
function resultOf(engagement: Engagement, attack: Aftermath, defence: Aftermath, margin: number): Ending {
  const isEmptyFort = inLine(engagement.defend.fighters).length === 0;
  const isDestroyed = isEmptyFort ? defence.fort === 0 : defence.fighters.length === 0 && !defence.isRefunded;
  if (attack.fighters.length === 0) return isDestroyed ? 'mutual' : 'hold';
  if (isDestroyed || isEmptyFort) return isDestroyed ? 'win' : 'hold';
  const hasFullAttacker = attack.fighters.some(({ counter }) => !isReduced(counter));
  const staysFree = hasEffect(engagement, 'no retreat') || hasEffect(engagement, 'free hold');
  const isDrivenOut = margin > 0 && hasFullAttacker && !staysFree;
  return isDrivenOut || engagement.defend.effects.includes('withdraw') ? 'win' : 'hold';
}

export function oddsOf(world: World, engagement: Engagement): Odds {
  const known = new Map<string, Aftermath>();
  const after = (role: Role, loss: number): Aftermath =>
    kept(known, `${role} ${loss}`, () => aftermathOf(world, engagement, role, loss));
  /** The loss number for each face, after the firing side has suffered so much. */
  const volley = (role: Role, suffered: number): number[] => {
    const { fighters, fort } = after(role, suffered);
    const aim = aimOf(world, { ...engagement, fort, [role]: { ...engagement[role], fighters } }, role);
    return FACES.map((face) => (aim ? lossNumber(world, aim, face) : 0));
  };

  // Whole throws are counted, and divided once, so that no rounding builds up.
  const tally = { win: 0, hold: 0, mutual: 0, undecided: 0, attackerLosses: 0, defenderLosses: 0 };
  if (hasEffect(engagement, 'no combat')) return { ...tally, hold: 1 };
  const count = (inflicted: number, suffered: number, throws: number): void => {
    const [attack, defence] = [after('attack', suffered), after('defend', inflicted)];
    tally[resultOf(engagement, attack, defence, inflicted - suffered)] += throws;
    tally.attackerLosses += throws * attack.steps;
    tally.defenderLosses += throws * defence.steps;
  };
  for (const [first, { length: faces }] of groupBy(FACES, (flankDie) => firstToFire(engagement, flankDie))) {
    const leader = first ?? 'attack';
    for (const opening of volley(leader, 0)) {
      for (const reply of volley(opposite(leader), first ? opening : 0)) {
        if (leader === 'attack') count(opening, reply, faces);
        else count(reply, opening, faces);
      }
    }
  }
  return byKey(Object.keys(tally) as (keyof typeof tally)[], (key) => tally[key] / THROWS);
}
