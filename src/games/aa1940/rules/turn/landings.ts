/** Section A: troops come ashore once the sea battles are over. */

import { distinct, groupBy, minus, sizeOf } from '../../../../kit/index.ts';
import { isAircraft, isSurfaceWarship } from '../../world/pieces.ts';
import type { CombatMove, Task } from '../../world/written-combat.ts';
import { forceOfPieces, type Piece, without } from '../piece.ts';
import { batteriesIn } from '../plan/bombardment.ts';
import type { Landing } from '../plan/plan.ts';
import type { Combat } from './combat.ts';
import type { Step } from './step.ts';

/** The troops that land, by zone and beach. */
export function landingsOf(landings: readonly Landing[]): CombatMove['landings'] {
  return [...groupBy(landings, ({ zone, place }) => `${zone} ${place}`).values()].map((group) => {
    const [{ zone, place }] = group;
    return { zone, place, force: forceOfPieces(group.flatMap((landing) => landing.troops)) };
  });
}

/** Lands whoever can, and sets out the battles on land. No ship bombards from the `silenced` zones. */
export function landTroops({ step, move, agenda }: Combat, silenced: readonly string[]): void {
  const ashore = step.plan.landings.filter((landing) => getsAshore(step, landing));
  const quietZones = distinct(ashore.map(({ zone }) => zone)).filter((zone) => !silenced.includes(zone));
  const batteries = bombardments(step, quietZones);
  const landed = landingsOf(ashore);
  for (const landing of ashore) putAshore(step, landing);
  for (const { zone, place, force: sent } of move.landings) {
    const force = minus(sent, landed.find((each) => each.zone === zone && each.place === place)?.force);
    if (sizeOf(force) > 0) step.record({ kind: 'landing-failed', zone, place, force });
  }
  for (const ship of [...batteries.values()].flat()) ship.fought = true;
  const battleIn = (place: string): Task => ({
    task: 'battle',
    place,
    bombarding: forceOfPieces(batteries.get(place) ?? []),
  });
  agenda.unshift(...move.fronts.map(battleIn));
}

/** A1 */
function getsAshore({ pieces, now, mover }: Step, { zone, transport }: Landing): boolean {
  const bars = ({ power, unit, trapped }: Piece): boolean =>
    now.areEnemies(mover, power) && (isSurfaceWarship(unit) || (isAircraft(unit) && !trapped));
  return pieces.in(zone).includes(transport) && !pieces.in(zone).some(bars);
}

export function putAshore({ pieces }: Step, { place, transport, troops }: Landing): void {
  transport.cargo = without(transport.cargo, troops);
  pieces.add(troops, place);
  for (const piece of troops) piece.route = [place];
}

/** A3: the ships that fire on each territory. AA guns alone are not worth a shell (C7). */
function bombardments(step: Step, quietZones: readonly string[]): Map<string, Piece[]> {
  const isDefended = (place: string): boolean => step.defendersIn(place).some((piece) => piece.unit !== 'aa-gun');
  const byPlace = new Map<string, Piece[]>();
  for (const zone of quietZones) {
    for (const [place, ships] of batteriesIn(step.plan, zone, isDefended))
      byPlace.set(place, [...(byPlace.get(place) ?? []), ...ships]);
  }
  return byPlace;
}
