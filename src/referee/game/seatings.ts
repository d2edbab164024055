import type { Seat } from '../../kit/contract.ts';
import type { FieldsOf } from '../../ledger/entries.ts';
import type { Game } from './game.ts';

type SeatingEvent = FieldsOf<'seating'>['event'];

export function recordSeating(game: Game, event: SeatingEvent, seats: readonly Seat[], address?: string): void {
  game.record({
    type: 'seating',
    fields: { event, seats: [...seats], moderator: game.isModerator(address) },
    parts: address === undefined ? {} : { address: { value: address, opens: 'never' } },
  });
}
