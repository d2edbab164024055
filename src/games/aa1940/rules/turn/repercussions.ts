/** What a move does to the politics of the Pacific, whatever comes of its battles. */

import { isArmy } from '../../world/pieces.ts';
import { forfeit } from '../politics/forfeits.ts';
import { estrangesMongolia, mongolianRising } from '../politics/mongolia.ts';
import { handOver } from './control.ts';
import { enlistNeutral } from './neutrals.ts';
import type { Step } from './step.ts';

/** G11, G12, G33: when the combat move ends. */
export function answerAttacks(step: Step): void {
  const { now, plan } = step;
  const targets = plan.targets();
  for (const event of forfeit(now, 'attacking', targets)) step.record(event);
  const rising = mongolianRising(plan.board, targets);
  if (rising) {
    now.set({ mongolia: 'joined' });
    step.record({ kind: 'mongolia-joins', ...rising });
    for (const place of rising.places) enlistNeutral(step, place, rising.power, 'G11');
  } else if (estrangesMongolia(plan.board, targets)) {
    now.set({ mongolia: 'lapsed' });
    step.record({ kind: 'mongolia-lapses' });
  }
}

/** G27: a guardian's troops take over the exile's territory in which they end a noncombat move. */
export function relieveExiles(step: Step): void {
  const { now, world, mover, pieces } = step;
  for (const place of now.spacesWhere(({ owner }) => world.exile(owner)?.guardians.includes(mover))) {
    const hasArrived = pieces.own(place).some(({ unit, line }) => isArmy(unit) && line !== undefined);
    if (hasArrived) handOver(step, place, mover, 'taken-over');
  }
}
