/** U3: where facilities may be built. */

import { placeName, refuse } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import { type Goods, targetOf, WORKS, type Work } from '../../world/pieces.ts';
import { checkIndustry } from './levies.ts';
import type { Plan } from './plan.ts';

/** Gives the sites that the line takes. */
export function checkWorks(plan: Plan, place: string, goods: Goods): string[] {
  const sites: string[] = [];
  for (const work of WORKS.filter((each) => goods[each])) {
    checkGround(plan, place, work);
    const site = `${place} ${targetOf(work)}`;
    const standing = plan.board.facilityIn(place, targetOf(work));
    if (work === 'upgrade' && standing !== 'minor-factory') refuseAt('aa1940.nothing-to-upgrade', place, 'U3');
    const isTaken = (work !== 'upgrade' && standing) || plan.sites.has(site) || sites.includes(site);
    if (isTaken || goods[work] !== 1) refuseAt('aa1940.one-of-a-kind', place, 'U3');
    sites.push(site);
  }
  return sites;
}

function checkGround(plan: Plan, place: string, work: Work): void {
  const { board, world, mover } = plan;
  const { ipc, original } = world.space(place);
  const isMajor = work === 'major-factory' || work === 'upgrade';
  const least = world.facility(isMajor ? 'major-factory' : work).min_ipc;
  checkIndustry(plan);
  if (!board.hasHeld(place)) refuseAt('aa1940.not-held', place, 'U3');
  const isNewFactory = work === 'minor-factory' || work === 'major-factory';
  if (isNewFactory && world.isGlobal && world.isIsland(place)) refuseAt('aa1940-global.island', place, 'G3');
  if (isMajor && original !== mover) refuseAt('aa1940.not-homeland', place, 'U3');
  if (ipc < least) refuse('aa1940.too-poor', { place: placeName(place), ipc, least }, 'U3');
  if (work === 'naval-base' && world.zonesBy(place).length === 0) refuseAt('aa1940.no-coast', place, 'U3');
}
