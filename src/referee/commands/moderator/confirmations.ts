/** The desk's two steps: a preview, and then its confirmation, which is carried out once however often it comes. */

import { hashJson } from '../../../ledger/chain.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { stampOf } from '../../play/preview/stamp.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import { watchClock } from '../../play/upkeep/jumps.ts';
import { carryOut, preview } from './acts.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** An older confirmation is only out of date. */
const MOST_REMEMBERED = 40;

/** The game's stamps at two moments. */
export interface Stamps {
  /** When the form was drawn. The back button sends such a form again. */
  readonly drawnAt?: string;
  /** When the preview that is being confirmed was made. */
  readonly previewedAt?: string;
}

export type Proposal = Omit<ModRequest, 'isTrial'>;

export type Step =
  | { readonly is: 'repeated' }
  | { readonly is: 'done'; readonly answer: ModAnswer }
  /** `stamp` is what a confirmation of this preview must bring. */
  | { readonly is: 'previewed' | 'outdated'; readonly answer: ModAnswer; readonly stamp: string };

/** Throws `RequestRefused`. */
export function previewOrConfirm(home: Home, id: string, proposal: Proposal, stamps: Stamps): Step {
  watchClock(home);
  return changeGame(home, id, (game) => {
    if (wasConfirmed(game, proposal, stamps)) return { is: 'repeated' };
    const stamp = stampOf(game);
    if (stamps.previewedAt !== stamp) {
      const answer = preview(game, { ...proposal, isTrial: true });
      return { is: stamps.previewedAt === undefined ? 'previewed' : 'outdated', answer, stamp };
    }
    game.state.confirmed = [...game.state.confirmed, ...keysOf(proposal, stamps)].slice(-MOST_REMEMBERED);
    return { is: 'done', answer: carryOut(game, { ...proposal, isTrial: false, isSure: true }) };
  });
}

export function wasConfirmed({ state }: Game, proposal: Proposal, stamps: Stamps): boolean {
  return keysOf(proposal, stamps).some((key) => state.confirmed.includes(key));
}

/** The same command, given on the same sight of the game, is the same act, whatever its reason. */
function keysOf({ verb, argument, text }: Proposal, { drawnAt, previewedAt }: Stamps): string[] {
  const stamps = new Set([drawnAt, previewedAt].filter(Boolean));
  return [...stamps].map((stamp) => hashJson([stamp, verb, argument, text]).slice(0, 16));
}
