/** `agree` and `disagree`: the answers to a suggestion. */

import { phrase } from '../../../base/phrase.ts';
import { between, SECOND } from '../../../files/durations.ts';
import { refuse, requireOpenTurn, requireUnhindered } from '../../game/guards.ts';
import type { Suggestion } from '../../game/suggestion.ts';
import { paragraph, signatureOf } from '../../notify/blocks.ts';
import { reasonGiven } from '../../notify/explained.ts';
import { carryOutSuggestion, rivalsAwaited, stillHolds } from '../../play/votes/suggestions.ts';
import { consentAwaited } from '../../play/votes/voters.ts';
import { splitModLine } from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import { type Request, requireSeat, tellEveryone } from '../request.ts';

export function agree(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  const suggestion = suggestionAnswered(request, command);
  const { number } = suggestion;
  requireUnhindered(game);
  requireMeant(request, command, suggestion);
  if (!suggestion.agreed.includes(sender.id)) {
    suggestion.agreed.push(sender.id);
    game.recordAtTable('accepts-suggestion', sender.seats, { number: String(number) });
  }
  const awaited = rivalsAwaited(game, suggestion);
  answer.say(paragraph('consent.agreed', { number }), ...(request.isTrial ? suggestion.preview : []));
  answer.say(awaited.length > 0 ? consentAwaited(awaited) : paragraph('consent.carried'));
  if (awaited.length === 0) carryOutSuggestion(game, suggestion);
}

/** Any player can stop it, and its author takes it back in the same way. */
export function disagree(request: Request, command: Command): void {
  const { game, sender } = request;
  const suggestion = suggestionAnswered(request, command);
  const { number } = suggestion;
  Object.assign(suggestion, { isOpen: false, declinedBy: sender.id });
  game.recordAtTable('declines-suggestion', sender.seats, { number: String(number) });
  const code = suggestion.agreed[0] === sender.id ? 'consent.withdrawn' : 'consent.declined';
  const { reason } = splitModLine(`edit ${command.argument}`);
  // Where press is limited, a reason must not carry a letter past that limit.
  const why = reason !== '' && game.settings.press !== 'none' ? reasonGiven(reason) : [];
  tellEveryone(
    request,
    phrase('consent.subject-declined', { number }),
    paragraph(code, { number, who: signatureOf(sender) }),
    ...why,
  );
}

function numberIn({ argument }: Command): number | undefined {
  const [digits] = /\d+/.exec(splitModLine(`edit ${argument}`).argument) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

function suggestionAnswered(request: Request, command: Command): Suggestion {
  const { game } = request;
  const { suggestion } = game.state;
  requireSeat(request);
  requireOpenTurn(game);
  if (!suggestion?.isOpen || !stillHolds(game, suggestion)) refuse('consent.none-open');
  const { number } = suggestion;
  return (numberIn(command) ?? number) === number ? suggestion : refuse('consent.other-is-open', { number });
}

/** Nobody may slip another change under an `agree` that was written for an earlier one. */
function requireMeant({ game, sender, message }: Request, command: Command, suggestion: Suggestion): void {
  const { number, at, letters, mayConfuse } = suggestion;
  const { proof, receivedAt = game.now } = message;
  if (numberIn(command) !== undefined || proof.repliesTo.some((hash) => letters.includes(hash))) return;
  const isOfOtherTurn = proof.turn !== undefined && proof.turn !== game.state.n;
  // A mail server keeps its times in whole seconds.
  const cameBefore = between(receivedAt, at) >= SECOND;
  if (isOfOtherTurn || cameBefore || mayConfuse.includes(sender.id)) refuse('consent.other-is-open', { number });
}
