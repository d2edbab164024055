/** One power's turn, in the order of G2. */

import type { Dice, Resolution } from '../../../kit/index.ts';
import type { Planned } from '../../axis-allies/index.ts';
import { isolationIsOver, type Position } from '../position/position.ts';
import type { Power } from '../world/pieces.ts';
import type { Choices } from './choices.ts';
import type { Event } from './events.ts';
import type { Order } from './order.ts';
import type { Landing, Plan } from './plan/plan.ts';
import { settleControl } from './turn/control.ts';
import { collectIncome, payForPurchases, placeNewUnits } from './turn/economy.ts';
import { fightAshore } from './turn/land-battle.ts';
import { calledOff, goAshore, regroup } from './turn/landings.ts';
import { march, sailFleets, stowCargo } from './turn/movement.ts';
import { internStragglers, testRevolution } from './turn/revolution.ts';
import { fightAtSea } from './turn/sea-battle.ts';
import { Turn } from './turn/turn.ts';
import { winnerAfter } from './turn/victory.ts';

export function resolveTurn(planned: Planned<Plan, Order>, choices: Choices, dice: Dice): Resolution<Position, Event> {
  const [refusal] = planned.refusals;
  if (refusal) throw new Error(`Orders that fail their check can't be resolved: ${refusal.reason.code}`);
  const turn = new Turn(planned.plan, choices, dice);
  // In the map's order, so that the order of the lines decides nothing.
  const places = turn.world.inMapOrder(turn.plan.territoriesInPlay());

  turn.record({ kind: 'orders', power: turn.mover, lines: planned.orders.map((order) => order.number) });
  recordPrelude(turn);
  payForPurchases(turn);
  march(turn);
  const landings = crossTheSea(turn);
  fightAshore(turn, places, landings);
  settleControl(turn, places);
  placeNewUnits(turn);
  // X8: the new infantry that some guns were waiting for may have been forfeited (K2).
  for (const place of places) regroup(turn, place);
  collectIncome(turn);
  internStragglers(turn);
  testRevolution(turn);
  endTurn(turn);
  return { position: turn.now.position, events: turn.events };
}

function recordPrelude(turn: Turn): void {
  const { repairs, provokesAmerica } = turn.plan.prelude;
  if (turn.start.position.just_declared) {
    turn.now.set({ just_declared: false });
    turn.record({ kind: 'submarine-warfare' });
  }
  if (provokesAmerica) turn.record({ kind: 'america-joins', cause: 'attacked' });
  for (const repair of repairs) turn.record({ kind: 'repaired', ...repair });
}

/** Mines, sea battles and landings. Gives the landings that were made. */
function crossTheSea(turn: Turn): Landing[] {
  const intended = turn.plan.landings();
  // X1: a landing's sea battle is fought even if mines then sink its transports, or it is called off (M4).
  const zones = turn.plan.seaBattles();
  const aborted = calledOff(turn, intended, sailFleets(turn));
  for (const zone of zones) fightAtSea(turn, zone);
  const landings = goAshore(turn, aborted);
  stowCargo(turn);
  return landings;
}

function endTurn(turn: Turn): void {
  const { now, world, mover } = turn;
  const winner = winnerAfter(now, mover);
  if (winner) {
    now.set({ winner });
    turn.record({ kind: 'victory', side: winner });
    return;
  }
  // R3: Russia has no more turns.
  const playing = (power: Power): boolean => power !== 'russia' || now.isAtWar(power);
  const later = world.powers.slice(world.powers.indexOf(mover) + 1).find(playing);
  const next = later ?? (world.powers.find(playing) as Power);
  const round = now.position.round + (later ? 0 : 1);
  now.set({ turn: next, round });
  if (!now.isAtWar('usa') && isolationIsOver(world, round, next)) {
    now.set({ usa_at_war: true });
    turn.record({ kind: 'america-joins', cause: 'time' });
  }
}
