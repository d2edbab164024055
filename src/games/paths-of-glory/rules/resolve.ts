/** From one seat's orders to the next position. */

import type { Dice, Submissions } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Side } from '../world/pieces.ts';
import { followUp } from './action/aftermath.ts';
import { digIn } from './action/movement.ts';
import { isAhead } from './combat/ahead.ts';
import { pressAttacks } from './combat/offensive.ts';
import { Draft } from './draft.ts';
import type { Event, Resolved } from './events.ts';
import { attacksAbove, isChoice, type Lines, type Order } from './order.ts';
import type { Plan } from './plan.ts';
import { endAction, endReplacements, openTurn } from './turn/sequence.ts';

export function start(opening: Situation, dice: Dice): Resolved {
  const draft = new Draft(opening);
  openTurn(draft, dice);
  return { position: draft.position, events: draft.events };
}

/** `planTurn` carries out orders as far as they go with no dice. */
export function resolve(
  position: Position,
  submissions: Submissions<Order>,
  planTurn: (lines: Lines) => Plan,
  dice: Dice,
): Resolved {
  if (position.phase === 'over') return { position, events: [] };
  const { seat = position.active, kind: asked } = position.action?.question ?? {};
  const given = submissions[seat] ?? [];
  const tried = planTurn(given);
  // Orders were checked when they came, but a moderator may have changed the position since.
  const [plan, lines] = tried.refusals.length === 0 ? [tried, given] : [planTurn([]), []];

  if (position.phase === 'replace') endReplacements(plan, dice);
  else {
    const hasJustOperated = (!asked || asked === 'ops') && !plan.action.question;
    if (hasJustOperated) digIn(plan, dice);
    pressAttacks(plan, dice);
    if (!plan.action.question) followUp(plan, dice);
    if (!plan.action.question) endAction(plan, dice);
  }
  return { position: plan.position, events: [...receipts(position, seat, lines), ...plan.events] };
}

/** Notes each line with the space that it attacks, so that the report can say what became of it. */
function receipts(position: Position, side: Side, lines: Lines): Event[] {
  const above = attacksAbove(lines.map((line) => line.order));
  return lines.map(({ number, order }, index) => {
    const attack = 'target' in order ? order : above[index];
    const ahead = isAhead(position, order) && { isAhead: true };
    return { kind: 'ordered', side, line: number, target: attack?.target, isChoice: isChoice(order), ...ahead };
  });
}
