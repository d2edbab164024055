/** What a person has had to do with a game before. The ledger knows, under every address that they have used. */

import { distinct } from '../../base/collections.ts';
import { mailboxOf } from '../../files/addresses.ts';
import type { Seat } from '../../kit/contract.ts';
import { rivalsOf } from '../../kit/teams.ts';
import type { EntryOf } from '../../ledger/chain.ts';
import { entriesOf } from '../../ledger/record.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';

function seatingsOf({ home, id }: Game): EntryOf<'seating'>[] {
  return entriesOf(home.store.history.entriesOfTypes(id, ['seating']), 'seating');
}

/** Each time that this mailbox was seated or moved to, with its seats, oldest first. */
function tenuresOf(seatings: readonly EntryOf<'seating'>[], address: string): EntryOf<'seating'>[] {
  const isTheirs = (given: unknown): boolean => typeof given === 'string' && mailboxOf(given) === mailboxOf(address);
  return seatings.filter(({ fields, parts }) => fields.seats.length > 0 && isTheirs(parts.address?.value));
}

export function formerSelves(game: Game, address: string): Member[] {
  return game.members.filter((member) => member.role === 'former' && mailboxOf(member.address) === mailboxOf(address));
}

/** Those of these seats that it would be fair for them to take: they have seen the secrets of none of its rivals. */
export function fairSeats(game: Game, address: string, seats: readonly Seat[]): Seat[] {
  if (game.status === 'forming') return [...seats];
  const tenures = tenuresOf(seatingsOf(game), address);
  const seen = distinct(tenures.flatMap(({ fields }) => fields.seats));
  const hasSeenAll = game.rules.hasSecrets && formerSelves(game, address).some((self) => self.hasModerated);
  const isFair = (seat: Seat): boolean =>
    !hasSeenAll && !rivalsOf(game.rules, [seat]).some((rival) => seen.includes(rival));
  // Whatever they knew when they last sat down, the game's file or its moderator allowed.
  const last = tenures.at(-1)?.fields.seats ?? [];
  return seats.filter((seat) => (last.includes(seat) && !hasSeenAll) || isFair(seat));
}

/** When they left these seats, if nobody has sat there since. */
export function leftAt(game: Game, address: string, seats: readonly Seat[]): string | undefined {
  const seatings = seatingsOf(game).filter(({ fields }) => seats.some((seat) => fields.seats.includes(seat)));
  const tenure = tenuresOf(seatings, address).at(-1);
  if (!tenure) return undefined;
  const changes = seatings.filter(({ seq }) => seq > tenure.seq);
  const isStillTheirs = changes.every(({ fields }) => ['vacated', 'readdressed'].includes(fields.event));
  return isStillTheirs ? (changes.at(-1)?.at ?? game.now) : undefined;
}
