/** Section I: what the mover collects. */

import { only, sum, worthOf } from '../../../../kit/index.ts';
import { UNITS } from '../../world/pieces.ts';
import { Allotment } from '../allotment.ts';
import { byHolder } from '../combat/casualties.ts';
import type { ConvoyRaid } from '../events.ts';
import { forceOfPieces } from '../piece.ts';
import { objectivePay } from './objectives.ts';
import type { Step } from './step.ts';

/** I2: a die of this or less costs its face. */
export const CONVOY_HIT = 3;

export function collectIncome(step: Step): void {
  const { now, world, mover } = step;
  if (now.hasLostCapital(mover)) {
    step.record({ kind: 'no-income' });
    return;
  }
  const amount = now.landIncome(mover);
  step.record({ kind: 'income', amount });
  now.pay(mover, amount - convoyLoss(step));
  for (const objective of world.objectives.filter(({ power }) => power === mover)) {
    const bonus = objectivePay(now, objective);
    if (bonus === 0) continue;
    now.pay(mover, bonus);
    if (objective.once) now.set({ achieved: [...now.position.achieved, objective.id] });
    step.record({ kind: 'objective', id: objective.id, amount: bonus });
  }
}

/** I2: each IPC of a zone's dice must find a territory by that zone that still has one to lose. */
function convoyLoss(step: Step): number {
  const { now, world, mover } = step;
  const coasts = new Allotment((id) => world.space(id).ipc);
  const raids: ConvoyRaid[] = [];
  let loss = 0;
  for (const { id: zone } of world.zones.filter(({ convoy }) => convoy)) {
    const victims = world.territoriesBy(zone).filter((id) => now.at(id).owner === mover && world.space(id).ipc > 0);
    const thrown = victims.length > 0 ? raidConvoys(step, zone) : [];
    const hits = thrown.flatMap((raid) => raid.faces).filter((face) => face <= CONVOY_HIT);
    for (let left = sum(hits); left > 0 && coasts.claim(victims); left -= 1) loss += 1;
    raids.push(...thrown);
  }
  if (raids.length > 0) step.record({ kind: 'convoy', raids, loss });
  return loss;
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
