import { byId, byKey, only, positionReader, withForce } from '../../../kit/index.ts';
import { type Forces, PIECES, POWERS, type Power } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { type WrittenPosition, type WrittenSpace, writtenPositionSchema } from '../world/written-position.ts';
import { checkPosition, type StandingTest } from './faults.ts';
import { isContested, isolationIsOver, type Position, type SpaceState } from './position.ts';
import { Situation } from './situation.ts';

/** `isStandingOrder` judges a line of a power's standing orders. */
export function readerOfPositions(world: World, isStandingOrder: StandingTest): (input: unknown) => Position {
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
  const standing = Object.entries(written.standing ?? {}).filter(([, lines]) => lines.length > 0);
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
    standing: Object.fromEntries(standing),
    spaces: byId(world.spaces, (space) => completeSpace(world, space, written.spaces?.[space.id] ?? {})),
  };
}

function completeSpace(world: World, space: Space, written: WrittenSpace): SpaceState {
  const { owner = space.owner, closed = false, shared = false } = written;
  const units = withoutZeros(written.units ?? {});
  const cargo = (written.cargo ?? []).map((each) => ({ transport: each.transport, units: withoutZeros(each.units) }));
  const isEntered = owner !== null || Object.keys(units).length > 0;
  return {
    owner,
    contested: isContested(world, space.id, { units, shared }),
    mobilised: world.isMinorCapital(space.id) && (written.mobilised ?? isEntered),
    closed,
    shared,
    units,
    cargo: cargo.filter((each) => Object.keys(each.units).length > 0),
  };
}

function withoutZeros(forces: Forces): Forces {
  const present = POWERS.filter((power) => forces[power]);
  return present.reduce<Forces>((kept, power) => withForce(kept, power, only(forces[power], PIECES)), {});
}
