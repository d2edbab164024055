/** A resolved turn can't be taken back. Where a mail may not mean what it would do, it is only checked. */

import { type Line, splitComment } from '../../orders/lines.ts';
import { type Phrase, phrase } from '../../orders/phrase.ts';
import { gamesNamedInText } from '../post/identify.ts';
import type { ParsedMail } from './parse.ts';
import type { Request } from './request.ts';
import { isSlipFor, spellingsOf } from './words.ts';

/** Words that ask us not to go ahead. */
const HESITATIONS = [
  ...(['check', 'wait', 'cancel'] as const).flatMap(spellingsOf),
  ...['test', 'draft', 'preview', 'verify', 'tentative', 'preliminary'],
  ...['проверьте', 'подожди', 'подождите', 'черновик', 'тест', 'предварительно', '확인', '초안', '기다려'],
];
const SHORT_LINE = 7;

export function doubtsAbout(request: Request, parsed: ParsedMail): Phrase[] {
  const { game, answer, mail } = request;
  const { restoredAt } = game.state;
  const doubts: Phrase[] = [];
  if (!answer.hasEffect) return doubts;

  const otherGame = gamesNamedInText(parsed).find((id) => id !== game.id);
  if (otherGame) doubts.push(phrase('referee.doubt-game', { other: otherGame, game: game.id }));
  if (restoredAt && mail.receivedAt && mail.receivedAt < restoredAt)
    doubts.push(phrase('referee.doubt-before-restore'));
  if (!answer.hasTurnOrders) return doubts;

  const hesitation = answer.passedOver.find(hesitates);
  if (hesitation) doubts.push(phrase('referee.doubt-hesitation', { text: hesitation.text }));
  const isDueAgain = game.state.lastMovers.includes(request.sender.id) && !answer.replacesOrders;
  if (isDueAgain && !namesThisTurn(request)) doubts.push(phrase('referee.doubt-due-again', { n: game.state.n }));
  if (!namesThisTurn(request) || answer.replacesOrders) doubts.push(...outOfOrder(request));
  return doubts;
}

function namesThisTurn({ game, proof, namedTurn }: Request): boolean {
  return proof.token?.n === game.state.n || namedTurn === game.state.n;
}

/** A mail that was overtaken on the way by one whose orders we have taken. */
export function outOfOrder({ mail, sender }: Request): Phrase[] {
  const wasOvertaken = mail.writtenAt && sender.lastWrittenAt && mail.writtenAt < sender.lastWrittenAt;
  return wasOvertaken ? [phrase('referee.doubt-out-of-order')] : [];
}

function hesitates(line: Line): boolean {
  const words =
    splitComment(line.text)
      .order.toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length > SHORT_LINE) return false;
  // Korean joins its endings to the word: 확인해주세요.
  const fits = (word: string, sign: string): boolean =>
    word === sign || isSlipFor(word, sign) || (/[가-힣]/.test(sign) && word.startsWith(sign));
  return words.some((word) => HESITATIONS.some((sign) => fits(word, sign)));
}
