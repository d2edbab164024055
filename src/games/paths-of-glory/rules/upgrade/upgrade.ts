/** What a game in progress needs as it moves from revision 1. */

import { eventsOf } from '../../../../kit/index.ts';
import type { Position } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { EVENTS } from '../cards/index.ts';
import { bonusesFor } from '../combat/offensive.ts';
import { Draft } from '../draft.ts';
import type { Resolved } from '../events.ts';
import { dutyFor, isSuspended } from '../mandate.ts';
import { Past } from '../past.ts';
import { settleDeclaredRp, takeBackDeclaredVp } from './declared-dues.ts';
import { noteHomebound, noteQuotas } from './near-east.ts';

/** `earlier` has the latest first. With nothing to mend, it gives the very same position. */
export function upgraded(situation: Situation, earlier: Iterable<Resolved>): Position {
  const draft = new Draft(situation);
  const past = new Past(earlier);
  if (draft.position.phase === 'action') {
    takeBackDeclaredVp(draft, past);
    noteQuotas(draft, past);
    restoreSuspendedDuties(draft, past);
    addUndeclaredBonuses(draft);
  }
  settleDeclaredRp(draft, past);
  noteHomebound(draft, past);
  for (const card of EVENTS.filter(({ id }) => draft.wasPlayed(id))) card.onUpgrade?.(draft, past);
  return JSON.stringify(draft.position) === JSON.stringify(situation.position) ? situation.position : draft.position;
}

/** Z47: revision 1 lifted such a duty. If its nation has attacked this turn, what that cost was the players' to declare. */
function restoreSuspendedDuties(draft: Draft, { eventsThisTurn: events }: Past): void {
  const attackers = eventsOf(events, 'opened').flatMap((combat) => combat.attackers);
  for (const { side, die, bonus } of eventsOf(events, 'mandated')) {
    const duty = dutyFor(draft, side, die + bonus);
    const hasAttacked = attackers.some(({ counter }) => draft.world.unit(counter).nation === duty);
    if (isSuspended(draft, duty) && !hasAttacked) draft.position[side].mo = duty;
  }
}

/** P35, P46: the attacker could have declared them in an answer that is still to come. */
function addUndeclaredBonuses(draft: Draft): void {
  const attack = draft.position.action?.combat?.attack;
  if (!attack || attack.shot || attack.modifiers.some(({ source }) => source === 'declared')) return;
  attack.modifiers.push(...bonusesFor(draft, attack.fighters));
}
