/** `suggest edit` and `suggest rollback`: a change that the players make by consent. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { rivalsOf } from '../../../kit/teams.ts';
import type { Block } from '../../../report/letter.ts';
import { PRICE } from '../../game/budget.ts';
import {
  RequestRefused,
  reasonsIn,
  refuse,
  requireNoProvidence,
  requireOpenTurn,
  requireReleased,
  requireStarted,
  requireUnhindered,
} from '../../game/guards.ts';
import type { Member } from '../../game/member.ts';
import type { Suggestion } from '../../game/suggestion.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { yamlFile } from '../../notify/enclosures.ts';
import { letterHashOf } from '../../notify/letter-ids.ts';
import { writeTo } from '../../notify/letters.ts';
import { howToAnswer, openSuggestion, suggestionBlocks } from '../../notify/suggestions.ts';
import { publicPartOf } from '../../play/mending/public-fields.ts';
import { publicViewHash } from '../../play/turn/submissions.ts';
import type { Mending } from '../../play/votes/suggestions.ts';
import { rivalsAwaited, tableOf, tryMending } from '../../play/votes/suggestions.ts';
import { consentAwaited } from '../../play/votes/voters.ts';
import { pay } from '../reading/metered-rules.ts';
import { splitModLine } from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import { mayAnswer, type Request, requireSeat, requireThisTurn } from '../request.ts';

const LONGEST_TEXT = 4000;

/** `suggest` by itself: how it is done, what is on the table, and the fields that can be edited. */
export function explainSuggesting(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  requireNoProvidence(game);
  if (command.argument !== '') refuse('help.suggest');
  requireStarted(game);
  requireReleased(game);
  const filename = `${game.id}-fields.yaml`;
  if (answer.enclosures.some((each) => each.filename === filename) || !mayAnswer(request, command, PRICE.chapter))
    return;
  game.budget.charge(PRICE.chapter);
  answer.say(
    paragraph('help.suggest'),
    paragraph('consent.fields-enclosed', { filename }),
    ...openSuggestion(game, sender),
  );
  answer.enclosures.push(yamlFile(filename, publicPartOf(game.rules, game.position)));
}

export function suggestEdit(request: Request, command: Command): void {
  try {
    suggest(request, 'edit', command);
  } catch (error) {
    const reasons = reasonsIn(error);
    const isOfFields = reasons.some(({ code }) => code.startsWith('mod.') && code !== 'mod.providence');
    throw new RequestRefused(isOfFields ? [...reasons.map(forPlayer), phrase('consent.where-fields-are')] : reasons);
  }
}

/** The moderator's wording of these points to a command that a player can't give. */
function forPlayer(reason: Phrase): Phrase {
  if (reason.code === 'help.mod-rollback') return phrase('consent.how-to-roll-back');
  if (reason.code === 'mod.changes-nothing') return phrase('consent.changes-nothing');
  return reason.code === 'mod.how-to-edit'
    ? phrase('consent.how-to-edit', { text: String(reason.values?.text) })
    : reason;
}

export function suggestRollback(request: Request, command: Command): void {
  try {
    suggest(request, 'rollback', command);
  } catch (error) {
    throw new RequestRefused(reasonsIn(error).map(forPlayer));
  }
}

function suggest(request: Request, kind: Suggestion['kind'], command: Command): void {
  const { game, sender, answer, isTrial } = request;
  requireMaySuggest(request);
  const mending = mendingIn(kind, command);
  pay(game.budget, PRICE.chapter, command.line.text);
  const { preview, result } = tryMending(game, mending, sender.language);
  const suggestion = newSuggestion(request, mending, preview);
  game.state.suggestion = suggestion;
  game.recordAtTable('suggests', sender.seats, { number: String(suggestion.number), ...mending, result });
  tellOthers(request, suggestion);
  const sent = paragraph(isTrial ? 'consent.would-suggest' : 'consent.suggested', { number: suggestion.number });
  answer.say(sent, ...preview, consentAwaited(rivalsAwaited(game, suggestion)), paragraph('consent.lapses'));
}

function requireMaySuggest(request: Request): void {
  const { game, sender } = request;
  const { suggestion } = game.state;
  requireSeat(request);
  requireNoProvidence(game);
  requireOpenTurn(game);
  requireUnhindered(game);
  requireThisTurn(request);
  if (game.holdersOf(rivalsOf(game.rules, sender.seats)).length === 0) refuse('consent.no-rival');
  if (suggestion?.isOpen && suggestion.agreed[0] !== sender.id)
    refuse('consent.one-at-a-time', { number: suggestion.number });
}

function mendingIn(kind: Suggestion['kind'], command: Command): Mending {
  const { argument, reason } = splitModLine(`${kind} ${command.argument}`);
  const text = [argument, ...command.text.map((line) => line.text)].join('\n').trim();
  if (kind === 'edit' && text === '') refuse('help.suggest');
  if (reason === '') refuse('consent.needs-reason');
  if (text.length + reason.length > LONGEST_TEXT) refuse('consent.too-long', { limit: LONGEST_TEXT });
  return { kind, text, reason };
}

function newSuggestion({ game, sender }: Request, mending: Mending, preview: Block[]): Suggestion {
  const { n, suggestion: earlier } = game.state;
  const mayAnswerEarlier = ({ id }: Member): boolean =>
    earlier?.n === n && !earlier.agreed.includes(id) && earlier.declinedBy !== id;
  return {
    ...mending,
    number: (earlier?.number ?? 0) + 1,
    isOpen: true,
    seats: [...sender.seats],
    at: game.now,
    n,
    view: publicViewHash(game, game.position),
    table: tableOf(game),
    preview,
    agreed: [sender.id],
    mayConfuse: game.players.filter(mayAnswerEarlier).map(({ id }) => id),
    letters: [],
  };
}

function tellOthers({ game, sender }: Request, suggestion: Suggestion): void {
  const subject = phrase(`consent.subject-${suggestion.kind}`, { number: suggestion.number });
  for (const reader of game.readers.filter(({ id, role }) => id !== sender.id && role !== 'observer')) {
    const letter = notice(subject, ...suggestionBlocks(suggestion), ...howToAnswer(game, suggestion, reader));
    suggestion.letters.push(letterHashOf(writeTo(game, reader, letter)));
  }
}
