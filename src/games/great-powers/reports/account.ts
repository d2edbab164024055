import {
  type Account,
  type Audience,
  byKey,
  eventsOf,
  groupBy,
  holderName,
  mapValues,
  moneyFlows,
  type Phrase,
  phrase,
  placeName,
  type Resolution,
  sumOf,
} from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { Event } from '../rules/events.ts';
import { armyName, troops } from '../world/names.ts';
import { flagOf } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { chronicle } from './chronicle.ts';
import { logsOf } from './logs.ts';

export function account(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Account {
  const after = new Situation(world, position);
  return {
    chronicle: chronicle(before && new Situation(world, before), after, events),
    notes: [...armyNotes(events), ...fleetNotes(events), ...turnNotes(position)],
    logs: logsOf(after, events),
    money: before ? books(before, position, events) : {},
    fates: byKey(audience, (family) => fatesOf(family, events)),
    moves: eventsOf(events, 'marched').map(({ army, path }) => ({ by: flagOf(army), path })),
  };
}

function fatesOf(family: string, events: readonly Event[]): Account['fates'][string] {
  const own = eventsOf(events, 'fate').filter((event) => event.family === family);
  return own.map(({ line, fate }) => ({ line, fate })).sort((a, b) => a.line - b.line);
}

/** Changes to armies that no battle log tells, summed by army. */
function armyNotes(events: readonly Event[]): Phrase[] {
  const changes = [...eventsOf(events, 'gained'), ...eventsOf(events, 'lost')];
  return (['disbanded', 'recalled', 'reinforced', 'surplus', 'attrition'] as const).flatMap((cause) => {
    const caused = changes.filter((change) => change.cause === cause);
    const entries = [...groupBy(caused, ({ army }) => army)].map(([army, own]) =>
      phrase('great-powers.army-entry', { army: armyName(army), units: troops(sumOf(own.map(({ units }) => units))) }),
    );
    return entries.length > 0 ? [phrase(`great-powers.note-${cause}`, { entries })] : [];
  });
}

function fleetNotes(events: readonly Event[]): Phrase[] {
  const entries = eventsOf(events, 'fleet-grew').map(({ power, place, squadrons }) =>
    phrase('great-powers.fleet-entry', { power: holderName(power), place: placeName(place), count: squadrons }),
  );
  return entries.length > 0 ? [phrase('great-powers.note-fleets', { entries })] : [];
}

function turnNotes({ turn, stage, order }: Position): Phrase[] {
  if (stage !== 'decisions' && stage !== 'actions') return [];
  return [phrase('great-powers.note-order', { turn, powers: order.map(holderName) })];
}

/** Treasuries are part of the position, so every family's books are open (T1). They show why income has stopped (V3). */
function books(before: Position, after: Position, events: readonly Event[]): Account['money'] {
  const treasuries = ({ families }: Position): Record<string, number> => mapValues(families, (each) => each.treasury);
  const payments = eventsOf(events, 'money').map((each) => ({ ...each, seat: each.family, isExplained: true }));
  return moneyFlows(treasuries(before), payments, treasuries(after));
}
