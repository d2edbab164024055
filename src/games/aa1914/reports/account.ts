import { type Account, eventsOf, type Payment, phrase, placeName, seatName } from '../../../kit/index.ts';
import { openAccount, plunderPayments, purchasePayments, refundPayments } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Event } from '../rules/events.ts';
import { troops, wrecks } from '../world/names.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf } from './logs.ts';
import { noteOn } from './notes.ts';
import type { Resolved } from './resolved.ts';

export const account = openAccount<Situation, Event>({
  prologue: phrase('aa1914.chronicle-opening'),
  chronicleOf,
  notesOf: (resolved) => resolved.events.flatMap((event) => noteOn(resolved, event) ?? []),
  logsOf,
  paymentsOf,
  movesOf,
  fatesOf,
});

function paymentsOf({ world, mover: seat }: Resolved, event: Event): Payment[] {
  const power = seatName(seat);
  switch (event.kind) {
    case 'bought':
      return purchasePayments(world, seat, troops(event.units));
    case 'refunded':
      return refundPayments(seat, troops(event.units), event.amount);
    case 'plundered':
      return plunderPayments(event.from, event.by, event.amount);
    case 'forfeited':
      return [{ seat: event.by, label: phrase('aa1914.money-forfeit', { power }), amount: event.amount }];
    case 'income':
      return event.sources.map(({ place, ipc }) => ({ seat, label: placeName(place), amount: ipc }));
    case 'u-boats':
      return [{ seat, label: phrase('aa1914.money-u-boats'), amount: -event.amount }];
    default:
      return [];
  }
}

function fatesOf(resolved: Resolved): Account['fates'][string] {
  const setbacks = eventsOf(resolved.events, 'setback');
  const usual = phrase(resolved.after.position.question ? 'aa1914.fate-under-way' : 'axis-allies.fate-done');
  return (eventsOf(resolved.events, 'orders')[0]?.lines ?? []).map((line) => {
    const mishaps = setbacks
      .filter((setback) => setback.line === line)
      .map(({ why, units }) => phrase(`aa1914.fate-${why}`, { force: wrecks(units) }));
    const fate = mishaps.length > 0 ? phrase('aa1914.fate-mishaps', { mishaps }) : usual;
    return { line, fate };
  });
}

function movesOf(resolved: Resolved): Account['moves'] {
  const paths = [
    ...eventsOf(resolved.events, 'moved').map((move) => move.path),
    ...eventsOf(resolved.events, 'landed').map(({ zone, place }) => [zone, place]),
  ];
  return paths.map((path) => ({ by: resolved.mover, path }));
}
