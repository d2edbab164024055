import { enforce, only, phrase, placeName, type Route, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { pickTravel, readItinerary, refuseAt, travelArrows, writeTravel } from '../../../axis-allies/index.ts';
import type { Move, Selection, UnitRequest } from '../../rules/order.ts';
import type { Movement, Plan } from '../../rules/plan/plan.ts';
import { drawUnits } from '../../rules/plan/stock.ts';
import type { Transport } from '../../rules/plan/transport.ts';
import { isShip, LAND_UNITS, type Piece, TROOPS, WARSHIPS } from '../../world/pieces.ts';
import { readUnits, restatePickup } from '../parts.ts';
import { moversIn } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Section V. */
export const move: Verb<'move'> = {
  words: { en: ['move', 'sail', 'fly'], ru: ['ход', 'переместить', 'двигать'], ko: ['이동'] },
  help: phrase('aa1914.help-move'),
  read: (line) => ({ verb: 'move', units: readUnits(line), ...readItinerary(line) }),
  write: writeTravel,
  restate: ({ to, via = [], ...pickup }) =>
    phrase('aa1914.order-move', { load: restatePickup(pickup), to: placeName(to), via: via.map(placeName) }),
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
    if (atSea) planVoyage(plan, line, order);
    else planMarch(plan, line, order);
  },
  offerAt(place, { plan }, out) {
    const parts = [out.verb, ...pickTravel(out, place, plan ? moversIn(plan, place) : [])];
    return [{ title: phrase('axis-allies.tap-move'), parts, opens: true }];
  },
  arrows: travelArrows,
};

function planMarch(plan: Plan, line: number, order: Move): void {
  const { start, mover } = plan;
  const { from, to, via } = order;
  enforce(start.isolationRefusal(mover));
  const units = drawUnits(plan, from, order.units, TROOPS);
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

function planVoyage(plan: Plan, line: number, { units: selection, from, to, via }: Move): void {
  const routeFor = (piece: Piece): Route => plan.traveller(piece).routeOf(from, to, via);
  const warshipsAsked = selection === 'all' ? selection : selection.filter(({ unit }) => unit !== 'transport');
  const warships = drawUnits(plan, from, warshipsAsked, WARSHIPS);
  const transports = drawTransports(plan, from, selection);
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

/** `tt` takes loaded transports first, dearest cargo first. */
function drawTransports(plan: Plan, zone: string, selection: Selection): Transport[] {
  const { world } = plan;
  const here = plan.transports.filter((each) => each.owner === plan.mover && each.zone === zone);
  const free = here
    .filter((each) => each.maySail)
    .sort((a, b) => world.cargoPrice(b.cargo) - world.cargoPrice(a.cargo));
  if (selection === 'all') return free.filter((each) => each.stepsTaken === 0);

  const drawn = new Set<Transport>();
  const requests = selection.filter(({ unit }) => unit === 'transport');
  for (const request of requests.toSorted((a, b) => Number(!a.state) - Number(!b.state))) {
    const fitting = free.filter((each) => !drawn.has(each) && fits(each, request));
    const wanted = request.count === 'all' ? Math.max(fitting.length, 1) : request.count;
    if (wanted > fitting.length) {
      const values = { zone: placeName(zone), wanted, free: fitting.length, state: request.state ?? null };
      refuse('aa1914.too-few-to-sail', values, 'V1', 'T2');
    }
    for (const transport of fitting.slice(0, wanted)) drawn.add(transport);
  }
  return [...drawn];
}

function fits({ cargo }: Transport, { state }: UnitRequest): boolean {
  return state === undefined || (state === 'empty') === (cargo.length === 0);
}
