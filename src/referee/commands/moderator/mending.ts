/** The moderator's `edit` and `rollback`. */

import { PUBLIC, type Rules } from '../../../kit/contract.ts';
import { hashPosition } from '../../../ledger/position-hash.ts';
import type { Game } from '../../game/game.ts';
import { requireImpartial } from '../../game/guards.ts';
import { paragraph } from '../../notify/blocks.ts';
import { applyEdit, isKeptFromPlans, planEdit, requireEditable } from '../../play/mending/edit.ts';
import { publicPartOf } from '../../play/mending/public-fields.ts';
import { rollBack, turnToKeep } from '../../play/mending/rollback.ts';
import { changeBlock } from '../../play/mending/typed-changes.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** The moderator is shown the secret part of the change too. */
export function edit(game: Game, { argument, text, reason, language }: ModRequest): ModAnswer {
  requireImpartial(game);
  const typed = [argument, ...text.map((line) => line.text)].join('\n');
  const plan = planEdit(game, typed, { language, audience: 'moderator' });
  applyEdit(game, plan, { by: 'moderator', reason });
  return { blocks: [paragraph('mod.edited'), changeBlock(plan.words, plan.changes)] };
}

export function rollback(game: Game, { argument, reason }: ModRequest): ModAnswer {
  return { blocks: rollBack(game, turnToKeep(game, argument), { by: 'moderator', reason }) };
}

/** What the desk's forms are drawn from. `basis` names it, and tells nothing of it. Throws `RequestRefused`. */
export function editablePosition(game: Game): { rules: Rules; position: unknown; basis: string } {
  requireImpartial(game);
  requireEditable(game);
  const { rules } = game;
  const position = isKeptFromPlans(game)
    ? publicPartOf(rules, game.position)
    : rules.withoutStandingOrders(game.position);
  return { rules, position, basis: game.home.keyring.sign('basis', hashPosition(position)) };
}

/** That of all the seats; or for a moderator who plays, of their own. */
export function moderatorsView(game: Game): unknown {
  const { rules } = game;
  const seats = game.isModeratorPlaying ? game.seatsModeratorHeld : rules.seats;
  return rules.view(rules.withoutStandingOrders(game.position), game.life.isSealed ? PUBLIC : seats);
}
