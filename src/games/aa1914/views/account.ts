import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Audience, Resolution } from '../../../kit/contract.ts';
import type { Account } from '../../../kit/views.ts';
import { pooled } from '../../axis-allies/force.ts';
import { openAccount } from '../../axis-allies/open-account.ts';
import {
  distinctMoves,
  moneyFlows,
  openingAccount,
  type Payment,
  placeName,
  powerName,
} from '../../axis-allies/report-parts.ts';
import { type Force, UNITS } from '../board/pieces.ts';
import type { Position } from '../board/position.ts';
import { Situation } from '../board/situation.ts';
import type { World } from '../board/world.ts';
import type { Event, Setback } from '../turn/events.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf } from './logs.ts';
import { eventsOf, type Telling } from './telling.ts';
import { troops, wrecks } from './words.ts';

const FATES: Readonly<Record<Setback, string>> = {
  mined: 'aa1914.fate-mined',
  drowned: 'aa1914.fate-drowned',
  'left-ashore': 'aa1914.fate-left-ashore',
  'called-off': 'aa1914.fate-called-off',
  blockaded: 'aa1914.fate-blockaded',
  stalked: 'aa1914.fate-stalked',
  'no-infantry': 'aa1914.fate-no-infantry',
  'turned-back': 'aa1914.fate-turned-back',
  'no-battle': 'aa1914.fate-no-battle',
  'not-needed': 'aa1914.fate-not-needed',
  refunded: 'aa1914.fate-refunded',
  redirected: 'aa1914.fate-redirected',
  forfeited: 'aa1914.fate-forfeited',
};

export function account(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Account {
  if (!before) return openingAccount(phrase('aa1914.chronicle-opening'), world.powers);
  const mover = before.turn;
  const telling = { world, mover, events, before: new Situation(world, before), after: new Situation(world, position) };
  return openAccount(telling, audience, publicAccount, fatesOf);
}

function publicAccount(telling: Telling): Account {
  const { events, before, after } = telling;
  const payments = events.flatMap((event) => paymentsOf(telling, event));
  return {
    chronicle: chronicleOf(telling),
    notes: events.flatMap((event) => notesOn(telling, event)),
    logs: logsOf(telling),
    money: moneyFlows(before.position.treasury, payments, after.position.treasury),
    fates: {},
    moves: movesOf(telling),
  };
}

function notesOn({ mover }: Telling, event: Event): Phrase[] {
  const power = powerName(mover);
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
      const values = { power: powerName(event.power), place: placeName(event.place) };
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
          power: powerName(event.by),
          loser: powerName(event.from),
          amount: event.amount,
        }),
      ];
    case 'revolution':
      return [phrase('aa1914.note-revolution')];
    default:
      return [];
  }
}

function paymentsOf({ world, mover: power }: Telling, event: Event): Payment[] {
  switch (event.kind) {
    case 'bought':
      return UNITS.map((unit) => {
        const force: Force = { [unit]: event.units[unit] ?? 0 };
        return {
          power,
          label: phrase('axis-allies.money-bought', { force: troops(force) }),
          amount: -world.price(force),
        };
      });
    case 'refunded':
      return [
        { power, label: phrase('axis-allies.money-refund', { force: troops(event.units) }), amount: event.amount },
      ];
    case 'plundered':
      return [
        { power: event.from, label: phrase('axis-allies.money-lost'), amount: -event.amount },
        {
          power: event.by,
          label: phrase('axis-allies.money-seized', { power: powerName(event.from) }),
          amount: event.amount,
        },
      ];
    case 'forfeited':
      return [
        { power: event.by, label: phrase('aa1914.money-forfeit', { power: powerName(power) }), amount: event.amount },
      ];
    case 'income':
      return event.sources.map(({ place, ipc }) => ({ power, label: placeName(place), amount: ipc }));
    case 'u-boats':
      return [{ power, label: phrase('aa1914.money-u-boats'), amount: -event.amount }];
    default:
      return [];
  }
}

function fatesOf(telling: Telling): Account['fates'][string] {
  const setbacks = eventsOf(telling, 'setback');
  return (eventsOf(telling, 'orders')[0]?.lines ?? []).map((line) => {
    const mishaps = setbacks
      .filter((setback) => setback.line === line)
      .map(({ why, units }) => phrase(FATES[why], { force: wrecks(units) }));
    return {
      line,
      fate: mishaps.length > 0 ? phrase('aa1914.fate-mishaps', { mishaps }) : phrase('axis-allies.fate-done'),
    };
  });
}

function movesOf(telling: Telling): Account['moves'] {
  const paths = [
    ...eventsOf(telling, 'moved').map((move) => move.path),
    ...eventsOf(telling, 'landed').map(({ zone, place }) => [zone, place]),
  ];
  return distinctMoves(paths.map((path) => ({ by: telling.mover, path })));
}
