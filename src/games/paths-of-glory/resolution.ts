/** From one seat's orders to the next position. */

import type { Dice } from '../../dice/dice.ts';
import type { Resolution, Verdict } from '../../kit/contract.ts';
import { beginAction, continueAction, type Diggers } from './action/action.ts';
import { digIn } from './action/movement.ts';
import { actionOf } from './combat/engagement.ts';
import { pressAttacks } from './combat/offensive.ts';
import { Draft } from './draft.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { attacksAbove } from './orders/classify.ts';
import { isChoice, type Lines } from './orders/order.ts';
import type { Position, Scene } from './position.ts';
import { readPosition } from './read-position.ts';
import type { Side } from './sides.ts';
import { takeReplacements } from './turn/replacements.ts';
import { endAction, endReplacements, openTurn } from './turn/sequence.ts';

export function dueSide({ phase, active, action }: Position): Side | undefined {
  return phase === 'over' ? undefined : (action?.question?.seat ?? active);
}

/** Carries out the due seat's orders on a draft, as far as they go with no dice. */
export function prepare(scene: Scene, lines: Lines): { draft: Draft; diggers: Diggers } {
  const draft = new Draft(scene);
  const { phase, action } = draft.position;
  if (phase === 'replace') {
    takeReplacements(draft, lines);
    return { draft, diggers: undefined };
  }
  return { draft, diggers: action ? continueAction(draft, action, lines) : beginAction(draft, lines) };
}

export function check(scene: Scene, lines: Lines): Verdict {
  const { refusals, warnings } = prepare(scene, lines).draft;
  return { refusals, warnings: refusals.length > 0 ? [] : warnings };
}

export function start(game: Game, dice: Dice): Resolution<Position, GameEvent> {
  const draft = new Draft({ game, position: readPosition(game, { base: 'opening' }) });
  openTurn(draft, dice);
  return { position: draft.position, events: draft.events };
}

/** Notes each line with the space that it attacks, so that the report can say what became of it. */
function receipts(side: Side, lines: Lines): GameEvent[] {
  const above = attacksAbove(lines.map((line) => line.order));
  return lines.map(({ number, order }, index) => {
    const attack = lines[above[index] ?? index]?.order;
    const target = attack?.verb === 'attack' ? attack.target : undefined;
    return { kind: 'ordered', side, line: number, target, isChoice: isChoice(order) };
  });
}

export function resolve(scene: Scene, given: Lines, dice: Dice): Resolution<Position, GameEvent> {
  const side = dueSide(scene.position);
  if (!side) return { position: scene.position, events: [] };
  const attempt = prepare(scene, given);
  // Orders were checked when they came, but a moderator may have changed the position since.
  const lines = attempt.draft.refusals.length === 0 ? given : [];
  const { draft, diggers } = lines === given ? attempt : prepare(scene, lines);

  if (draft.position.phase === 'replace') endReplacements(draft, dice);
  else {
    if (diggers) digIn(draft, diggers, dice);
    pressAttacks(draft, dice);
    if (!actionOf(draft).question) endAction(draft, dice);
  }
  return { position: draft.position, events: [...receipts(side, lines), ...draft.events] };
}
