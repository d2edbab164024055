/** Victory cities, and the claims that they open (V1, V2, G34 to G36). */

import { idsOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { BOARDS, type BoardId, SIDES, type Side } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Step } from './step.ts';

const CLAIM_KEYS = { europe: 'claim', pacific: 'claim_pacific' } as const;

export function boardsOf(world: World): readonly BoardId[] {
  return world.isGlobal ? BOARDS : ['europe'];
}

/** How many of a board's cities the Axis need. */
export function citiesNeeded({ options }: World, board: BoardId): number {
  return board === 'europe' ? options.victory_cities : options.victory_cities_pacific;
}

export function citiesOf(now: Situation, side: Side, board: BoardId): string[] {
  return idsOf(now.world.cities.filter((city) => city.board === board)).filter((id) => now.sideHolding(id) === side);
}

/** The Allies have one way to win, which counts as the Europe board's. Their capitals on the other won't do (G35). */
function meetsVictory(now: Situation, side: Side, board: BoardId): boolean {
  const { world } = now;
  const capitalsOf = (whose: Side): string[] =>
    world.powersOf(whose).flatMap((power) => world.home(power).capital ?? []);
  const isHeld = (id: string): boolean => now.sideHolding(id) === side;
  if (side === 'axis')
    return capitalsOf('axis').some(isHeld) && citiesOf(now, side, board).length >= citiesNeeded(world, board);
  const homes = capitalsOf('allies').filter((id) => world.space(id).board === 'europe');
  return board === 'europe' && homes.some(isHeld) && capitalsOf('axis').every(isHeld);
}

/** V2, G36: after each step, and for each board apart. */
export function reviewClaims(step: Step): void {
  for (const board of boardsOf(step.world)) reviewClaim(step, board);
}

function reviewClaim(step: Step, board: BoardId): void {
  const { now } = step;
  const { [CLAIM_KEYS[board]]: claim, round, turn } = now.position;
  if (claim && meetsVictory(now, claim.side, board)) return;
  if (claim) step.record({ kind: 'claim-lapsed', side: claim.side, board });
  const side = now.isCombatStep ? SIDES.find((each) => meetsVictory(now, each, board)) : undefined;
  now.set({ [CLAIM_KEYS[board]]: side ? { side, round, turn } : null });
  if (side) step.record({ kind: 'claim', side, board });
}

/** V2: once the turn has passed, a claim wins if it opened in the turn of the power that is now to move. */
export function awardVictory(step: Step): void {
  const { now } = step;
  for (const board of BOARDS) {
    const claim = now.position[CLAIM_KEYS[board]];
    if (claim?.turn !== now.mover) continue;
    now.set({ winner: claim.side });
    step.record({ kind: 'victory', side: claim.side, board });
    return;
  }
}
