/** Victory and commitment (E4, E5). */

import { idsOf } from '../../../../kit/index.ts';
import { PILES } from '../../position/position.ts';
import { COMMITMENTS, type Commitment, SIDES, type Side } from '../../world/pieces.ts';
import { EVENTS, inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { enterWar } from '../entry.ts';
import type { VpCause } from '../events.ts';
import { owedDuty } from '../mandate.ts';

const SUDDEN_VICTORY = 20;
const ARMISTICE = 40;
const WAR_STATUS_FOR: Readonly<Record<Commitment, number>> = { mobilization: 0, limited: 4, total: 11 };

function score(draft: Draft, change: number, cause: VpCause): void {
  draft.position.vp += change;
  draft.tell({ kind: 'vp', change, cause });
}

/** E4. It ends the game if there is a winner. */
export function judgeVictory(draft: Draft): void {
  const { position } = draft;
  if (owedDuty(draft, 'cp') !== 'none') score(draft, -1, 'offensive');
  if (owedDuty(draft, 'ap') !== 'none') score(draft, 1, 'offensive');
  if (position.ap.commitment === 'total' && draft.isNeutral('it')) score(draft, 1, 'italy');
  for (const card of inForce(draft, 'onTurnEnd')) card.onTurnEnd?.(draft);

  const isDecided = position.vp >= SUDDEN_VICTORY || position.vp <= 0;
  const isExhausted = position.turn >= draft.world.tables.turns.length || draft.combinedStatus >= ARMISTICE;
  if (!isDecided && !isExhausted) return;
  if (!isDecided) closeAccounts(draft);
  position.phase = 'over';
  position.winner = position.vp >= draft.vpToWin() ? 'cp' : 'ap';
  draft.tell({ kind: 'ended', winner: position.winner });
}

/** E4 and O1, where the war runs its course. */
function closeAccounts(draft: Draft): void {
  for (const { id, ifNeverPlayed } of EVENTS) {
    if (ifNeverPlayed && !draft.wasPlayed(id)) score(draft, ifNeverPlayed.vp, ifNeverPlayed.cause);
  }
  const { bid } = draft.world.options;
  if (bid !== 0) score(draft, bid, 'bid');
}

/** E5, K9. */
export function reviewCommitment(draft: Draft): void {
  const { world, position } = draft;
  const west = world.spaces.filter(({ nation }) => nation === 'fr' || nation === 'be');
  const holdsWest = draft.controls('cp', 'sedan') && west.filter(({ id }) => draft.controls('cp', id)).length >= 3;
  if (position.cp.commitment === 'total' && holdsWest) draft.addRp('cp', 'ge', 1, 'sedan');
  for (const card of inForce(draft, 'onRpPhase')) card.onRpPhase?.(draft);
  if (position.turn === 1) return;
  for (const side of SIDES) {
    const higher = COMMITMENTS.slice(COMMITMENTS.indexOf(position[side].commitment) + 1);
    const reached = higher.filter((level) => position[side].war_status >= WAR_STATUS_FOR[level]);
    for (const level of reached) raise(draft, side, level);
  }
}

function raise(draft: Draft, side: Side, commitment: Commitment): void {
  const camp = draft.position[side];
  const inPlay = PILES.flatMap((pile) => camp[pile]);
  const cards = idsOf(draft.world.files.cards.filter((card) => card.side === side && card.deck === commitment));
  camp.deck = [...camp.deck, ...cards.filter((id) => !inPlay.includes(id) && !draft.wasPlayed(id))];
  camp.commitment = commitment;
  camp.reshuffle = true;
  draft.tell({ kind: 'committed', side, commitment });
  if (side === 'cp' && commitment === 'limited') enterWar(draft, 'tu');
}
