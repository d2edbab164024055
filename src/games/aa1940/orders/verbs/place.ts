import {
  distinct,
  forceOf,
  mapValues,
  only,
  optionalPlace,
  phrase,
  placeName,
  refusalOf,
  refuse,
  sizeOf,
  unitName,
} from '../../../../kit/index.ts';
import {
  lackingIn,
  pickForce,
  pickTravel,
  placeParts,
  readPlaceAfter,
  readSite,
  writeOptionalPlace,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import type { Allotment } from '../../rules/allotment.ts';
import type { Place } from '../../rules/order.ts';
import { decksOf } from '../../rules/piece.ts';
import { freeDecks } from '../../rules/plan/carriers.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { checkCapital, put } from '../../rules/plan/purchases.ts';
import { refuseCoast } from '../../rules/plan/transports.ts';
import { checkWorks } from '../../rules/plan/works.ts';
import { troops } from '../../world/names.ts';
import { type Force, GOODS, type Good, isLightAircraft, isShip, isWork, UNITS, type Unit } from '../../world/pieces.ts';
import { readGoods, writeGoods } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** Section U. */
export const place: Verb<'place'> = {
  words: { en: ['place', 'deploy'], ru: ['разместить', 'размещаю'], ko: ['배치'] },
  help: phrase('aa1940.help-place'),
  read: (line) => ({
    verb: 'place',
    goods: readGoods(line),
    place: readSite(line),
    factory: line.done ? undefined : readPlaceAfter(line, 'from'),
  }),
  write: ({ goods, place, factory }, out) => [
    [out.verb, writeGoods(out, goods)],
    [writeOptionalPlace(out, place), writePlaceAfter(out, 'from', factory)],
  ],
  restate: ({ goods, place, factory }) =>
    phrase('aa1940.order-place', { force: troops(goods), place: placeName(place), factory: optionalPlace(factory) }),
  check(plan, order, line) {
    const { goods, place } = order;
    checkCapital(plan);
    if (lackingIn(plan.unplaced, goods).length > 0) refuse('aa1940.not-bought', { force: troops(plan.unplaced) }, 'B1');
    const sites = checkWorks(plan, place, goods);
    const force: Force = only(goods, UNITS);
    if (sizeOf(force) > 0) plan.output = outputAfter(plan, force, order);
    for (const site of sites) plan.sites.add(site);
    put(plan, goods, place, line);
  },
  offer({ plan }, out) {
    if (!plan || plan.board.isCombatStep) return [];
    const sites = plan.factories().flatMap((id) => [id, ...plan.world.zonesBy(id)]);
    const goods = GOODS.filter((good) => plan.unplaced[good]);
    const parties = goods.map((unit) => {
      const near = isWork(unit) ? plan.board.territoriesOf(plan.mover) : distinct(sites);
      const ways = near.map((to) => ({ to, most: isWork(unit) ? undefined : roomIn(plan, to) }));
      return { unit, count: plan.unplaced[unit] ?? 0, ways: ways.filter(({ to }) => mayPlace(plan, unit, to)) };
    });
    const parts = [out.verb, ...pickTravel(out, '', parties, ({ to }) => writeOptionalPlace(out, to))];
    return [{ title: phrase('aa1940.tap-place-bought'), parts, opens: true }];
  },
  offerAt(place, { plan }, out) {
    if (!plan || plan.board.isCombatStep) return [];
    const fitting = GOODS.filter((good) => plan.unplaced[good] && mayPlace(plan, good, place));
    const goods = mapValues(only(plan.unplaced, fitting), (count, good) =>
      Math.min(count, isWork(good as Good) ? 1 : roomIn(plan, place)),
    );
    return [
      {
        title: phrase('axis-allies.tap-place'),
        parts: [out.verb, pickForce(out, goods), ...placeParts(out, place)],
        opens: true,
      },
    ];
  },
};

/** U1, U2 */
function outputAfter(plan: Plan, force: Force, { place, factory }: Place): Allotment {
  const { world, board } = plan;
  const isSea = world.isSea(place);
  const fitsThere = (unit: Unit): boolean => (isSea ? isShip(unit) || isLightAircraft(unit) : !isShip(unit));
  const misfit = UNITS.find((unit) => force[unit] && !fitsThere(unit));
  if (misfit) refuse('aa1940.cannot-stand-there', { unit: unitName(misfit), place: placeName(place) }, 'U2');
  const nearby = isSea ? world.territoriesBy(place) : [place];
  if (factory && !nearby.includes(factory)) refuseCoast(place, factory, 'U2');
  const factories = plan.factories();
  const sources = factories.filter((id) => (factory ? id === factory : nearby.includes(id)));
  const values = { place: placeName(factory ?? place), factories: factories.map(placeName) };
  if (sources.length === 0) refuse('aa1940.no-factory', values, 'U1');

  const output = plan.output.copy();
  const room = claimUpTo(output, sources, sizeOf(force));
  const capacity = board.totalOutput(sources);
  if (room < sizeOf(force)) refuse('aa1940.over-capacity', { factories: sources.map(placeName), capacity, room }, 'U1');
  return output;
}

function claimUpTo(output: Allotment, factories: readonly string[], most: number): number {
  let claimed = 0;
  while (claimed < most && output.claim(factories)) claimed += 1;
  return claimed;
}

/** How many more of the units that were bought could be put there. */
function roomIn(plan: Plan, place: string): number {
  const nearby = plan.world.isSea(place) ? plan.world.territoriesBy(place) : [place];
  return claimUpTo(
    plan.output.copy(),
    plan.factories().filter((id) => nearby.includes(id)),
    sizeOf(plan.unplaced),
  );
}

function mayPlace(plan: Plan, good: Good, place: string): boolean {
  const goods = forceOf(good);
  if (isWork(good)) return !plan.world.isSea(place) && !refusalOf(() => checkWorks(plan, place, goods));
  const lacksDeck =
    plan.world.isSea(place) && !isShip(good) && (freeDecks(plan, place) <= 0 || decksOf(plan.pieces.own(place)) === 0);
  return !lacksDeck && !refusalOf(() => outputAfter(plan, goods, { verb: 'place', goods, place }));
}
