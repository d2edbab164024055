/** A message that was only checked is kept, so that `confirm` can submit it. */

import { phrase } from '../../base/phrase.ts';
import type { Check } from '../game/member.ts';
import { letterHashOf } from '../notify/letter-ids.ts';
import { attempt, refused, rejoined } from './attempt.ts';
import { isOrderLike } from './reading/line-kinds.ts';
import { type ParsedText, parseText } from './reading/parse.ts';
import { type Outcome, senderOf, type Visit } from './request.ts';

const CHECKS_KEPT = 3;
/** Older checks are known by their answer alone, so that a reply to one never confirms another. */
const CHECKS_KNOWN = 30;

/** `answerId` is that of the letter that answers it. */
export function keepCheck(visit: Visit, answerId: string, { was }: Outcome): void {
  const { game, message } = visit;
  const sender = senderOf(visit);
  const text = was === 'tried' ? message.text.source : null;
  const check: Check = { mailHash: letterHashOf(answerId), n: game.state.n, text, newPassword: message.newPassword };
  const checks = [...sender.drafts, check].slice(-CHECKS_KNOWN);
  const older = checks.slice(0, -CHECKS_KEPT).map(({ mailHash, n }) => ({ mailHash, n }));
  sender.drafts = [...older, ...checks.slice(-CHECKS_KEPT)];
}

/** Submits the check that the message replies to; failing that, the latest. */
export function confirm(visit: Visit, own: ParsedText): Outcome {
  const { game, message } = visit;
  const sender = senderOf(visit);
  const { drafts } = sender;
  const [repliedTo] = message.proof.repliesTo.flatMap((hash) => drafts.filter(({ mailHash }) => mailHash === hash));
  const check = repliedTo ?? drafts.at(-1);
  if (check?.text === undefined) return refused(phrase('referee.nothing-to-confirm'));
  if (check.text === null) return refused(phrase('referee.check-was-not-clean'));
  if (check.n !== game.state.n) return refused(phrase('referee.check-is-old', { old: check.n, n: game.state.n }));
  const ownLines = own.sections.flatMap((section) => [...section.lines, ...section.salts]);
  if (ownLines.some((line) => isOrderLike(game, sender, line))) return refused(phrase('referee.confirm-with-orders'));

  const checked = rejoined(visit, parseText(check.text));
  const commands = [...checked.commands, ...own.commands];
  const confirming = { game, message: { ...message, newPassword: message.newPassword ?? check.newPassword } };
  const answer = attempt(confirming, { ...checked, commands }, 'confirmed');
  return { was: answer.faults.length > 0 ? 'refused' : 'done', answer };
}
