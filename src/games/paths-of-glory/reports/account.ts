import {
  type Account,
  type Audience,
  byKey,
  distinctMoves,
  eventsOf,
  groupBy,
  moneyFlows,
  type Phrase,
  phrase,
  placeName,
  type Seat,
  sum,
} from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { Event, EventOf, Resolved } from '../rules/events.ts';
import { poolName } from '../world/names.ts';
import { isBox, SIDES } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { chronicle } from './chronicle.ts';
import { battleLogs, siegeLog, trenchLog } from './logs.ts';
import { notes } from './notes.ts';

/** Replacement points are this game's money, and both sides' are public. */
function replacementFlows({ position, events }: Resolved): Account['money'] {
  const alike = groupBy(eventsOf(events, 'rp'), ({ side, cause, pool }) => `${side} ${cause} ${pool}`);
  const payments = [...alike.values()].map((group) => {
    const [{ side: seat, cause, pool }] = group;
    const amount = sum(group.map((event) => event.amount));
    return { seat, label: phrase(`paths-of-glory.rp-${cause}`, { pool: poolName(pool) }), amount };
  });
  const after = byKey(SIDES, (side) => sum(Object.values(position[side].rp)));
  const before = { ...after };
  for (const { seat, amount } of payments) before[seat] -= amount;
  return moneyFlows(before, payments, after);
}

function fateOf({ target, isChoice }: EventOf<'ordered'>, events: readonly Event[]): Phrase {
  if (target === undefined) return phrase('paths-of-glory.fate-done');
  const skipped = eventsOf(events, 'skipped').find((event) => event.space === target);
  if (skipped) return phrase('paths-of-glory.fate-skipped', { reason: skipped.reason });
  const decided = eventsOf(events, 'decided').find((event) => event.battle === target);
  if (!decided) return phrase('paths-of-glory.fate-waiting');
  if (isChoice) return phrase('paths-of-glory.fate-choice', { place: placeName(target) });
  if (!decided.winner) return phrase('paths-of-glory.fate-drawn');
  return phrase('paths-of-glory.fate-fought', { isWon: decided.winner === decided.attacker });
}

export function account(world: World, before: Position | undefined, resolution: Resolved, audience: Audience): Account {
  const { events, position } = resolution;
  const fatesOf = (seat: Seat): Account['fates'][Seat] =>
    eventsOf(events, 'ordered').flatMap((order) =>
      order.side === seat ? { line: order.line, fate: fateOf(order, events) } : [],
    );
  const journeys = eventsOf(events, 'went').filter(({ path }) => !path.some(isBox));
  const battles = battleLogs(before && new Situation(world, before), new Situation(world, position), events);
  return {
    chronicle: chronicle(world, events),
    notes: notes(before, resolution, audience),
    logs: [...trenchLog(events), ...battles, ...siegeLog(events)],
    money: replacementFlows(resolution),
    fates: byKey(audience, fatesOf),
    moves: distinctMoves(journeys.map(({ side, path }) => ({ by: side, path }))),
  };
}
