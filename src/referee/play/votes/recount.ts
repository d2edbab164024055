/** A vote may be carried with no new voice, when the last holdout leaves or loses their say. Or it may lapse. */

import { phrase } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { deadlineNews, spanOf } from '../../notify/times.ts';
import { extendDeadline } from '../time/clock.ts';
import { finish } from '../turn/publish.ts';
import { carryOutSuggestion, lapse, rivalsAwaited, stillHolds } from './suggestions.ts';
import { isCarried, losersIn } from './voters.ts';

export function recountVotes(game: Game): void {
  if (!game.life.isInPlay) return;
  recountExtension(game);
  if (!game.life.isHeld) recountEnding(game);
  recountSuggestion(game);
}

function recountExtension(game: Game): void {
  const { extension } = game.state.turn;
  if (!extension || !isCarried(game, extension.agreed)) return;
  extendDeadline(game, extension.milliseconds);
  game.recordAtTable('extension', [], { by: 'consent', deadline: game.state.turn.deadline ?? '' });
  const news = paragraph('time.extended-by-consent', { span: spanOf(extension.milliseconds) });
  announce(game, notice(phrase('time.subject-new-deadline'), news, deadlineNews(game)));
}

function recountEnding(game: Game): void {
  const { proposal } = game.state;
  if (!proposal || proposal.round !== game.rules.calendar(game.position).round) return;
  if (!isCarried(game, proposal.agreed, losersIn(game, proposal))) return;
  const { how, winners } = proposal;
  game.recordAtTable('recount', [], { how, winners: winners.join(' ') });
  finish(game, { how, winners }, [paragraph('table.recounted')]);
}

function recountSuggestion(game: Game): void {
  const { suggestion } = game.state;
  if (!suggestion?.isOpen) return;
  if (!stillHolds(game, suggestion)) lapse(game, suggestion);
  else if (!game.life.isHeld && rivalsAwaited(game, suggestion).length === 0) carryOutSuggestion(game, suggestion);
}
