/** The moderator's `edit` and `rollback`. */

import type { Game } from '../../game/game.ts';
import { requireImpartial } from '../../game/guards.ts';
import { paragraph, verbatim } from '../../notify/blocks.ts';
import { applyEdit, planEdit } from '../../play/mending/edit.ts';
import { rollBack, turnToKeep } from '../../play/mending/rollback.ts';
import { writeChanges } from '../../play/mending/typed-changes.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** The moderator is shown the secret part of the change too. */
export function edit(game: Game, { argument, text, reason, language }: ModRequest): ModAnswer {
  requireImpartial(game);
  const typed = [argument, ...text.map((line) => line.text)].join('\n');
  const plan = planEdit(game, typed, { language, audience: 'moderator' });
  applyEdit(game, plan, { by: 'moderator', reason });
  return { blocks: [paragraph('mod.edited'), verbatim(writeChanges(plan.changes))] };
}

export function rollback(game: Game, { argument, reason }: ModRequest): ModAnswer {
  return { blocks: rollBack(game, turnToKeep(game, argument), { by: 'moderator', reason }) };
}
