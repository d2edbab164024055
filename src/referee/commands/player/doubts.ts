/** A resolved turn can't be taken back. These are the reasons to doubt a mail all of whose lines were read. */

import { type Line, splitComment } from '../../../base/lines.ts';
import { named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Judged } from '../../../kit/submission/judge.ts';
import { splitWords } from '../../../kit/words/words.ts';
import { isReady } from '../../game/alarms.ts';
import type { Member } from '../../game/member.ts';
import { lexiconOf } from '../../game/names.ts';
import type { Message } from '../message.ts';
import { hesitates } from '../reading/assent.ts';
import { isOrder } from '../reading/line-kinds.ts';
import { modVerbOf, splitModLine } from '../reading/moderator-words.ts';
import { type Command, gamesNamedInText, hasCommand, type ParsedText } from '../reading/parse.ts';
import { isTitle } from '../reading/titles.ts';
import { commandIn } from '../reading/words.ts';
import type { Request } from '../request.ts';

const LONGEST_HEADING = 3;

export function doubtsAbout(request: Request, parsed: ParsedText): Phrase[] {
  const { game, answer, message } = request;
  const { restoredAt } = game.state;
  const doubts: Phrase[] = [];
  if (!answer.hasEffect) return doubts;

  const otherGame = gamesNamedInText(parsed).find((id) => id !== game.id);
  if (otherGame) doubts.push(phrase('referee.doubt-game', { other: otherGame, game: game.id }));
  if (restoredAt && message.receivedAt && message.receivedAt < restoredAt)
    doubts.push(phrase('referee.doubt-before-restore'));
  doubts.push(...parsed.commands.flatMap((command) => missingEnd(request, command)));
  if (!answer.hasTurnOrders) return doubts;

  if (mayOvertakeSuggestion(request, parsed)) doubts.push(phrase('consent.doubt-orders'));
  const hesitation = answer.passedOver.find(hesitates);
  if (hesitation) doubts.push(phrase('referee.doubt-hesitation', { text: hesitation.text }));
  const hasOrdersIn = answer.replacesOrders === 'accepted';
  const isDueAgain = game.state.lastMovers.includes(request.sender.id) && !hasOrdersIn;
  if (isDueAgain && !namesThisTurn(request)) doubts.push(phrase('referee.doubt-due-again', { n: game.state.n }));
  if (!namesThisTurn(request) || answer.replacesOrders) doubts.push(...outOfOrder(request));
  return doubts;
}

/** A suggestion lapses with the turn, so orders that complete the turn would undo it before anyone has read it. */
function mayOvertakeSuggestion({ game }: Request, parsed: ParsedText): boolean {
  return (hasCommand(parsed, 'suggest edit') || hasCommand(parsed, 'suggest rollback')) && isReady(game);
}

/** With its `end` forgotten, a letter takes in the orders or the next letter below it, and gives them to its reader. */
function missingEnd({ game, sender }: Request, { word, argument, text, isClosed }: Command): Phrase[] {
  const takesOrders = word === 'mod' && modVerbOf(splitModLine(argument).verb) === 'order';
  const isAstray = (line: Line): boolean => {
    const spoken = commandIn(line.text);
    if (spoken && isTitle({ ...spoken, line })) return false;
    if (spoken?.word === 'press' && word === 'press') return true;
    if (isClosed) return false;
    return spoken !== undefined || (!takesOrders && sender.seats.length > 0 && isOrder(game, sender, line));
  };
  const astray = text.find(isAstray);
  return astray ? [phrase('referee.doubt-missing-end', { text: astray.text })] : [];
}

/** "France:" above orders is no `seat` line, and they would be another seat's. */
export function otherSeatHeading({ game, sender }: Request, seat: Seat, { chat, turn, standing }: Judged): Phrase[] {
  const lastOrder = Math.max(...[...turn, ...standing].map((line) => line.number));
  const lexicon = lexiconOf(game.rules, 'seat');
  for (const line of chat.filter(({ number }) => number < lastOrder)) {
    const words = splitWords(splitComment(line.text).order);
    if (words.length > LONGEST_HEADING) continue;
    const seats = words.flatMap((_, index) => lexicon.match(words, index)?.meanings ?? []);
    const other = seats.find((each) => each !== seat && sender.seats.includes(each));
    if (other) return [phrase('referee.doubt-seat', { text: line.text, seat: named('seat', seat), other })];
  }
  return [];
}

function namesThisTurn({ game, message, namedTurn }: Request): boolean {
  return message.proof.turn === game.state.n || namedTurn === game.state.n;
}

/** On the way, by a mail whose orders we have taken. */
export function isOvertaken({ writtenAt }: Message, { lastWrittenAt }: Member): boolean {
  return writtenAt !== undefined && lastWrittenAt !== undefined && writtenAt < lastWrittenAt;
}

export function outOfOrder({ message, sender }: Request): Phrase[] {
  return isOvertaken(message, sender) ? [phrase('referee.doubt-out-of-order')] : [];
}
