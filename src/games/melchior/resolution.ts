/** One whole turn (T1 to T5). */

import type { Dice } from '../../dice/dice.ts';
import type { OrderLine, Resolution, Submissions } from '../../kit/contract.ts';
import { unitsAfloat } from './capacity.ts';
import { ally, breakAlliance, declareWar, grantTransit, makePeace } from './diplomacy.ts';
import { buy, learn, notAnotherPlayer, pay } from './economy.ts';
import type { Event } from './events.ts';
import { itineraryOf } from './itinerary.ts';
import { move, sail } from './marching.ts';
import { fightClashes } from './occupation.ts';
import type { Order, OrderKind, OrderOf } from './order.ts';
import { cruise } from './piracy.ts';
import type { Position } from './position.ts';
import { raid, restoreOrder } from './raiding.ts';
import { copyOf } from './records.ts';
import { launch, recruit, reinforce } from './recruiting.ts';
import { assign, disband, lend, transfer } from './regrouping.ts';
import { type Attempt, setback, Turn } from './turn.ts';
import { endTurn } from './turn-end.ts';
import { build, demolish, raze, rebuild } from './works.ts';
import type { World } from './world.ts';

const ORDER_DIE = 1000;

/** T3. Standing orders are in the position before the turn starts. */
const EARLY_KINDS: readonly OrderKind[] = ['peace', 'ally', 'transit', 'war', 'break'];

type Handler<Kind extends OrderKind> = (turn: Turn, nation: string, order: OrderOf<Kind>) => Attempt;

const HANDLERS: { readonly [Kind in OrderKind]: Handler<Kind> } = {
  move,
  sail,
  recruit,
  reinforce,
  transfer,
  disband,
  assign,
  lend,
  launch,
  build,
  demolish,
  raze,
  rebuild,
  raid,
  restore: restoreOrder,
  pirate: cruise,
  hunt: cruise,
  buy,
  pay,
  learn,
  accept: (turn, nation, order) => notAnotherPlayer(turn, nation, order.nation, 'H4'),
  war: declareWar,
  ally,
  break: breakAlliance,
  transit: grantTransit,
  peace: makePeace,
  // Only a retreat for an army that is yet to be raised comes this way.
  retreat: (_turn, _nation, { army }) => setback('T3', 'melchior.retreat-early', { army }),
  claim: () => undefined,
  pass: () => undefined,
};

export function carryOut(turn: Turn, nation: string, order: Order): Attempt {
  return (HANDLERS[order.kind] as Handler<OrderKind>)(turn, nation, order);
}

export function resolve(
  world: World,
  before: Position,
  submissions: Submissions<Order>,
  dice: Dice,
): Resolution<Position, Event> {
  const turn = new Turn(world, copyOf(before), dice);
  const order = drawOrder(turn);
  turn.position.order = order;
  turn.position.log = {};
  turn.record({ type: 'turn-order', order });
  act(turn, order, submissions);
  endTurn(turn);
  return { position: turn.position, events: turn.events };
}

/** T2. */
function drawOrder(turn: Turn): string[] {
  const throws = turn.players().map((nation) => ({
    nation,
    face: turn.dice.rollOne({ kind: 'order', place: turn.world.homeOf(nation), by: nation, sides: ORDER_DIE }),
  }));
  return throws.sort((a, b) => b.face - a.face).map(({ nation }) => nation);
}

/** Carries out these nations' orders, up to the end of the turn. */
export function act(turn: Turn, order: readonly string[], submissions: Submissions<Order>): void {
  const plans = order.map((nation) => ({ nation, lines: itineraryOf(turn, nation, submissions[nation] ?? []).lines }));
  turn.orders = Object.fromEntries(plans.map(({ nation, lines }) => [nation, lines.map((line) => line.order)]));
  for (const kind of EARLY_KINDS) {
    for (const { nation, lines } of plans) {
      perform(
        turn,
        nation,
        lines.filter((line) => line.order.kind === kind),
      );
    }
  }
  fightClashes(turn, order);
  for (const { nation, lines } of plans) {
    turn.use(nation, 'transport', unitsAfloat(turn, nation));
    perform(
      turn,
      nation,
      lines.filter((line) => !EARLY_KINDS.includes(line.order.kind)),
    );
  }
}

function perform(turn: Turn, nation: string, lines: readonly OrderLine<Order>[]): void {
  for (const { number, order } of lines) {
    turn.record({ type: 'fate', nation, line: number, setback: carryOut(turn, nation, order) });
  }
}
