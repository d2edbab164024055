/** The pieces that accounts and tables are made of. */

import { type BareCode, type Code, type Phrase, phrase, type Value, type WithValues } from '../../base/phrase.ts';
import { isHit, type Target } from '../../dice/dice.ts';
import type { Account, ChronicleItem, LogLine, MoneyFlow } from '../views.ts';

export const EMPTY_ACCOUNT: Account = { chronicle: [], notes: [], logs: [], money: {}, fates: {}, moves: [] };

/** One event in words. A battle has the lines of its log. */
export interface Told {
  readonly text: Phrase;
  readonly place?: string;
  readonly battle?: readonly LogLine[];
}

/** A chronicle with the battles first, and a log for each of them. */
export function accountOf(told: readonly Told[]): Pick<Account, 'chronicle' | 'logs'> {
  return {
    chronicle: told.map(({ text, battle }) => ({ text, weight: battle ? 50 : 10 })),
    logs: told.flatMap(({ text: title, place, battle }) =>
      battle ? { title, place, isBattle: true, lines: battle } : [],
    ),
  };
}

export function chronicled<C extends Code>(weight: number, code: C, ...values: WithValues<C>): ChronicleItem {
  return { weight, text: phrase(code, ...values) };
}

export function eventsOf<Event extends { readonly kind: string }, Kind extends Event['kind']>(
  events: readonly Event[],
  kind: Kind,
): Extract<Event, { readonly kind: Kind }>[] {
  return events.filter((event): event is Extract<Event, { readonly kind: Kind }> => event.kind === kind);
}

/** Opens a part of a log: "Round 2". */
export function heading(text: Phrase, ...rules: readonly string[]): LogLine {
  return { text, heading: true, rules };
}

/** A line of a log with its dice, and the hits marked. */
export function diceLine(text: Phrase, faces: readonly number[], target: Target, ...rules: readonly string[]): LogLine {
  return { text, dice: faces.map((face) => ({ face, hit: isHit(face, target) })), rules };
}

/** Phrases that have no values, such as a table's headings. */
export function phrases(...codes: readonly BareCode[]): Phrase[] {
  return codes.map((code) => phrase(code));
}

/** The map's arrows: one for each way that a holder's units took. */
export function distinctMoves(moves: Account['moves']): Account['moves'] {
  return [...new Map(moves.map((move) => [`${move.by} ${move.path}`, move])).values()];
}

export interface Payment {
  readonly seat: string;
  readonly label: Value;
  /** Negative where it is paid out. */
  readonly amount: number;
  /** A payment of nothing is left out, unless its label says why it is nothing. */
  readonly isExplained?: boolean;
}

type Treasuries = Readonly<Record<string, number>>;

/** The books of each seat that paid or was paid. */
export function moneyFlows(
  before: Treasuries,
  payments: readonly Payment[],
  after: Treasuries,
): Record<string, MoneyFlow> {
  const made = payments.filter((payment) => payment.amount !== 0 || payment.isExplained);
  const flows: Record<string, MoneyFlow> = {};
  for (const seat of new Set(made.map((payment) => payment.seat))) {
    const items = made.filter((payment) => payment.seat === seat).map(({ label, amount }) => ({ label, amount }));
    flows[seat] = { before: before[seat] ?? 0, items, after: after[seat] ?? 0 };
  }
  return flows;
}
