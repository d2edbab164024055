import type { MoneyFlow } from '../../../kit/index.ts';
import { type Account, eventsOf, named, type Payment, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { openAccount, plunderPayments, purchasePayments, refundPayments } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Event, EventOf } from '../rules/events.ts';
import { economyName, targetName, troops } from '../world/names.ts';
import type { World } from '../world/world.ts';
import { chronicleOf } from './chronicle.ts';
import { logsOf } from './logs.ts';
import { notesOf } from './notes.ts';
import { battleIn, damageOf, type Resolved } from './resolved.ts';

export const account = openAccount<Situation, Event>({
  prologue: phrase('aa1940.chronicle-opening'),
  chronicleOf,
  notesOf,
  logsOf,
  paymentsOf,
  treasuryOf: ({ world }, id) => treasuryOf(world, id),
  movesOf,
  fatesOf: (resolved) =>
    eventsOf(resolved.events, 'order').map((order) => ({ line: order.line, fate: fateOf(resolved, order) })),
});

/** G23: whose books these are, where a power keeps two. */
export function treasuryOf(world: World, id: string): MoneyFlow['treasury'] {
  const { power, board } = world.economy(id);
  return board && { seat: power, name: economyName(id) };
}

/** A payment's `seat` is the id of its treasury (G23). */
function paymentsOf({ world, mover, after }: Resolved, event: Event): Payment[] {
  const seat = ('economy' in event && event.economy) || mover;
  switch (event.kind) {
    case 'bought':
      return purchasePayments(world, seat, troops(event.goods));
    case 'repaired': {
      const label = phrase('aa1940.money-repair', { target: targetName(event.target), place: placeName(event.place) });
      return [{ seat: world.economyAt(mover, event.place).id, label, amount: -event.points }];
    }
    case 'refunded':
      return refundPayments(seat, troops(event.goods), event.amount);
    case 'plundered': {
      const { from, treasury = from, amount } = event;
      return plunderPayments(treasury, seat, amount, economyName(treasury));
    }
    case 'income':
      return after.landOf(seat).map((id) => ({ seat, label: placeName(id), amount: world.space(id).ipc }));
    case 'convoy': {
      const losses = Object.entries(event.losses ?? { [seat]: event.loss });
      return losses.map(([treasury, loss]) => ({
        seat: treasury,
        label: phrase('aa1940.money-convoy'),
        amount: -loss,
      }));
    }
    case 'objective': {
      const label = phrase('aa1940.money-objective', { objective: named('objective', event.id) });
      return [{ seat, label, amount: event.amount }];
    }
    default:
      return [];
  }
}

/** What came of a line is what happened in the space that it was aimed at. */
function fateOf(resolved: Resolved, { line, verb, place }: EventOf<'order'>): Phrase {
  const { events, before, mover } = resolved;
  const done = phrase('axis-allies.fate-done');
  if (!before.isCombatStep || place === null || ['declare', 'repair', 'load', 'ignore', 'ask'].includes(verb))
    return done;
  const raid = eventsOf(events, 'raid').find((event) => event.place === place);
  if (verb === 'raid' && raid) return phrase('aa1940.fate-raid', { damage: damageOf(raid) });
  const zone = eventsOf(events, 'moved').findLast((event) => event.line === line)?.route[0];
  const failure = eventsOf(events, 'landing-failed').find((event) => event.place === place && event.zone === zone);
  if (failure && verb !== 'move') return phrase('aa1940.fate-no-landing', { force: troops(failure.force) });
  const battle = battleIn(resolved, place);
  const effect = { retreat: 'retreated', dive: 'submerged', bombard: 'bombard' }[verb];
  const happened = battle?.steps.some((step) => step.kind === effect && (!('forces' in step) || step.forces[mover]));
  const isUnderWay = resolved.after.position.question !== undefined && (battle?.result ?? 'open') === 'open';
  if (effect && (happened || !isUnderWay)) return happened ? done : phrase('aa1940.fate-not-needed');
  const isTaken = eventsOf(events, 'hand-over').some((event) => event.place === place);
  if (isTaken) return phrase('aa1940.fate-taken', { place: placeName(place) });
  if (isUnderWay) return phrase('aa1940-questions.fate-under-way');
  return battle ? phrase('aa1940.fate-battle', { result: phrase(`aa1940.result-${battle.result}`) }) : done;
}

function movesOf({ mover, events }: Resolved): Account['moves'] {
  return [
    ...eventsOf(events, 'moved').map(({ route }) => ({ by: mover, path: route })),
    ...eventsOf(events, 'scrambled').map(({ power, base, zone }) => ({ by: power, path: [base, zone] })),
  ];
}
