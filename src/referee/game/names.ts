/** Finds what a person means by a name, in any language, or by an address. */

import { oncePer } from '../../base/collections.ts';
import { addressSchema } from '../../files/fields.ts';
import type { Rules, Seat } from '../../kit/contract.ts';
import { Lexicon } from '../../kit/words/lexicon.ts';
import { splitWords } from '../../kit/words/words.ts';
import type { Game } from './game.ts';
import { refuse } from './guards.ts';

const lexiconOfNames = oncePer((names: Rules['names'][string]) => Lexicon.ofNames(names));

export function lexiconOf(rules: Rules, kind: 'seat' | 'side' | 'holder' | 'place'): Lexicon<string> {
  return lexiconOfNames(rules.names[kind] ?? {});
}

export function findSeat(rules: Rules, text: string): Seat {
  const lexicon = lexiconOf(rules, 'seat');
  const seat = lexicon.find(text);
  if (seat !== undefined && rules.seats.includes(seat)) return seat;
  const suggestion = lexicon.nearest(splitWords(text))?.spelling;
  return refuse('referee.no-such-seat', { word: text, suggestion, seats: rules.seats });
}

/** Whether a text opens with a seat or a side, even with a slip. */
export function mayNameSeat(rules: Rules, text: string): boolean {
  const words = splitWords(text);
  const lexicons = [lexiconOf(rules, 'seat'), lexiconOf(rules, 'side')];
  return words.length > 0 && lexicons.some((lexicon) => lexicon.match(words) ?? lexicon.nearest(words));
}

/** A seat, or all the seats of a side. */
function findSeats(rules: Rules, text: string): readonly Seat[] {
  const side = lexiconOf(rules, 'seat').find(text) === undefined ? lexiconOf(rules, 'side').find(text) : undefined;
  return (side !== undefined && rules.sides[side]) || [findSeat(rules, text)];
}

/** "Austria and the Allies": each seat once, in the game's own order. */
export function findSeatsInList(rules: Rules, text: string): Seat[] {
  const names = text.split(/,|\s(?:and|и|및)\s/i).map((name) => name.trim());
  const listed = names.filter(Boolean).flatMap((name) => findSeats(rules, name));
  return rules.seats.filter((seat) => listed.includes(seat));
}

export function addressOf(game: Game, text: string): string {
  const parsed = addressSchema.safeParse(text.replace(/^<|>$/g, ''));
  if (!parsed.success || parsed.data === game.home.config.address) refuse('table.bad-address', { word: text });
  return parsed.data;
}

/** A free address for a member, or the reason why this one won't do. */
export function vacantAddress(game: Game, text: string): string {
  const address = addressOf(game, text);
  return game.readerAt(address) ? refuse('table.address-taken') : address;
}
