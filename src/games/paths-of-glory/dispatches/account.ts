import { sum } from '../../../base/collections.ts';
import type { Phrase } from '../../../base/phrase.ts';
import type { Audience, Resolution } from '../../../kit/contract.ts';
import type { Account, MoneyFlow } from '../../../kit/views.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import type { Position } from '../position.ts';
import { SIDES, type Side } from '../sides.ts';
import { isBox, placeName, poolName, say } from '../speech.ts';
import { battleLogs } from './battle-log.ts';
import { chronicle } from './chronicle.ts';
import { notes, rollLog } from './notes.ts';

/** Replacement points are this game's money, and both sides' are public. */
function replacementFlow(side: Side, { position, events }: Resolution<Position, GameEvent>): MoneyFlow | undefined {
  const totals = new Map<string, { label: Phrase; amount: number }>();
  for (const event of events) {
    if (event.kind !== 'rp' || event.side !== side) continue;
    const key = `${event.cause} ${event.pool}`;
    const label = say(`rp-${event.cause}`, { pool: poolName(event.pool) });
    totals.set(key, { label, amount: event.amount + (totals.get(key)?.amount ?? 0) });
  }
  const items = [...totals.values()];
  const after = sum(Object.values(position[side].rp));
  return items.length > 0 ? { before: after - sum(items.map((item) => item.amount)), items, after } : undefined;
}

function fateOf({ target, isChoice }: Extract<GameEvent, { kind: 'ordered' }>, events: readonly GameEvent[]): Phrase {
  if (target === undefined) return say('fate-done');
  for (const event of events) {
    if (event.kind === 'skipped' && event.space === target) return say('fate-skipped', { reason: event.reason });
    if (event.kind !== 'decided' || event.battle !== target) continue;
    if (isChoice) return say('fate-choice', { place: placeName(target) });
    return event.winner ? say('fate-fought', { isWon: event.winner === event.attacker }) : say('fate-drawn');
  }
  return say('fate-waiting');
}

export function account(
  game: Game,
  earlier: Position | undefined,
  resolution: Resolution<Position, GameEvent>,
  audience: Audience,
): Account {
  const { events, position } = resolution;
  const before = earlier && { game, position: earlier };
  const after = { game, position };
  const orders = events.filter((event) => event.kind === 'ordered');
  const fates = audience.map((seat) => [
    seat,
    orders.filter((order) => order.side === seat).map((order) => ({ line: order.line, fate: fateOf(order, events) })),
  ]);
  const flows = SIDES.map((side) => [side, replacementFlow(side, resolution)]);
  const journeys = events.filter((event) => event.kind === 'went').filter(({ path }) => !path.some(isBox));
  return {
    chronicle: chronicle(game, events),
    notes: notes(before, after, events, audience),
    logs: [...rollLog(events, 'dug'), ...battleLogs(before, after, events), ...rollLog(events, 'siege')],
    money: Object.fromEntries(flows.filter(([, flow]) => flow)),
    fates: Object.fromEntries(fates),
    moves: [...new Map(journeys.map(({ side, path }) => [path.join(), { by: side, path }])).values()],
  };
}
