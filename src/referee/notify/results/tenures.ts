/** Who played a finished game, by its ledger: those who sat at its end, and those who left on the way. */

import { distinct, groupBy } from '../../../base/collections.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { EntryOf } from '../../../ledger/chain.ts';

/** One person's part in a game. The address never leaves this folder. */
export interface Tenure {
  readonly address: string;
  /** Those held at the end, or else those that were left. */
  readonly seats: readonly Seat[];
  readonly hasLeft: boolean;
  /** Each of the seats had been played by someone else before. */
  readonly isSubstitute: boolean;
}

/** One seat in one pair of hands, between two entries of the ledger. A bot has no address. */
interface Stint {
  readonly seat: Seat;
  address: string | undefined;
  readonly from: number;
  until?: number;
}

/** `turns` are the entries of the turns that were played, and `end` is that of the game's end. */
export function tenuresOf(
  seatings: readonly EntryOf<'seating'>[],
  turns: readonly number[],
  end: number,
): { tenures: Tenure[]; bots: Seat[] } {
  const all = stintsOf(seatings, end);
  // To sit down and get up between two turns is no part in a game, unless the game then ends on the empty seat.
  const isLast = (stint: Stint): boolean => all.findLast(({ seat }) => seat === stint.seat) === stint;
  const sawTurn = ({ from, until = end }: Stint): boolean => turns.some((seq) => from < seq && seq < until);
  const stints = all.filter((stint) => isLast(stint) || sawTurn(stint));

  const tookOver = (stint: Stint): boolean => stints.find(({ seat }) => seat === stint.seat)?.address !== stint.address;
  const tenures: Tenure[] = [];
  const bots: Seat[] = [];
  for (const [address, own] of groupBy(stints, (stint) => stint.address)) {
    const atEnd = own.filter(({ until }) => until === undefined);
    const told = atEnd.length > 0 ? atEnd : own;
    if (address === undefined) bots.push(...seatsIn(atEnd));
    else
      tenures.push({ address, seats: seatsIn(told), hasLeft: atEnd.length === 0, isSubstitute: told.every(tookOver) });
  }
  return { tenures, bots };
}

function seatsIn(stints: readonly Stint[]): Seat[] {
  return distinct(stints.map(({ seat }) => seat));
}

function stintsOf(seatings: readonly EntryOf<'seating'>[], end: number): Stint[] {
  const stints: Stint[] = [];
  for (const { seq, fields, parts } of seatings) {
    const address = parts.address?.value as string | undefined;
    const present = stints.filter(({ seat, until }) => until === undefined && fields.seats.includes(seat));
    if (fields.event === 'readdressed') readdress(stints, present[0]?.address, address);
    if (fields.event === 'readdressed' || seq > end) continue;
    for (const stint of present) stint.until = seq;
    if (fields.event !== 'vacated') stints.push(...fields.seats.map((seat) => ({ seat, address, from: seq })));
  }
  return stints;
}

function readdress(stints: readonly Stint[], old: string | undefined, address: string | undefined): void {
  if (old === undefined) return;
  for (const stint of stints.filter((each) => each.address === old)) stint.address = address;
}
