/** A resolved turn can't be taken back. Where a mail may not mean what it would do, it is only checked. */

import { type Line, splitComment } from '../../../base/lines.ts';
import { named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Judged } from '../../../kit/submission/judge.ts';
import { splitWords } from '../../../kit/words/words.ts';
import { lexiconOf } from '../../game/names.ts';
import { isOrder } from '../reading/line-kinds.ts';
import { modVerbOf, splitModLine } from '../reading/moderator-words.ts';
import { type Command, gamesNamedInText, type ParsedText } from '../reading/parse.ts';
import { commandIn, isSlipFor, spellingsOf } from '../reading/words.ts';
import type { Request } from '../request.ts';

/** Words that ask us not to go ahead. */
const HESITATIONS = [
  ...(['check', 'wait', 'cancel'] as const).flatMap(spellingsOf),
  ...['test', 'draft', 'preview', 'verify', 'tentative', 'preliminary'],
  ...['проверьте', 'подожди', 'подождите', 'черновик', 'тест', 'предварительно', '확인', '초안', '기다려'],
];
const SHORT_LINE = 7;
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

  const hesitation = answer.passedOver.find(hesitates);
  if (hesitation) doubts.push(phrase('referee.doubt-hesitation', { text: hesitation.text }));
  const isDueAgain = game.state.lastMovers.includes(request.sender.id) && !answer.replacesOrders;
  if (isDueAgain && !namesThisTurn(request)) doubts.push(phrase('referee.doubt-due-again', { n: game.state.n }));
  if (!namesThisTurn(request) || answer.replacesOrders) doubts.push(...outOfOrder(request));
  return doubts;
}

/** With its `end` forgotten, a letter takes in the orders or the next letter below it, and gives them to its reader. */
function missingEnd({ game, sender }: Request, { word, argument, text, isClosed }: Command): Phrase[] {
  const takesOrders = word === 'mod' && modVerbOf(splitModLine(argument).verb) === 'order';
  const isAstray = (line: Line): boolean => {
    const spoken = commandIn(line.text);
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

/** A mail that was overtaken on the way by one whose orders we have taken. */
export function outOfOrder({ message, sender }: Request): Phrase[] {
  const wasOvertaken = message.writtenAt && sender.lastWrittenAt && message.writtenAt < sender.lastWrittenAt;
  return wasOvertaken ? [phrase('referee.doubt-out-of-order')] : [];
}

function hesitates(line: Line): boolean {
  const { order } = splitComment(line.text);
  const words = order.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (words.length > SHORT_LINE) return false;
  // Korean joins its endings to the word: 확인해주세요.
  const fits = (word: string, sign: string): boolean =>
    word === sign || isSlipFor(word, sign) || (/[가-힣]/.test(sign) && word.startsWith(sign));
  return words.some((word) => HESITATIONS.some((sign) => fits(word, sign)));
}
