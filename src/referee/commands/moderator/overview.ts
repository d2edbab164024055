/** A game as the moderator's desk shows it: no more than `mod who` and the review mail tell. */

import type { Block, Report } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { heldSeatsOf } from '../../game/held-orders.ts';
import type { State, Status } from '../../game/state.ts';
import { unpublishedReport } from '../../notify/turn-reports.ts';
import { who } from './questions.ts';

export interface DeskEntry extends Pick<State, 'n' | 'openDisputes'> {
  readonly id: string;
  readonly rulesId: string;
  readonly status: Status;
  readonly isPublic: boolean;
  readonly timezone: string;
  readonly deadline?: string;
  readonly held: boolean;
  readonly inReview: boolean;
  readonly isOverdue: boolean;
  readonly seats: readonly string[];
  readonly silentSeats: readonly string[];
  /** The due seats from which the turn awaits a `confirm`. */
  readonly heldSeats: readonly string[];
  /** Changes with anything that happens in the game. */
  readonly head: string;
}

export function deskEntryOf(game: Game): DeskEntry {
  const { n, openDisputes, turn, head } = game.state;
  const { isHeld: held, isInReview: inReview, isOverdue } = game.life;
  const isRunning = game.status === 'active' && !inReview;
  return {
    id: game.id,
    rulesId: game.rulebook.rulesId,
    status: game.status,
    isPublic: game.settings.public,
    timezone: game.locale.timezone,
    deadline: isRunning ? turn.deadline : undefined,
    isOverdue: isRunning && isOverdue,
    seats: game.rules.seats,
    silentSeats: isRunning ? game.silentSeats : [],
    heldSeats: isRunning ? heldSeatsOf(game) : [],
    head: head.hash,
    n,
    held,
    inReview,
    openDisputes,
  };
}

/** The table of seats from `mod who`, and any report that waits for review. */
export function deskDetailsOf(game: Game): { roster: Block[]; review?: Report } {
  const roster = who(game).blocks.filter(({ type }) => type === 'table');
  return { roster, review: game.life.isInReview ? unpublishedReport(game) : undefined };
}
