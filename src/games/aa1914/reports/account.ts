import {
  type Account,
  type Audience,
  distinctMoves,
  eventsOf,
  moneyFlows,
  type Payment,
  type Phrase,
  phrase,
  placeName,
  pooled,
  type Resolution,
  seatName,
} from '../../../kit/index.ts';
import { openAccount, openingAccount } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { Event } from '../rules/events.ts';
import { troops, wrecks } from '../world/names.ts';
import { type Force, UNITS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf } from './logs.ts';
import type { Resolved } from './resolved.ts';

export function account(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Account {
  if (!before) return openingAccount(phrase('aa1914.chronicle-opening'), world.powers);
  const mover = before.turn;
  const resolved = {
    world,
    mover,
    events,
    before: new Situation(world, before),
    after: new Situation(world, position),
  };
  return openAccount(resolved, audience, publicAccount, fatesOf);
}

function publicAccount(resolved: Resolved): Account {
  const { events, before, after } = resolved;
  const payments = events.flatMap((event) => paymentsOf(resolved, event));
  return {
    chronicle: chronicleOf(resolved),
    notes: events.flatMap((event) => notesOn(resolved, event)),
    logs: logsOf(resolved),
    money: moneyFlows(before.position.treasury, payments, after.position.treasury),
    fates: {},
    moves: movesOf(resolved),
  };
}

function notesOn({ mover }: Resolved, event: Event): Phrase[] {
  const power = seatName(mover);
  switch (event.kind) {
    case 'repaired':
      return [
        phrase('aa1914.note-repaired', {
          power,
          zone: placeName(event.zone),
          force: troops({ battleship: event.count }),
        }),
      ];
    case 'mobilised': {
      const values = { power: seatName(event.power), place: placeName(event.place) };
      return [phrase('aa1914.note-mobilised', { ...values, force: troops(pooled(event.raised)) })];
    }
    case 'placed':
      return [
        phrase('aa1914.note-placed', { power, place: placeName(event.place), force: troops(event.raised[mover]) }),
      ];
    case 'regrouped':
      return [
        phrase('aa1914.note-regrouped', { power, place: placeName(event.place), force: troops(event.lost[mover]) }),
      ];
    case 'refunded':
      return [phrase('aa1914.note-refunded', { zone: placeName(event.zone), amount: event.amount })];
    case 'plundered':
      return [
        phrase('aa1914.note-plundered', {
          power: seatName(event.by),
          loser: seatName(event.from),
          amount: event.amount,
        }),
      ];
    case 'revolution':
      return [phrase('aa1914.note-revolution')];
    default:
      return [];
  }
}

function paymentsOf({ world, mover: seat }: Resolved, event: Event): Payment[] {
  switch (event.kind) {
    case 'bought':
      return UNITS.map((unit) => {
        const force: Force = { [unit]: event.units[unit] ?? 0 };
        return {
          seat,
          label: phrase('axis-allies.money-bought', { force: troops(force) }),
          amount: -world.price(force),
        };
      });
    case 'refunded':
      return [
        { seat, label: phrase('axis-allies.money-refund', { force: troops(event.units) }), amount: event.amount },
      ];
    case 'plundered':
      return [
        { seat: event.from, label: phrase('axis-allies.money-lost'), amount: -event.amount },
        {
          seat: event.by,
          label: phrase('axis-allies.money-seized', { power: seatName(event.from) }),
          amount: event.amount,
        },
      ];
    case 'forfeited':
      return [
        { seat: event.by, label: phrase('aa1914.money-forfeit', { power: seatName(seat) }), amount: event.amount },
      ];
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
  return (eventsOf(resolved.events, 'orders')[0]?.lines ?? []).map((line) => {
    const mishaps = setbacks
      .filter((setback) => setback.line === line)
      .map(({ why, units }) => phrase(`aa1914.fate-${why}`, { force: wrecks(units) }));
    return {
      line,
      fate: mishaps.length > 0 ? phrase('aa1914.fate-mishaps', { mishaps }) : phrase('axis-allies.fate-done'),
    };
  });
}

function movesOf(resolved: Resolved): Account['moves'] {
  const paths = [
    ...eventsOf(resolved.events, 'moved').map((move) => move.path),
    ...eventsOf(resolved.events, 'landed').map(({ zone, place }) => [zone, place]),
  ];
  return distinctMoves(paths.map((path) => ({ by: resolved.mover, path })));
}
