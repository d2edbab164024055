/**
 * Under revision 1, players declared what a lasting event is worth, at any time in the turn. The referee now counts that
 * at the turn's end, so a game that moves in mid-turn gets back what was declared for it.
 */

import { byKey, clamp, eventsOf, sum } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { SIDES } from '../../world/pieces.ts';
import { eventOf, inForce } from '../cards/index.ts';
import { Draft } from '../draft.ts';
import type { Event } from '../events.ts';
import { declaredVp, eventsPlayed, type Past } from '../past.ts';

/** More than any event takes. */
const AMPLE_RP = 100;

/** Only the Allies have a lasting event that scores at a turn's end. */
export function takeBackDeclaredVp(draft: Draft, { eventsThisTurn: events }: Past): void {
  const forAllies = (amounts: readonly number[]): number => sum(amounts.filter((amount) => amount < 0));
  const scoredAtOnce = eventsPlayed(events).map((card) => eventOf(card)?.vp ?? 0);
  const due = sum(eventsOf(duesOf(draft), 'card-vp').map(({ change }) => change));
  draft.position.vp -= partOf(due, forAllies(declaredVp(events)) - forAllies(scoredAtOnce));
}

/** K9. In the replacement phase its moment has passed, so a side that has yet to spend is given its dues at once. */
export function settleDeclaredRp(draft: Draft, past: Past): void {
  const isReplacing = draft.position.phase === 'replace';
  const pools = [...draft.world.pools].filter(([, side]) => !isReplacing || side === 'cp' || draft.active === 'ap');
  const [dues, declared] = [duesOf(draft), declaredRp(past)];
  const settled = new Draft(draft);
  for (const [pool, side] of pools) {
    settled.addRp(side, pool, -partOf(pointsIn(dues, pool), pointsIn(declared, pool)), 'adjust');
  }
  for (const card of isReplacing ? inForce(settled) : []) card.onRpPhase?.(settled);
  // Only the difference is added, so that a pool which was right stays as it was stored.
  for (const [pool, side] of pools) draft.addRp(side, pool, pointsIn(settled.events, pool), 'adjust');
}

/** An event that restores units was declared as RP too, and those stay. */
function declaredRp({ thisTurn }: Past): Event[] {
  const restores = (card: string): boolean => eventOf(card)?.choice?.verb === 'restore';
  const events = thisTurn.flatMap((step) => (eventsPlayed(step.events).some(restores) ? [] : step.events));
  return eventsOf(events, 'rp').filter(({ cause }) => cause === 'adjust');
}

/** What the events in force do at this turn's end. */
function duesOf(situation: Situation): Event[] {
  const trial = new Draft(situation);
  const ample = byKey([...situation.world.pools.keys()], () => AMPLE_RP);
  for (const side of SIDES) trial.position[side].rp = ample;
  for (const card of inForce(trial)) {
    card.onTurnEnd?.(trial);
    card.onRpPhase?.(trial);
  }
  return trial.events;
}

/** As much of what was declared as can have been for what is due. */
function partOf(due: number, declared: number): number {
  return clamp(declared, Math.min(0, due), Math.max(0, due));
}

function pointsIn(events: readonly Event[], pool: string): number {
  return sum(eventsOf(events, 'rp').map((event) => (event.pool === pool ? event.amount : 0)));
}
