import type { Dice, Resolution, Submissions } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { sailFleets } from './actions/fleets.ts';
import { moveArmies } from './actions/march.ts';
import { muster } from './actions/muster.ts';
import { buildAndHoldGames } from './actions/works.ts';
import type { Event } from './events.ts';
import type { Order } from './order.ts';
import { resolveCouncil } from './politics/council.ts';
import { resolveDecisions } from './politics/decisions.ts';
import { Stage } from './stage.ts';
import { turnOver } from './turn/turn.ts';

/** T1: one resolution is one stage. */
export function resolveStage(start: Situation, given: Submissions<Order>, dice: Dice): Resolution<Position, Event> {
  const stage = new Stage(start, given, dice);
  if (start.position.stage === 'decisions') resolveDecisions(stage);
  if (start.position.stage === 'council') resolveCouncil(stage);
  if (start.position.stage === 'actions') resolveActions(stage);
  return { position: stage.position, events: stage.events };
}

/** T4 */
function resolveActions(stage: Stage): void {
  muster(stage);
  buildAndHoldGames(stage);
  sailFleets(stage);
  moveArmies(stage);
  turnOver(stage);
}
