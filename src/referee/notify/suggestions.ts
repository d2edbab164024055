/** How a suggestion is put to the table. */

import { rivalsOf } from '../../kit/teams.ts';
import type { Block } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import type { Suggestion } from '../game/suggestion.ts';
import { paragraph, seatNames, verdict } from './blocks.ts';
import { reasonGiven } from './explained.ts';

export function suggestionBlocks({ number, seats, reason, preview }: Suggestion): Block[] {
  return [
    verdict('plain', 'consent.suggests', { number, seats: seatNames(seats) }),
    ...preview,
    ...reasonGiven(reason),
  ];
}

/** What this reader can do about it. */
export function howToAnswer(game: Game, { seats, agreed }: Suggestion, reader: Member): Block[] {
  if (reader.role !== 'player') return [];
  const isAsked = !agreed.includes(reader.id) && game.holdersOf(rivalsOf(game.rules, seats)).includes(reader);
  return [paragraph(isAsked ? 'consent.how-to-answer' : 'consent.may-object'), paragraph('consent.lapses')];
}

/** For a status. */
export function openSuggestion(game: Game, reader: Member): Block[] {
  const { suggestion } = game.state;
  return suggestion?.isOpen ? [...suggestionBlocks(suggestion), ...howToAnswer(game, suggestion, reader)] : [];
}
