import type { Dice } from '../../../dice/dice.ts';
import type { Resolution, Submissions } from '../../../kit/contract.ts';
import type { GameEvent } from '../events.ts';
import type { Order } from '../order.ts';
import type { Position } from '../position.ts';
import type { World } from '../world.ts';
import { resolveCouncil } from './council.ts';
import { resolveDecisions } from './decisions.ts';
import { sailFleets } from './fleets.ts';
import { moveArmies } from './march.ts';
import { muster } from './muster.ts';
import { openStage, type Stage } from './stage.ts';
import { turnOver } from './turn.ts';
import { buildAndHoldGames } from './works.ts';

/** T1: one resolution is one stage. */
export function resolveStage(
  world: World,
  position: Position,
  submissions: Submissions<Order>,
  dice: Dice,
): Resolution<Position, GameEvent> {
  const stage = openStage(world, position, submissions);
  if (position.stage === 'decisions') resolveDecisions(stage);
  if (position.stage === 'council') resolveCouncil(stage);
  if (position.stage === 'actions') resolveActions(stage, dice);
  return { position: stage.now, events: stage.events };
}

/** T4 */
function resolveActions(stage: Stage, dice: Dice): void {
  muster(stage);
  buildAndHoldGames(stage);
  sailFleets(stage, dice);
  moveArmies(stage, dice);
  turnOver(stage, dice);
}
