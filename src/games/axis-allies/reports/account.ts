import type { Account, Audience, Counted, Payment, Phrase, Seat } from '../../../kit/index.ts';
import {
  counted,
  distinctMoves,
  kept,
  type MoneyFlow,
  mapValues,
  moneyFlows,
  phrase,
  seatName,
} from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';
import type { BaseWorld } from '../world/world.ts';

/** A resolved turn, as the report's writers see it. */
export interface Resolved<Situation extends BaseSituation, Event> {
  readonly world: Situation['world'];
  readonly mover: Situation['mover'];
  readonly before: Situation;
  readonly after: Situation;
  readonly events: readonly Event[];
}

/** How a game writes each part of an account. */
interface Writers<Turn, Event> {
  /** For the report before the first turn. */
  readonly prologue: Phrase;
  chronicleOf(resolved: Turn): Account['chronicle'];
  notesOf(resolved: Turn): Account['notes'];
  logsOf(resolved: Turn): Account['logs'];
  paymentsOf(resolved: Turn, event: Event): readonly Payment[];
  /** Where a power has several treasuries, by whose ids its payments go. */
  treasuryOf?(resolved: Turn, id: string): MoneyFlow['treasury'];
  movesOf(resolved: Turn): Account['moves'];
  fatesOf(resolved: Turn): Account['fates'][string];
}

/** All that happens in these games is public, so only what became of each order depends on the audience. */
export function openAccount<Situation extends BaseSituation, Event>(
  writers: Writers<Resolved<Situation, Event>, Event>,
): (before: Situation | undefined, after: Situation, events: readonly Event[], audience: Audience) => Partial<Account> {
  // A turn's readers come one after another, and its battles' odds are worth working out only once.
  const alreadyTold = new WeakMap<readonly Event[], Partial<Account>>();
  return (before, after, events, audience) => {
    if (!before) return openingAccount(writers.prologue, after.world);
    const { world, mover } = before;
    const resolved = { world, mover, before, after, events };
    const told = kept(alreadyTold, events, () => publicAccount(writers, resolved));
    return audience.includes(mover) ? { ...told, fates: { [mover]: writers.fatesOf(resolved) } } : told;
  };
}

function openingAccount(prologue: Phrase, { powers }: BaseWorld): Partial<Account> {
  const notes = [phrase('axis-allies.note-turn-order', { powers: powers.map(seatName) })];
  return { chronicle: [{ weight: 100, text: prologue }], notes };
}

function publicAccount<Turn extends Resolved<BaseSituation, Event>, Event>(
  writers: Writers<Turn, Event>,
  resolved: Turn,
): Partial<Account> {
  const payments = resolved.events.flatMap((event) => writers.paymentsOf(resolved, event));
  const flows = moneyFlows(resolved.before.position.treasury, payments, resolved.after.position.treasury);
  return {
    chronicle: writers.chronicleOf(resolved),
    notes: writers.notesOf(resolved),
    logs: writers.logsOf(resolved),
    money: mapValues(flows, (flow, id) => ({ ...flow, treasury: writers.treasuryOf?.(resolved, id) })),
    moves: distinctMoves(writers.movesOf(resolved)),
  };
}

/** One payment for each kind of unit. */
export function purchasePayments(world: BaseWorld, seat: Seat, { units }: Counted): Payment[] {
  return Object.entries(units).map(([unit, count]) => {
    const label = phrase('axis-allies.money-bought', { force: counted({ [unit]: count }) });
    return { seat, label, amount: -count * world.cost(unit) };
  });
}

export function refundPayments(seat: Seat, force: Counted, amount: number): Payment[] {
  return [{ seat, label: phrase('axis-allies.money-refund', { force }), amount }];
}

export function plunderPayments(from: Seat, by: Seat, amount: number, power = seatName(from)): Payment[] {
  return [
    { seat: from, label: phrase('axis-allies.money-lost'), amount: -amount },
    { seat: by, label: phrase('axis-allies.money-seized', { power }), amount },
  ];
}
