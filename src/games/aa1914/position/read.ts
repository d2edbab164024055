import { byId, byKey, positionReader } from '../../../kit/index.ts';
import { contentsOf, type StandingTest, standingOf } from '../../axis-allies/index.ts';
import { PIECES, type Power } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { type WrittenPosition, type WrittenSpace, writtenPositionSchema } from '../world/written-position.ts';
import { checkPosition } from './faults.ts';
import { isContested, isolationIsOver, type Position, type SpaceState } from './position.ts';
import { Situation } from './situation.ts';

export function readerOfPositions(
  world: World,
  isStandingOrder: StandingTest<Situation>,
): (input: unknown) => Position {
  return positionReader({
    under: (base) => (base === 'opening' ? world.files.opening : {}),
    keepsNull: true,
    schema: writtenPositionSchema,
    checkIds: ({ spaces = {} }, faults) => {
      for (const id in spaces) faults.at('spaces', id).require(world.has(id), 'faults.no-such-space', { id });
    },
    complete: (written) => completePosition(world, written),
    check: (position, faults) => checkPosition(new Situation(world, position), isStandingOrder, faults),
  });
}

function completePosition(world: World, written: WrittenPosition): Position {
  const { round = 1, turn = world.powers[0] as Power, submarine_warfare = false } = written;
  const isProvoked = submarine_warfare && world.options.usw_is_war;
  return {
    round,
    turn,
    treasury: byKey(world.powers, (power) => written.treasury?.[power] ?? 0),
    usa_at_war: written.usa_at_war === true || isProvoked || isolationIsOver(world, round, turn),
    submarine_warfare,
    just_declared: submarine_warfare && written.just_declared === true,
    revolution: written.revolution ?? null,
    winner: written.winner ?? null,
    standing: standingOf(written.standing),
    spaces: byId(world.spaces, (space) => completeSpace(world, space, written.spaces?.[space.id] ?? {})),
    ...(written.ask !== undefined && { ask: written.ask }),
    ...(written.question && { question: written.question }),
    ...(written.combat && { combat: written.combat }),
  };
}

function completeSpace(world: World, space: Space, written: WrittenSpace): SpaceState {
  const { owner = space.owner, closed = false, shared = false } = written;
  const { units, cargo } = contentsOf(written, PIECES);
  const isEntered = owner !== null || Object.keys(units).length > 0;
  return {
    owner,
    contested: isContested(world, space.id, { units, shared }),
    mobilised: world.isMinorCapital(space.id) && (written.mobilised ?? isEntered),
    closed,
    shared,
    units,
    cargo,
  };
}
