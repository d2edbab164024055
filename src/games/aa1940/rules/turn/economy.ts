/** Section I: what the mover collects. */

import { byKey, idsOf, only, sum, worthOf } from '../../../../kit/index.ts';
import { UNITS } from '../../world/pieces.ts';
import { Allotment } from '../allotment.ts';
import { byHolder } from '../combat/casualties.ts';
import type { ConvoyRaid } from '../events.ts';
import { forceOfPieces } from '../piece.ts';
import { objectivePay, objectivesOf } from './objectives.ts';
import type { Step } from './step.ts';

/** I2: a die of this or less costs its face. */
export const CONVOY_HIT = 3;

/** Each economy collects for itself, and never in another's stead (G23, G25). */
export function collectIncome(step: Step): void {
  const { now, world, mover } = step;
  const treasuries = idsOf(world.economiesOf(mover));
  const collecting = treasuries.filter((economy) => !now.hasLostCapital(economy));
  for (const economy of treasuries) {
    const amount = now.landIncome(economy);
    step.record(collecting.includes(economy) ? { kind: 'income', economy, amount } : { kind: 'no-income', economy });
  }
  const losses = convoyLosses(step, collecting);
  for (const economy of collecting) {
    now.pay(economy, now.landIncome(economy) - (losses[economy] ?? 0));
    collectObjectives(step, economy);
  }
}

/** I3 */
function collectObjectives(step: Step, economy: string): void {
  const { now, world } = step;
  for (const objective of objectivesOf(world, economy)) {
    const amount = objectivePay(now, objective);
    if (amount === 0) continue;
    now.pay(economy, amount);
    if (objective.once) now.set({ achieved: [...now.position.achieved, objective.id] });
    step.record({ kind: 'objective', id: objective.id, economy, amount });
  }
}

/** I2: each IPC of a zone's dice must find a territory by that zone that still has one to lose. */
function convoyLosses(step: Step, economies: readonly string[]): Record<string, number> {
  const { now, world, mover } = step;
  // G4
  if (!world.home(mover).industry) return {};
  const earners = economies.flatMap((economy) => now.landOf(economy)).filter((id) => world.space(id).ipc > 0);
  const coasts = new Allotment((id) => world.space(id).ipc);
  const raids: ConvoyRaid[] = [];
  let loss = 0;
  for (const { id: zone } of world.zones.filter(({ convoy }) => convoy)) {
    const victims = world.territoriesBy(zone).filter((id) => earners.includes(id));
    const thrown = victims.length > 0 ? raidConvoys(step, zone) : [];
    const hits = thrown.flatMap((raid) => raid.faces).filter((face) => face <= CONVOY_HIT);
    for (let left = sum(hits); left > 0 && coasts.claim(victims); left -= 1) loss += 1;
    raids.push(...thrown);
  }
  const losses = byKey(economies, (economy) => sum(now.landOf(economy).map((id) => coasts.claimsOn(id))));
  if (raids.length > 0) step.record({ kind: 'convoy', raids, loss, losses });
  return losses;
}

function raidConvoys(step: Step, zone: string): ConvoyRaid[] {
  const { world } = step;
  const raiders = UNITS.filter((unit) => world.figures(unit).convoy_dice > 0);
  return byHolder(world, step.defendersIn(zone)).flatMap(([by, pieces]) => {
    const force = only(forceOfPieces(pieces), raiders);
    const count = worthOf(force, (unit) => world.figures(unit).convoy_dice);
    const faces = step.roll('convoy', zone, by, count, CONVOY_HIT);
    return count > 0 ? [{ zone, by, force, faces }] : [];
  });
}
