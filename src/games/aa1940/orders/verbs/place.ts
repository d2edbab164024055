import { only, optionalPlace, phrase, placeName, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import {
  lackingIn,
  readPlaceAfter,
  readSite,
  writeOptionalPlace,
  writePlaceAfter,
} from '../../../axis-allies/index.ts';
import type { Allotment } from '../../rules/allotment.ts';
import type { Place } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { checkCapital, put } from '../../rules/plan/purchases.ts';
import { refuseCoast } from '../../rules/plan/transports.ts';
import { checkWorks } from '../../rules/plan/works.ts';
import { troops } from '../../world/names.ts';
import { type Force, isLightAircraft, isShip, UNITS, type Unit } from '../../world/pieces.ts';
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
  let room = 0;
  while (room < sizeOf(force) && output.claim(sources)) room += 1;
  const capacity = board.totalOutput(sources);
  if (room < sizeOf(force)) refuse('aa1940.over-capacity', { factories: sources.map(placeName), capacity, room }, 'U1');
  return output;
}
