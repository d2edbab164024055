import { type Account, type Audience, byKey, distinctMoves, eventsOf } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { Resolved } from '../rules/events.ts';
import { isBox } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { chronicle } from './chronicle.ts';
import { battleLogs, peaceLog, siegeLog, trenchLog } from './logs.ts';
import { replacementFlows } from './money.ts';
import { fateOf, notes } from './notes.ts';

export function account(world: World, before: Position | undefined, resolution: Resolved, audience: Audience): Account {
  const { events, position } = resolution;
  const orders = eventsOf(events, 'ordered');
  const fatesOf = (seat: string): Account['fates'][string] =>
    orders.filter((order) => order.side === seat).map((order) => ({ line: order.line, fate: fateOf(order, events) }));
  const journeys = eventsOf(events, 'went').filter(({ path }) => !path.some(isBox));
  const battles = battleLogs(before && new Situation(world, before), new Situation(world, position), events);
  return {
    chronicle: chronicle(world, events),
    notes: notes(before, resolution, audience),
    logs: [...trenchLog(events), ...battles, ...peaceLog(events), ...siegeLog(events)],
    money: replacementFlows(resolution),
    fates: byKey(audience, fatesOf),
    moves: distinctMoves(journeys.map(({ side, path }) => ({ by: side, path }))),
  };
}
