/** The order of play (G1, G2, E1 to E7). */

import type { Dice } from '../../../../kit/index.ts';
import { HAND_SIZE, ROUNDS_IN_TURN, SIDES, type Side, without } from '../../world/pieces.ts';
import { inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { rollMandates } from '../mandate.ts';
import { applyAttrition, rollSieges } from './attrition.ts';
import { judgeVictory, reviewCommitment } from './war-status.ts';

function returnDiscards(draft: Draft, side: Side): void {
  const camp = draft.position[side];
  if (camp.discard.length > 0) draft.tell({ kind: 'reshuffled', side });
  camp.deck = [...camp.deck, ...camp.discard];
  camp.discard = [];
}

/** E7. The draw pile has no order: each card is a hidden die over a pile whose size both sides know. */
function drawHand(draft: Draft, side: Side, dice: Dice): void {
  const camp = draft.position[side];
  const cards: string[] = [];
  while (camp.hand.length < HAND_SIZE && camp.deck.length + camp.discard.length > 0) {
    if (camp.deck.length === 0) returnDiscards(draft, side);
    const card = dice.pick({ kind: 'draw', by: side }, camp.deck);
    camp.deck = without(camp.deck, [card]);
    camp.hand = [...camp.hand, card].sort();
    cards.push(card);
  }
  if (cards.length > 0) draft.tell({ kind: 'drew', side, cards });
}

export function openTurn(draft: Draft, dice: Dice): void {
  for (const side of SIDES) drawHand(draft, side, dice);
  draft.tell({ kind: 'turn', turn: draft.position.turn });
  rollMandates(draft, dice);
}

export function endAction(draft: Draft, dice: Dice): void {
  const { position } = draft;
  delete position.action;
  if (position.winner) return;
  // An edit, or a game from before N6, may have left `ana` anywhere.
  draft.followArabs();
  for (const card of inForce(draft, 'onActionEnd')) card.onActionEnd?.(draft);
  if (position.active === 'cp') {
    position.active = 'ap';
    return;
  }
  for (const side of SIDES) position[side].used = [];
  if (position.round < ROUNDS_IN_TURN) {
    position.round += 1;
    position.active = 'cp';
    return;
  }
  applyAttrition(draft);
  rollSieges(draft, dice);
  judgeVictory(draft);
  if (position.winner) return;
  reviewCommitment(draft);
  callForReplacements(draft, ['ap', 'cp'], dice);
}

export function endReplacements(draft: Draft, dice: Dice): void {
  callForReplacements(draft, draft.active === 'ap' ? ['cp'] : [], dice);
}

/** A side is skipped on what both can see: it has no RP and no cards. */
function callForReplacements(draft: Draft, waiting: readonly Side[], dice: Dice): void {
  const { position } = draft;
  const next = waiting.find((side) => Object.keys(position[side].rp).length + position[side].hand.length > 0);
  position.phase = next ? 'replace' : 'action';
  position.active = next ?? 'cp';
  if (!next) beginNextTurn(draft, dice);
}

function beginNextTurn(draft: Draft, dice: Dice): void {
  const { position } = draft;
  for (const side of SIDES) {
    const camp = position[side];
    if (camp.face_up.length > 0) draft.tell({ kind: 'discarded', side, cards: camp.face_up });
    const discard = [...camp.discard, ...camp.face_up];
    position[side] = { ...camp, discard, face_up: [], used: [], last: null, reinforced: [], reshuffle: false };
    if (camp.reshuffle) returnDiscards(draft, side);
  }
  position.turn = Math.min(position.turn + 1, draft.world.tables.turns.length);
  position.round = 1;
  position.entered = false;
  position.quotas = [];
  openTurn(draft, dice);
}
