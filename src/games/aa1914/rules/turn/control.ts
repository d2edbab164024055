/** Who holds a territory after the fighting (L6 to L9), and what follows from it (section K). */

import { sizeOf } from '../../../../kit/index.ts';
import type { Power } from '../../world/pieces.ts';
import type { ControlChange } from '../events.ts';
import { unitsIn } from '../plan/plan.ts';
import type { Turn } from './turn.ts';

type Cause = ControlChange['cause'];

export function settleControl(turn: Turn): void {
  // K2 and K3 depend on who holds the capitals, so these change hands first, the mover's before all.
  const urgency = (id: string): number => {
    const { capital } = turn.world.space(id);
    return Number(capital !== undefined) + Number(capital === turn.mover);
  };
  for (const place of turn.places.toSorted((a, b) => urgency(b) - urgency(a))) settle(turn, place);
}

function settle(turn: Turn, place: string): void {
  const { start, now, mover } = turn;
  const { contested, closed, shared, owner } = now.at(place);
  if (contested || closed || shared) return;
  const sawBattle = turn.battlefields.has(place);
  const wasContested = start.at(place).contested;
  const present = now.powersIn(place).filter((power) => now.isAtWar(power));

  if (present.length === 0) {
    // L9
    if (sawBattle) changeOwner(turn, place, now.originalPower(place) ?? now.patronOf(place), null, 'no-survivors');
  } else if (now.hasEnemies(place, mover)) {
    if (sawBattle || wasContested) leaveToThosePresent(turn, place, sawBattle ? 'battle' : 'walk-out');
  } else if (wasContested || start.isHostileTerritory(place, mover) || owner === null) {
    occupy(turn, place, present, sawBattle ? 'battle' : 'entry');
  }
}

/** L7 */
function occupy(turn: Turn, place: string, present: readonly Power[], cause: Cause): void {
  take(turn, place, present.includes(turn.mover) ? turn.mover : heir(turn, place, present), cause);
}

/** L8, where one side alone has units. */
export function leaveToThosePresent(turn: Turn, place: string, cause: Cause): void {
  const present = turn.now.powersIn(place);
  const { owner } = turn.now.at(place);
  if (owner === null || !present.includes(owner)) take(turn, place, heir(turn, place, present), cause);
}

/** D4 */
function heir(turn: Turn, place: string, present: readonly Power[]): Power {
  const size = (power: Power): number => sizeOf(turn.now.forceOf(power, place));
  return turn.elect('award', place, present) ?? (present.toSorted((a, b) => size(b) - size(a))[0] as Power);
}

/** K3, K4 */
function take(turn: Turn, place: string, taker: Power, cause: Cause): void {
  const { now } = turn;
  const original = now.originalPower(place);
  const rightful = original !== null && now.areFriends(taker, original) ? original : null;
  changeOwner(turn, place, now.recipientOf(place, taker, rightful), taker, cause);
}

export function changeOwner(turn: Turn, place: string, to: Power | null, by: Power | null, cause: Cause): void {
  const { now, world } = turn;
  const from = now.at(place).owner;
  if (from === to) return;
  now.change(place, { owner: to });
  turn.record({ kind: 'control', place, from, to, by, cause });
  const seated = world.powers.find((power) => world.capitalOf(power) === place);
  if (seated && to === seated) restoreHomeland(turn, seated);
  if (seated && from === seated && to !== null) plunder(turn, seated, to);
}

/** K1, K2 */
function plunder(turn: Turn, from: Power, by: Power): void {
  const { now, plan } = turn;
  const amount = now.moneyOf(from);
  now.pay(from, -amount);
  now.pay(by, amount);
  turn.record({ kind: 'plundered', from, by, amount });
  if (from !== turn.mover || plan.placements.length === 0) return;

  const forfeit = plan.placements.splice(0);
  const price = turn.world.price(unitsIn(forfeit));
  now.pay(by, price);
  for (const { line, units } of forfeit) turn.setBack(line, 'forfeited', units);
  turn.record({ kind: 'forfeited', by, amount: price });
}

/** K4 */
function restoreHomeland(turn: Turn, power: Power): void {
  const { now } = turn;
  for (const { id } of turn.world.territories) {
    const isHeldByFriend = now.originalPower(id) === power && now.areFriends(power, now.at(id).owner);
    if (isHeldByFriend) changeOwner(turn, id, power, null, 'capital-freed');
  }
}
