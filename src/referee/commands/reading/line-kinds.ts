/** What the game's own parser would make of a line, wherever in the mail it stands. */

import { oncePer } from '../../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH } from '../../../base/lines.ts';
import { phrase } from '../../../base/phrase.ts';
import { seededDice, sha256 } from '../../../dice/protocol.ts';
import type { Reading, Rules, Seat } from '../../../kit/contract.ts';
import { earOf } from '../../../kit/submission/ear.ts';
import type { Judged } from '../../../kit/submission/judge.ts';
import type { TypedLine } from '../../../kit/submission/plain-lines.ts';
import type { Ear } from '../../../kit/submission/talk.ts';
import type { Vocabulary } from '../../../kit/words/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { releasedPosition } from '../../game/review.ts';
import { judgeMetered, meteredRules } from './metered-rules.ts';

/** How a line reads may depend on what a seat holds, so one who has no seat is read in a game of nobody's. */
const nobodysStart = oncePer((rules: Rules) => rules.start(seededDice(sha256('nobody'))));

function standpointOf(game: Game, sender: Member): readonly [position: unknown, seat: Seat] {
  if (sender.seats.length === 0) return [nobodysStart(game.rules).position, game.rules.seats[0] as Seat];
  const due = sender.seats.length > 1 && !game.life.isInReview ? game.dueSeatsOf(sender) : [];
  return [releasedPosition(game), (due[0] ?? sender.seats[0]) as Seat];
}

export function earFor(game: Game, sender: Member): Ear {
  return earOf(game.rules, ...standpointOf(game, sender), sender.seats);
}

/** For `seat`, or else for the sender's likeliest. */
export function judgeFor(game: Game, sender: Member, lines: readonly TypedLine[], seat?: Seat): Judged {
  const [position, likeliest] = standpointOf(game, sender);
  const judged = judgeMetered(game, position, seat ?? likeliest, lines, sender.seats);
  if (!game.life.isSealed) return judged;
  // A reason could tell of a position that is not to be known yet.
  const reason = phrase('orders.not-understood');
  return { ...judged, doubts: judged.doubts.map((line) => ({ ...line, reason })) };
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
  if (line.text.length > MAX_LINE_LENGTH) return false;
  const reading = readAlone(game, sender, line.text);
  return reading.is === 'order' || (reading.is === 'orders' && reading.orders.length > 0);
}

/** Whether a line is an order, or may be one. */
export function isOrderLike(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) !== 'chat';
}
