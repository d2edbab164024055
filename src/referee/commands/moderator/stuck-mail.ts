/** A game's mail that will not go out, and giving it up. */

import { moment, phrase } from '../../../base/phrase.ts';
import type { Block } from '../../../report/letter.ts';
import type { OutboxRow } from '../../../store/outbox.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import { notice, paragraph, seatNames } from '../../notify/blocks.ts';
import { explained } from '../../notify/explained.ts';
import { announce } from '../../notify/letters.ts';
import { stuckMailOf } from '../../notify/unsent.ts';
import { recordAct } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

export function listOfStuckMail(game: Game): Block[] {
  const stuck = stuckMailOf(game);
  return stuck.length > 0 ? [paragraph('mod.stuck-mail'), listOf(stuck)] : [];
}

function listOf(mail: readonly OutboxRow[]): Block {
  const items = mail.map(({ id, recipient, queued_at, calls_for }) =>
    phrase('mod.stuck-item', { id, address: recipient, since: moment(queued_at), n: calls_for }),
  );
  return { type: 'list', items };
}

/** `drop NUMBER` or `drop ADDRESS`. It is on record, since a player whose call is dropped can then miss the deadline. */
export function dropMail(game: Game, { argument, reason }: ModRequest): ModAnswer {
  const stuck = stuckMailOf(game);
  const wanted = argument.replace(/^[#<]|>$/g, '').toLowerCase();
  const dropped = stuck.filter(({ id, recipient }) => String(id) === wanted || recipient === wanted);
  const { recipient } = dropped[0] ?? refuse('mod.no-such-mail', { ids: stuck.map(({ id }) => String(id)) });
  for (const { id } of dropped) game.home.store.outbox.drop(id);

  const reader = game.readerAt(recipient);
  const count = dropped.length;
  recordAct(game, { act: 'drop', reason, details: { seats: reader?.seats.join(' ') ?? '', count: String(count) } });
  const news = [paragraph('mod.dropped', { count, seats: seatNames(reader?.seats ?? []) })];
  // One more mail to that address would only be stuck too.
  announce(game, notice(phrase('mod.subject-act'), ...explained(game, news, reason)), game.moderator, reader);
  const losesCall = dropped.some(({ calls_for }) => calls_for === game.state.n);
  return { blocks: [...news, listOf(dropped), ...(losesCall ? [paragraph('mod.dropped-call')] : [])] };
}
