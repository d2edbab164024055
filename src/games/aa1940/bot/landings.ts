/** A bot's amphibious assaults. */

import { only, type Route, rankedBy, sizeOf, sumOf } from '../../../kit/index.ts';
import { forceOfPieces, type Piece } from '../rules/piece.ts';
import { mooringRefusal } from '../rules/politics/waters.ts';
import { MOST_FROM_A_BASE } from '../rules/turn/scramble.ts';
import type { Force } from '../world/pieces.ts';
import type { Fronts } from './fronts.ts';
import { type Column, NEEDED, requestsOf, type Staff } from './staff.ts';

/** The troops that each fleet could land in a territory: those aboard, and those that it can take from an island or port. */
export function marines(staff: Staff, fronts: Fronts, target: string): Column[] {
  if (staff.world.zonesBy(target).length === 0 || !fronts.isWorthALanding(target)) return [];
  const quaysTaken = new Set<string>();
  return staff.fleets.flatMap((from) => {
    const laden = staff.transportsIn(from, 'laden').filter((each) => !each.hasMoved);
    const empty = staff.transportsIn(from, 'empty').filter((each) => !each.hasMoved);
    const [first] = [...laden, ...empty];
    const route = first && approach(staff, from, first.range, target);
    if (!route) return [];
    const zone = route.at(-1) as string;
    const aboard = laden.flatMap(({ cargo }) => cargo).filter(({ power }) => power === staff.plan.mover);
    const quays = staff.world.territoriesBy(from).filter((id) => fronts.isOverseas(id) && !quaysTaken.has(id));
    const [boarding = []] = rankedBy(
      quays.map((id) => staff.passengersIn(id, empty.length)),
      (party) => party.length,
    );
    const quay = boarding[0]?.place;
    if (quay) quaysTaken.add(quay);
    const send = (): void => {
      staff.move([...laden, ...staff.escorts(from)], from, zone);
      if (aboard.length > 0) staff.give({ verb: 'unload', units: requestsOf(aboard), from: zone, to: target });
      if (quay) staff.give({ verb: 'ship', pickups: [{ units: requestsOf(boarding), from: quay }], to: target, route });
    };
    const pieces: Piece[] = [...aboard, ...boarding];
    return pieces.length > 0 ? [{ pieces, send }] : [];
  });
}

/** The way to the least guarded zone off a coast, if the fleet's warships can win there. */
function approach(staff: Staff, from: string, range: number, target: string): Route | undefined {
  const { board, plan, world } = staff;
  const reach = plan.terrain.reach('transport', from, range);
  const zones = world.zonesBy(target).filter((id) => reach.has(id) && !mooringRefusal(board, 'transport', id));
  const defenceOf = (id: string): number => staff.might(guardsOf(staff, id), 'defence');
  const [zone] = rankedBy(zones, (id) => -defenceOf(id));
  if (!zone) return undefined;
  const attack = staff.might(forceOfPieces(staff.escorts(from)), 'attack');
  return attack >= defenceOf(zone) * NEEDED ? reach.get(zone) : undefined;
}

/** The enemy's ships in a zone, and the fighters that could scramble to it. */
function guardsOf({ board, world }: Staff, zone: string): Force {
  const bases = world.territoriesBy(zone).filter((id) => board.isHostile(id) && board.facilityIn(id, 'air-base'));
  const flights = bases.map((id): Force => {
    const aircraft = sizeOf(only(board.enemyForceIn(id), ['fighter', 'tactical-bomber']));
    return { fighter: Math.min(MOST_FROM_A_BASE, aircraft) };
  });
  return sumOf([board.enemyForceIn(zone), ...flights]);
}
