/** Who comes and who goes, by address: for the moderator alone. */

import { distinct, groupBy } from '../../../base/collections.ts';
import { type Phrase, phrase, type Value } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { seatNames } from '../../notify/blocks.ts';
import type { Sketch } from './sketch.ts';

export function changesOfPeople(game: Game, before: Sketch, after: Sketch): Phrase[] {
  const isPresent = new Set(addressesIn(after));
  const gone = addressesIn(before).filter((address) => !isPresent.has(address));
  const newObservers = after.observers.filter((address) => !before.observers.includes(address));
  const [from, to] = [before.moderator ?? '—', after.moderator ?? '—'];
  return [
    ...changesOfSeats(before, after),
    ...(from === to ? [] : [phrase('preview.moderator', { from, to })]),
    ...newObservers.map((address) => phrase('preview.observer', { address })),
    ...gone.map((address) => phrase(hasLeft(game, address) ? 'preview.leaves' : 'preview.moves', { address })),
  ];
}

function hasLeft({ members }: Game, address: string): boolean {
  return members.some((member) => member.role === 'former' && member.address === address);
}

function addressesIn({ holders, moderator, observers }: Sketch): string[] {
  const players = Object.values(holders).filter((holder) => holder.includes('@'));
  return distinct([...players, ...(moderator ? [moderator] : []), ...observers]);
}

function changesOfSeats(before: Sketch, after: Sketch): Phrase[] {
  const passed = Object.keys(after.holders).filter((seat) => before.holders[seat] !== after.holders[seat]);
  const groups = groupBy(passed, (seat) => `${before.holders[seat]} ${after.holders[seat]}`);
  return [...groups.values()].map((seats) => {
    const [from, to] = [holderName(before.holders[seats[0]]), holderName(after.holders[seats[0]])];
    return phrase('preview.seats', { seats: seatNames(seats), from, to });
  });
}

function holderName(holder = 'open'): Value {
  if (holder === 'bot') return phrase('mod.holder-bot');
  return holder === 'open' ? phrase('mod.holder-none') : holder;
}
