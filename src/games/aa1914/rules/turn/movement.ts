/** Movement and mines (sections V, T and M). */

import { endOf, forceOf, groupBy, plusForces, type Route, tally } from '../../../../kit/index.ts';
import { forcesOf } from '../../../axis-allies/index.ts';
import { DAMAGED, type Forces, type Piece, SHIPS, WARSHIPS } from '../../world/pieces.ts';
import type { EventOf } from '../events.ts';
import { type Plan, unitsOf } from '../plan/plan.ts';
import type { Passenger, Transport } from '../plan/transport.ts';
import type { Turn } from './turn.ts';

/** M2 */
export const MINE_HITS_ON = 1;

/** One ship under way. */
export interface Vessel {
  piece: Piece;
  readonly route: readonly string[];
  /** The line that sends it into each zone after the first. */
  readonly lines: readonly number[];
  readonly transport?: Transport;
  /** The index in its route of the zone where it sank. */
  sankAt?: number;
}

export function march({ plan, now, mover, events }: Turn): void {
  for (const { units, path } of plan.marches) {
    now.remove(mover, path[0] as string, units);
    now.add(mover, endOf(path), units);
    events.push({ kind: 'moved', units, path });
  }
}

/** Sails every ship past the mines, and loads the transports. Gives the zones that the ships hit were bound for (M4). */
export function sailFleets(turn: Turn): Set<string> {
  const vessels = vesselsOf(turn.plan);
  for (const { piece, route } of vessels) turn.now.remove(turn.mover, route[0] as string, forceOf(piece));
  const struck = new Set<string>();
  for (let step = 1; vessels.some((vessel) => vessel.route.length > step); step += 1) {
    const sailing = vessels.filter((vessel) => vessel.route.length > step && vessel.sankAt === undefined);
    for (const [zone, entering] of groupBy(sailing, (vessel) => vessel.route[step] as string)) {
      for (const { route } of runMinefield(turn, zone, entering, step)) struck.add(endOf(route));
    }
  }
  for (const { piece, route, sankAt } of vessels) {
    if (sankAt === undefined) turn.now.add(turn.mover, endOf(route), forceOf(piece));
  }
  const pathOf = ({ route, sankAt = Infinity }: Vessel): Route => route.slice(0, sankAt + 1);
  const voyages = vessels.map((vessel) => ({ unit: vessel.piece, path: pathOf(vessel) }));
  recordMoves(turn, voyages);
  embark(turn);
  const sunk = vessels.flatMap(({ transport, sankAt }) => (transport && sankAt !== undefined ? [transport] : []));
  dropTransports(turn, sunk);
  return struck;
}

export function vesselsOf(plan: Plan): Vessel[] {
  const warships = plan.voyages.flatMap(({ line, units, path }) =>
    WARSHIPS.flatMap((piece) =>
      Array.from({ length: units[piece] ?? 0 }, () => ({ piece, route: path, lines: path.slice(1).map(() => line) })),
    ),
  );
  const transports = plan.sailingTransports.map(
    (transport): Vessel => ({ piece: 'transport', route: transport.route, lines: transport.sailingLines, transport }),
  );
  return [...warships, ...transports];
}

/** M1, M2. Gives the ships that were hit. */
function runMinefield(turn: Turn, zone: string, entering: readonly Vessel[], step: number): Vessel[] {
  const by = turn.start.minelayer(zone, turn.mover);
  if (!by) return [];
  const inLine = SHIPS.flatMap((piece) => entering.filter((vessel) => vessel.piece === piece));
  const fleet = tally(inLine.map((vessel) => vessel.piece));
  const fires = SHIPS.map((unit) => ({ by, unit, count: fleet[unit] ?? 0, target: MINE_HITS_ON }));
  const volleys = turn.fire('mine', zone, fires);
  const faces = volleys.flatMap((volley) => volley.faces);
  const hit = inLine.filter((_, index) => (faces[index] as number) <= MINE_HITS_ON);

  const damaged = hit.filter((vessel) => vessel.piece === 'battleship').length;
  let lost: Forces = {};
  for (const vessel of hit) {
    if (vessel.piece === 'battleship') vessel.piece = DAMAGED;
    else lost = plusForces(lost, sink(turn, vessel, step));
  }
  turn.record({ kind: 'minefield', zone, by, volleys, damaged, lost });
  return hit;
}

/** M3. Gives what went down. */
function sink(turn: Turn, vessel: Vessel, step: number): Forces {
  const { transport, piece } = vessel;
  vessel.sankAt = step;
  turn.setBack(vessel.lines[step - 1] as number, 'mined', forceOf(piece));
  if (!transport) return { [turn.mover]: forceOf(piece) };
  const isAboard = ({ boarding }: Passenger): boolean => boarding === undefined || boarding.step < step;
  for (const { boarding, unit } of transport.cargo.filter((passenger) => !isAboard(passenger))) {
    if (boarding) turn.setBack(boarding.line, 'left-ashore', forceOf(unit));
  }
  transport.cargo = transport.cargo.filter(isAboard);
  return plusForces(drown(turn, transport), { [turn.mover]: forceOf(piece) });
}

/** T1: the cargo of a sunk transport. */
export function drown(turn: Turn, { cargo }: Transport): Forces {
  for (const { unit, boarding, landingLine } of cargo) {
    const line = landingLine ?? boarding?.line;
    if (line !== undefined) turn.setBack(line, 'drowned', forceOf(unit));
  }
  return forcesOf(cargo);
}

export function dropTransports({ plan }: Turn, sunk: readonly Transport[]): void {
  const gone = new Set(sunk);
  plan.transports = plan.transports.filter((transport) => !gone.has(transport));
}

function embark(turn: Turn): void {
  const boarders: { unit: Piece; path: Route }[] = [];
  for (const { cargo, route } of turn.plan.transports) {
    for (const { unit, boarding } of cargo) {
      if (boarding) boarders.push({ unit, path: [boarding.from, route[boarding.step] as string] });
    }
  }
  for (const { path, units } of recordMoves(turn, boarders)) turn.now.remove(turn.mover, path[0] as string, units);
}

/** Records single units' moves, as one for each path, and gives those. */
function recordMoves(turn: Turn, singles: readonly { unit: Piece; path: Route }[]): EventOf<'moved'>[] {
  const moves = [...groupBy(singles, ({ path }) => path.join()).values()].map(
    (group) => ({ kind: 'moved', units: unitsOf(group), path: group[0].path }) as const,
  );
  turn.events.push(...moves);
  return moves;
}

/** Writes what is still aboard into the position, once the transports' turn is over. */
export function stowCargo({ plan, now }: Turn): void {
  for (const zone of now.spacesWhere(({ cargo }) => cargo.length > 0)) now.change(zone, { cargo: [] });
  const loaded = plan.transports.filter((transport) => transport.cargo.length > 0);
  for (const [zone, here] of groupBy(loaded, (transport) => transport.zone)) {
    now.change(zone, { cargo: here.map(({ owner, cargo }) => ({ transport: owner, units: forcesOf(cargo) })) });
  }
}
