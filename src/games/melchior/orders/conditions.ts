/** What more than one verb checks. */

import { holderName, placeName, refuse } from '../../../kit/index.ts';
import { type Formation, formationName } from '../rules/order.ts';
import type { Turn } from '../rules/turn/turn.ts';
import { type Counts, covers } from '../world/counts.ts';
import type { World } from '../world/world.ts';

export function checkOtherPlayer(turn: Turn, nation: string, other: string, rule: string): void {
  const isPlaying = other !== nation && turn.players().includes(other);
  if (!isPlaying) refuse('melchior.not-a-player', { nation: holderName(other) }, rule);
}

export function checkOtherState(turn: Turn, nation: string, other: string, rule: string): void {
  if (other === nation || turn.nation(other).out) refuse('melchior.no-such-state', { nation: holderName(other) }, rule);
}

/** Any standing relation bars a new war or alliance. */
export function checkUnbound(turn: Turn, one: string, other: string, rule: string): void {
  const relation = turn.relation(one, other);
  const nation = holderName(other);
  if (relation?.state === 'truce') refuse('melchior.in-truce', { nation, until: relation.until }, rule);
  if (relation) refuse(relation.state === 'war' ? 'melchior.at-war' : 'melchior.allied', { nation }, rule);
}

export function checkPeacetime(turn: Turn, ...nations: readonly string[]): void {
  const warring = nations.find((each) => turn.isAtWar(each));
  if (warring) refuse('melchior.not-at-peace', { nation: holderName(warring) }, 'D3');
}

/** G1. */
export function checkGarrison(turn: Turn, nation: string, place: string): void {
  const hasOne = turn.world.isCity(place) && turn.isHome(nation, place);
  if (!hasOne) refuse('melchior.no-garrison', { place: placeName(place) }, 'G1');
}

/** A1: an army above the limit may live on, but is not raised again. */
export function checkSlot(turn: Turn, nation: string, army: number): void {
  const limit = turn.nation(nation).armyLimit;
  if (army > limit) refuse('melchior.no-slot', { army, limit }, 'A1');
}

/** A4. */
export function checkUnits(world: World, giver: Formation, held: Readonly<Counts>, units: Readonly<Counts>): void {
  if (covers(held, units)) return;
  refuse('melchior.no-units', { force: formationName(giver), units: world.listed(held) }, 'A4');
}
