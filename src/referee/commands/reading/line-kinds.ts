/** What the game's own parser would make of a line, wherever in the mail it stands. */

import { oncePer } from '../../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH } from '../../../base/lines.ts';
import { seededDice, sha256 } from '../../../dice/protocol.ts';
import type { Reading, Rules, Seat } from '../../../kit/contract.ts';
import type { Vocabulary } from '../../../kit/words/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { meteredRules } from './metered-rules.ts';

/** How a line reads may depend on what a seat holds, so one who has no seat is read in a game of nobody's. */
const nobodysStart = oncePer((rules: Rules) => rules.start(seededDice(sha256('nobody'))));

function standpointOf(game: Game, { seats: [seat] }: Member): readonly [position: unknown, seat: Seat] {
  return seat === undefined ? [nobodysStart(game.rules).position, game.rules.seats[0] as Seat] : [game.position, seat];
}

function readingOf(game: Game, sender: Member, text: string): Reading<unknown> {
  return meteredRules(game).readLine(text, ...standpointOf(game, sender));
}

/** With no orders above it. */
export function readAlone(game: Game, sender: Member, text: string): Reading<unknown> {
  const reading = readingOf(game, sender, text);
  return reading.is === 'sequel' ? reading.read([]) : reading;
}

function kindOf(game: Game, sender: Member, { text }: Line): Reading<unknown>['is'] {
  return text.length > MAX_LINE_LENGTH ? 'fault' : readingOf(game, sender, text).is;
}

export function vocabularyFor(game: Game, sender: Member): Vocabulary | undefined {
  return game.rules.vocabulary?.(...standpointOf(game, sender));
}

export function isOrder(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) === 'order';
}

/** Whether a line is an order, or may be one. */
export function isOrderLike(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) !== 'chat';
}
