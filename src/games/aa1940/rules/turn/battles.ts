/** The combat phase, in the order of C1. */

import { groupBy, idsOf } from '../../../../kit/index.ts';
import { forcesOf } from '../../../axis-allies/index.ts';
import { isAircraft, isLand, isSurfaceWarship } from '../../world/pieces.ts';
import { Battle } from '../combat/battle.ts';
import { decksOf, forceOfPieces, hangarsOf, type Piece, without } from '../piece.ts';
import { batteriesIn } from '../plan/bombardment.ts';
import type { Landing } from '../plan/plan.ts';
import { capture, rouseNeutral } from './control.ts';
import { bringDownDefenders } from './diversions.ts';
import { raid } from './raids.ts';
import { scramble } from './scramble.ts';
import type { Step } from './step.ts';

export function fightBattles(step: Step): void {
  const { plan, world } = step;
  const { landings } = plan;
  const fronts = plan.landBattles();
  const overrun = plan.blitzed();
  const entered = idsOf(world.territories).filter((id) => fronts.includes(id) || overrun.includes(id));
  for (const id of entered) rouseNeutral(step, id);
  for (const id of entered.filter((each) => overrun.includes(each))) capture(step, id);

  const chosen = plan.seaBattles();
  const forced = scramble(step, chosen);
  for (const { id } of world.territories) raid(step, id);
  const zones = world.inMapOrder(new Set([...chosen, ...forced]));
  const isClear = new Map(zones.map((zone) => [zone, fightAtSea(step, zone)]));

  const beaches = landings.map(({ zone }) => zone);
  const quietZones = beaches.filter((zone) => !isClear.has(zone) && !plan.board.isHostile(zone));
  const batteries = bombardments(step, quietZones);
  const getsAshore = ({ zone, transport }: Landing): boolean =>
    (isClear.get(zone) ?? !plan.board.isHostile(zone)) && step.pieces.in(zone).includes(transport);
  for (const landing of landings.filter(getsAshore)) putAshore(step, landing);
  const failures = landings.filter((landing) => !getsAshore(landing));
  recordFailures(step, failures);
  const contested = fronts.filter((id) => !overrun.includes(id));
  for (const place of contested) fightOnLand(step, place, batteries.get(place) ?? []);
  bringDownDefenders(step, zones, fronts);
}

export function putAshore({ pieces }: Step, { place, transport, troops }: Landing): void {
  transport.cargo = without(transport.cargo, troops);
  pieces.add(troops, place);
  for (const piece of troops) piece.route = [place];
}

function recordFailures(step: Step, failures: readonly Landing[]): void {
  for (const group of groupBy(failures, ({ zone, place }) => `${zone} ${place}`).values()) {
    const [{ zone, place }] = group;
    const force = forceOfPieces(group.flatMap((landing) => landing.troops));
    step.record({ kind: 'landing-failed', zone, place, force });
  }
}

/** A3: the ships that fire on each territory. AA guns alone are not worth a shell (C7). */
function bombardments(step: Step, quietZones: readonly string[]): Map<string, Piece[]> {
  const isDefended = (place: string): boolean => step.defendersIn(place).some((piece) => piece.unit !== 'aa-gun');
  const byPlace = new Map<string, Piece[]>();
  for (const zone of new Set(quietZones)) {
    for (const [place, ships] of batteriesIn(step.plan, zone, isDefended))
      byPlace.set(place, [...(byPlace.get(place) ?? []), ...ships]);
  }
  return byPlace;
}

function fight(step: Step, place: string, attackers: readonly Piece[], bombarding: readonly Piece[] = []): Battle {
  const defenders = step.defendersIn(place);
  const battle = new Battle(step.field(place), step.dice, attackers, defenders, step.plan.tacticsIn(place));
  const opening = {
    attackers: forceOfPieces(attackers),
    defenders: forcesOf(defenders),
    seaborne: forceOfPieces(attackers.filter((piece) => isLand(piece.unit) && piece.landsIn)),
    bombarding: forceOfPieces(bombarding),
  };
  const result = battle.fight(bombarding);
  const survivors = without([...attackers, ...defenders], battle.lost);
  for (const piece of [...survivors, ...bombarding]) piece.fought = true;
  step.pieces.remove(battle.lost, place);
  const ending = { steps: battle.steps, survivors: forcesOf(survivors), result };
  if (attackers.length > 0) step.record({ kind: 'battle', place, ...opening, ...ending });
  return battle;
}

function withdraw({ pieces }: Step, place: string, battle: Battle, riders: readonly Piece[] = []): void {
  const marchers = battle.retreated.filter((piece) => !isAircraft(piece.unit));
  if (battle.retreatedTo) pieces.move([...marchers, ...riders], [place, battle.retreatedTo]);
}

/** Says whether the way to the beaches is clear (A1). */
function fightAtSea(step: Step, zone: string): boolean {
  const battle = fight(step, zone, step.plan.attackersIn(zone));
  // M10: passengers go down with their carriers, and retreat with them.
  const fleet = step.pieces.friendly(zone);
  const berths = (ships: readonly Piece[]): number => decksOf(ships) + hangarsOf(ships);
  const passengers = fleet.filter((piece) => isAircraft(piece.unit) && (piece.power !== step.mover || piece.trapped));
  step.ditch(passengers.splice(berths(fleet)), zone, 'M10');
  const riders = passengers.slice(berths(without(fleet, battle.retreated)));
  withdraw(step, zone, battle, riders);
  return !battle.sides.defence.some(({ unit }) => isSurfaceWarship(unit) || isAircraft(unit));
}

/** C12 */
function fightOnLand(step: Step, place: string, bombarding: readonly Piece[]): void {
  let occupiers: readonly Piece[] = step.plan.attackersIn(place);
  if (occupiers.length > 0 && step.defendersIn(place).length > 0) {
    const battle = fight(step, place, occupiers, bombarding);
    withdraw(step, place, battle);
    occupiers = battle.sides.defence.length === 0 ? battle.sides.attack : [];
  }
  if (occupiers.some((piece) => isLand(piece.unit))) capture(step, place);
}
