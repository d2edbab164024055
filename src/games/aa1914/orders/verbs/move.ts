import { enforce, only, phrase, placeName, type Route, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import {
  carrying,
  pickTravel,
  readCargo,
  readItinerary,
  readMovers,
  readVia,
  refuseAt,
  travelArrows,
  writeCargo,
  writeTravel,
} from '../../../axis-allies/index.ts';
import type { Move } from '../../rules/order.ts';
import { type Movement, type Plan, unitsOf } from '../../rules/plan/plan.ts';
import { drawTransports, drawUnits, freeTransports, withoutTransports } from '../../rules/plan/stock.ts';
import type { Transport } from '../../rules/plan/transport.ts';
import { troops } from '../../world/names.ts';
import { isShip, LAND_UNITS, type Piece, TROOPS, WARSHIPS } from '../../world/pieces.ts';
import { readForce, readUnits, restatePickup } from '../parts.ts';
import { moversIn } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Section V. */
export const move: Verb<'move'> = {
  words: { en: ['move', 'sail', 'fly'], ru: ['ход', 'переместить', 'двигать'], ko: ['이동'] },
  help: phrase('aa1914.help-move'),
  read(line) {
    const order = { verb: 'move', ...readMovers(line, () => readUnits(line)), ...readItinerary(line) } as const;
    const cargo = readCargo(line, () => readForce(line));
    return cargo ? { ...order, cargo, via: order.via ?? readVia(line) } : order;
  },
  write: (order, out) => [writeTravel(order, out), writeCargo(out, order.cargo)],
  restate({ to, via = [], cargo, ...pickup }) {
    const move = phrase('aa1914.order-move', {
      load: restatePickup(pickup),
      to: placeName(to),
      via: via.map(placeName),
    });
    return cargo ? phrase('aa1914.order-with-cargo', { move, cargo: troops(cargo) }) : move;
  },
  check(plan, order, line) {
    const { world } = plan;
    const atSea = world.isSea(order.from);
    const stray = order.units === 'all' ? undefined : order.units.find(({ unit }) => isShip(unit) !== atSea);
    if (stray) {
      const values = { unit: unitName(stray.unit), place: placeName(order.from) };
      refuse(atSea ? 'aa1914.cargo-moves-with-ship' : 'aa1914.ships-not-ashore', values, atSea ? 'T2' : 'V6');
    }
    if (order.from === order.to && !(atSea && order.via)) refuseAt('aa1914.going-nowhere', order.to, 'V1');
    if (world.isSea(order.to) !== atSea) {
      const code = atSea ? 'aa1914.ships-stay-at-sea' : 'aa1914.troops-need-transport';
      refuseAt(code, order.to, atSea ? 'V6' : 'T2');
    }
    if (order.cargo && !atSea) refuse('axis-allies.with-needs-transport', {}, 'T2');
    if (atSea) planVoyage(plan, line, order);
    else planMarch(plan, line, order);
  },
  offerAt(place, { plan }, out) {
    const parts = [out.verb, ...pickTravel(out, place, plan ? moversIn(plan, place) : [])];
    return [{ title: phrase('axis-allies.tap-move'), parts, opens: plan?.world.isSea(place) }];
  },
  arrows: travelArrows,
};

function planMarch(plan: Plan, line: number, order: Move): void {
  const { start, mover } = plan;
  const { from, to, via } = order;
  enforce(start.isolationRefusal(mover));
  const units = drawUnits(plan, from, order.units, TROOPS, drawUnits(plan, from, order.but ?? [], TROOPS));
  if (sizeOf(units) === 0) refuseAt('axis-allies.nothing-to-move', from, 'V1');
  enforce(start.entryRefusal(mover, to));

  const marches: Movement[] = [];
  const onFoot = only(units, LAND_UNITS);
  if (sizeOf(onFoot) > 0) {
    checkOneStep(plan, order);
    enforce(start.withdrawalRefusal(mover, from, to));
    marches.push({ line, units: onFoot, path: [from, to] });
  }
  if (units.fighter) {
    const path = plan.traveller('fighter').routeOf(from, to, via);
    marches.push({ line, units: only(units, ['fighter']), path });
  }
  plan.marches.push(...marches);
  plan.depart(from, { line, units });
  plan.arrive(to, units);
}

/** V1 */
function checkOneStep({ world }: Plan, { from, to, via = [] }: Move): void {
  if (via.some((space) => space !== from && space !== to)) refuse('aa1914.one-step-only', {}, 'V1');
  if (world.touches(from, to)) return;
  const values = { from: placeName(from), to: placeName(to), neighbours: world.territoriesBy(from).map(placeName) };
  refuse('aa1914.not-adjacent', values, 'V1');
}

function planVoyage(plan: Plan, line: number, order: Move): void {
  const { units: selection, but = [], from, to, via, cargo } = order;
  const routeFor = (piece: Piece): Route => plan.traveller(piece).routeOf(from, to, via);
  const spared = drawUnits(plan, from, withoutTransports(but), WARSHIPS);
  const warships = drawUnits(plan, from, withoutTransports(selection), WARSHIPS, spared);
  const there = freeTransports(plan, from);
  const staying = drawTransports(there, from, but);
  const free = there.filter((each) => !staying.includes(each));
  const able = cargo ? carrying(free, (each) => unitsOf(each.cargo), { ...order, cargo }, 'T2') : free;
  const transports = drawTransports(able, from, selection);
  if (sizeOf(warships) + transports.length === 0) refuseAt('axis-allies.nothing-to-move', from, 'V1');

  const kinds = WARSHIPS.filter((piece) => warships[piece]);
  const voyages = kinds.map((piece) => ({ line, units: only(warships, [piece]), path: routeFor(piece) }));
  const route = transports.length > 0 ? routeFor('transport') : [];
  for (const transport of transports) checkOnwardRoute(plan, transport, route);

  for (const transport of transports) transport.sail(route, line);
  plan.voyages.push(...voyages);
  plan.depart(from, { line, units: warships });
  plan.arrive(to, warships);
}

/** V6, T2: a pause to load gives a transport no extra range. */
function checkOnwardRoute({ start }: Plan, transport: Transport, route: Route): void {
  const range = start.world.figures('transport').move;
  const steps = transport.stepsTaken + route.length - 1;
  if (steps > range) refuse('aa1914.route-too-long', { unit: unitName('transport'), range, steps }, 'V6');
}
