/** Exact odds: every flank die and pair of fire dice, through the referee's own tables and loss rules. */

import { type Odds, sum } from '../../../kit/index.ts';
import type { Fighter, Role } from '../position/position.ts';
import {
  declaredFirst,
  type Engagement,
  FLANK_NEEDS,
  inLine,
  isDeclared,
  isWithdrawing,
  opposite,
} from '../rules/fire/engagement.ts';
import { aimOf, lossNumber } from '../rules/fire/fire.ts';
import { Reckoning, refundOf } from '../rules/fire/payment.ts';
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
  const line = engagement[role];
  const { fighters } = line;
  const payment = new Reckoning(world, line, role, loss).pay();
  const retreated = fighters.filter((fighter) => fighter.retreated);
  const left = loss > 0 ? payment.left.fighters : fighters;
  const isRefunded = isWithdrawing(line, role) && refundOf(world, payment) !== undefined;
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
  const isDrivenOut = margin > 0 && hasFullAttacker && !isDeclared(engagement, 'no retreat');
  return isDrivenOut || engagement.defend.effects.includes('withdraw') ? 'win' : 'hold';
}

/** Who fires first, and on how many faces of the flank die. Nobody does where both fire at once. */
function openings(engagement: Engagement): { first?: Role; faces: number }[] {
  const { flankBonus } = engagement;
  const declared = declaredFirst(engagement);
  if (declared || flankBonus === undefined) return [{ first: declared, faces: FACES.length }];
  const success = FACES.filter((face) => face + flankBonus >= FLANK_NEEDS).length;
  return [
    { first: 'attack', faces: success },
    { first: 'defend', faces: FACES.length - success },
  ];
}

export function oddsOf(world: World, engagement: Engagement): Odds {
  const known = new Map<string, Aftermath>();
  const after = (role: Role, loss: number): Aftermath => {
    const aftermath = known.get(`${role} ${loss}`) ?? aftermathOf(world, engagement, role, loss);
    known.set(`${role} ${loss}`, aftermath);
    return aftermath;
  };
  /** The loss number for each face, after the firing side has suffered so much. */
  const volley = (role: Role, suffered: number): number[] => {
    const { fighters, fort } = after(role, suffered);
    const aim = aimOf(world, { ...engagement, fort, [role]: { ...engagement[role], fighters } }, role);
    return FACES.map((face) => (aim ? lossNumber(world, aim, face) : 0));
  };

  // Whole throws are counted, and divided once, so that no rounding builds up.
  const tally = { win: 0, hold: 0, mutual: 0, attackerLosses: 0, defenderLosses: 0 };
  const count = (inflicted: number, suffered: number, throws: number): void => {
    const [attack, defence] = [after('attack', suffered), after('defend', inflicted)];
    tally[resultOf(engagement, attack, defence, inflicted - suffered)] += throws;
    tally.attackerLosses += throws * attack.steps;
    tally.defenderLosses += throws * defence.steps;
  };
  for (const { first, faces } of openings(engagement)) {
    const leader = first ?? 'attack';
    const exchanges = volley(leader, 0).flatMap((opening) =>
      volley(opposite(leader), first ? opening : 0).map((reply) => ({ opening, reply })),
    );
    for (const { opening, reply } of exchanges) {
      if (leader === 'attack') count(opening, reply, faces);
      else count(reply, opening, faces);
    }
  }
  return {
    win: tally.win / THROWS,
    hold: tally.hold / THROWS,
    mutual: tally.mutual / THROWS,
    undecided: 0,
    attackerLosses: tally.attackerLosses / THROWS,
    defenderLosses: tally.defenderLosses / THROWS,
  };
}
