/** Puts one resolution through the rules again. */

import { byKey } from '../../base/collections.ts';
import { isSaltLine } from '../../base/lines.ts';
import { concealingSaltLine, hiddenKey, seededDice } from '../../dice/protocol.ts';
import type { OrderLine, Rules, Seat } from '../../kit/contract.ts';
import { asLines, type Judged, judgeLines } from '../../kit/submission/judge.ts';
import type { EntryOf } from '../chain.ts';
import { hashPosition } from '../position-hash.ts';
import { openRolls } from '../record.ts';
import { withAllStandingOrders } from '../revisions.ts';
import { demandSame } from './difference.ts';
import { demand } from './findings.ts';

export interface Rerun {
  readonly rules: Rules;
  readonly entry: EntryOf<'resolution'>;
  /** Of each seat that wasn't silent. */
  readonly lines: ReadonlyMap<Seat, readonly string[]>;
  readonly gameSecret: string | undefined;
  /** The standing orders that every seat is taken to have, in a turn of an older revision. */
  readonly implied: readonly string[];
  /** The entry from which orders were taken under today's revision. */
  readonly todaySince: number;
}

/** Gives the position that results, once it and the dice are seen to be those of the entry. The start has no `before`. */
export function rerun(task: Rerun, before: unknown): unknown {
  const { rules, entry, gameSecret } = task;
  const { seed, view } = entry.fields;
  // Without the game secret a hidden die comes out wrong; but then the entry has none, and the rolls will differ.
  const dice = seededDice(seed, { kinds: rules.hiddenDice, key: hiddenKey(gameSecret ?? '', seed) });
  const { position } =
    before === undefined ? rules.start(dice) : rules.resolve(withImplied(task, before), ordersOf(task, before), dice);

  demandSame(openRolls(entry), dice.rolls, 'rolls', 'its dice are not those that the rules call for');
  const bare = rules.withoutStandingOrders(position);
  const hash = entry.parts.position?.value;
  demand(hash === undefined || hashPosition(bare) === hash, 'its orders and dice give another position');
  demand(hashPosition(rules.view(bare, [])) === view, 'its orders and dice give another public view');
  return position;
}

/** Whether a turn could resolve on these lines: they are those of just the due seats, and none is refused. */
export function acceptsOrders(rules: Rules, position: unknown, lines: Rerun['lines']): boolean {
  const due = rules.due(position).map(({ seat }) => seat);
  if (due.length !== lines.size || !due.every((seat) => lines.has(seat))) return false;
  return [...lines].every(([seat, typed]) => judge(rules, position, seat, typed).refusals.length === 0);
}

function withImplied({ rules, implied }: Rerun, position: unknown): unknown {
  return withAllStandingOrders(
    rules,
    position,
    byKey(rules.seats, () => implied),
  );
}

function withoutSalt(lines: readonly string[]): string[] {
  return lines.filter((text) => !isSaltLine(text));
}

function judge(rules: Rules, position: unknown, seat: Seat, lines: readonly string[]): Judged {
  return judgeLines(rules, position, seat, asLines(withoutSalt(lines)));
}

function ordersOf(task: Rerun, position: unknown): Record<Seat, readonly OrderLine<unknown>[]> {
  const { rules, entry, lines } = task;
  const { fields } = entry;
  const due = rules.due(position).map(({ seat }) => seat);
  const taken = Object.keys(fields.orders).sort();
  demand(due.length > 0, 'by the rules the game was already over');
  demand(due.toSorted().join() === taken.join(), `it takes orders of [${taken}], and [${due}] were due`);
  const { round } = rules.calendar(position);
  demand(fields.round === round, `it says round ${fields.round}, and the game was in round ${round}`);
  const orders = byKey(due, (seat) => turnOf(rules, position, seat, lines.get(seat) ?? []));
  for (const seat of due) checkSalt(task, position, seat, orders[seat] ?? []);
  return orders;
}

/** A player expects the referee's salt on orders that may lead to a question. A host who chose it could choose the dice. */
function checkSalt(task: Rerun, position: unknown, seat: Seat, orders: readonly OrderLine<unknown>[]): void {
  const { rules, entry, gameSecret, todaySince } = task;
  const { n, submissions } = entry.fields;
  const last = task.lines.get(seat)?.at(-1) ?? '';
  if (!gameSecret || !isSaltLine(last) || (submissions[seat] ?? 0) < todaySince) return;
  const isLawful = last === concealingSaltLine(gameSecret, n, seat) || !rules.mayStopToAsk?.(position, seat, orders);
  demand(isLawful, `the orders of ${seat} end in another salt than the game secret gives`);
}

function turnOf(rules: Rules, position: unknown, seat: Seat, lines: readonly string[]): readonly OrderLine<unknown>[] {
  const { turn, refusals } = judge(rules, position, seat, lines);
  const [refusal] = refusals;
  if (!refusal) return turn;
  const line = refusal.line === undefined ? '' : `: "${withoutSalt(lines)[refusal.line - 1]}"`;
  demand(false, `the rules refuse the orders of ${seat} (${refusal.reason.code})${line}`);
}
