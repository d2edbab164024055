/** A `place` line: whose purchase it takes, and from which factories (U1, U2, G20, G24). */

import { distinct, forceOf, only, placeName, refusalOf, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { lackingIn } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Economies, Economy } from '../../world/economies.ts';
import { economyName, troops } from '../../world/names.ts';
import { type Force, type Good, type Goods, isLightAircraft, isShip, UNITS, type Unit } from '../../world/pieces.ts';
import type { Allotment } from '../allotment.ts';
import type { Place } from '../order.ts';
import { checkLevyGround, levyGrounds } from './levies.ts';
import type { Plan } from './plan.ts';
import { checkCapital, put } from './purchases.ts';
import { refuseCoast } from './transports.ts';
import { checkWorks } from './works.ts';

export function placeGoods(plan: Plan, order: Place, line: number): void {
  const { economy, sites, output } = checkPlacement(plan, order);
  plan.output = output;
  for (const site of sites) plan.sites.add(site);
  put(plan, economy, order.goods, order.place, line);
}

function checkPlacement(plan: Plan, order: Place): { economy: Economy; sites: string[]; output: Allotment } {
  const { goods, place, factory } = order;
  const economies = economiesServing(plan.board, factory ?? place);
  const economy = economies.find((each) => hasBought(plan, each, goods)) ?? economies[0];
  checkCapital(plan, economy);
  if (!hasBought(plan, economy, goods)) refuseUnbought(plan, economy, place);
  const sites = checkWorks(plan, place, goods);
  const output = plan.output.copy();
  const force: Force = only(goods, UNITS);
  if (sizeOf(force) > 0) turnOut(plan, output, economy, force, order);
  return { economy, sites, output };
}

/** G24: a territory's own economy, or those that have a factory by a zone. */
export function economiesServing(now: Situation, place: string): Economies {
  const { world, mover } = now;
  const yards = world.isSea(place) ? world.territoriesBy(place) : [];
  const own = yards.filter((id) => now.at(id).owner === mover && now.facilityIn(id, 'factory'));
  const [first = world.economyAt(mover, place), ...others] = distinct(own.map((id) => world.economyAt(mover, id)));
  return [first, ...others];
}

function hasBought({ waiting }: Plan, economy: Economy, goods: Goods): boolean {
  return lackingIn(waiting.get(economy) ?? {}, goods).length === 0;
}

function refuseUnbought(plan: Plan, economy: Economy, place: string): never {
  const waiting = plan.waiting.get(economy) ?? {};
  if (!economy.board) refuse('aa1940.not-bought', { force: troops(waiting) }, 'B1');
  const force = sizeOf(waiting) > 0 ? troops(waiting) : null;
  return refuse(
    'aa1940-global.not-bought',
    { place: placeName(place), economy: economyName(economy.id), force },
    'G24',
  );
}

/** U1, U2: takes the capacity out of `output`. */
function turnOut(plan: Plan, output: Allotment, economy: Economy, force: Force, { place, factory }: Place): void {
  const { world, board, mover } = plan;
  const { industry } = world.home(mover);
  if (!industry) checkLevyGround(plan, place, factory);
  const isSea = world.isSea(place);
  const fitsThere = (unit: Unit): boolean => (isSea ? isShip(unit) || isLightAircraft(unit) : !isShip(unit));
  const misfit = UNITS.find((unit) => force[unit] && !fitsThere(unit));
  if (misfit) refuse('aa1940.cannot-stand-there', { unit: unitName(misfit), place: placeName(place) }, 'U2');
  if (!industry) return;
  if (factory && !groundsFor(plan, place).includes(factory)) refuseCoast(place, factory, 'U2');
  const sources = factoriesBy(plan, factory ?? place, economy);
  const values = { place: placeName(factory ?? place), factories: plan.factories().map(placeName) };
  if (sources.length === 0) refuse('aa1940.no-factory', values, 'U1');
  const room = claimUpTo(output, sources, sizeOf(force));
  const capacity = board.totalOutput(sources);
  if (room < sizeOf(force)) refuse('aa1940.over-capacity', { factories: sources.map(placeName), capacity, room }, 'U1');
}

/** The territories whose factories could turn out units there. */
function groundsFor({ world }: Plan, place: string): readonly string[] {
  return world.isSea(place) ? world.territoriesBy(place) : [place];
}

function factoriesBy(plan: Plan, place: string, economy: Economy): string[] {
  const { world, mover } = plan;
  const nearby = groundsFor(plan, place);
  return plan.factories().filter((id) => nearby.includes(id) && world.economyAt(mover, id) === economy);
}

function claimUpTo(output: Allotment, factories: readonly string[], most: number): number {
  let claimed = 0;
  while (claimed < most && output.claim(factories)) claimed += 1;
  return claimed;
}

/** How many more of the units that an economy has bought could be put there. */
export function roomIn(plan: Plan, economy: Economy, place: string): number {
  const waiting = sizeOf(plan.waiting.get(economy) ?? {});
  if (levyGrounds(plan.board).includes(place)) return waiting;
  return claimUpTo(plan.output.copy(), factoriesBy(plan, place, economy), waiting);
}

/** Decks aside, which the step as a whole answers for. */
export function mayPlace(plan: Plan, good: Good, place: string): boolean {
  return !refusalOf(() => checkPlacement(plan, { verb: 'place', goods: forceOf(good), place }));
}
