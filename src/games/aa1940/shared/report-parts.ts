/** Pieces of wording and of reports that both games use. */

import { counted, type Named, named, type Phrase, phrase, type Value } from '../../../base/phrase.ts';
import type { Account, LogLine, MoneyFlow } from '../../../kit/views.ts';
import type { Selection, ShipState, UnitRequest } from './grammar.ts';
import type { Volley } from './volley.ts';

export function placeName(id: string): Named {
  return named('place', id);
}

export function powerName(id: string): Named {
  return named('seat', id);
}

export function unitName(id: string): Named {
  return named('unit', id);
}

export function sideName(id: string): Named {
  return named('side', id);
}

/** A place that an order may leave out. */
export function optionalPlace(id: string | undefined): Named | null {
  return id === undefined ? null : placeName(id);
}

/** The map's arrows: one for each way that a holder's units took. */
export function distinctMoves(moves: Account['moves']): Account['moves'] {
  return [...new Map(moves.map((move) => [`${move.by} ${move.path}`, move])).values()];
}

/** The report before the first turn. */
export function openingAccount(prologue: Phrase, powers: readonly string[]): Account {
  const notes = [phrase('axis-allies.note-turn-order', { powers: powers.map(powerName) })];
  return { chronicle: [{ weight: 100, text: prologue }], notes, logs: [], money: {}, fates: {}, moves: [] };
}

const STATE_CODES: Readonly<Record<ShipState, string>> = {
  damaged: 'axis-allies.request-damaged',
  empty: 'axis-allies.request-empty',
  loaded: 'axis-allies.request-loaded',
};

/** The units of an order, as they were asked for. */
export function restateSelection(selection: Selection): Value {
  return selection === 'all' ? phrase('axis-allies.all-units') : selection.map(restateRequest);
}

function restateRequest({ unit, count, state }: UnitRequest): Value {
  const units = count === 'all' ? phrase('axis-allies.all-of', { unit: unitName(unit) }) : counted({ [unit]: count });
  return state ? phrase(STATE_CODES[state], { force: units }) : units;
}

/** A line of a battle log: who fired, at what number and why, and each die. */
export function volleyLine(volley: Volley, rules: readonly string[], boost?: Phrase): LogLine {
  const { by, unit, count, target, faces, hits } = volley;
  return {
    text: phrase('axis-allies.volley', {
      power: powerName(by),
      force: counted({ [unit]: count }),
      target,
      boost,
      hits,
    }),
    dice: faces.map((face) => ({ face, hit: face <= target })),
    rules,
  };
}

export interface Payment {
  readonly power: string;
  readonly label: Value;
  /** Negative where it is paid out. */
  readonly amount: number;
}

type Treasuries = Readonly<Record<string, number>>;

/** The books of each power that paid or was paid. */
export function moneyFlows(
  before: Treasuries,
  payments: readonly Payment[],
  after: Treasuries,
): Record<string, MoneyFlow> {
  const made = payments.filter((payment) => payment.amount !== 0);
  const flows: Record<string, MoneyFlow> = {};
  for (const power of new Set(made.map((payment) => payment.power))) {
    const items = made.filter((payment) => payment.power === power).map(({ label, amount }) => ({ label, amount }));
    flows[power] = { before: before[power] ?? 0, items, after: after[power] ?? 0 };
  }
  return flows;
}
