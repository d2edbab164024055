/** An edit or a rollback by consent. It goes through the moderator's own code, with the players as its author. */

import type { Language } from '../../../base/phrase.ts';
import { phrase } from '../../../base/phrase.ts';
import { rivalsOf } from '../../../kit/teams.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import type { Suggestion } from '../../game/suggestion.ts';
import { readTurn, turnsAfter } from '../../game/turns.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { applyEdit, planEdit, publicChangesOf } from '../mending/edit.ts';
import { hasChangesSince, rollBack, turnToKeep } from '../mending/rollback.ts';
import { consequenceBlocks } from '../preview/consequences.ts';
import { tryOut } from '../preview/trial.ts';
import { publicViewHash } from '../turn/submissions.ts';
import { holdouts, isCarried } from './voters.ts';

export type Mending = Pick<Suggestion, 'kind' | 'text' | 'reason'>;

interface Tried {
  readonly preview: Block[];
  /** For the ledger: what the act's own entry will have to show. */
  readonly result: string;
}

/** Changes nothing, and tells nothing but what is public. Throws `RequestRefused`. */
export function tryMending(game: Game, mending: Mending, language: Language): Tried {
  const { result, consequences } = tryOut(game, 'public', (copy) => mend(copy, mending, language));
  return { ...result, preview: [...result.preview, ...consequenceBlocks(consequences)] };
}

function mend(game: Game, { kind, text, reason }: Mending, language: Language): Tried {
  const author = { by: 'players', reason } as const;
  if (kind === 'edit') {
    const plan = planEdit(game, text, { language, audience: 'public' });
    applyEdit(game, plan, author);
    return {
      preview: [paragraph('consent.would-edit'), publicChangesOf(plan)],
      result: publicViewHash(game, plan.position),
    };
  }
  const last = turnToKeep(game, text);
  const voided = turnsAfter(game, last);
  const undoesMore = voided[0] !== undefined && hasChangesSince(game, readTurn(game, voided[0]).baseSeq);
  rollBack(game, last, author);
  const more = undoesMore ? [paragraph('consent.undoes-more')] : [];
  return {
    preview: [paragraph('consent.would-roll-back', { count: voided.length }), ...more],
    result: voided.join(' '),
  };
}

export function tableOf({ players }: Game): Suggestion['table'] {
  return Object.fromEntries(players.map(({ id, seats }) => [id, [...seats]]));
}

/** The rivals whose word is still wanted. Where none has a say left, one of them must answer all the same. */
export function rivalsAwaited(game: Game, { seats, agreed }: Suggestion): Member[] {
  const rivals = rivalsOf(game.rules, seats);
  if (isCarried(game, agreed, rivals)) return [];
  const awaited = holdouts(game, agreed, rivals);
  return awaited.length > 0 ? awaited : game.holdersOf(rivals);
}

/** Whether it is still what its preview showed, to those who were shown it. */
export function stillHolds(game: Game, { n, view, table, seats, agreed }: Suggestion): boolean {
  const wasAsked = (player: Member): boolean => player.seats.every((seat) => table[player.id]?.includes(seat));
  const hasAuthor = seats.every((seat) => game.holderOf(seat)?.id === agreed[0]);
  const hasRival = game.holdersOf(rivalsOf(game.rules, seats)).length > 0;
  const isSameTable = hasAuthor && hasRival && game.players.every(wasAsked);
  return isSameTable && n === game.state.n && view === publicViewHash(game, game.position);
}

export function carryOutSuggestion(game: Game, suggestion: Suggestion): void {
  suggestion.isOpen = false;
  mend(game, suggestion, game.locale.language);
}

export function lapse(game: Game, suggestion: Suggestion): void {
  const { number } = suggestion;
  suggestion.isOpen = false;
  game.recordAtTable('suggestion-lapsed', [], { number: String(number) });
  const letter = notice(phrase('consent.subject-lapsed', { number }), paragraph('consent.lapsed', { number }));
  for (const player of game.players) writeTo(game, player, letter);
}
