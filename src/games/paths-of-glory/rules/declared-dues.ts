/**
 * Under revision 1, players declared what a lasting event is worth, at any time in the turn. The referee now counts that
 * at the turn's end, so a game that moves in mid-turn gets back what was declared for it.
 */

import { byKey, clamp, eventsOf, sum } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { SIDES } from '../world/pieces.ts';
import { eventOf, inForce } from './cards/index.ts';
import { Draft } from './draft.ts';
import type { Event, Resolved } from './events.ts';

/** More than any event takes. */
const AMPLE_RP = 100;

/** `earlier` has the latest first. With nothing to take back, it gives the very same position. */
export function withoutDeclaredDues(situation: Situation, earlier: Iterable<Resolved>): Position {
  if (situation.position.phase !== 'action') return situation.position;
  const steps = stepsOfTurn(earlier);
  const dues = duesOf(situation);
  const draft = new Draft(situation);
  const vp = partOf(sum(eventsOf(dues, 'card-vp').map(({ change }) => change)), declaredVp(steps.flat()));
  draft.position.vp -= vp;
  // An event that restores units was declared as RP too, and those stay.
  const others = steps.filter((events) => !eventsPlayed(events).some((card) => eventOf(card)?.choice)).flat();
  const declared = eventsOf(others, 'rp').filter(({ cause }) => cause === 'adjust');
  for (const [pool, side] of situation.world.pools) {
    draft.addRp(side, pool, -partOf(pointsIn(dues, pool), pointsIn(declared, pool)), 'adjust');
  }
  return vp === 0 && draft.events.length === 0 ? situation.position : draft.position;
}

function stepsOfTurn(earlier: Iterable<Resolved>): (readonly Event[])[] {
  const steps: (readonly Event[])[] = [];
  for (const { events } of earlier) {
    if (eventsOf(events, 'turn').length > 0) break;
    steps.push(events);
  }
  return steps;
}

/** What the events in force will do at this turn's end. */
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

function eventsPlayed(events: readonly Event[]): string[] {
  return eventsOf(events, 'played').flatMap(({ card, mode }) => (card && mode === 'event' ? card : []));
}

/** The VP that were declared for the Allies, beyond those that the events played give at once. */
function declaredVp(events: readonly Event[]): number {
  const changes = eventsOf(events, 'adjusted').map(({ change }) => change);
  const declared = changes
    .filter(({ code }) => code === 'paths-of-glory.adjust-vp')
    .map(({ values }) => Number(values?.amount));
  const atOnce = eventsPlayed(events).map((card) => eventOf(card)?.vp ?? 0);
  const forAllies = (amounts: readonly number[]): number => sum(amounts.filter((amount) => amount < 0));
  return forAllies(declared) - forAllies(atOnce);
}

function pointsIn(events: readonly Event[], pool: string): number {
  return sum(eventsOf(events, 'rp').map((event) => (event.pool === pool ? event.amount : 0)));
}
