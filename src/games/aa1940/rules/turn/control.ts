/** Who gets a territory, and what follows from it (sections L and N, C12). */

import { type Force, leaningTo, NEUTRAL, otherSide, type Power } from '../../world/pieces.ts';
import type { EventOf, HandOver } from '../events.ts';
import { ofType, piecesOf } from '../piece.ts';
import type { Step } from './step.ts';

/** C12: the mover takes a hostile territory. */
export function capture(step: Step, place: string): void {
  const { now, world, mover } = step;
  const loser = now.at(place).owner;
  const { original } = world.space(place);
  const rightful = original && !world.exile(original) && world.sideOf(original) === now.side ? original : null;
  const to = now.recipientOf(place, mover, rightful);
  handOver(step, place, to, reasonFor(mover, rightful, to), downgradeFactory(step, place));
  if (loser && now.capitalOf(loser) === place) plunder(step, loser);
  if (rightful && now.capitalOf(rightful) === place) restore(step, rightful, place);
}

/** L5, L6 */
function reasonFor(mover: Power, rightful: Power | null, to: Power): HandOver['why'] {
  if (!rightful) return 'conquered';
  if (rightful === mover) return 'retaken';
  return to === rightful ? 'liberated' : 'in-trust';
}

function handOver(step: Step, place: string, to: Power, why: HandOver['why'], downgraded = false): void {
  const { now, world } = step;
  const { owner, was, facilities } = now.at(place);
  const from = owner ?? NEUTRAL;
  now.change(place, { owner: to, was: was ?? from, neutral: undefined, attacked: undefined });
  const gunners = ofType(step.pieces.in(place), 'aa-gun').map((gun) => gun.power);
  const guns = world.powers.filter((power) => power !== to && gunners.includes(power));
  const capitalOf = world.powers.find((power) => now.capitalOf(power) === place) ?? null;
  step.record({ kind: 'hand-over', place, from, to, why, capitalOf, facilities, downgraded, guns });
}

function downgradeFactory({ now, world }: Step, place: string): boolean {
  const { facilities } = now.at(place);
  if (!facilities.includes('major-factory')) return false;
  now.change(place, { facilities: facilities.map((each) => (each === 'major-factory' ? 'minor-factory' : each)) });
  now.setDamage(place, 'factory', Math.min(now.damageOf(place, 'factory'), world.facility('minor-factory').max_damage));
  return true;
}

/** L2 */
function plunder(step: Step, from: Power): void {
  const amount = step.now.moneyOf(from);
  step.now.pay(from, -amount);
  step.now.pay(step.mover, amount);
  step.record({ kind: 'plundered', from, amount });
}

/** L8, L12: a power has its capital back. */
function restore(step: Step, power: Power, capital: string): void {
  const { now, world } = step;
  for (const { id } of world.territories) {
    if (now.heldInTrustFor(id) === power) handOver(step, id, power, 'returned');
  }
  const rising = world.options.objectives ? world.musterOf(power) : undefined;
  if (!rising?.muster || now.position.achieved.includes(rising.id)) return;
  now.set({ achieved: [...now.position.achieved, rising.id] });
  raise(step, power, capital, step.choices.muster(power) ?? rising.muster, 'L12');
}

function raise(step: Step, power: Power, place: string, force: Force, rule: EventOf<'raised'>['rule']): void {
  const pieces = piecesOf(power, force, place);
  for (const piece of pieces) piece.spent = true;
  step.pieces.add(pieces, place);
  if (pieces.length > 0) step.record({ kind: 'raised', power, place, force, rule });
}

/** N2, N4: a neutral of the mover's side comes over with its army. */
export function claimNeutral(step: Step, place: string): void {
  const survivors = step.pieces.in(place).filter((piece) => piece.power === NEUTRAL);
  const infantry = step.now.at(place).attacked ? survivors.length : step.world.space(place).army;
  step.pieces.remove(survivors, place);
  handOver(step, place, step.mover, 'claimed');
  raise(step, step.mover, place, { infantry }, 'N2');
}

/** N3 to N5: an attacked neutral shows its army and joins the other side. */
export function rouseNeutral(step: Step, place: string): void {
  const { now, world } = step;
  const { neutral, attacked } = step.plan.board.at(place);
  if (!neutral || attacked) return;
  const { army } = world.space(place);
  const leaning = leaningTo(otherSide(now.side));
  const wasStrict = now.at(place).neutral === 'strict';
  const outraged = wasStrict ? world.territories.filter(({ id }) => now.at(id).neutral === 'strict') : [];
  for (const { id } of outraged) now.change(id, { neutral: leaning });
  now.change(place, { neutral: leaning, attacked: true });
  step.pieces.add(piecesOf(NEUTRAL, { infantry: army }, place), place);
  step.record({ kind: 'neutral-attacked', place, army, wasStrict });
}
