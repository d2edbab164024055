/** What `move` and `raid` share. What depends on the other lines is judged in whole-step.ts. */

import { endOf, groupBy, kept, type Refusal, type Result, type Route, refusal } from '../../../../kit/index.ts';
import { refusalAt, refuseAt } from '../../../axis-allies/index.ts';
import { isAircraft, isLand, isLightAircraft, type Unit } from '../../world/pieces.ts';
import type { Travel } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Plan } from './plan.ts';
import { draw, type Test } from './stock.ts';

/** Sends pieces out of `free` on their way, and gives them. `unfit` says why a unit can't obey the verb. */
export function travel(
  plan: Plan,
  { units, from, to, via }: Travel,
  line: number,
  free: readonly Piece[],
  unfit?: (unit: Unit) => Refusal | undefined,
): Piece[] {
  const ways = new Map<string, Result<Route, Refusal>>();
  const wayOf = ({ unit, range }: Piece): Result<Route, Refusal> =>
    kept(ways, `${unit} ${range}`, () => plan.terrain.route(unit, range, from, to, via));
  const test: Test = (piece) => {
    const way = wayOf(piece);
    if (!way.ok) return way.error;
    const halt = piece.hasMoved ? plan.terrain.passageRefusal(piece.unit, from) : undefined;
    return halt ?? unfit?.(piece.unit) ?? endRefusal(plan, piece.unit, way.value);
  };
  const drawn = draw(plan, from, free, units, test);
  enterAsFriends(plan, to, drawn);

  const routed = drawn.flatMap((piece) => {
    const way = wayOf(piece);
    return way.ok ? [{ piece, route: way.value }] : [];
  });
  for (const group of groupBy(routed, ({ route }) => route.join()).values()) {
    const column = group.map(({ piece }) => piece);
    plan.send(line, group[0].route, column);
  }
  return drawn;
}

/** N2, N4: troops that end a noncombat move in a neutral of their side claim it. AA guns may only follow them. */
export function enterAsFriends(plan: Plan, id: string, pieces: readonly Piece[]): void {
  const { neutral, attacked } = plan.board.at(id);
  if (!neutral || plan.board.isCombatStep) return;
  const troopers = pieces.filter((piece) => isLand(piece.unit));
  if (troopers.some((piece) => piece.unit !== 'aa-gun')) plan.claimed.add(id);
  else if (troopers.length > 0 && !attacked && !plan.claimed.has(id)) refuseAt('aa1940.guns-claim-nothing', id, 'N2');
}

/** How hard a cargo is to come by: infantry rides with anything, and each other unit needs a transport of its own. */
export function bulk(cargo: readonly Piece[]): number {
  return cargo.reduce((sum, piece) => sum + (piece.unit === 'infantry' ? 1 : 3), 0);
}

/** M1, M2, K3 */
export function endRefusal({ board, terrain, world }: Plan, unit: Unit, route: Route): Refusal | undefined {
  const to = endOf(route);
  if (!board.isCombatStep) {
    if (!isAircraft(unit)) return undefined;
    if (world.isSea(to)) return isLightAircraft(unit) ? undefined : refusalAt('aa1940.bomber-at-sea', to, 'K3');
    return board.hasBeenFriendly(to) ? undefined : refusalAt('aa1940.no-landing-there', to, 'K3');
  }
  if (unit === 'aa-gun') return refusal('aa1940.guns-never-attack', {}, 'M2');
  if (world.isSea(to)) return undefined;
  if (board.isHostile(to)) return terrain.bystanderRefusal(to);
  const hasBlitzed = isLand(unit) && route.slice(1).some((id) => board.isHostile(id));
  return hasBlitzed ? undefined : refusalAt('aa1940.no-attack-there', to, 'M1');
}
