import { named, type Phrase, phrase } from '../../../base/phrase.ts';
import { forceOf, sumOf } from '../../../kit/board/counts.ts';
import type { Audience, Resolution } from '../../../kit/contract.ts';
import type { Account } from '../../../kit/views.ts';
import type { Position } from '../board/position.ts';
import { Situation } from '../board/situation.ts';
import { GOODS } from '../board/units.ts';
import { targetName, troops } from '../board/words.ts';
import type { World } from '../board/world.ts';
import { openAccount } from '../shared/open-account.ts';
import {
  distinctMoves,
  moneyFlows,
  openingAccount,
  type Payment,
  placeName,
  powerName,
} from '../shared/report-parts.ts';
import type { Event } from '../turn/events.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf, RESULT_CODES } from './logs.ts';
import { notesOf } from './notes.ts';
import type { Telling } from './telling.ts';

export function account(
  world: World,
  before: Position | undefined,
  { position, events }: Resolution<Position, Event>,
  audience: Audience,
): Account {
  if (!before) return openingAccount(phrase('aa1940.chronicle-opening'), world.powers);
  const mover = before.turn;
  const telling = { world, mover, events, before: new Situation(world, before), after: new Situation(world, position) };
  return openAccount(telling, audience, publicAccount, fatesOf);
}

function publicAccount(telling: Telling): Account {
  const { events, before, after } = telling;
  const payments = events.flatMap((event) => paymentsOf(telling, event));
  return {
    chronicle: chronicleOf(telling),
    notes: notesOf(telling),
    logs: logsOf(telling),
    money: moneyFlows(before.position.treasury, payments, after.position.treasury),
    fates: {},
    moves: distinctMoves(events.flatMap((event) => arrowsOf(telling, event))),
  };
}

function paymentsOf({ world, mover: power, after }: Telling, event: Event): Payment[] {
  switch (event.kind) {
    case 'bought':
      return GOODS.filter((good) => event.goods[good]).map((good) => {
        const goods = forceOf(good, event.goods[good]);
        return {
          power,
          label: phrase('axis-allies.money-bought', { force: troops(goods) }),
          amount: -world.price(goods),
        };
      });
    case 'repaired': {
      const label = phrase('aa1940.money-repair', { target: targetName(event.target), place: placeName(event.place) });
      return [{ power, label, amount: -event.points }];
    }
    case 'refunded':
      return [
        { power, label: phrase('axis-allies.money-refund', { force: troops(event.goods) }), amount: event.amount },
      ];
    case 'plundered':
      return [
        { power: event.from, label: phrase('axis-allies.money-lost'), amount: -event.amount },
        { power, label: phrase('axis-allies.money-seized', { power: powerName(event.from) }), amount: event.amount },
      ];
    case 'income':
      return after.territoriesOf(power).map((id) => ({ power, label: placeName(id), amount: world.space(id).ipc }));
    case 'convoy':
      return [{ power, label: phrase('aa1940.money-convoy'), amount: -event.loss }];
    case 'objective':
      return [
        {
          power,
          label: phrase('aa1940.money-objective', { objective: named('objective', event.id) }),
          amount: event.amount,
        },
      ];
    default:
      return [];
  }
}

function fatesOf(telling: Telling): Account['fates'][string] {
  const orders = telling.events.filter((event) => event.kind === 'order');
  return orders.map(({ line, verb, place }) => ({ line, fate: fateAt(telling, line, verb, place) }));
}

/** What came of a line is what happened in the space that it was aimed at. */
function fateAt({ events, before, mover }: Telling, line: number, verb: string, place: string | null): Phrase {
  if (!before.isCombatStep || place === null || ['declare', 'repair', 'load', 'ignore'].includes(verb))
    return phrase('axis-allies.fate-done');
  const values = { place: placeName(place) };
  const raid = events.find((event) => event.kind === 'raid' && event.place === place);
  if (verb === 'raid' && raid?.kind === 'raid') {
    return phrase('aa1940.fate-raid', { damage: raid.strikes.reduce((sum, strike) => sum + strike.damage, 0) });
  }
  const beach = events.findLast((event) => event.kind === 'moved' && event.line === line);
  const failures = events
    .filter((event) => event.kind === 'landing-failed')
    .filter((event) => event.place === place && beach?.kind === 'moved' && beach.route[0] === event.zone);
  if (failures.length > 0 && verb !== 'move')
    return phrase('aa1940.fate-no-landing', { force: troops(sumOf(failures.map((each) => each.force))) });
  const battle = events.filter((event) => event.kind === 'battle').find((event) => event.place === place);
  const ownSteps = battle?.steps.filter((step) => !('forces' in step) || step.forces[mover]) ?? [];
  const happened = (kind: string): boolean => ownSteps.some((step) => step.kind === kind);
  const effect = { retreat: 'retreated', dive: 'submerged', bombard: 'bombard' }[verb];
  if (effect) return phrase(happened(effect) ? 'axis-allies.fate-done' : 'aa1940.fate-not-needed');
  if (events.some((event) => event.kind === 'hand-over' && event.place === place))
    return phrase('aa1940.fate-taken', values);
  return battle
    ? phrase('aa1940.fate-battle', { result: phrase(RESULT_CODES[battle.result]) })
    : phrase('axis-allies.fate-done');
}

function arrowsOf({ mover }: Telling, event: Event): Account['moves'] {
  if (event.kind === 'moved') return [{ by: mover, path: event.route }];
  return event.kind === 'scrambled' ? [{ by: event.power, path: [event.base, event.zone] }] : [];
}
