/** A game as the moderator's desk shows it: no more than the moderator's questions and the review mail tell. */

import type { Block, Report } from '../../../report/letter.ts';
import type { OutboxRow } from '../../../store/outbox.ts';
import type { Game } from '../../game/game.ts';
import { heldSeatsOf } from '../../game/held-orders.ts';
import type { Addition } from '../../game/review-state.ts';
import type { Settings } from '../../game/settings.ts';
import type { Dispute, State, Status } from '../../game/state.ts';
import { unpublishedReport } from '../../notify/turn-reports.ts';
import { stuckMailOf } from '../../notify/unsent.ts';
import { stampOf } from '../../play/preview/stamp.ts';
import { caseFileOf, evidenceFor } from './dossier.ts';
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
}

export function deskEntryOf(game: Game): DeskEntry {
  const { n, openDisputes, turn } = game.state;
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
    n,
    held,
    inReview,
    openDisputes,
  };
}

export interface DeskDetails {
  /** The tables of `mod who`. */
  readonly roster: readonly Block[];
  readonly review?: Report;
  readonly additions: readonly Addition[];
  readonly disputes: readonly (Dispute & { readonly evidence: readonly Block[]; readonly hasCase: boolean })[];
  readonly stuckMail: readonly OutboxRow[];
  readonly settings: Settings;
  readonly stamp: string;
}

export function deskDetailsOf(game: Game): DeskDetails {
  const { life, state } = game;
  return {
    roster: who(game).blocks.filter(({ type }) => type === 'table'),
    review: life.isInReview ? unpublishedReport(game) : undefined,
    additions: state.review.additions,
    disputes: state.openDisputes.map((dispute) => ({
      ...dispute,
      evidence: life.isSealed ? [] : evidenceFor(game, dispute),
      hasCase: !life.isSealed && caseFileOf(game, dispute) !== undefined,
    })),
    stuckMail: stuckMailOf(game),
    settings: game.settings,
    stamp: stampOf(game),
  };
}
